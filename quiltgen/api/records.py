"""Game records and the boards that they carry."""

from collections.abc import Mapping
from functools import lru_cache

from quiltgen.formats.shipped import DEFAULT, shipped_pattern
from quiltgen.formats.toml_reader import read_pattern
from quiltgen.formats.toml_writer import write_pattern
from quiltgen.games.record import Record
from quiltgen.model.errors import located
from quiltgen.model.json_object import Json
from quiltgen.model.quilt import Quilt


def with_board(record: Mapping[str, object], quilt: Quilt) -> Json:
    return {**record, "board": write_pattern(quilt.pattern)}


def carried_board(record: Record) -> Quilt | None:
    if record.board is None:
        return None
    with located('"board"'):
        return quilt_from_text(record.board)


@lru_cache(maxsize=16)
def quilt_from_text(pattern_text: str) -> Quilt:
    return Quilt.of(read_pattern(pattern_text, "Quilt"))


@lru_cache(maxsize=1)
def default_board() -> Quilt:
    return Quilt.of(shipped_pattern(DEFAULT))
