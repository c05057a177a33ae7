"""Stand-ins for names that no font can print."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import wraps
from itertools import count

from quiltgen.api.document import IS_IN_A_BROWSER, Document, font_warning
from quiltgen.drawing import shaping
from quiltgen.drawing.render import DRAWN_IN_OUR_FONTS
from quiltgen.model.colors import Color
from quiltgen.model.pattern import Pattern
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import folded, listing, quoted, tidy

_MOST_EXAMPLES = 6
_ADD_THE_EXTRA = (
    "Hebrew, Arabic and the scripts of South Asia also need quiltgen's extra for scripts: "
    'install quiltgen again with ".[scripts]" in place of the dot.'
)


def with_legible_names(make: Callable[..., Document]) -> Callable[..., Document]:
    """Wrap a function that draws a quilt, so that a PDF or PNG gets stand-ins for names that cannot be printed."""
    signature = inspect.signature(make)

    @wraps(make)
    def draw(quilt: Quilt, *arguments: object, **keywords: object) -> Document:
        given = signature.bind(quilt, *arguments, **keywords)
        given.apply_defaults()
        is_drawn = folded(tidy(given.arguments.get("format", "pdf"))) in DRAWN_IN_OUR_FONTS
        shown, warnings = legible(quilt) if is_drawn else (quilt, ())
        document = make(shown, *arguments, **keywords)
        return replace(document, warnings=(*document.warnings, *warnings))

    return draw


def legible(quilt: Quilt) -> tuple[Quilt, tuple[str, ...]]:
    """Return the quilt with a key or number for each color that cannot be named, and a warning that says so."""
    pattern = quilt.pattern
    used = {fabric.color for fabric in pattern.fabrics}
    names = {name: new for name, new in _stand_ins(pattern.palette).items() if name in used}
    credited = (pattern.credits.author, pattern.credits.copyright, *pattern.credits.notes)
    others = (pattern.name, pattern.description, *credited, *map(pattern.real_name, pattern.fabrics))
    cut_short = [text for text in dict.fromkeys(others) if _printable_part(text) != text]
    if not names and not cut_short:
        return quilt, ()
    changes = [f"{quoted(name)} prints as {quoted(new)}" for name, new in names.items()]
    changes += [f"{quoted(text)} prints without them" for text in cut_short]
    warning = font_warning("some letters", listing(changes[:_MOST_EXAMPLES]))
    can_add_the_extra = not IS_IN_A_BROWSER and not shaping.is_installed()
    if can_add_the_extra and any(map(shaping.needs_shaping, "".join([*names, *cut_short]))):
        warning += f" {_ADD_THE_EXTRA}"
    return Quilt.of(_renamed(pattern, names)), (warning,)


def _printable_part(text: str) -> str:
    from quiltgen.drawing.fonts import missing_glyphs

    missing = set(missing_glyphs([text]))
    if not missing:
        return text
    rest = tidy("".join(char for char in text if char not in missing))
    return rest if any(char.isalpha() for char in rest) else ""


def _stand_ins(palette: tuple[Color, ...]) -> dict[str, str]:
    """Return a new name for each color that cannot be printed: "color R", or "indigo 3" if a part can."""
    taken, names = {folded(color.name) for color in palette}, {}
    for number, color in enumerate(palette, 1):
        if (part := _printable_part(color.name)) != color.name:
            mark = _printable_part(color.key) if color.key.isalpha() else ""
            first = f"{part or 'color'} {mark or number}"
            candidates = (first if n == 1 else f"{first} ({n})" for n in count(1))
            names[color.name] = next(name for name in candidates if folded(name) not in taken)
            taken.add(folded(names[color.name]))
    return names


def _renamed(pattern: Pattern, names: Mapping[str, str]) -> Pattern:
    palette = tuple(
        replace(
            color,
            name=names.get(color.name, color.name),
            main_fabric=_printable_part(color.main_fabric),
            light_fabric=_printable_part(color.light_fabric),
        )
        for color in pattern.palette
    )
    return replace(
        pattern.recolored(names, palette),
        name=_printable_part(pattern.name) or "Quilt",
        description=_printable_part(pattern.description),
        credits=replace(
            pattern.credits,
            author=_printable_part(pattern.credits.author),
            copyright=_printable_part(pattern.credits.copyright),
            notes=tuple(filter(None, map(_printable_part, pattern.credits.notes))),
        ),
    )
