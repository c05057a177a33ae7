"""Everything to buy for one quilt."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from quiltgen.model.colors import Fabric
from quiltgen.model.quilt import Quilt
from quiltgen.sewing.cuts import Cut
from quiltgen.sewing.settings import Settings
from quiltgen.sewing.yardage import Backing, Yardage, backing, yardage


@dataclass(frozen=True)
class Shopping:
    yardages: tuple[Yardage, ...]
    backing: Backing
    warnings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, object]:
        back = self.backing
        return {
            "fabrics": [{"number": number, **needed.to_json()} for number, needed in enumerate(self.yardages, 1)],
            "backing": {"width": back.width, "height": back.height, "buy": back.buy, "panels": back.panels},
            "batting": {"width": back.width, "height": back.height},
        }


def shopping(quilt: Quilt, settings: Settings, cuts: Sequence[Cut]) -> Shopping:
    by_fabric: defaultdict[Fabric, list[Cut]] = defaultdict(list)
    for cut in cuts:
        by_fabric[cut.fabric].append(cut)
    system = quilt.size.system
    yardages = tuple(yardage(f, by_fabric[f], settings.width_of(f), system) for f in quilt.pattern.fabrics)
    return Shopping(yardages, backing(quilt.size, settings.fabric_width))
