"""The manual's examples run, and its links lead somewhere."""

import doctest
import inspect
import json
import re
import shlex
from collections import Counter
from pathlib import Path

import pytest
from support import ROOT
from support.boards import quilt_of
from support.manual import PAGES, blocks, edit, examples, files_saved_by, is_edit, text
from support.sweeps import is_full
from typer.main import get_command

import quiltgen
from quiltgen.cli.main import app


def commands(script):
    lines = re.findall(r"(?:^|bin/)quiltgen (?!studio|site)(.*)", script, re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


def briefly(command):
    return [*command, "--games", "2"] if command[0] == "simulate" and not is_full() else command


def pages_with(words):
    return [page for page in PAGES if words in text(page)]


@pytest.mark.parametrize("page", [page for page in PAGES if commands("".join(blocks(page, "sh")))])
def test_commands(page, run):
    """In the page's order, with the files that it has the reader save."""
    files, printed = {}, ""
    for head, body in examples(page):
        if is_edit(head):
            edit(files, head, body)
            for name, content in files.items():
                Path(name).write_text(content, encoding="utf-8")
        elif head == ["sh"]:
            for command in commands(body):
                result = run(*briefly(command))
                assert result.code == 0, (command, result.err)
                printed = result.out
        elif head == ["text"] and body.startswith("Wrote "):
            assert body in printed


def test_the_tutorial_ends_in_the_quilt_that_it_describes():
    quilt = quilt_of(files_saved_by("tutorial.md")["stars.toml"])
    patches_by_place = Counter(patch["cell"] for patch in quilt.to_json()["patches"] if patch["cell"])
    assert Counter(patches_by_place.values()) == {17: 6, 8: 6}  # stars and pinwheels
    assert quiltgen.booklet(quilt).warnings == ()


@pytest.mark.parametrize("page", pages_with("```bat"))
def test_lines_for_windows_suit_both_its_shells(page):
    for line in "".join(blocks(page, "bat")).splitlines():
        assert line.startswith(("py ", ".\\.venv\\Scripts\\")), line
        assert not re.search(r"['#&;$%]|activate", line), line


def test_python(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = doctest.DocTestParser().get_doctest("\n".join(blocks("python.md", "pycon")), {}, "python.md", None, 0)
    result = doctest.DocTestRunner().run(session)
    assert result.attempted > 10
    assert not result.failed


def test_the_pattern_files():
    files = blocks("formats.md", "toml")
    assert files
    for example in files:
        assert quiltgen.booklet(quilt_of(example)).warnings == (), example


def test_the_records():
    lines = [line for page in PAGES for block in blocks(page, "json") for line in block.splitlines()]
    records = [json.loads(line) for line in lines if line.startswith('{"game"')]
    assert {record["game"] for record in records} == {"color-to-color", "friends"}
    assert not [record for record in records if "error" in quiltgen.replay(None, record)]


def flags_in(words):
    return set(re.findall(r"`(--[\w-]+)", words))


def differences(documented, real):
    """For each name, the words that only one of the two has."""
    found = {name: documented.get(name, {"no row"}) ^ real.get(name, {"no such thing"}) for name in documented | real}
    return {name: words for name, words in found.items() if words}


def test_each_command_has_the_flags_of_its_row():
    shared = dict(re.findall(r"(?m)^\| (\w+) \| (`--.*?) \|", text("commands.md")))
    rows = re.findall(r"(?m)^\| `(\w+)[^|]*\|[^|]*\|([^|]*)\|([^|]*)\|$", text("commands.md"))
    documented = {
        name: flags_in(own).union(*(flags_in(shared[group]) for group in re.findall(r"\w+", groups)))
        for name, groups, own in rows
    }
    real = {
        name: {flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")}
        for name, command in get_command(app).commands.items()
    }
    assert not differences(documented, real), "mend these rows of docs/commands.md"


def test_each_function_has_the_parameters_of_its_row():
    rows = re.findall(r"(?m)^\| `(\w+)\((.*)\)` \|", text("python.md"))
    public = {name: getattr(quiltgen, name) for name in quiltgen.__all__}
    documented = {name: set(re.findall(r"\w+", parameters)) for name, parameters in rows}
    real = {
        name: set(inspect.signature(value).parameters) for name, value in public.items() if inspect.isfunction(value)
    }
    assert not differences(documented, real), "mend these rows of docs/python.md"
    assert not [name for name in public if f"`{name}" not in text("python.md")]


NAMED_BY_THE_QUILT = ("colors", "counts", "parts", "players", "tracks", "games", "wins", "intervals", "bots", "evicted")


def keys_in(value, within=""):
    if isinstance(value, list):
        return {key for item in value for key in keys_in(item)}
    if not isinstance(value, dict):
        return set()
    own = set() if within in NAMED_BY_THE_QUILT else set(value)
    return own.union(*(keys_in(item, key) for key, item in value.items()))


@pytest.mark.parametrize(
    "command",
    [
        "export -o answer.json",
        "cutlist table-runner --precut fat-quarter -o answer.json",
        "booklet table-runner -o answer.json",
        "verify ohio-star --json",
        "simulate --games 2 --json",
    ],
)
def test_every_json_key_is_documented(command, run):
    result = run(*command.split())
    keys = keys_in(result.json if "--json" in command else json.loads(Path("answer.json").read_bytes()))
    assert len(keys) > 5
    assert not keys - set(re.findall(r'["`](\w+)["`]', text("json.md")))


def test_the_examples_in_the_help_run(run):
    for name in ("mine.xlsx", "mine.toml"):
        run("new", name)
    run("verify", "--proof", "proof.jsonl")
    shown = "\n".join(command.help for command in get_command(app).commands.values()).replace("Example: ", "")
    assert len(commands(shown)) > 12
    for command in commands(shown):
        assert run(*briefly(command), *["--force"] * (command[0] == "new")).code == 0, command


def test_the_readme_lists_every_page():
    assert set(re.findall(r"(?m)^\| \[.*\]\(docs/(.*)\) \|", text("README.md"))) == set(PAGES) - {"README.md"}


def test_the_architecture_page_names_every_package():
    packages = {path.parent.name for path in (ROOT / "quiltgen").glob("*/__init__.py")}
    assert set(re.findall(r"^\| `(\w+)` \|", text("architecture.md"), re.MULTILINE)) == packages


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", text(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", pages_with("]("))
def test_links(page):
    for target, anchor in re.findall(r"""(?:\]\(|src=")([^)#"]*)#?([^)"]*)""", text(page)):
        assert (PAGES[page].parent / target).exists(), target
        assert not anchor or anchor in anchors(Path(target).name or page), anchor
