"""Values that several edits read."""

from collections.abc import Callable

from quiltgen.api.studio.requests import fabric_named, typed_length
from quiltgen.model.colors import Fabric
from quiltgen.model.json_object import JsonObject
from quiltgen.model.lengths import Length, System
from quiltgen.model.pattern import Pattern
from quiltgen.model.sizing import measure

Edit = Callable[[Pattern, JsonObject], Pattern]


def fabric_in(request: JsonObject, pattern: Pattern, key: str = "fabric") -> Fabric:
    return fabric_named(request.text(key), pattern)


def system_of(pattern: Pattern) -> System:
    return measure(pattern).system


def length_in(request: JsonObject, pattern: Pattern, key: str) -> Length:
    return typed_length(request.text(key), system_of(pattern))
