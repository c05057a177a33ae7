"""Like blocks side by side are turned in turn, where that cannot be seen."""

import pytest
from support.paper import sew_on_paper, written
from support.pressing import Ironing
from support.sweeps import covering

import quiltgen

BLOCKS = ["nine-patch", "churn-dash", "sawtooth-star", "bears-paw"]


@pytest.mark.parametrize("method", ["machine", "quick"])
@pytest.mark.parametrize(("block", "counts"), covering(BLOCKS, [(4, 5), (3, 3), (1, 4), (4, 1)]), ids=str)
def test_their_seams_nest_with_one_pile_of_blocks(block, counts, method):
    across, down = counts
    plan = quiltgen.cutting_plan(quiltgen.block_quilt(block, across=across, down=down), method=method)
    sew_on_paper(written(plan), plan.quilt)
    assert Ironing(written(plan)).all_clashes() == 0
    assert not any(step["pressed_in_reverse"] for step in written(plan)["steps"])


def test_a_stars_rows_are_pressed_away_from_the_points_of_its_geese():
    data = written(quiltgen.cutting_plan(quiltgen.block_quilt("sawtooth-star", across=1, down=1), method="quick"))
    middle = max(y for patch in data["parts"][data["top"]]["patches"] for _, y in patch["polygon"]) / 2
    presses = data["steps"][-1]["press"]
    assert len(presses) == 2
    assert all((middle - press["seam"][0][1]) * press["toward"][1] > 0 for press in presses)
