"""A game at the table: its record, who sits where, and the moment that is shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import NamedTuple

from quiltgen.api.records import carried_board, default_board
from quiltgen.games.record import TURNS_KEY, Record
from quiltgen.model.errors import InputError
from quiltgen.model.json_object import Json, JsonObject, whole_number
from quiltgen.model.quilt import Quilt

PERSON = "person"


class Stage(IntEnum):
    """A turn of the dice game can wait for a person three times; a turn of the race only at its start."""

    START = 0
    JOKER = 1
    QUESTION = 2


class Moment(NamedTuple):
    turns: int  # how many are complete
    stage: Stage = Stage.START


@dataclass(frozen=True)
class Match:
    """Turns that were taken back stay in the record, to be played again, until something else is played."""

    record: Record
    seats: Mapping[str, str]  # by color: PERSON, or a bot's name
    joker: bool = False
    levels: Mapping[str, str] = field(default_factory=dict)  # by color: how hard a bot's questions are
    open_throw: Json | None = None  # after the record's last turn, waiting for a person
    shown: Moment | None = None  # None for the latest
    reviewing: bool = False

    @staticmethod
    def from_json(values: object) -> "Match":
        given = JsonObject.of(values)
        open_throw = given.values.get("open_throw")
        match = Match(
            Record.of(given.values.get("record")),
            _texts_by_color(given, "seats"),
            given.flag("joker"),
            _texts_by_color(given, "levels"),
            None if open_throw is None else dict(JsonObject.of(open_throw).values),
            reviewing=given.flag("reviewing"),
        )
        shown = [whole_number(number) for number in given.items("shown")]
        if not shown:
            return match
        if len(shown) != 2 or shown[0] < 0 or shown[1] not in list(Stage):
            raise InputError('"shown" is no moment of this game. Leave it out.')
        return match.showing(Moment(shown[0], Stage(shown[1])))

    def to_json(self) -> Json:
        return {**vars(self), "record": self.record.values}

    @property
    def quilt(self) -> Quilt:
        return carried_board(self.record) or default_board()

    @property
    def turns(self) -> list[object]:
        return self.record.items(TURNS_KEY[self.record.game])

    @property
    def latest(self) -> Moment:
        if self.open_throw is None:
            return Moment(len(self.turns))
        return Moment(len(self.turns), Stage.JOKER if self.open_throw.get("joker_due") else Stage.QUESTION)

    @property
    def now(self) -> Moment:
        return self.shown or self.latest

    def is_person(self, color: str) -> bool:
        return self.seats.get(color, PERSON) == PERSON

    def showing(self, moment: Moment) -> "Match":
        return replace(self, shown=moment if moment < self.latest else None)

    def continued(self, turns: Sequence[object] = (), open_throw: Json | None = None) -> "Match":
        """The match as it goes on from the moment that is shown."""
        played = [*self.turns[: self.now.turns], *turns]
        match = self.recording(**{TURNS_KEY[self.record.game]: played})
        return replace(match, open_throw=open_throw, shown=None, reviewing=False)

    def recording(self, **values: object) -> "Match":
        return replace(self, record=Record({**self.record.values, **values}))


def _texts_by_color(given: JsonObject, key: str) -> dict[str, str]:
    entries = given.values.get(key) or {}
    if not isinstance(entries, Mapping) or not all(isinstance(entry, str) for entry in entries.values()):
        raise InputError(f'"{key}" must be an object with a text for each color.')
    return dict(entries)
