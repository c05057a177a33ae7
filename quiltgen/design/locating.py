"""Where in a sheet the grid lies, among titles, headings, legends and notes."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from quiltgen.design.vocabulary import CENTER_MARKS, Vocabulary
from quiltgen.formats.color_grid import Entry, Sheet
from quiltgen.model.colors import WHITE
from quiltgen.model.errors import InputError
from quiltgen.model.limits import MAX_GRID_SIDE, check_grid_size
from quiltgen.model.spots import Spot, letters
from quiltgen.model.words import listing

_MOST_WORDS_CHECKED = 300
_NEIGHBORS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]

Lines = tuple[int, ...]


class Kind(Enum):
    COLOR = auto()
    MARK = auto()
    LABEL = auto()  # an unpainted color name on a painted sheet: part of a legend, unless it lies in the grid
    TEXT = auto()


@dataclass(frozen=True)
class Area:
    rows: Lines
    columns: Lines
    marked: bool = False
    doubts: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return f"{Spot(self.rows[0], self.columns[0]).name} to {Spot(self.rows[-1], self.columns[-1]).name}"


def is_mark(entry: Entry) -> bool:
    return entry.text.lower() in CENTER_MARKS


def is_number(text: str) -> bool:
    """Such as the numbers of the tracks in a starter workbook."""
    return len(text) <= 2 and text.isdigit()


def classify(sheet: Sheet, vocabulary: Vocabulary) -> dict[Spot, Kind]:
    """Everything on the sheet but its headings and its white background."""
    entries = sheet.entries
    repeats = Counter(entry.text for entry in entries.values() if entry.text and not entry.is_copy)
    known = {text for text in repeats if vocabulary.of_text(text)}
    words = [text for text in repeats if text not in known and len(text) < 25 and re.match(r"#|[^\W\d]", text)]
    # A misspelled or unknown color must be reported, not passed over as a note.
    likely = {text for text in words[:_MOST_WORDS_CHECKED] if repeats[text] > 1 or vocabulary.suggestion(text, 0.8)}
    has_marks = any(map(is_mark, entries.values()))
    painted = {spot for spot, entry in entries.items() if entry.fill and (entry.fill != WHITE or not has_marks)}
    mostly_painted = len(painted) > sum(repeats[text] for text in known)
    headings, kinds = set(_headings(sheet, known)), {}
    for spot, entry in entries.items():
        if spot in headings or not (entry.text or spot in painted):
            continue
        if is_mark(entry):
            kinds[spot] = Kind.MARK
        elif spot in painted and (not entry.text or is_number(entry.text)):
            kinds[spot] = Kind.COLOR
        elif mostly_painted and spot not in painted:
            kinds[spot] = Kind.LABEL if entry.text in known else Kind.TEXT
        else:
            kinds[spot] = Kind.COLOR if entry.text in known or entry.text in likely else Kind.TEXT
    if has_marks:
        # A whole line without one color is remarks. Should it belong to the grid, the marks will be off center.
        colored = [spot for spot in kinds if spot in painted or entries[spot].text in known]
        rows, columns = {spot.row for spot in colored}, {spot.column for spot in colored}
        remarks = (s for s, kind in kinds.items() if kind is Kind.COLOR and not (s.row in rows and s.column in columns))
        kinds |= dict.fromkeys(remarks, Kind.TEXT)
    return kinds


def _headings(sheet: Sheet, known: Collection[str]) -> Iterator[Spot]:
    """Runs like A, B, C or 1, 2, 3. Some of those letters are also the keys of colors."""
    for axis in (0, 1):
        lines = defaultdict(list)
        for spot, entry in sorted(sheet.entries.items()):
            if entry.text:
                lines[spot[axis]].append((spot, entry.text))
        for line in lines.values():
            for skipped in (0, 1):  # the corner may hold a word of its own
                run = _counting_run([text for _, text in line[skipped:]])
                texts = {text for _, text in line[skipped : skipped + run]}
                if run >= max(2, len(line) / 2) and not texts <= set(known):
                    yield from (spot for spot, _ in line[: skipped + run])


def _counting_run(texts: Sequence[str]) -> int:
    ends = [re.sub(r"^(?:COLUMN|COL|ROW)[ ._]*|^[A-Z]+[ ._]*(?=\d)", "", text.upper()) for text in texts]
    countings = (letters, str, lambda index: str(index + 1))
    return max(next((n for n, end in enumerate(ends) if end != name(n)), len(ends)) for name in countings)


def locate(sheet: Sheet, kinds: dict[Spot, Kind]) -> Area:
    spots = _without_titles(_without_notes(sheet, kinds), kinds, sheet)
    rows, columns = (tuple(range(min(axis), max(axis) + 1)) for axis in zip(*spots, strict=True))
    rows = tuple(row for row in rows if row not in sheet.blank_lines)
    marks = sorted(spot for spot in spots if kinds[spot] is Kind.MARK)
    area = (
        _around_marks(spots, marks, rows, columns) if marks else Area(rows, columns, False, _gaps(spots, rows, columns))
    )
    check_grid_size(len(area.rows), len(area.columns))
    return area


def _islands(spots: Collection[Spot]) -> Iterator[list[Spot]]:
    left: dict[tuple[int, int], Spot] = {spot: spot for spot in spots}
    while left:
        island = [left.popitem()[1]]
        for row, column in island:
            island += [near for down, across in _NEIGHBORS if (near := left.pop((row + down, column + across), None))]
        yield island


def _without_notes(sheet: Sheet, kinds: dict[Spot, Kind]) -> set[Spot]:
    def colors(island: list[Spot]) -> int:
        return sum(kinds[spot] in (Kind.COLOR, Kind.MARK) for spot in island)

    main, *others = sorted(_islands(kinds), key=colors, reverse=True)
    kept = set(main)
    for island in others:
        if colors(island) > len(island) * 3 / 4 and not _is_legend(island, sheet):
            kept.update(island)
    return {spot for spot in kept if kinds[spot] is not Kind.TEXT}


def _is_legend(island: list[Spot], sheet: Sheet) -> bool:
    """A short line or two in which no color comes twice."""
    in_line = len({spot.column for spot in island}) <= 2 or len({spot.row for spot in island}) == 1
    return in_line and 3 <= len(island) == len({sheet.entries[spot] for spot in island})


def _without_titles(spots: set[Spot], kinds: dict[Spot, Kind], sheet: Sheet) -> set[Spot]:
    """Peels off outer lines that are mostly text, and on a board those that hold one lone entry."""
    is_board = any(kinds[spot] is Kind.MARK for spot in spots)
    texts = [spot for spot, kind in kinds.items() if kind is Kind.TEXT]
    while True:
        (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*spots, strict=True))
        inside = [spot for spot in texts if top <= spot.row <= bottom and left <= spot.column <= right]
        for axis, edge in ((0, top), (0, bottom), (1, left), (1, right)):
            line = {spot for spot in spots if spot[axis] == edge}
            lone = is_board and axis == 0 and sum(not sheet.entries[spot].is_copy for spot in line) == 1
            if line != spots and (lone or sum(spot[axis] == edge for spot in inside) > len(line)):
                spots = spots - line
                break
        else:
            return spots


def _gaps(spots: set[Spot], rows: Lines, columns: Lines) -> tuple[str, ...]:
    empty = [f"row {row + 1}" for row in sorted(set(rows) - {spot.row for spot in spots})]
    empty += [f"column {letters(column)}" for column in sorted(set(columns) - {spot.column for spot in spots})]
    if not empty:
        return ()
    named = listing(empty if len(empty) <= 4 else [*empty[:3], f"{len(empty) - 3} more"])
    return (
        f"Nothing stands in {named}, so the quilt is neutral there. If that is only a gap, delete it; "
        "if a legend lies beyond it, move that to another sheet.",
    )


def _around_marks(spots: set[Spot], marks: list[Spot], rows: Lines, columns: Lines) -> Area:
    """The marks must lie in the middle, which tells a spacer from a neutral row, and a legend from the grid."""
    marked_rows, marked_columns = (tuple(sorted(set(axis))) for axis in zip(*marks, strict=True))
    names = listing(spot.name for spot in marks[:8])
    if (len(marks), len(marked_rows), len(marked_columns)) != (4, 2, 2):
        raise InputError(f"the center is marked at {names}. Mark exactly the four middle cells with *.")

    def centered(lines: Lines, middle: Lines) -> bool:
        return len(lines) % 2 == 0 and lines[len(lines) // 2 - 1 : len(lines) // 2 + 1] == middle

    filled_rows, filled_columns = (tuple(sorted(set(axis))) for axis in zip(*spots, strict=True))
    readings = [(r, c) for r in (rows, filled_rows) for c in (columns, filled_columns)]
    readings += _squares_set_apart(spots, marks[0])
    fitting = [(r, c) for r, c in readings if centered(r, marked_rows) and centered(c, marked_columns)]
    if not fitting:
        area = Area(rows, columns)
        lengths = Counter(spot.row for spot in spots)
        longest = max(lengths, key=lengths.__getitem__)
        odd_row = f" Row {longest + 1} has more cells than any other." * (
            list(lengths.values()).count(lengths[longest]) == 1
        )
        raise InputError(
            f"the marks at {names} are not in the middle of the grid, which runs from {area.label}.{odd_row} "
            "Look for a missing, extra or empty row or column, and leave an empty one between the grid and any legend."
        )
    return Area(*min(fitting, key=lambda reading: len(reading[0]) != len(reading[1])), marked=True)


def _squares_set_apart(spots: set[Spot], first_mark: Spot) -> Iterator[tuple[Lines, Lines]]:
    """Squares around the marks with a color at each corner, and nothing right next to them."""
    for reach in range(min(*first_mark, MAX_GRID_SIDE // 2), 0, -1):
        rows, columns = (tuple(range(start - reach, start + reach + 2)) for start in first_mark)
        beside = [(row, column) for row in rows for column in (columns[0] - 1, columns[-1] + 1)]
        beside += [(row, column) for column in columns for row in (rows[0] - 1, rows[-1] + 1)]
        corners = [(row, column) for row in (rows[0], rows[-1]) for column in (columns[0], columns[-1])]
        if spots.issuperset(corners) and spots.isdisjoint(beside):
            yield rows, columns
