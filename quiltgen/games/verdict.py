"""The verdict on a layout: the checks of both games together."""

from collections.abc import Sequence
from dataclasses import dataclass

from quiltgen.games.findings import Finding, Level
from quiltgen.games.quiz.checks import QuizReport, check_quiz
from quiltgen.games.quiz.tracks import Track, read_tracks
from quiltgen.games.race.board import Board
from quiltgen.games.race.checks import RaceReport, check_race
from quiltgen.model.errors import UnplayableError
from quiltgen.model.json_object import Json
from quiltgen.model.options import Game
from quiltgen.model.quilt import Quilt
from quiltgen.model.spots import Spot
from quiltgen.model.words import counted


@dataclass(frozen=True)
class Playable:
    """What the games need of a layout. Each part is empty where its game is not to be played."""

    board: Board | None = None
    tracks: tuple[Track, ...] = ()

    @property
    def games(self) -> list[Game]:
        parts = ((Game.RACE, self.board), (Game.QUIZ, self.tracks))
        return [game for game, part in parts if part]


@dataclass(frozen=True)
class Verdict:
    quilt: Quilt
    race: RaceReport | None
    quiz: QuizReport | None

    @property
    def reports(self) -> dict[Game, RaceReport | QuizReport]:
        pairs = ((Game.RACE, self.race), (Game.QUIZ, self.quiz))
        return {game: report for game, report in pairs if report}

    @property
    def ok(self) -> bool:
        return all(report.ok for report in self.reports.values())

    @property
    def findings(self) -> list[Finding]:
        """Errors first, then warnings, then notes."""
        found = [finding for report in self.reports.values() for finding in report.findings]
        for game in list(self.reports)[:1]:
            found += [Finding(Level.WARNING, "look-alike", game, doubt) for doubt in self.quilt.pattern.source.doubts]
        return sorted(found, key=lambda finding: list(Level).index(finding.level))

    @property
    def marks(self) -> dict[Spot, str]:
        """What to show on each spot: "fix", or else the level of its gravest finding."""
        findings = self.findings
        levels = {spot: finding.level.value for finding in reversed(findings) for spot in finding.cells}
        return levels | {spot: "fix" for finding in findings for spot in finding.fix}

    @property
    def flawless(self) -> bool:
        """Neither an error nor a warning."""
        return all(finding.level is Level.NOTE for finding in self.findings)

    @property
    def proofs(self) -> list[Json]:
        return [proof for report in self.reports.values() for proof in report.proofs]

    @property
    def playable(self) -> Playable:
        board = self.race.board if self.race and self.race.ok else None
        return Playable(board, self.quiz.tracks if self.quiz and self.quiz.ok else ())

    @property
    def recognizable(self) -> Playable:
        """Fields and tracks as far as they can be read, faults and all."""
        return Playable(self.race.board if self.race else None, self.quiz.tracks if self.quiz else ())

    def refusal(self, can_force: bool = False) -> UnplayableError:
        errors = [finding for finding in self.findings if finding.level is Level.ERROR]
        more = f" `quiltgen verify` shows {counted(len(errors) - 1, 'more error')}." if errors[1:] else ""
        games = " or ".join(game.full_name for game, report in self.reports.items() if not report.ok)
        return UnplayableError(
            f"{self.quilt.pattern.name} does not support {games}. {errors[0].message}{more}", can_force
        )

    def to_json(self) -> Json:
        return {
            "ok": self.ok,
            "games": {game.value: report.to_json() for game, report in self.reports.items()},
            "findings": [finding.to_json(self.quilt.pattern.source) for finding in self.findings],
        }


def judge(quilt: Quilt, games: Sequence[Game]) -> Verdict:
    if not games:
        return Verdict(quilt, None, None)
    tracks = read_tracks(quilt)
    race = check_race(quilt, tracks.spots) if Game.RACE in games else None
    return Verdict(quilt, race, check_quiz(quilt, tracks) if Game.QUIZ in games else None)
