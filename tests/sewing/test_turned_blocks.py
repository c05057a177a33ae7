"""Like blocks side by side are turned in turn, where that cannot be seen."""

import pytest
from support.paper import sew_on_paper, written
from support.pressing import Ironing

import quiltgen


@pytest.mark.parametrize("method", ["machine", "quick"])
@pytest.mark.parametrize(("across", "down"), [(4, 5), (3, 3), (1, 4), (4, 1)])
@pytest.mark.parametrize("block", ["nine-patch", "churn-dash", "sawtooth-star", "bears-paw"])
def test_their_seams_nest_with_one_pile_of_blocks(block, across, down, method):
    plan = quiltgen.cutting_plan(quiltgen.block_quilt(block, across=across, down=down), method=method)
    sew_on_paper(written(plan), plan.quilt)
    assert Ironing(written(plan)).all_clashes() == 0
    assert not any(step["pressed_in_reverse"] for step in written(plan)["steps"])
