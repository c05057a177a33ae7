"""How the quilt is pieced, and from what fabric."""

from dataclasses import dataclass

from quiltgen.model.options import Method
from quiltgen.options.group import Options, option

_PANEL = "Cutting"


@dataclass(frozen=True, kw_only=True)
class CuttingOptions(Options):
    method: Method | None = option(
        "How the quilt will be pieced; the pattern's own method, or else machine, unless given.", panel=_PANEL
    )
    exact: bool = option("Cut triangles to size, with nothing to trim.", default=False, panel=_PANEL)
    fabric_width: str | None = option("Usable width; 105cm or 40in unless given.", metavar="LENGTH", panel=_PANEL)
    binding_width: str | None = option("Of the strips; 6cm or 2.25in unless given.", metavar="LENGTH", panel=_PANEL)
