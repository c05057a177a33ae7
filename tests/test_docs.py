"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import re
import shlex

import pytest
from support import ROOT
from support.boards import quilt_of
from typer.main import get_command

import quiltgen
from quiltgen.cli.main import app

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text(page), re.DOTALL | re.MULTILINE)


def commands(page):
    lines = re.findall(r"(?:^|bin/)quiltgen (?!studio)(.*)", "".join(blocks(page, "sh")), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_commands(page, run):
    for command in commands(page):
        assert run(*command).code == 0, command


def test_python(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks("python.md", "pycon")), {}, "python.md", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 10
    assert not result.failed


def test_the_pattern_files():
    examples = blocks("formats.md", "toml")
    assert examples
    for example in examples:
        assert quiltgen.booklet(quilt_of(example)).warnings == (), example


def test_the_records():
    lines = [line for page in PAGES for block in blocks(page, "json") for line in block.splitlines()]
    records = [json.loads(line) for line in lines if line.startswith('{"game"')]
    assert {record["game"] for record in records} == {"color-to-color", "friends"}
    assert not [record for record in records if "error" in quiltgen.replay(None, record)]


def test_every_command_flag_and_public_name_is_documented():
    for name, command in get_command(app).commands.items():
        flags = [flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")]
        assert not [word for word in (name, *flags) if not re.search(rf"`{word}[ `]", text("commands.md"))]
    assert not [name for name in quiltgen.__all__ if f"`{name}" not in text("python.md")]


def test_the_architecture_page_names_every_package():
    packages = {path.parent.name for path in (ROOT / "quiltgen").glob("*/__init__.py")}
    assert set(re.findall(r"^\| `(\w+)` \|", text("architecture.md"), re.MULTILINE)) == packages


@pytest.mark.parametrize("page", [page for page in PAGES if "](" in text(page)])
def test_links(page):
    targets = re.findall(r"\]\(([^)#]+)", text(page))
    assert not [target for target in targets if not (PAGES[page].parent / target).exists()]
