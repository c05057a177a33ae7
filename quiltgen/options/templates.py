"""Which templates are drawn."""

from dataclasses import dataclass

from quiltgen.model.options import TemplateStyle
from quiltgen.options.group import Options, option

_PANEL = "Templates"


@dataclass(frozen=True, kw_only=True)
class TemplateOptions(Options):
    style: TemplateStyle = option(
        "With the seam allowance, without it, or paper foundations.", default=TemplateStyle.SEAM, panel=_PANEL
    )
