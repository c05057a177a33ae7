"""From the list of blocks to a first file."""

from pathlib import Path

import pytest
from support import ROOT

import quiltgen


def test_every_block_is_listed(run):
    listed = {line.split()[0] for line in run("list", "--blocks").out.splitlines() if line.strip()}
    assert {path.stem for path in (ROOT / "patterns" / "blocks").glob("*.toml")} < listed


def test_a_quilt_from_a_block(run):
    result = run("new", "mine.toml", "--block", "Nine Patch", "--across", "2", "--down", "3", "--cell", "6in")
    assert "quiltgen booklet mine.toml" in result.out
    patches = quiltgen.load("mine.toml").to_json()["patches"]
    assert len([patch for patch in patches if patch["cell"]]) == 2 * 3 * 9
    assert {patch["cell"] for patch in patches} == {None, "A1", "B1", "A2", "B2", "A3", "B3"}
    assert patches == quiltgen.block_quilt("nine-patch", across=2, down=3, cell="6in").to_json()["patches"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--block churn-dahs", 'Did you mean "churn-dash"'),
        ("--block heart --from classic", "Keep one"),
        ("--block heart --sheet Two", "--sheet is for spreadsheets"),
        ("--down 3", "Name one with --block"),
        ("--block heart --down 0", "down"),
        ("--across 3", "across"),
    ],
)
def test_flags_that_do_not_go_together(flags, message, run, tmp_path):
    result = run("new", "mine.toml", *flags.split())
    assert (result.code, list(tmp_path.iterdir())) == (2, [])
    assert message in result.err


def test_printing_a_quilt_that_is_no_board_points_to_its_booklet(run):
    assert "`quiltgen booklet ohio-star`" in run("pdf", "ohio-star").out
    assert "booklet" not in run("pdf", "--board-only").out


@pytest.mark.parametrize(("saved", "typed"), [("mine.toml", "mine"), ("mine.toml.txt", "mine.toml")])
def test_an_ending_that_the_file_manager_hides(saved, typed, run, tmp_path):
    run("new", "mine.toml", "--block", "heart")
    (tmp_path / "mine.toml").rename(saved)
    assert f'Did you mean "{saved}"' in run("export", typed).err
    assert run("export", saved).code == 0


def starter_with(run, old, new):
    run("new", "mine.toml", "--block", "heart", "--force")
    text = Path("mine.toml").read_text(encoding="utf-8")
    assert old in text
    Path("mine.toml").write_text(text.replace(old, new), encoding="utf-8")
    return "mine.toml"


def test_commas_between_the_entries_of_a_layout(run):
    clean = quiltgen.load(starter_with(run, "\nheart\n", "\nheart:90 cream heart\n")).to_json()
    assert quiltgen.load(starter_with(run, "\nheart\n", "\nheart:90, cream, heart\n")).to_json() == clean


@pytest.mark.parametrize(
    ("old", "new", "way_out"),
    [
        ("\nheart\n", "\n#   heart cream\n", "Delete that sign"),
        ("\nheart\n", "\nheart white\n", "Or add it there"),
        ("\nblock =", "\nblocks =", 'The size is written block = "8in"'),
        ("[blocks.heart]", "[block.heart]", "headed like [blocks.star]"),
    ],
)
def test_slips_in_the_starter(old, new, way_out, run):
    assert way_out in run("export", starter_with(run, old, new)).err


def test_verifying_a_quilt_that_is_no_board_points_to_its_booklet(run):
    result = run("verify", "sampler")
    assert (result.code, result.out.count("Error:")) == (1, 1)
    assert "`quiltgen booklet sampler`" in result.out
