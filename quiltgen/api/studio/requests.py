"""What the page's requests hold: a pattern's text, and values as she typed them."""

import re
from functools import lru_cache

from quiltgen.design.editing.colors import offered_fabrics
from quiltgen.formats.pattern.reader import read_pattern
from quiltgen.formats.pattern.values import find_fabric
from quiltgen.model.colors import Fabric
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.lengths import Length, Size, System, parse_length, parse_size
from quiltgen.model.pattern import Pattern
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import one_of


@lru_cache(maxsize=8)
def quilt_from(text: str) -> Quilt:
    """The same text comes back with the next few requests."""
    return Quilt.of(read_pattern(text, "Quilt"))


def quilt_of(request: JsonObject) -> Quilt:
    return quilt_from(request.text("pattern"))


def choices_in(request: JsonObject) -> Json:
    """Return the options that are chosen for one design. Each is checked when it is used."""
    return dict(JsonObject.of(request.values.get("choices") or {}).values)


def fabric_named(name: str, pattern: Pattern) -> Fabric:
    fabric = find_fabric(name, pattern.palette)
    return fabric if fabric in offered_fabrics(pattern) else Fabric(fabric.color)


def system_in(request: JsonObject) -> System:
    return System(one_of(request.text("system"), [system.value for system in System], "unit"))


def with_unit(text: str, system: System) -> str:
    """A bare number is in the quilt's own unit."""
    is_bare = re.fullmatch(r"[\d\s.,/x×*¼-¾⅐-⅞-]*[\d¼-¾⅐-⅞]", text.strip(), re.IGNORECASE)
    return text.strip() + system.unit if is_bare else text


def typed_length(text: str, system: System) -> Length:
    return parse_length(with_unit(text, system))


def typed_size(text: str, system: System) -> Size:
    return parse_size(with_unit(text, system))


def typed_lengths(text: str, system: System) -> tuple[Length, ...]:
    """A list such as "8, 2" or "7,5; 5". A comma between two digits is a decimal one, if lengths are metric."""
    separator = r";|,(?!\d)|(?<!\d)," if system is System.METRIC else "[;,]"
    parts = [part for part in re.split(separator, text) if part.strip()]
    return tuple(typed_length(part, system) for part in parts or [text])


def shown_size(size: Size | None) -> str:
    """Return a size as text for a field, in a form that `typed_size` reads back. No size gives an empty text."""
    lengths = [length.mm for length in (size.width, size.height) if length] if size else []
    return size.width.system.show(*lengths) if size else ""
