"""From swatches to the colors of a pattern. In a plain quilt, each swatch is a fabric of its own."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations, count

from quiltgen.grids.fabrics.hues import name_shades
from quiltgen.grids.fabrics.vocabulary import Swatch, Vocabulary
from quiltgen.model.colors import NEUTRAL_KEY, Color, Fabric, light_tone
from quiltgen.model.errors import Advice, InputError
from quiltgen.model.limits import MAX_COLORS, MAX_NAME_LENGTH
from quiltgen.model.words import folded

_TWINS = 2  # of 255 steps, in each of red, green and blue


@dataclass
class Naming:
    """The fabric that each swatch became, the colors of those fabrics, and what to tell of that."""

    fabrics: dict[Swatch, Fabric] = field(default_factory=dict)
    colors: dict[str, Color] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def check_swatch_count(swatches: Collection[Swatch]) -> None:
    colors = len({swatch.fabric.color if swatch.fabric else (swatch.name, swatch.shade) for swatch in swatches})
    if colors > MAX_COLORS:
        cause = f"there are {colors} colors, and the limit is {MAX_COLORS}."
        raise InputError(Advice(cause, "Reduce them, as with --colors 12.", "--colors", "Merge similar ones."))


def each_its_own(swatches: Collection[Swatch], vocabulary: Vocabulary, reserved: Iterable[str]) -> Naming:
    """Make a fabric of each swatch. `reserved` names colors that are in use outside the grid."""
    naming = Naming({swatch: swatch.fabric for swatch in swatches if swatch.fabric})
    known = [*reserved, *(fabric.color for fabric in naming.fabrics.values())]
    naming.colors = {name: vocabulary.colors[name] for name in known}
    taken = {folded(Fabric(name, light).name) for name in naming.colors for light in (False, True)}
    given: dict[tuple[str, str], Fabric] = {}

    def add(swatch: Swatch, wished: str) -> None:
        if (folded(wished), swatch.shade) not in given:
            name = _free_name(wished, taken)
            taken.update(folded(Fabric(name, light).name) for light in (False, True))
            naming.colors[name] = Color(name, swatch.shade, light_tone(swatch.shade))
            given[folded(wished), swatch.shade] = Fabric(name)
        naming.fabrics[swatch] = given[folded(wished), swatch.shade]

    for swatch in (swatch for swatch in swatches if swatch.name and not swatch.fabric):
        add(swatch, swatch.name)
    nameless = [swatch for swatch in swatches if swatch not in naming.fabrics]
    names = name_shades((s.shade for s in nameless), {name: color.main for name, color in naming.colors.items()})
    for swatch in nameless:
        add(swatch, names[swatch.shade])
    if nameless:
        naming.notes.append(shades_note({naming.fabrics[swatch].color: [swatch] for swatch in nameless}))
    naming.doubts += _twin_shades([swatch.shade for swatch in nameless])
    return naming


def shades_note(read_from: Mapping[str, Collection[Swatch]]) -> Advice:
    """Say which swatches each color was read from. The studio shows the shades, so its version has no hex codes."""

    def sentence(words: Mapping[str, Collection[str]]) -> str:
        told = [f"{color} ({', '.join(dict.fromkeys(each))})" for color, each in words.items() if each]
        return f"Colors and their shades: {', '.join(told)}." if told else ""

    every = {color: [each.name or each.shade for each in swatches] for color, swatches in read_from.items()}
    named = {color: [each.name for each in swatches if each.name] for color, swatches in read_from.items()}
    return Advice("", sentence(every), about="", elsewhere=sentence(named))


def _twin_shades(shades: list[str]) -> list[str]:
    """Return a warning of two shades that no eye tells apart, as when one color was mixed twice by hand."""
    for one, other in combinations(shades, 2):
        if all(abs(a - b) <= _TWINS for a, b in zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)):
            return [
                f"The shades {one} and {other} look the same, but were read as two fabrics. "
                "If they are one, paint them alike."
            ]
    return []


def _free_name(wished: str, taken: Collection[str]) -> str:
    numbered = (f"{wished[: MAX_NAME_LENGTH - 4].strip()} {number}" for number in count(2))
    name = wished[:MAX_NAME_LENGTH].strip()
    while folded(name) in taken or folded(Fabric(name, light=True).name) in taken:
        name = next(numbered)
    return name


def palette_of(colors: Mapping[str, Color], wanted: Collection[str], neutral: str | None) -> tuple[Color, ...]:
    """Return the wanted colors, no two with one key."""
    palette, keys = [], {NEUTRAL_KEY}
    for color in (color for name, color in colors.items() if name in wanted):
        key = NEUTRAL_KEY if color.name == neutral else "" if color.key in keys else color.key
        palette.append(replace(color, key=key))
        keys.add(key)
    return tuple(palette)
