"""Many games among bots. Each game has a seed of its own, so the number of processes changes nothing."""

import math
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from quiltgen.games.quiz import bots as quiz_bots
from quiltgen.games.quiz.rules import Course, Quiz
from quiltgen.games.race.bots import BOTS
from quiltgen.games.race.rules import Race
from quiltgen.model.json_object import Json
from quiltgen.model.options import Game

_GAMES_PER_BATCH = 10
_Z_95 = 1.96


class Played(NamedTuple):
    winner: int | None
    turns: int
    evicted: tuple[int, ...] = ()
    questions_asked: int = 0
    questions_written: int = 0


@dataclass(frozen=True)
class RaceTable:
    race: Race
    bots: tuple[str, ...]  # one for each player
    rounds: int

    @property
    def players(self) -> tuple[str, ...]:
        return self.race.players

    def play(self, chance: Random) -> Played:
        race, bots = self.race, [BOTS[name] for name in self.bots]
        position, turns = race.start(), 0
        while position.turn is not None and position.rounds < self.rounds:
            position = race.after(position, bots[position.turn](race, position, chance))
            turns += 1
        return Played(position.places[0] if position.places else None, turns, position.out)

    def figures(self, games: list[Played]) -> Json:
        evicted = Counter(player for game in games for player in game.evicted)
        return {
            "game": Game.RACE.value,
            "bots": dict(zip(self.players, self.bots, strict=True)),
            "evictions": evicted.total(),
            "evicted": {color: evicted[player] for player, color in enumerate(self.players)},
        }


@dataclass(frozen=True)
class QuizTable:
    course: Course
    players: tuple[str, ...]
    knowledge: float
    joker: bool
    rounds: int

    def play(self, chance: Random) -> Played:
        quiz = Quiz(self.course, self.players, {color: quiz_bots.any_birthday(chance) for color in self.players})
        game = quiz_bots.play_out(quiz, chance, self.knowledge, self.joker)
        standings = [standing for _, standing in islice(game, self.rounds * len(self.players))]
        last = standings[-1]
        winner = last.places[0] if last.places else None
        return Played(winner, len(standings), (), last.questions_asked, last.questions_written)

    def figures(self, games: list[Played]) -> Json:
        return {
            "game": Game.QUIZ.value,
            "questions": _spread([game.questions_asked for game in games]),
            "cards": _spread([game.questions_written for game in games]),
        }


def simulate(table: RaceTable | QuizTable, games: int, seed: int, jobs: int, progress: Callable[[int], None]) -> Json:
    started = time.perf_counter()
    played: list[Played] = []
    for batch in _batches(table, games, seed, jobs):
        played += batch
        progress(len(played))
    winners = Counter(game.winner for game in played)
    wins = {color: winners[player] for player, color in enumerate(table.players)}
    return {
        "games": games,
        "turns": sum(game.turns for game in played),
        "seconds": round(time.perf_counter() - started, 4),
        "wins": wins,
        "unfinished": winners[None],
        "seed": seed,
        "intervals": {color: wilson_interval(count, games) for color, count in wins.items()},
        "length": _spread([game.turns for game in played]),
        **table.figures(played),
    }


def _batches(table: RaceTable | QuizTable, games: int, seed: int, jobs: int) -> Iterator[list[Played]]:
    batches = [range(games)[first : first + _GAMES_PER_BATCH] for first in range(0, games, _GAMES_PER_BATCH)]
    if jobs == 1:
        yield from map(partial(_play_batch, table, seed), batches)
        return
    from multiprocessing import get_context

    with get_context("spawn").Pool(min(jobs, len(batches)), _sit_down, (table,)) as pool:
        yield from pool.imap(partial(_play_in_worker, seed), batches)


def _play_batch(table: RaceTable | QuizTable, seed: int, numbers: range) -> list[Played]:
    return [table.play(Random(f"{seed}/{number}")) for number in numbers]


# A worker keeps one table for all its batches, because the move tables fill up as they are used.
_worker_table: list[RaceTable | QuizTable] = []


def _sit_down(table: RaceTable | QuizTable) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C and ends the pool
    _worker_table.append(table)


def _play_in_worker(seed: int, numbers: range) -> list[Played]:
    return _play_batch(_worker_table[0], seed, numbers)


def wilson_interval(successes: int, trials: int) -> list[float]:
    """The 95% confidence interval of a share, sound near 0 and 1 too."""
    middle = successes + _Z_95**2 / 2
    reach = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    return [round(max(0.0, (middle + side * reach) / (trials + _Z_95**2)), 4) for side in (-1, 1)]


def _spread(values: list[int]) -> Json:
    ordered = sorted(values)
    return {
        "mean": round(sum(ordered) / len(ordered), 2),
        "median": ordered[(len(ordered) - 1) // 2],
        "p90": ordered[math.ceil(len(ordered) * 9 / 10) - 1],
        "most": ordered[-1],
    }
