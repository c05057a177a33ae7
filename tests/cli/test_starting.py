"""From the list of blocks to a first file."""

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
