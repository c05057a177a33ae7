"""A label names one pile of pieces, and cannot be taken for a number."""

from collections import defaultdict

import pytest

import quiltgen
from quiltgen.api.loading import shipped


def rotary(name, method="quick"):
    cuts = quiltgen.cutting_plan(quiltgen.load(name), method=method).to_json()["rotary"]
    return [cut for cut in cuts if cut["label"]]


@pytest.mark.parametrize("method", ["machine", "quick"])
@pytest.mark.parametrize("name", list(shipped()))
def test_a_strip_for_a_set_never_shares_its_label_with_a_loose_piece(name, method):
    kinds = defaultdict(set)
    for cut in rotary(name, method):
        kinds[cut["label"], cut["fabric"]].add(cut["per_strip"] > 1)
    assert all(len(found) == 1 for found in kinds.values())


def test_like_squares_have_one_letter_whether_they_are_patches_or_flipped_corners():
    squares = [cut for cut in rotary("maple-leaves") if cut["width"] == cut["height"] == pytest.approx(3.5 * 25.4)]
    assert {cut["use"] for cut in squares} == {"patch", "shortcut"}
    assert len({cut["label"] for cut in squares}) == 1


def test_no_letter_of_a_block_quilt_looks_like_a_digit():
    labels = {cut["label"] for cut in rotary("sampler")}
    assert len(labels) > 26
    assert not set("".join(labels)) & {"I", "O"}
