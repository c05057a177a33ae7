"""The rules. Dice and answers come from outside, so bots, records and people all drive this code."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from quiltgen.games.quiz.tasks import DICE, FACES, Task, good_sums
from quiltgen.model.errors import InputError, RuleError
from quiltgen.model.words import capitalized, counted, listing, one_of

QUESTIONS_EACH = 3
FAILURES_ALLOWED = 1


@dataclass(frozen=True)
class Course:
    """What each spot of a track asks for. Spot 1 is the circle."""

    length: int

    @property
    def tasks(self) -> list[Task]:
        """The task of each spot, from spot 2 on."""
        ending = [Task.FIVES, Task.FIVES, Task.PRIME, Task.PRIME, Task.BIRTHDAY, Task.SIX]
        return [Task.FOURS] * (self.length - 1 - len(ending)) + ending

    def spots(self, task: Task) -> list[int]:
        return [spot for spot, asked in enumerate(self.tasks, 2) if asked is task]

    def span(self, task: Task) -> str:
        spots = self.spots(task)
        return f"{spots[0]}–{spots[-1]}" if len(spots) > 1 else str(spots[0])

    @property
    def setback(self) -> int:
        return self.spots(Task.FIVES)[-1]


@dataclass(frozen=True)
class Question:
    asked: tuple[int, ...]  # whoever of these is first to answer correctly moves
    author: int
    is_new: bool  # no fitting question was left, so the author writes one now
    otherwise: int | None  # who moves if nobody answers correctly


@dataclass(frozen=True)
class Throw:
    """A turn as far as it has come."""

    dice: tuple[int, ...]
    has_joker: bool = False  # the first die is the joker, and shows its symbol
    joker_due: bool = False  # its value is still to be chosen
    card: str | None = None  # the question, if it is one of the bank's
    guessed: tuple[str, ...] = ()  # the people who have had their guess
    ruled_out: tuple[str, ...] = ()  # their answers
    is_settled: bool = False
    correct: str | None = None


@dataclass(frozen=True)
class Standing:
    spots: tuple[int, ...]
    failures: tuple[int, ...]
    cards: tuple[int, ...]  # each player's unused questions
    turn: int | None = 0  # None once the game is over
    question: Question | None = None
    places: tuple[int, ...] = ()
    questions_asked: int = 0
    questions_written: int = 0


class Quiz:
    def __init__(
        self, course: Course, players: Sequence[str], birthdays: Mapping[str, str], play_on: bool = False
    ) -> None:
        if not 2 <= len(players) <= 4:
            raise InputError(f"the dice game is for 2 to 4 players, not {len(players)}. List two, three or four.")
        self.course, self.players, self.birthdays, self.play_on = course, tuple(players), birthdays, play_on
        self._tasks = course.tasks

    def start(self, placed: Mapping[str, int] | None = None) -> Standing:
        spots = tuple((placed or {}).get(color, 1) for color in self.players)
        if not all(1 <= spot < self.course.length for spot in spots):
            raise InputError(f"a game can start only from spots 1 to {self.course.length - 1}. Use one of those.")
        count = len(spots)
        return Standing(spots, (0,) * count, (QUESTIONS_EACH,) * count, questions_written=QUESTIONS_EACH * count)

    def task(self, standing: Standing, player: int) -> Task | None:
        """Return the task of the spot to be reached, or None for a player who has finished."""
        spot = standing.spots[player]
        return self._tasks[spot - 1] if spot < self.course.length else None

    def dice_allowed(self, task: Task) -> range:
        return range(len(self.players) - 1, len(self.players)) if task is Task.SIX else DICE[task]

    def left_neighbor(self, player: int) -> int:
        return (player + 1) % len(self.players)

    def right_neighbor(self, player: int) -> int:
        return (player - 1) % len(self.players)

    def others_in_rows(self, standing: Standing, player: int) -> list[int]:
        return [p for p in range(len(self.players)) if p != player and self.task(standing, p) is Task.FOURS]

    def missing_birthday(self, standing: Standing) -> str | None:
        """Return the color whose birthday the next throw needs, if it is not known yet."""
        if standing.turn is None or self.task(standing, standing.turn) is not Task.BIRTHDAY:
            return None
        neighbor = self.players[self.left_neighbor(standing.turn)]
        return None if neighbor in self.birthdays else neighbor

    def birthday_for(self, player: int, task: Task) -> str:
        """Return the left neighbor's birthday if the task needs it, and otherwise nothing."""
        neighbor = self.players[self.left_neighbor(player)]
        if task is Task.BIRTHDAY and neighbor not in self.birthdays:
            raise InputError(f'this throw needs the birthday of {neighbor}. Add it under "birthdays".')
        return self.birthdays[neighbor] if task is Task.BIRTHDAY else ""

    def due(self, standing: Standing) -> tuple[int, Task]:
        """Return whose turn it is, and their task."""
        task = None if standing.turn is None else self.task(standing, standing.turn)
        if standing.turn is None or task is None:
            raise RuleError("The game is over, so no throw may follow.")
        return standing.turn, task

    def throw(self, standing: Standing, dice: Sequence[int]) -> Standing:
        """Return the standing after a throw. If it has a `question`, the turn goes on with `answer`."""
        player, task = self.due(standing)
        if standing.question:
            raise RuleError("A question is due, and must be answered before the next throw.")
        self.check_dice_count(standing.spots[player] + 1, task, len(dice))
        if not all(face in FACES for face in dice):
            raise RuleError("A die shows 1 to 6.")
        if task is Task.SIX:
            return self._ask(standing, [player], None) if 6 in dice else self._end_turn(self._fail(standing, player))
        total = sum(dice)
        mover = player if total in good_sums(task, self.birthday_for(player, task)) else None
        in_rows, right = self.others_in_rows(standing, player), self.right_neighbor(player)
        if task is Task.FOURS and total % 12 == 0 and right in in_rows:
            return self._ask(standing, [right], player)
        if task is Task.FIVES and total % 4 == 0 and in_rows:
            if mover is not None:
                return self._ask(standing, in_rows, player)
            furthest_back = min(standing.spots[other] for other in in_rows)
            behind = [other for other in in_rows if standing.spots[other] == furthest_back]
            if len(behind) > 1:
                return self._ask(standing, behind, None)
            mover = behind[0]
        return self._end_turn(self._advance(standing, mover))

    def answer(self, standing: Standing, correct: int | None) -> Standing:
        """Return the standing after a question. `correct` is the first player to answer correctly, if anyone did."""
        question, (player, task) = standing.question, self.due(standing)
        if question is None:
            raise RuleError("No question falls due on this throw, so nobody can answer one.")
        if correct is not None and correct not in question.asked:
            raise RuleError(f"The question is for {self.names(question.asked)}, not {self.names([correct])}.")
        if correct is None and task is Task.SIX:
            return self._end_turn(self._fail(standing, player))
        return self._end_turn(self._advance(standing, question.otherwise if correct is None else correct))

    def player(self, name: str) -> int:
        return self.players.index(one_of(name, self.players, "player"))

    def names(self, players: Sequence[int]) -> str:
        return listing(capitalized(self.players[player]) for player in players)

    def check_dice_count(self, spot: int, task: Task, count: int) -> None:
        allowed = self.dice_allowed(task)
        if count not in allowed:
            wanted = f"{allowed[0]} to {allowed[-1]} dice" if allowed[1:] else counted(allowed[0], "die", "dice")
            raise RuleError(f"The throw for spot {spot} takes {wanted}, not {count}.")

    def _ask(self, standing: Standing, asked: list[int], otherwise: int | None) -> Standing:
        """Put a question by the player who has most left, among those not asked, which makes the supply last."""
        others = [player for player in range(len(self.players)) if player not in asked]
        author = max(others, key=lambda player: standing.cards[player])
        is_new = standing.cards[author] == 0
        return replace(
            standing,
            question=Question(tuple(asked), author, is_new, otherwise),
            cards=_with(standing.cards, author, max(0, standing.cards[author] - 1)),
            questions_asked=standing.questions_asked + 1,
            questions_written=standing.questions_written + is_new,
        )

    def _advance(self, standing: Standing, player: int | None) -> Standing:
        if player is None:
            return standing
        spot = standing.spots[player] + 1
        places = (*standing.places, player) if spot == self.course.length else standing.places
        return replace(standing, spots=_with(standing.spots, player, spot), places=places)

    def _fail(self, standing: Standing, player: int) -> Standing:
        if standing.failures[player] < FAILURES_ALLOWED:
            return replace(standing, failures=_with(standing.failures, player, standing.failures[player] + 1))
        spots = _with(standing.spots, player, self.course.setback)
        return replace(standing, spots=spots, failures=_with(standing.failures, player, 0))

    def _end_turn(self, standing: Standing) -> Standing:
        assert standing.turn is not None
        count, places = len(self.players), standing.places
        in_order = ((standing.turn + step) % count for step in range(1, count + 1))
        left = [player for player in in_order if player not in places]
        if places and not self.play_on:
            return replace(standing, question=None, turn=None)
        if len(left) == 1:
            return replace(standing, question=None, turn=None, places=(*places, *left))
        return replace(standing, question=None, turn=left[0])


def _with(values: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return *values[:index], value, *values[index + 1 :]
