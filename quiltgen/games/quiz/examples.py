"""Example turns of the dice game, one for each rule that is easy to get wrong."""

from collections.abc import Sequence

from quiltgen.gameplay.rulebook import ExampleTable, Section, paragraph
from quiltgen.games.quiz.rules import Course
from quiltgen.games.quiz.tasks import Task
from quiltgen.model.printed_names import color_title
from quiltgen.model.translation import _, all_of


def example_turns(course: Course, colors: Sequence[str]) -> Section:
    names = dict(zip(("thrower", "left", "right"), map(color_title, colors), strict=False))
    out, last = course.spots(Task.FOURS)[-1], course.length - 1
    turns = (
        ((1, 1, 1), (3, 4), _("That is not a multiple of 4, so nobody moves."), (1, 1, 1)),
        ((1, 1, 1), (6, 6), _("A question for the right neighbor. {right} answers correctly."), (1, 1, 2)),
        ((1, 1, out), (6, 6), _("{right} has left the rows, so there is no question."), (2, 1, out)),
        ((out, 1, 2), (2, 3, 3, 4, 4), _("A gift for {left}, who is furthest behind."), (out, 2, 2)),
        ((out, 1, 2), (2, 3, 4, 5, 6), _("A question for {left} and {right}. Both are wrong."), (out + 1, 1, 2)),
        ((last, 2, out), (2, 6), _("The others throw a six. {thrower} answers correctly."), (last + 1, 2, out)),
    )
    rows = tuple(
        (_spots(before), _throw(dice, course.tasks[before[0] - 1]), story.format(**names), _spots(after))
        for before, dice, story, after in turns
    )
    scene = paragraph(
        "",
        _("{thrower}, {left} and {right} play in that order, and their spots are listed likewise.").format(**names),
        _("Each line is a separate turn of {thrower}, whose right neighbor is {right}.").format(**names),
    )
    return Section(
        "examples",
        _("Example turns"),
        (scene,),
        ExampleTable((_("Spots before"), _("Dice"), _("What happens"), _("After")), rows),
    )


def _spots(spots: Sequence[int]) -> str:
    return ", ".join(map(str, spots))


def _throw(dice: Sequence[int], task: Task) -> str:
    if task is Task.SIX:
        return all_of(dice)
    return f"{' + '.join(map(str, dice))} = {sum(dice)}"
