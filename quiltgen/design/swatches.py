"""The swatch in each cell of a located grid."""

from quiltgen.design.hues import hue_gap, plain_name
from quiltgen.design.locating import Area, is_mark, is_number
from quiltgen.design.vocabulary import Swatch, Vocabulary
from quiltgen.formats.color_grid import Entry, Sheet
from quiltgen.model.colors import WHITE
from quiltgen.model.errors import InputError, located
from quiltgen.model.spots import Spot
from quiltgen.model.words import quoted

_SAME_HUE = 20.0


def read_swatches(sheet: Sheet, area: Area, vocabulary: Vocabulary, neutral: Swatch) -> dict[Spot, Swatch]:
    """By their place in the grid. The marked center cells have none."""
    entries = {
        Spot(row, column): sheet.entries.get(Spot(own_row, own_column), Entry())
        for row, own_row in enumerate(area.rows)
        for column, own_column in enumerate(area.columns)
    }
    any_paint = any(entry.fill for entry in entries.values())
    typed: dict[Entry, Swatch | None] = {}
    for spot, entry in entries.items():
        if entry not in typed and not is_mark(entry):
            with located(f"cell {Spot(area.rows[spot.row], area.columns[spot.column]).name}"):
                typed[entry] = _typed(entry, vocabulary, any_paint)
    # A fill that is named in one cell has that name in all.
    named = {entry.fill: swatch for entry, swatch in typed.items() if swatch and entry.fill not in (None, WHITE)}
    meanings = {
        entry: swatch or (named.get(entry.fill) or vocabulary.of_fill(entry.fill) if entry.fill else neutral)
        for entry, swatch in typed.items()
    }
    return {spot: meanings[entry] for spot, entry in entries.items() if entry in meanings}


def _typed(entry: Entry, vocabulary: Vocabulary, any_paint: bool) -> Swatch | None:
    if not entry.text or (any_paint and is_number(entry.text)):
        return None
    swatch, is_painted = vocabulary.of_text(entry.text), entry.fill not in (None, WHITE)
    if swatch is None:
        match = vocabulary.suggestion(entry.text, 0.75 if is_painted else 0.6)
        if is_painted and not match:
            return None  # a remark on a painted cell
        advice = f'Did you mean "{match}"?' if match else "Type a name like red, or a hex code like #b5232f."
        raise InputError(f"{quoted(entry.text)} is not a color. {advice}")
    if entry.fill and is_painted and not _agree(swatch, vocabulary.of_fill(entry.fill)):
        fill = vocabulary.of_fill(entry.fill)
        looks = fill.fabric.label if fill.fabric else plain_name(fill.shade)
        raise InputError(f"it says {quoted(entry.text)} but is painted {looks}. Change or clear one of the two.")
    return swatch


def _agree(typed: Swatch, fill: Swatch) -> bool:
    if typed.fabric and fill.fabric:
        return typed.fabric.color == fill.fabric.color or typed.shade == fill.shade
    return hue_gap(typed.shade, fill.shade) <= _SAME_HUE or plain_name(typed.shade) == plain_name(fill.shade)
