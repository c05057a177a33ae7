"""A label names one pile of pieces, and cannot be taken for a number."""

from collections import defaultdict

import pytest
from support.shared import plan_of
from support.sweeps import covering

from quiltgen.api.loading import shipped


def rotary(name, method="quick"):
    cuts = plan_of(name, method).to_json()["rotary"]
    return [cut for cut in cuts if cut["label"]]


@pytest.mark.parametrize(("name", "method"), covering(list(shipped()), ["machine", "quick"]))
def test_a_strip_for_a_set_never_shares_its_label_with_a_loose_piece(name, method):
    kinds = defaultdict(set)
    for cut in rotary(name, method):
        kinds[cut.get("block"), cut["label"], cut["fabric"]].add(cut["per_strip"] > 1)
    assert all(len(found) == 1 for found in kinds.values())


def test_like_squares_have_one_letter_whether_they_are_patches_or_flipped_corners():
    squares = [cut for cut in rotary("maple-leaves") if cut["width"] == cut["height"] == pytest.approx(3.5 * 25.4)]
    assert {cut["use"] for cut in squares} == {"patch", "shortcut"}
    assert len({cut["label"] for cut in squares}) == 1


def test_no_letter_of_a_block_quilt_looks_like_a_digit():
    labels = {cut["label"] for cut in rotary("sampler")}
    assert {"H", "J", "N", "P"} <= labels
    assert not labels & {"I", "O"}


def test_each_block_of_a_sampler_has_its_own_letters_from_a():
    plan = plan_of("sampler")
    assert len(plan.sampler_blocks) == 12
    for block in plan.sampler_blocks:
        letters = sorted({cut.label for cut in plan.cuts if cut.block is block and cut.use != "trace"})
        assert "".join(letters) == "ABCDEFGHJKLMN"[: len(letters)]
    assert all(len(cut.label) <= 1 for cut in plan.cuts)


@pytest.mark.parametrize("name", ["irish-chain", "maple-leaves", "log-cabin"])
def test_the_letters_of_quick_piecing_have_no_gaps(name):
    letters = sorted({cut["label"] for cut in rotary(name)})
    assert "".join(letters) == "ABCDEFGHJKLMNPQRSTUVWXYZ"[: len(letters)]


def test_a_piece_has_one_letter_in_all_sizes():
    plans = plan_of("irish-chain", sizes="baby,throw,queen").sizes.values()
    letters = defaultdict(set)
    for cut in (cut for plan in plans for cut in plan.cuts if cut.use in ("patch", "shortcut")):
        letters[cut.height, cut.width if cut.per_strip == 1 else "strip"].add(cut.label)
    assert len(letters) > 2
    assert all(len(found) == 1 for found in letters.values())
