"""The board that a request is about."""

from quiltgen.formats.toml_reader import read_pattern
from quiltgen.model.json_object import JsonObject
from quiltgen.model.quilt import Quilt


def quilt_of(request: JsonObject) -> Quilt:
    return Quilt.of(read_pattern(request.text("pattern"), "Quilt"))
