"""A workbook's fills as shades. They are stored as RGB, as an index, or as a theme color with a tint."""

import colorsys
from typing import Any
from xml.etree import ElementTree

from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.workbook import Workbook
from openpyxl.writer.theme import theme_xml

from quiltgen.model.colors import channels, from_channels

# Cells number the theme's colors with each dark and light pair the other way around from the theme file.
_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_SYSTEM_COLORS_FROM = 64


class Fills:
    def __init__(self, workbook: Workbook) -> None:
        self._theme = _theme_colors(workbook.loaded_theme or theme_xml.encode())
        self._indexed = list(getattr(workbook, "_colors", COLOR_INDEX))[:_SYSTEM_COLORS_FROM]
        self._by_style: dict[int, str | None] = {}

    def of(self, cell: Any) -> str | None:
        if not cell.has_style:
            return None
        if (style := cell.style_id) not in self._by_style:
            self._by_style[style] = self._shade(cell.fill)
        return self._by_style[style]

    def _shade(self, fill: Any) -> str | None:
        if fill.tagname == "gradientFill":
            return self._resolve(fill.stop[-1].color) if fill.stop else None
        if fill.fill_type is None:  # an unfilled cell would otherwise read as black
            return None
        return self._resolve(fill.fgColor if fill.fill_type == "solid" else fill.bgColor)

    def _resolve(self, color: Any) -> str | None:
        table = {"theme": self._theme, "indexed": self._indexed}.get(color.type, [])
        rgb = color.rgb if color.type == "rgb" else table[color.value] if color.value in range(len(table)) else None
        return _tinted("#" + rgb[-6:].lower(), color.tint) if rgb else None


def _theme_colors(theme: bytes) -> list[str]:
    root = ElementTree.fromstring(theme)
    found = (root.find(f".//{{*}}clrScheme/{{*}}{name}/*") for name in _THEME_ORDER)
    return ["" if color is None else color.get("lastClr") or color.get("val", "") for color in found]


def _tinted(shade: str, tint: float) -> str:
    if not tint:
        return shade
    hue, lightness, saturation = colorsys.rgb_to_hls(*channels(shade))
    lightness = lightness * (1 + tint) if tint < 0 else lightness * (1 - tint) + tint
    return from_channels(*colorsys.hls_to_rgb(hue, lightness, saturation))
