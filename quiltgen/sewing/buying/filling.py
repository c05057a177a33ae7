"""One rectangle of fabric, filled with pieces so that every cut runs from edge to edge of what is left."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from quiltgen.model.lengths import EPSILON
from quiltgen.sewing.buying.layout import Batch, Piece, Strip, Wanted, Way


class Habit(Enum):
    """How a rectangle is cut up."""

    PLAIN = auto()  # only pieces as tall as the strip, lying side by side
    WHOLE_KINDS = auto()  # lower pieces too, where all that are left of their kind fit
    ONE_ROW = auto()  # any lower pieces, with nothing below them
    ALONG = auto()  # each batch is parted from the rest by a cut along the fabric
    ACROSS = auto()  # or by a cut across it
    SHORTER_WAY = auto()  # the first along the fabric, and the others by the shorter cut


class _Room(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def orders(wanted: Wanted) -> Iterator[Wanted]:
    """The pieces that are hardest to place come first: the tallest, the longest, or the largest."""
    by_height = sorted(wanted, key=lambda piece: (-piece.ways[0].height, -piece.ways[0].width))
    by_length = sorted(by_height, key=lambda piece: -max(piece.ways[0].width, piece.ways[0].height))
    by_area = sorted(by_height, key=lambda piece: -piece.area)
    for order in dict.fromkeys(map(tuple, (by_height, by_length, by_area))):
        yield {piece: wanted[piece] for piece in order}


def fill(width: float, height: float, wanted: Wanted, habit: Habit) -> Strip:
    """Each room that is left takes the first of the wanted pieces that fits it."""
    left, rooms, offcuts = dict(wanted), [_Room(0, 0, width, height)], 0
    batches: list[Batch] = []
    while rooms:
        room = rooms.pop()
        is_tall = bool(batches) and room.height > room.width
        across = habit is Habit.ACROSS or (habit is Habit.SHORTER_WAY and is_tall)
        batch = _first_batch(room, left, across, habit)
        if not batch:
            offcuts += 1
            continue
        batches.append(batch)
        left[batch.piece] -= batch.columns * batch.rows
        if not left[batch.piece]:
            del left[batch.piece]
        rooms += _rooms_around(batch, room, across)
    return Strip(height, tuple(batches), offcuts)


def _first_batch(room: _Room, left: Wanted, across: bool, habit: Habit) -> Batch | None:
    in_one_row = habit in (Habit.PLAIN, Habit.WHOLE_KINDS, Habit.ONE_ROW)
    if in_one_row and room.y:
        return None
    widest, tallest = room.width + EPSILON, room.height + EPSILON
    for piece, count in left.items():
        choices = []
        for way in piece.ways:
            if way.width <= widest and way.height <= tallest and _suits(habit, piece, way, count, room):
                its_room = room._replace(height=way.height) if in_one_row else room
                batch = _batch(piece, way, count, its_room, across)
                choices.append((_worth(batch, count, its_room, across), batch))
        if choices:
            return min(choices, key=lambda choice: choice[0])[1]
    return None


def _suits(habit: Habit, piece: Piece, way: Way, count: int, room: _Room) -> bool:
    if habit not in (Habit.PLAIN, Habit.WHOLE_KINDS):
        return True
    if way.height >= room.height - EPSILON and (way == piece.ways[0] or not room.x):
        return True
    return habit is Habit.WHOLE_KINDS and room.x > 0 and count * way.width <= room.width + EPSILON


def _capacity(way: Way, room: _Room) -> tuple[int, int]:
    return int((room.width + EPSILON) // way.width), int((room.height + EPSILON) // way.height)


def _batch(piece: Piece, way: Way, count: int, room: _Room, across: bool) -> Batch:
    """Whole rows or whole columns; what does not make up another goes into the next room."""
    columns, rows = _capacity(way, room)
    if across:
        columns = min(columns, count)
        rows = min(rows, count // columns)
    else:
        rows = min(rows, count)
        columns = min(columns, count // rows)
    return Batch(piece, way, room.x, room.y, columns, rows)


def _worth(batch: Batch, count: int, room: _Room, across: bool) -> tuple[int, float, int]:
    """Least for the way that places the most pieces, and then for the one that leaves the most room."""
    columns, rows = _capacity(batch.way, room)
    placed = min(count, columns * rows)
    reach = -(-placed // columns) * batch.way.height if across else -(-placed // rows) * batch.way.width
    return -placed, round(reach, 6), batch.rows


def _rooms_around(batch: Batch, room: _Room, across: bool) -> list[_Room]:
    """The room that the first cut parts off, then the one beside the batch, which is filled sooner."""
    right, bottom = round(batch.right, 6), round(batch.bottom, 6)
    more_width, more_height = room.x + room.width - right, room.y + room.height - bottom
    if across:
        rooms = _Room(room.x, bottom, room.width, more_height), _Room(right, room.y, more_width, bottom - room.y)
    else:
        rooms = _Room(right, room.y, more_width, room.height), _Room(room.x, bottom, right - room.x, more_height)
    return [each for each in rooms if each.width > 10 * EPSILON and each.height > 10 * EPSILON]
