"""The manual's pages, and the examples in them."""

import re

from support import ROOT

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def examples(page):
    """The words after each opening fence, and the text inside."""
    return [(head.split(), body) for head, body in re.findall(r"(?ms)^```([^\n]+)\n(.*?)^```", text(page))]


def blocks(page, language):
    return [body for head, body in examples(page) if head == [language]]


def edit(files, head, body):
    """Does what a reader is told to: `toml save NAME`, and for the file saved last, `toml add` or `toml replace`."""
    if head[1] == "save":
        files[head[2]] = body
        return
    name = list(files)[-1]
    if head[1] == "add":
        files[name] += "\n" + body
    else:
        first_line = re.escape(body.partition("\n")[0])
        files[name], count = re.subn(rf"(?ms)^{first_line}\n.*?\n(?=\n)", lambda _: body, files[name])
        assert count == 1, body


def is_edit(head):
    return head[0] == "toml" and len(head) > 1


def files_saved_by(page):
    files = {}
    for head, body in examples(page):
        if is_edit(head):
            edit(files, head, body)
    return files
