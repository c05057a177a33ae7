"""The paper that a quilt's pages are printed on."""

from quiltgen.model.lengths import optional_length
from quiltgen.model.options import Paper, choose
from quiltgen.model.quilt import Quilt
from quiltgen.typesetting.paper import Stationery


def stationery(quilt: Quilt, paper: str | None, margin: str | None) -> Stationery:
    chosen = choose(Paper, paper, "paper") if paper else None
    return Stationery.of(chosen, optional_length(margin, "margin"), quilt.size.system)
