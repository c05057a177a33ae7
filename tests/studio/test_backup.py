"""One backup file holds all her work, and either studio restores it without replacing anything."""

import json
from dataclasses import replace
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect
from support.boards import plain_quilt, quilt_of
from support.designing import button, cell, click, downloaded, open_shipped, radio, shows, tab, type_in
from support.play import log, spot
from support.studio import job_runner

import quiltgen
from quiltgen.api.studio.designs import Designs
from quiltgen.api.studio.dispatch import Studio
from quiltgen.formats.pattern.writer import write_pattern

SMALL = quilt_of(plain_quilt("R B")).pattern


def text_of(name, mark="first"):
    return write_pattern(replace(SMALL, name=name, description=mark))


def run_job(folder, job, body):
    return Studio(quiltgen.load("classic"), False, Designs(folder, [])).dispatch(job, body).data


def restore(folder, backup):
    return json.loads(run_job(folder, "backup/restore", backup))


def cards(folder):
    listed = job_runner(folder)("designs/list")
    return {(card["name"], card.get("about"), card.get("is_deleted")) for card in listed["designs"] + listed["deleted"]}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*") if path.name[0] != "."}


def zipped(files, **index):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("quiltgen-backup.json", json.dumps({"format": 1, **index}))
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


@pytest.fixture
def old(tmp_path):
    """A folder with two designs, a deleted one, one with a typo, a photo and a stash."""
    ask = job_runner(tmp_path / "old")
    for id, name in (("a", "Stars"), ("b", "Moons"), ("c", "Suns")):
        ask("designs/save", id=id, pattern=f"# mine\n{text_of(name)}")
    ask("designs/delete", id="c")
    Image.new("RGB", (8, 8), "teal").save(photo := BytesIO(), "JPEG")
    run_job(tmp_path / "old", "photos/add", photo.getvalue())
    run_job(tmp_path / "old", "stash/load", b"Name,Hex\nSea,#006677")
    (tmp_path / "old" / "typo.toml").write_bytes(b"gird = \xff")
    return tmp_path / "old"


def test_a_backup_gives_back_every_file_with_its_id_and_twice_adds_nothing(old, tmp_path):
    backup = run_job(old, "backup/make", b'{"kept": {"games": [1]}}')
    first, second = (restore(tmp_path / "new", backup) for _ in range(2))
    assert (first["added"], second["added"], second["present"], first["kept"]) == (3, 0, 3, {"games": [1]})
    assert contents(tmp_path / "new") == contents(old)
    assert len(contents(old)) == 6
    assert job_runner(tmp_path / "new")("designs/open", id="b")["file"] == "moons.toml"


def test_a_backup_gives_back_each_designs_choices(old, tmp_path):
    job_runner(old)("designs/choose", id="b", choices={"spare": "10%"})
    unsaved = {"id": "d", "name": "New", "pattern": text_of("New"), "choices": {"exact": True}}
    restore(tmp_path / "new", run_job(old, "backup/make", json.dumps({"unsaved": [unsaved]}).encode()))
    opened = [job_runner(tmp_path / "new")("designs/open", id=id) for id in "abd"]
    assert [each["choices"] for each in opened] == [{}, {"spare": "10%"}, {"exact": True}]


def test_a_design_that_has_changed_since_stays_and_one_deleted_since_comes_back(old):
    backup, ask = run_job(old, "backup/make", b"{}"), job_runner(old)
    before = cards(old)
    (old / "stars.toml").write_text(text_of("Stars", "later"))
    ask("designs/delete", id="b")
    for _ in range(2):
        answer = restore(old, backup)
    assert cards(old) ^ before == {
        ("Stars", "first", False),
        ("Stars", "later", False),
        ("Stars (from backup)", "first", False),
    }
    assert ask("designs/open", id=answer["ids"]["a"])["design"]["name"] == "Stars (from backup)"


def test_a_name_in_a_backup_never_leads_out_of_the_folder(tmp_path):
    backup = zipped({"../../out.toml": text_of("Stars")}, designs=[{"id": "../a", "file": "../../out.toml"}])
    restore(tmp_path / "deep" / "designs", backup)
    assert [path.as_posix() for path in contents(tmp_path)] == ["deep/designs/out.toml"]


def test_a_photo_that_a_file_of_her_own_names_comes_back_and_replaces_nothing(old, tmp_path):
    mine = text_of("Roses").replace("name =", 'photo = "scans/Cover.PNG"\nname =', 1)
    (old / "roses.toml").write_text(mine, encoding="utf-8")
    (old / "scans").mkdir()
    for name in ("Cover.PNG", "unused.png"):
        Image.new("RGB", (8, 8), "pink").save(old / "scans" / name)
    backup = run_job(old, "backup/make", b"{}")
    assert restore(tmp_path / "new", backup)["photos_left_out"] == []
    assert (
        quiltgen.load(tmp_path / "new/roses.toml").pattern.credits.photo.data == (old / "scans/Cover.PNG").read_bytes()
    )
    assert not (tmp_path / "new/scans/unused.png").exists()

    (old / "scans/Cover.PNG").write_bytes(b"newer")
    assert restore(old, backup)["photos_left_out"] == ["scans/Cover.PNG"]
    assert (old / "scans/Cover.PNG").read_bytes() == b"newer"


def test_a_file_whose_color_has_only_a_photo_opens_is_saved_and_is_backed_up(tmp_path):
    folder, ask = tmp_path / "old", job_runner(tmp_path / "new")
    folder.mkdir()
    text = 'block = "8in"\nlayout = "dots"\n[colors]\ndots = { image = "dots.png", image_width = "8in" }'
    (folder / "mine.toml").write_text(text)
    Image.new("RGB", (8, 8), "#006677").save(folder / "dots.png")
    restore(tmp_path / "new", run_job(folder, "backup/make", b"{}"))
    assert "problem" not in ask("designs/list")["designs"][0]
    opened = ask("designs/open", file="mine.toml")
    assert opened["design"]["colors"][0]["main"] == "#006677"
    edited = ask("edit", edit="count", axis="row", count=2, pattern=opened["design"]["pattern"])
    assert (
        ask("designs/save", id=opened["id"], version=opened["version"], pattern=edited["pattern"])["id"] == opened["id"]
    )


ONE = {"id": "a", "file": "a.toml"}


@pytest.mark.parametrize(
    ("backup", "words"),
    [
        (b"", "no backup"),
        (text_of("Stars").encode(), "no backup"),
        (zipped({"a.toml": "x"}, designs=[ONE])[:-30], "damaged"),
        (zipped({"a.toml": "x"}, designs=[ONE, {"id": "b", "file": "b.toml"}]), "damaged"),
        (zipped({"a.toml": "x"}, designs=[ONE, 7]), "damaged"),
        (zipped({"a.toml": " " * 6_000_000}, designs=[ONE]), "damaged"),
        (zipped({"a.toml": " " * 4_000_000}, designs=[ONE] * 100), "at most 300 MB"),
        (zipped({}, format=2), "newer quiltgen"),
    ],
    ids=["empty", "a pattern", "cut", "a file missing", "no object", "a huge file", "huge in all", "newer"],
)
def test_a_bad_backup_is_refused_and_changes_nothing(tmp_path, backup, words):
    assert words in restore(tmp_path, backup)["error"]
    assert not contents(tmp_path)


def test_designs_choices_and_games_go_from_the_server_to_the_site_and_back(
    page, visit, site_root, site_address, folder
):
    def take_backup(source, target):
        click(source, tab(source, "My designs"))
        backup = downloaded(source, "Download a backup")
        click(target, tab(target, "My designs"))
        target.locator("#backup-file").set_input_files({"name": "a.quiltgen", "mimeType": "", "buffer": backup})

    open_shipped(page, "Classic")
    click(page, radio(page, "pink"), cell(page, "D1"), tab(page, "Print"), page.get_by_text("and other choices"))
    type_in(page, "Fabric width", "140")
    click(page, tab(page, "Play"), button(page, "Start the game"), spot(page, "C10"), spot(page, "D10"))
    expect(page.locator("#play-log li").first).to_contain_text("D10")
    site = visit(site_address)
    take_backup(page, site)
    expect(site.locator("#news")).to_contain_text("Restored 1 design and 1 game.")
    click(site, site.locator("#my-designs .tile"))
    shows(site, "D1", "pink")
    click(site, radio(site, "lilac"), cell(site, "I1"), tab(site, "Print"))
    expect(site.locator("#option-fabric_width")).to_have_value("140cm")
    click(site, tab(site, "Play"), button(site, "Continue"))
    expect(site.locator("#play-log li").first).to_have_text(log(page)[0])
    take_backup(site, page)
    expect(page.locator("#my-designs b")).to_have_text(["Classic (from backup)", "Classic"])
