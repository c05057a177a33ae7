"""What holds for every quilt, however its blocks are nested."""

import re
from collections import Counter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from shapely import box, union_all
from support.strategies import FABRICS, TURNS, nested_quilts, quilts

import quiltgen
from quiltgen.api.loading import read, sized
from quiltgen.design.editing.colors import swapped
from quiltgen.formats.pattern.writer import write_pattern
from quiltgen.model.cells import is_cell
from quiltgen.model.colors import Fabric
from quiltgen.model.patches import patches_of
from quiltgen.model.quilt import Quilt

EIGHTH = 3.175


def picture(patches, move=lambda x, y: (x, y)):
    """The patches, whatever their order and that of their corners. The offset keeps round numbers from a tie."""

    def corner(point):
        return tuple(round(value + 0.000137, 2) for value in move(*point))

    return Counter((patch.fabric, frozenset(map(corner, patch.points))) for patch in patches)


def saved_and_opened(quilt):
    return Quilt.of(read(quiltgen.pattern_file(quilt).data, "saved.toml"))


@given(quilts() | nested_quilts())
def test_patches_and_binding_tile_the_quilt(quilt):
    polygons = [patch.polygon for patch in quilt.patches() if patch.kind != "applique"]
    whole = box(0, 0, quilt.size.width, quilt.size.height)
    assert all(polygon.is_valid and polygon.area > 0 for polygon in polygons)
    assert sum(polygon.area for polygon in polygons) == pytest.approx(whole.area)
    assert union_all(polygons, grid_size=1e-4).symmetric_difference(whole).area < whole.length * 1e-2


@given(nested_quilts())
def test_patches_and_fabrics_are_known_before_any_is_built(quilt):
    counted = sum(entry.block.patch_count * times for entry, times in quilt.pattern.cell_counts.items())
    # A block that the edge halves is counted whole.
    blocks = (quilt.pattern.placed.at(place.spot) if place.spot else place.placement for place in quilt.places)
    assert counted == sum(len(patches_of(block, 900, 900, EIGHTH)) for block in blocks)
    assert set(quilt.fabrics) == {patch.fabric for patch in quilt.patches()}


@given(nested_quilts())
def test_four_turns_or_two_flips_change_nothing(quilt):
    for entry in quilt.pattern.cell_counts:
        assert entry.turned().turned().turned().turned() == entry
        assert entry.mirrored().mirrored() == entry


@given(nested_quilts())
def test_a_turn_is_clockwise_and_a_flip_exchanges_left_and_right(quilt):
    width, height = 1200.0, 900.0
    for entry in quilt.pattern.cell_counts:
        upright = patches_of(entry, width, height, EIGHTH)
        turned, flipped = (
            patches_of(entry.turned(), height, width, EIGHTH),
            patches_of(entry.mirrored(), width, height, EIGHTH),
        )
        assert picture(turned) == picture(upright, lambda x, y: (height - y, x))
        assert picture(flipped) == picture(upright, lambda x, y: (width - x, y))


@given(nested_quilts())
def test_written_and_read_again_it_is_the_same_quilt(quilt):
    again = saved_and_opened(quilt)
    assert again.size == quilt.size
    assert picture(again.patches()) == picture(quilt.patches())
    assert (again.pattern.method, again.pattern.palette) == (quilt.pattern.method, quilt.pattern.palette)
    assert quiltgen.pattern_file(saved_and_opened(again)).data == quiltgen.pattern_file(again).data


@given(nested_quilts())
def test_a_quilt_that_was_resized_is_saved_as_it_measures(quilt):
    borders = 2 * sum(quilt.size.borders)  # they keep their width, so the center's shape decides the new height
    assume(quilt.size.height - borders < 2 * (quilt.size.width - borders))
    resized = Quilt.of(sized(quilt.pattern, "175cm", None, None))
    assert picture(saved_and_opened(resized).patches()) == picture(resized.patches())


@given(quilts())
def test_a_pattern_that_needs_nothing_more_is_written_as_format_1(quilt):
    assert "\nformat = 1\n" in quiltgen.pattern_file(quilt).data.decode()


@given(nested_quilts(), st.data())
def test_colorways_are_saved_as_they_look_also_after_two_colors_become_one(quilt, data):
    def colorway(entry):
        count = len(entry.fabrics if entry.block.library_name else set(entry.fabrics))
        return f"{entry.label}({','.join(data.draw(FABRICS) for _ in range(count))}){data.draw(TURNS)}"

    pattern = saved_and_opened(quilt).pattern
    blocks = [entry for entry in (*pattern.center.counts, *pattern.spare_blocks) if not is_cell(entry)]
    assume(blocks and pattern.setting.takes_blocks)
    text = quiltgen.pattern_file(quilt).data.decode()
    layout = " ".join(colorway(entry) for entry in blocks * 2)
    pattern = read(re.sub(r"(?ms)^(layout|grid) = '''.*?'''", f"layout = '{layout}'", text, count=1).encode(), "a.toml")
    for design in (pattern, swapped(pattern, Fabric("red"), Fabric("blue"))):
        again = read(write_pattern(design).encode(), "saved.toml")
        for entry, saved in zip(design.center.entries[0], again.center.entries[0], strict=True):
            assert picture(patches_of(saved, 900, 900, EIGHTH)) == picture(patches_of(entry, 900, 900, EIGHTH))


@given(nested_quilts(), st.sampled_from(["baby", "throw", "king"]))
def test_a_named_size_changes_only_the_counts(quilt, name):
    try:
        grown = Quilt.of(sized(quilt.pattern, name, None, None))
    except quiltgen.InputError as error:
        assume("does not repeat" not in str(error))
        raise
    own, size = quilt.size, grown.size
    assert (size.borders, size.sashing) == (pytest.approx(own.borders), own.sashing)
    for lengths, before in ((size.widths, own.widths), (size.heights, own.heights)):
        assert lengths[: len(before)] == pytest.approx(before[: len(lengths)])
    for row, before in zip(grown.pattern.grid, quilt.pattern.grid, strict=False):
        assert row[: len(before)] == before[: len(row)]
    assert picture(saved_and_opened(grown).patches()) == picture(grown.patches())
