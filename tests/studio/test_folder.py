"""The folder of designs, without a browser."""

import os

import pytest
from support.boards import CLASSIC, quilt_of

from quiltgen.api.studio.designs import Designs
from quiltgen.api.studio.folder import FolderError
from quiltgen.formats.pattern.writer import write_pattern
from quiltgen.model.errors import InputError
from quiltgen.model.json_object import JsonObject
from quiltgen.studio.server import designs_folder

FIRST = write_pattern(quilt_of(CLASSIC).pattern)
SECOND, THIRD = (FIRST.replace("46cm", size) for size in ("50cm", "60cm"))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "designs").mkdir()
    return tmp_path / "designs"


@pytest.fixture
def ask(folder):
    designs = Designs(folder, [])
    return lambda job, **values: getattr(designs, job)(JsonObject(values))


def texts(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.toml")}


@pytest.mark.parametrize(
    ("name", "file"),
    [("../../up", "up"), ("C:\\\\a/b", "c-a-b"), ("NUL", "nul-quilt"), ("???", "quilt"), ("藍" * 80, "藍" * 40)],
)
def test_the_studio_makes_each_files_name_itself(ask, folder, tmp_path, name, file):
    text = FIRST.replace('"Classic"', f'"{name}"')
    for ending in ("", "-2"):
        stored = ask("save", pattern=text, file="../elsewhere.toml")
        assert ask("save", pattern=text.replace("46cm", "50cm"), **stored)["file"] == f"{file}{ending}.toml"
    assert {path.parent for path in tmp_path.rglob("*.toml")} == {folder}


@pytest.mark.skipif(os.name == "nt", reason="only an administrator can make links there")
@pytest.mark.parametrize("job", ["open", "copy", "rename", "delete", "restore", "thumbnail"])
def test_only_files_in_the_folder_can_be_named(ask, folder, tmp_path, job):
    (tmp_path / "private.toml").write_text(FIRST, encoding="utf-8")
    (folder / "link.toml").symlink_to(tmp_path / "private.toml")
    for file in ("../private.toml", str(tmp_path / "private.toml"), "link.toml"):
        with pytest.raises(InputError, match="no longer in the folder"):
            ask(job, file=file, name="Other")


def test_a_new_design_never_takes_over_an_old_one_that_is_alike(ask, folder):
    ask("save", pattern=FIRST)
    ask("save", pattern=SECOND, **ask("save", pattern=FIRST))
    assert texts(folder) == {"classic.toml": FIRST, "classic-2.toml": SECOND}


@pytest.mark.parametrize("outside", [THIRD, "not a pattern at all"])
def test_an_outside_edit_is_never_written_over(ask, folder, outside):
    stored = ask("save", pattern=FIRST)
    (folder / "classic.toml").write_text(outside, encoding="utf-8")
    answer = ask("save", pattern=SECOND, **stored)
    assert texts(folder)["classic.toml"] == outside
    assert quilt_of(texts(folder)[answer["file"]]).size.width == 500


def test_a_save_whose_answer_was_lost_can_be_sent_again(ask, folder):
    stored = ask("save", pattern=FIRST)
    assert ask("save", pattern=SECOND, **stored) == ask("save", pattern=SECOND, **stored)
    assert texts(folder) == {"classic.toml": SECOND}


def test_choices_stay_with_their_design_through_copies_renaming_and_a_restart(ask, folder):
    ask("save", id="a", pattern=FIRST, choices={"fabric_width": "140cm"})
    ask("save", id="b", pattern=FIRST)
    ask("choose", id="a", choices={"exact": True})
    ask("choose", id="never saved", choices={"exact": True})
    ask("rename", id="a", name="Another")
    copy, stale = ask("copy", id="a"), ask("save", id="a", version="old", pattern=SECOND)
    ask("choose", id=copy["id"], choices={"exact": False})
    restarted = Designs(folder, [])
    assert [restarted.open(JsonObject({"id": id}))["choices"] for id in ("a", "b", copy["id"], stale["id"])] == [
        {"fabric_width": "140cm", "exact": True},
        {},
        {"fabric_width": "140cm", "exact": False},
        {"fabric_width": "140cm", "exact": True},
    ]


@pytest.mark.parametrize("damage", ["", "[]", '{"a": 1}', '{"a": {'])
def test_a_design_opens_whatever_is_in_the_file_of_choices(ask, folder, damage):
    ask("save", id="a", pattern=FIRST)
    (folder / ".quiltgen-choices.json").write_text(damage)
    assert ask("open", id="a")["choices"] == {}


def test_her_own_notes_in_a_file_are_kept(ask, folder):
    noted = f"# Ask Ruth about the red.\n{FIRST}"
    (folder / "classic.toml").write_text(noted, encoding="utf-8")
    opened = ask("open", file="classic.toml")
    answer = ask("save", pattern=SECOND, file="classic.toml", version=opened["version"])
    assert (texts(folder)["classic.toml"], answer["file"]) == (noted, "classic-copy.toml")


def test_a_broken_file_is_listed_with_its_fault(ask, folder):
    (folder / "broken.toml").write_text(FIRST.replace('"46cm"', '"46"'), encoding="utf-8")
    (listed,) = ask("listed")["designs"]
    assert "needs a unit" in listed["problem"]


def test_a_full_disk_leaves_the_last_version_whole(ask, folder, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    stored = ask("save", pattern=FIRST)
    monkeypatch.setattr(os, "fsync", full)
    for values in (stored, {}):
        with pytest.raises(FolderError, match="no space left"):
            ask("save", pattern=SECOND, **values)
    assert (texts(folder), list(folder.glob("*.part"))) == ({"classic.toml": FIRST}, [])


def test_the_usual_folder_is_a_visible_one_among_her_documents(monkeypatch, tmp_path):
    monkeypatch.delenv("QUILTGEN_FOLDER")
    monkeypatch.setattr("quiltgen.studio.server.user_documents_path", lambda: tmp_path)
    assert (designs_folder(None), list(tmp_path.iterdir())) == (tmp_path / "quiltgen", [])
