"""The one cutting plan from which templates, cut list, yardage and booklet are all printed."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from quiltgen.model.colors import Fabric
from quiltgen.model.lengths import EPSILON
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import Form, Shape
from quiltgen.model.spots import letters
from quiltgen.model.words import listing
from quiltgen.sewing.assembly import UnitBatch, unit_batches
from quiltgen.sewing.blocks import Setting, find_blocks
from quiltgen.sewing.cuts import Cut, Cutter
from quiltgen.sewing.settings import Settings
from quiltgen.sewing.templates import Template, make_templates
from quiltgen.sewing.yardage import Backing, Yardage, backing, yardage


@dataclass(frozen=True)
class Plan:
    quilt: Quilt
    settings: Settings

    @cached_property
    def templates(self) -> dict[Shape, Template]:
        return make_templates(self.quilt)

    @cached_property
    def letters(self) -> dict[Fabric, str]:
        """Fabrics take the letters after the templates', so that no letter has two meanings."""
        first = len(self.templates)
        return {fabric: letters(index) for index, fabric in enumerate(self.quilt.pattern.fabrics, first)}

    @cached_property
    def batches(self) -> tuple[UnitBatch, ...]:
        return unit_batches(self.quilt.pattern)

    @cached_property
    def setting(self) -> Setting:
        return find_blocks(self.quilt.pattern.grid)

    @cached_property
    def yardages(self) -> tuple[Yardage, ...]:
        cuts: defaultdict[Fabric, list[Cut]] = defaultdict(list)
        for cut in Cutter(self.quilt, self.settings, self.templates).cuts(self.batches):
            cuts[cut.fabric].append(cut)
        width, system = self.settings.fabric_width, self.quilt.size.system
        return tuple(yardage(fabric, cuts[fabric], width, system) for fabric in self.quilt.pattern.fabrics)

    @property
    def cuts(self) -> list[Cut]:
        return [cut for needed in self.yardages for cut in needed.cuts]

    @property
    def has_triangles(self) -> bool:
        return any(shape.form in (Form.HALF_SQUARE, Form.QUARTER_SQUARE) for shape in self.templates)

    @property
    def backing(self) -> Backing:
        return backing(self.quilt.size, self.settings.fabric_width)

    @property
    def warnings(self) -> list[str]:
        size = self.quilt.size
        thin = [t for t in self.templates.values() if t.shape.narrowest < size.seam.mm - EPSILON]
        if not thin:
            return []
        shapes = listing(f"{t.label} ({t.roles[0].value}, {size.system.show(t.shape.narrowest)})" for t in thin)
        return [
            f"Some patches finish narrower than the seam allowance of {size.seam}: {shapes}. "
            "Choose a larger size or a narrower seam, or sew them on foundations and trim the allowances."
        ]

    def to_json(self) -> dict[str, object]:
        back = self.backing
        return {
            "templates": [template.to_json() for template in self.templates.values()],
            "rotary": [cut.to_json() for cut in self.cuts],
            "fabrics": [{"letter": self.letters[needed.fabric], **needed.to_json()} for needed in self.yardages],
            "backing": {"width": back.width, "height": back.height, "buy": back.buy, "panels": back.panels},
            "batting": {"width": back.width, "height": back.height},
            "warnings": self.warnings,
        }
