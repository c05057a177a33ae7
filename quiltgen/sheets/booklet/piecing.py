"""The chapters from the first unit to the quilt's center: the plan's steps, gathered into lessons."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from quiltgen.model.words import capitalized
from quiltgen.sewing.parts import Part
from quiltgen.sewing.steps import Stage, Step
from quiltgen.sewing.units import unit_kind
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.sheets.booklet.joins import block_lesson, unit_lesson
from quiltgen.sheets.booklet.long_pieces import long_pieces_lesson
from quiltgen.sheets.booklet.rows import center_lesson, is_row, rows_lesson
from quiltgen.sheets.booklet.shortcuts import shortcut_lesson, technique
from quiltgen.sheets.booklet.strip_sets import strip_set_lesson
from quiltgen.typesetting.flow import Panel

_STRIP_SETS = "strip sets"


def piecing(desk: Desk) -> Iterator[Panel]:
    column, stages = desk.column, defaultdict[Stage, list[Step]](list)
    for step in desk.catalog.sewing:
        stages[step.stage].append(step)
    if steps := stages[Stage.UNITS]:
        yield column.heading("Units")
        for lesson in _lessons(steps):
            yield from _units(desk, lesson)
    if steps := stages[Stage.BLOCKS]:
        yield column.heading("Blocks")
        yield from _blocks(desk, steps)
    if steps := stages[Stage.LONG_PIECES]:
        yield column.heading("Long strips")
        yield from long_pieces_lesson(desk, steps)
    if steps := stages[Stage.ROWS]:
        are_columns = any(desk.plan.names[step.product].startswith("Column") for step in steps)
        yield column.heading("Diagonal rows" if desk.quilt.size.on_point else "Columns" if are_columns else "Rows")
        for are_rows, run in groupby(steps, is_row):
            yield from rows_lesson(desk, list(run)) if are_rows else unit_lesson(desk, "", list(run))
    for step in stages[Stage.CENTER]:
        yield column.heading(desk.plan.names[step.product])
        is_one_block = not any(take.part.inside for take in step.takes) or step.outward
        yield from block_lesson(desk, "", [step]) if is_one_block else center_lesson(desk, step)


def _lessons(steps: Sequence[Step]) -> list[list[Step]]:
    """Steps that are sewn alike share a lesson, as long as all that they take is made by then."""
    lessons: list[list[Step]] = []
    latest: dict[Hashable, int] = {}
    made_in: dict[Part, int] = {}
    for step in steps:
        key = _kind(step)
        needs = max((made_in.get(take.part, -1) for take in step.takes), default=-1)
        if latest.get(key, -1) < max(needs, 0):
            latest[key] = len(lessons)
            lessons.append([])
        lessons[latest[key]].append(step)
        made_in[step.product] = max(latest[key], made_in.get(step.product, 0))
    return lessons


def _kind(step: Step) -> Hashable:
    if step.moves:
        return technique(step), step.trim
    if step.title:
        return _STRIP_SETS
    is_pair = len(step.takes) == 2 and not step.product.is_rectangle
    return unit_kind(step.product), step.outward, step.product.seaming, is_pair


def _units(desk: Desk, steps: list[Step]) -> list[Panel]:
    if _kind(steps[0]) == _STRIP_SETS:
        return strip_set_lesson(desk, steps)
    in_place, lead = desk.catalog.made_in_place, []
    if unlisted := [step for step in steps if step.product in in_place]:
        examples = {(round(step.product.width, 1), round(step.product.height, 1)): step for step in reversed(unlisted)}
        shown = set(examples.values())
        steps = [step for step in steps if step in shown or step.product not in in_place]
        lead.append(
            f"The quilt has {sum(step.times for step in unlisted)} of these, in too many mixes of fabrics to list, so "
            "only one of each size is shown here. Make them row by row, as you come to them: the rows show the "
            "fabric's number on each patch, and a small arrow for pressing."
        )
    if steps[0].moves:
        return shortcut_lesson(desk, steps, lead)
    noun = desk.plan.names[steps[0].product].rstrip("0123456789 ")
    is_known = unit_kind(steps[0].product) or noun.startswith("Half-hourglass")
    if kind := unit_kind(steps[0].product):
        noun = capitalized(kind.value)
    is_one = len(steps) == 1 and steps[0].times == 1 and not lead
    return unit_lesson(desk, (noun if is_one else f"{noun}s") if is_known else "Joining the parts", steps, lead)


def _blocks(desk: Desk, steps: Sequence[Step]) -> Iterator[Panel]:
    """Each block comes right after the units that go into it."""
    lesson: list[Step] = []
    for step in steps:
        lesson.append(step)
        name = desk.plan.names[step.product]
        if "block" in name.lower() or step is steps[-1]:
            yield from block_lesson(desk, name, lesson)
            lesson = []
