"""The crib card of the dice game: the throws that count, and the best number of dice."""

from quiltgen.drawing.model import BLACK, Disc, Style, label
from quiltgen.games.quiz.rules import Course
from quiltgen.games.quiz.tasks import DICE, EXAMPLE_BIRTHDAY, Task, best_dice, chance, good_sums
from quiltgen.model.words import counted, listing
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import TINT, Panel, gallery, stack

_CHIP = 7.0


def _chip(number: int) -> Panel:
    center = _CHIP / 2, _CHIP / 2
    return Panel(_CHIP, _CHIP, [Disc(center, _CHIP / 2, Style(TINT)), label(center, str(number), 3.4, bold=True)])


def crib_card(course: Course, column: Column) -> Panel:
    inner = column.narrowed(column.width - 10)
    middle = inner.narrowed(inner.width * 0.66 - 3)

    def row(task: Task, name: str, remark: str = "") -> tuple[str, Panel, str]:
        dice = best_dice(task, EXAMPLE_BIRTHDAY)
        chips = gallery(map(_chip, sorted(good_sums(task, EXAMPLE_BIRTHDAY))), middle.width, between=1, gap=1)
        sums = stack([middle.text(remark, name, size=3.3), *chips, Panel(0, 0.6, [])])
        odds = min(0.99, float(chance(task, dice, EXAMPLE_BIRTHDAY)))  # never rounded up to a certainty
        return course.span(task), sums, f"{counted(dice, 'die', 'dice')}: {odds:.0%}"

    twelves = listing(total for total in sorted(good_sums(Task.FOURS)) if total % 12 == 0)
    gifts = listing(total for total in range(8, 31, 4) if total % 5)
    six = listing(f"{float(chance(Task.SIX, dice)):.0%}" for dice in DICE[Task.SIX])
    rows: list[tuple[str, Panel | str, str]] = [
        row(Task.FOURS, "Times 4.", f"A question on {twelves}."),
        row(Task.FIVES, "Times 5.", f"A question on 20. Help for the last on {gifts}."),
        row(Task.PRIME, "Primes."),
        row(Task.BIRTHDAY, "Birthday sums,", f"here for {EXAMPLE_BIRTHDAY}. Small digits want fewer dice."),
        (course.span(Task.SIX), "A six from any other player, then a question.", f"{six} with 1, 2 and 3 others"),
    ]
    blank = ["", "__ __ . __ __ . __ __ __ __", ""]
    players = inner.table((25, 36, 42), ("Player", "Birthday", "Sums of three digits"), [blank] * 4, size=4)
    parts = [
        inner.text("Crib card", size=5, bold=True, color=column.accent),
        *inner.table((10, 66, 24), ("Spot", "Throws that count", "Best dice, chance"), rows, size=3.4),
        *(panel.spaced(3) for panel in players),
    ]
    return column.framed(parts, Style(None, BLACK, 0.25), padding=5).spaced(6)
