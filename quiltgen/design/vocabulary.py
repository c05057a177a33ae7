"""What the words and fills in a color grid stand for."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from quiltgen.model.colors import Color, Fabric, css_shades, hex_shade, light_tone
from quiltgen.model.words import clean_name, closest, folded

CENTER_MARKS = ("*", "multi")

_WITH_SHADE = re.compile(r"(?P<name>.+?)(?P<light>-light)? (?P<shade>#[0-9a-f]{6})", re.IGNORECASE)


class Swatch(NamedTuple):
    """A shade in the grid: a known fabric, or a CSS color with its name, or nameless."""

    shade: str
    fabric: Fabric | None = None
    name: str = ""
    painted: bool = False


def _as_word(text: str) -> str:
    return re.sub(r"[\s_-]+", "", folded(text)).replace("grey", "gray")


class Vocabulary:
    def __init__(self, palette: Iterable[Color], texts: Iterable[str]) -> None:
        """Earlier colors of the palette win. Texts like 'Tomato #e04030' define colors of their own."""
        self.colors: dict[str, Color] = {}
        for color in palette:
            if not any(_as_word(name) == _as_word(color.name) for name in self.colors):
                self.colors[color.name] = color
        definitions = (match for text in texts if (match := _WITH_SHADE.fullmatch(text)))
        for match in sorted(definitions, key=lambda match: (not match["light"], match[0])):
            self._define(match["name"], match["shade"].lower(), bool(match["light"]))
        self._by_word: dict[str, Fabric] = {}
        self._by_shade: dict[str, Fabric] = {}
        colors = list(self.colors.values())
        for light, forms in ((False, ("{}",)), (True, ("light{}", "{}light", "pale{}")), (False, ("dark{}", "{}dark"))):
            for color in colors:
                self._by_shade.setdefault(color.shade(light), Fabric(color.name, light))
                for form in forms:
                    self._by_word.setdefault(form.format(_as_word(color.name)), Fabric(color.name, light))
        for color in (color for color in colors if color.key):
            self._by_word.setdefault(color.key.casefold(), Fabric(color.name))

    def _define(self, name: str, shade: str, light: bool) -> None:
        name = next((known for known in self.colors if _as_word(known) == _as_word(name)), None) or clean_name(name)
        old = self.colors.get(name, Color(name, shade, light_tone(shade)))
        self.colors[name] = Color(name, old.main if light else shade, shade if light else old.light, old.key)

    @cached_property
    def _css(self) -> dict[str, str]:
        return css_shades()

    def of_fabric(self, fabric: Fabric) -> Swatch:
        return Swatch(self.colors[fabric.color].shade(fabric.light), fabric)

    def of_fill(self, shade: str) -> Swatch:
        return Swatch(shade, self._by_shade.get(shade), painted=True)

    def of_text(self, text: str) -> Swatch | None:
        if definition := _WITH_SHADE.fullmatch(text):
            text = definition["name"] + (definition["light"] or "")
        word = _as_word(text)
        fabric = self._by_word.get(word)
        # 'lightgreen' may be a player's own color beside green; 'light green' is always green's tone.
        if fabric and not (text.isalpha() and word != _as_word(fabric.color) and len(word) > 4 and word in self._css):
            return self.of_fabric(fabric)
        if shade := hex_shade(text):
            return self.of_fill(shade)
        return Swatch(self._css[word], name=word) if word in self._css else None

    def suggestion(self, text: str, cutoff: float) -> str | None:
        return closest(text, [*self.colors, "multi"], cutoff) or closest(text, self._css, cutoff)
