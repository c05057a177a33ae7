"""Replaying records, the odds of the dice, and games among bots."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from quiltgen.api.records import carried_board, default_board
from quiltgen.formats.json_lines import read_json_lines
from quiltgen.formats.text import decode, read_bytes
from quiltgen.games import simulation
from quiltgen.games.quiz import records as quiz_records
from quiltgen.games.quiz import tasks
from quiltgen.games.quiz.bots import USUAL_KNOWLEDGE
from quiltgen.games.quiz.rules import Course
from quiltgen.games.quiz.tracks import Track, read_tracks
from quiltgen.games.race import records as race_records
from quiltgen.games.race.board import Board, read_board
from quiltgen.games.race.bots import BOTS
from quiltgen.games.race.rules import Race
from quiltgen.games.record import Record, seat_players
from quiltgen.games.verdict import judge
from quiltgen.model.errors import InputError, located
from quiltgen.model.json_object import Json
from quiltgen.model.options import Game, choose
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import counted, one_of

ROUND_LIMIT = 200
_MOST_GAMES = 1_000_000
_MOST_JOBS = 64


def race_board(quilt: Quilt) -> Board:
    """Moves can be judged on any board whose eight players can be told apart, even a walled-off one."""
    board = read_board(quilt.lattice)
    if board is None or len(set(board.colors)) < len(board.seats):
        raise judge(quilt, [Game.RACE]).refusal()
    return board


def quiz_tracks(quilt: Quilt) -> tuple[Track, ...]:
    reading = read_tracks(quilt)
    if reading.findings:
        raise judge(quilt, [Game.QUIZ]).refusal()
    return reading.tracks


class _Replayer:
    """Reads a board once for any number of records in a row that were played on it."""

    def __init__(self, given: Quilt | None) -> None:
        self.given = given
        self.quilt: Quilt | None = None
        self.board: Board | None = None
        self.tracks: tuple[Track, ...] = ()

    def __call__(self, values: object) -> Json:
        record = Record.of(values)
        game, quilt = record.game, self.given or carried_board(record) or default_board()
        if quilt is not self.quilt:
            self.quilt, self.board, self.tracks = quilt, None, ()
        if game is Game.RACE:
            self.board = self.board or race_board(quilt)
            return race_records.replay(self.board, record)
        self.tracks = self.tracks or quiz_tracks(quilt)
        return quiz_records.replay(self.tracks, record)


def replay(quilt: Quilt | None, record: Mapping[str, object]) -> Json:
    """Where a recorded game stands at its end, or the first rule that it breaks.

    With None for the quilt, the game is replayed on the board that the record carries, or else on the classic one.
    """
    return _Replayer(quilt)(record)


def replay_file(quilt: Quilt | None, path: Path) -> list[tuple[int, Json]]:
    """Each record's line, and the answer to it."""
    answer, answers = _Replayer(quilt), []
    with located(str(path)):
        for line, record in read_json_lines(decode(read_bytes(path))):
            with located(f"line {line}"):
                answers.append((line, answer(record)))
    return answers


def odds(*, birthday: str = tasks.EXAMPLE_BIRTHDAY, joker: bool = False) -> dict[str, dict[int, Fraction]]:
    """For each task of the dice game, the exact chance of meeting it with each number of dice."""
    return {task.value: chances for task, chances in tasks.odds(tasks.parse_birthday(birthday), joker).items()}


def simulate(
    quilt: Quilt,
    *,
    game: str | None = None,
    players: Sequence[str] = (),
    games: int = 200,
    bots: Sequence[str] = (),
    family: bool = False,
    knowledge: float = USUAL_KNOWLEDGE,
    joker: bool = False,
    rounds: int = ROUND_LIMIT,
    seed: int = 1,
    jobs: int = 1,
    progress: Callable[[int], None] = lambda played: None,
) -> Json:
    """Bots play many games. The same seed gives the same figures with any number of jobs."""
    for name, value, most in (("games", games, _MOST_GAMES), ("rounds", rounds, 10_000), ("jobs", jobs, _MOST_JOBS)):
        if not 1 <= value <= most:
            raise InputError(f"{value} {name} cannot be. Give a number from 1 to {most}.")
    if not 0 <= knowledge <= 1:
        raise InputError(f"{knowledge} is not a chance of a right answer. Give a number from 0 to 1, such as 0.5.")
    chosen = choose(Game, game, "game") if game else (*quilt.pattern.games, Game.RACE)[0]
    verdict = judge(quilt, [chosen])
    if not verdict.ok:
        raise verdict.refusal()
    table: simulation.RaceTable | simulation.QuizTable
    if board := verdict.playable.board:
        race = Race(board, players or [seat.color for seat in board.usual_pair], family)
        table = simulation.RaceTable(race, _bots_by_seat(bots, len(race.players)), rounds)
    elif bots or family:
        raise InputError(
            "bots and the family rules belong to From Color to Color. Leave them out, or choose that game."
        )
    else:
        colors = [track.color for track in verdict.playable.tracks]
        course = Course(len(verdict.playable.tracks[0].patches))
        table = simulation.QuizTable(course, seat_players(players or colors, colors), knowledge, joker, rounds)
    return simulation.simulate(table, games, seed, jobs, progress)


def _bots_by_seat(names: Sequence[str], seats: int) -> tuple[str, ...]:
    bots = tuple(one_of(name, BOTS, "bot") for name in names or ["greedy"])
    if len(bots) not in (1, seats):
        raise InputError(
            f"there are {counted(len(bots), 'bot')} for {counted(seats, 'player')}. Name one for all, or one for each."
        )
    return bots * (seats // len(bots))
