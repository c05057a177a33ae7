"""The crib card of the dice game: the throws that count, when a question falls due, and a place to keep count."""

from dataclasses import replace

from quiltgen.drawing.model import BLACK, Disc, Item, Style, label
from quiltgen.games.quiz.advice import MIDDLE_SUMS, contested_sums, likeliest, sure_chances
from quiltgen.games.quiz.commentary import percent
from quiltgen.games.quiz.rules import FAILURES_ALLOWED, Course
from quiltgen.games.quiz.tasks import DICE, Task, chance, good_sums
from quiltgen.model.options import Game
from quiltgen.model.words import counted, listing
from quiltgen.sheets.rulebook.quiz import dice_in_words
from quiltgen.sheets.rulebook.text import LEGEND
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, TINT, Panel, gallery, stack

_CHIP = 6.6
_SIZE = 3.3
_SHARES = 10, 16, 84
_AIR = Panel(0, 1.2, [])


def crib_card(course: Course, column: Column) -> Panel:
    inner = column.narrowed(column.width - 8)
    parts = [
        inner.text(f"Crib card: {Game.QUIZ.full_name}", size=5, bold=True, color=column.accent),
        inner.text(
            f"Look up your next spot. After a miss, you stay put. You are “in the rows” while you stand on spots 1 to"
            f" {course.spots(Task.FOURS)[-1] - 1}.*",
            size=_SIZE,
        ),
        *inner.table(_SHARES, ("To spot", "Throw", "What counts"), _tasks(course, inner), size=_SIZE),
        *_players(course, inner),
    ]
    card = column.framed(parts, Style(None, MUTED, 0.4), padding=4)
    return replace(card, gap=6, give=0.4, bookmark="Crib card")


def _tasks(course: Course, column: Column) -> list[tuple[str, Panel, Panel]]:
    dice, sums = (column.narrowed(column.width * share / sum(_SHARES) - 3) for share in _SHARES[1:])

    def row(task: Task, moves: str, *exceptions: tuple[str, str]) -> tuple[str, Panel, Panel]:
        chips = gallery(map(_chip, sorted(good_sums(task))), sums.width, between=0.6, gap=1)
        notes = (sums.text(text, lead, size=_SIZE).spaced(1) for lead, text in exceptions)
        counts = stack([_AIR, sums.text(moves, size=_SIZE).spaced(0), *chips, *notes, sums.note(_advice(task)), _AIR])
        return course.span(task), dice.text(dice_in_words(task), size=_SIZE), counts

    twelves = listing(sorted(contested_sums(Task.FOURS)), "or")
    gifts = listing((total for total in range(8, 31, 4) if total % 5), "or")
    sixes = listing((percent(chance(Task.SIX, count)) for count in DICE[Task.SIX]), "or")
    last = [
        sums.text("you pick the card. A right answer takes you there.", "Question on a six:", size=_SIZE).spaced(0),
        sums.text(
            f"is a failure. The second sends you back to spot {course.setback}.",
            "No six, or a wrong answer,",
            size=_SIZE,
        ),
        sums.note(f"The chance of a six is {sixes}, with one, two or three dice."),
    ]
    return [
        row(
            Task.FOURS,
            "A multiple of 4 moves you:",
            (
                f"Question on {twelves},",
                "if your right neighbor is in the rows. If they answer rightly, they move; if not, you do.",
            ),
        ),
        row(
            Task.FIVES,
            "A multiple of 5 moves you:",
            (
                "Question on 20,",
                "for everyone in the rows. The first to answer rightly moves; if all are wrong, you do.*",
            ),
            (f"Gift on {gifts}:", "whoever is furthest behind in the rows moves."),
            (
                "Question on a gift,",
                "if several tie. The first to answer rightly moves; if all are wrong, nobody does.*",
            ),
        ),
        row(Task.PRIME, "A prime moves you. The inventor lists 39 too, but it is not one.*"),
        row(Task.BIRTHDAY, "A sum of three digits of your left neighbor's birthday moves you. List them below."),
        (course.span(Task.SIX), dice.text("The others, one die each", size=_SIZE), stack([_AIR, *last, _AIR])),
    ]


def _advice(task: Task) -> str:
    if task is Task.BIRTHDAY:
        one, two, three = MIDDLE_SUMS
        return (
            f"The best throw depends on the birthday, so list your sums in order, and find the middle one.* If it is"
            f" {one} or less, try 1 die; up to {two}, 2 dice; up to {three}, 3 dice; above that, 4 dice.*"
        )
    contested, free = sure_chances(task, contested=True), sure_chances(task, contested=False)
    safest, best = likeliest(contested), likeliest(free)
    if task is Task.FOURS:
        return (
            f"Best while that neighbor is in the rows: {safest} dice, with a {percent(contested[safest])} chance to"
            f" move with no question.* Once that neighbor has left them: {best} dice, with {percent(free[best])}.*"
        )
    if task is Task.FIVES:
        return (
            f"The chance to move with no question is {percent(contested[best])}, or {percent(free[best])} with nobody"
            " in the rows."
        )
    return f"Best: {counted(best, 'die', 'dice')}, with a {percent(free[best])} chance.*"


def _chip(number: int) -> Panel:
    center = _CHIP / 2, _CHIP / 2
    return Panel(_CHIP, _CHIP, [Disc(center, _CHIP / 2, Style(TINT)), label(center, str(number), 3.3, bold=True)])


def _players(course: Course, column: Column) -> list[Panel]:
    rings: list[Item] = [Disc((2.6 + 7 * n, 4), 2.4, Style(None, BLACK, 0.2)) for n in range(FAILURES_ALLOWED + 1)]
    blank: list[str | Panel] = ["", "__ __ . __ __ . __ __ __ __", "", Panel(0, 8, rings)]
    headers = "Player", "Their birthday", "Its sums, for the right neighbor", "Failures"
    how = (
        f"Use a pencil. Check a ring for each failure at the last square. When both are checked, go back to spot"
        f" {course.setback}, and erase them.*"
    )
    head, *rows = column.table((18, 34, 48, 14), headers, [blank] * 4, size=_SIZE)
    return [head.spaced(4), *rows, column.note(how), column.note(LEGEND)]
