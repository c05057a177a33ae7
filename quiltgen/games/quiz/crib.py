"""The quick reference of the dice game: the throws that count, when a question falls due, and a place to keep count."""

from dataclasses import replace
from fractions import Fraction

from quiltgen.drawing.model import BLACK, Disc, Item, Style, label
from quiltgen.gameplay.rulebook import inventors_legend, with_lead
from quiltgen.games.quiz.advice import MIDDLE_SUMS, contested_sums, likeliest, sure_chances
from quiltgen.games.quiz.rules import FAILURES_ALLOWED, Course
from quiltgen.games.quiz.tasks import DICE, Task, chance, good_sums
from quiltgen.model.options import Game
from quiltgen.model.translation import _, any_of, ngettext
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import MUTED, TINT, Panel, gallery, stack

_CHIP = 6.6
_SIZE = 3.3
_SHARES = 10, 16, 84
_AIR = Panel(0, 1.2, [])


def crib_card(course: Course, column: Column) -> Panel:
    inner = column.narrowed(column.width - 8)
    parts = [
        inner.text(
            _("Quick reference: {game}").format(game=_(Game.QUIZ.full_name)), size=5, bold=True, color=column.accent
        ),
        inner.text(
            _(
                "Look up your next spot. After a miss, you stay put. You are “in the rows” while you stand on spots"
                " 1 to {spot}.*"
            ).format(spot=course.spots(Task.FOURS)[-1] - 1),
            size=_SIZE,
        ),
        *inner.table(_SHARES, (_("To spot"), _("Throw"), _("What counts")), _tasks(course, inner), size=_SIZE),
        *_players(course, inner),
    ]
    card = column.framed(parts, Style(None, MUTED, 0.4), padding=4)
    return replace(card, gap=6, give=0.4, bookmark=_("Quick reference"))


def _tasks(course: Course, column: Column) -> list[tuple[str, Panel, Panel]]:
    dice, sums = (column.narrowed(column.width * share / sum(_SHARES) - 3) for share in _SHARES[1:])

    def led(lead: str, text: str, gap: float = 1) -> Panel:
        return sums.text(text, lead, size=_SIZE).spaced(gap)

    def row(task: Task, moves: str, *exceptions: Panel) -> tuple[str, Panel, Panel]:
        chips = gallery(map(_chip, sorted(good_sums(task))), sums.width, between=0.6, gap=1)
        counts = stack([_AIR, led("", moves, 0), *chips, *exceptions, sums.note(_advice(task)), _AIR])
        return course.span(task), dice.text(_dice_allowed(task), size=_SIZE), counts

    twelves = _(
        "**Question on {sums},** if your right neighbor is in the rows. If they answer correctly, they move; if not, "
        "you do."
    )
    twenty = _(
        "**Question on 20,** for everyone in the rows. The first to answer correctly moves; if all are wrong, you do.*"
    )
    gift = _("**Gift on {sums}:** whoever is furthest behind in the rows moves.")
    tie = _(
        "**Question on a gift,** if several tie. The first to answer correctly moves; if all are wrong, nobody does.*"
    )
    six = _("**Question on a six:** you pick the card. A right answer takes you there.")
    failure = _("**No six, or a wrong answer,** is a failure. The second sends you back to spot {spot}.")
    sixes = any_of(_percent(chance(Task.SIX, count)) for count in DICE[Task.SIX])
    last = [
        led(*with_lead(six), 0),
        led(*with_lead(failure, spot=course.setback), 1.8),
        sums.note(_("The chance of a six is {chances}, with one, two or three dice.").format(chances=sixes)),
    ]
    return [
        row(
            Task.FOURS,
            _("A multiple of 4 moves you:"),
            led(*with_lead(twelves, sums=any_of(sorted(contested_sums(Task.FOURS))))),
        ),
        row(
            Task.FIVES,
            _("A multiple of 5 moves you:"),
            led(*with_lead(twenty)),
            led(*with_lead(gift, sums=any_of(total for total in range(8, 31, 4) if total % 5))),
            led(*with_lead(tie)),
        ),
        row(Task.PRIME, _("A prime moves you. The inventor lists 39 too, but it is not one.*")),
        row(Task.BIRTHDAY, _("A sum of three digits of your left neighbor's birthday moves you. List them below.")),
        (course.span(Task.SIX), dice.text(_("The others, one die each"), size=_SIZE), stack([_AIR, *last, _AIR])),
    ]


def _dice_allowed(task: Task) -> str:
    least, most = DICE[task][0], DICE[task][-1]
    return (_("{least} to {most} dice") if least < most else _("{most} dice")).format(least=least, most=most)


def _percent(share: Fraction) -> str:
    return _("{number}%").format(number=round(100 * share))


def _advice(task: Task) -> str:
    """Return the note on how many dice to throw for a task, and on the chance of a move."""
    if task is Task.BIRTHDAY:
        one, two, three = MIDDLE_SUMS
        return _(
            "The best throw depends on the birthday, so list your sums in order, and find the middle one.* If it is"
            " {one} or less, try 1 die; up to {two}, 2 dice; up to {three}, 3 dice; above that, 4 dice.*"
        ).format(one=one, two=two, three=three)
    contested, free = sure_chances(task, contested=True), sure_chances(task, contested=False)
    safest, best = likeliest(contested), likeliest(free)
    if task is Task.FOURS:
        advice = _(
            "Best while that neighbor is in the rows: {safest} dice, with a {safest_chance} chance to move with no"
            " question.* Once that neighbor has left them: {best} dice, with {best_chance}.*"
        )
    elif task is Task.FIVES:
        advice = _("The chance to move with no question is {safest_chance}, or {best_chance} with nobody in the rows.")
    else:
        advice = ngettext(
            "Best: {best} die, with a {best_chance} chance.*", "Best: {best} dice, with a {best_chance} chance.*", best
        )
    chances = {"safest_chance": _percent(contested[safest]), "best_chance": _percent(free[best])}
    return advice.format(safest=safest, best=best, **chances)


def _chip(number: int) -> Panel:
    center = _CHIP / 2, _CHIP / 2
    return Panel(_CHIP, _CHIP, [Disc(center, _CHIP / 2, Style(TINT)), label(center, str(number), 3.3, bold=True)])


def _players(course: Course, column: Column) -> list[Panel]:
    rings: list[Item] = [Disc((2.6 + 7 * n, 4), 2.4, Style(None, BLACK, 0.2)) for n in range(FAILURES_ALLOWED + 1)]
    blank: list[str | Panel] = ["", "__ __ . __ __ . __ __ __ __", "", Panel(0, 8, rings)]
    headers = _("Player"), _("Their birthday"), _("Its sums, for the right neighbor"), _("Failures")
    how = _(
        "Use a pencil. Check off a circle for each failure at the last square. When both are checked, go back to spot"
        " {spot}, and erase them.*"
    ).format(spot=course.setback)
    head, *rows = column.table((16, 34, 46, 18), headers, [blank] * 4, size=_SIZE)
    return [head.spaced(4), *rows, column.note(how), column.note(inventors_legend())]
