"""Loading the quilt that a command names."""

from typing import TYPE_CHECKING

from quiltgen.cli import terminal
from quiltgen.options.quilt import GridOptions

if TYPE_CHECKING:
    from quiltgen.model.quilt import Quilt


def load_quilt(pattern: str, options: GridOptions, as_json: bool = False, with_doubts: bool = True) -> "Quilt":
    """Says how the file was read; on standard error, where standard output is for JSON."""
    from quiltgen.api.loading import load

    with terminal.progress("Reading"):
        quilt = load(pattern, **options.keywords())
    for note in (*quilt.pattern.source.notes, *quilt.size.notes):
        terminal.say(note, stderr=as_json)
    for doubt in quilt.pattern.source.doubts if with_doubts else ():
        terminal.complain("Warning", doubt)
    return quilt
