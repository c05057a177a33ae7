"""By machine, every kind of cell is cut as the first release cut it, also at sizes between the ruler's marks."""

import json
from collections import Counter

import pytest
from support.boards import plain_quilt, quilt_of
from support.release import FIRST

import quiltgen

CASES = [json.loads(line) for line in (FIRST / "cell-cuts.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['cell']}-{'exact' if case['exact'] else 'large'}")
def test_the_same_pieces_are_cut(case):
    quilt = quilt_of(plain_quilt(case["grid"]), cell=case["cell"], seam=case["seam"])
    pieces = Counter()
    for cut in quiltgen.cutting_plan(quilt, exact=case["exact"]).to_json()["rotary"]:
        if cut["use"] != "binding":
            pieces[f"{cut['fabric']} {cut['use']} {cut['width']:.2f} x {cut['height']:.2f}"] += cut["count"]
    assert pieces == case["pieces"]
