"""The names of colors, blocks and patterns as they are printed.

A name that is exactly one of quiltgen's own is in the catalog, and is translated. Any other stays as it was typed.
"""

import re

from quiltgen.model.translation import _, pgettext
from quiltgen.model.words import capitalized

_NUMBERED = re.compile(r"(.+)( (?:\d+|[A-Z]))")  # as quiltgen numbers them: "blue 2", "Sunburst 7", "color R"
_TONE_OF_A_COLOR = re.compile(r"([a-z]+)[ -]([a-z]+)")  # as quiltgen tells shades apart: "deep blue", "pale-blue"


def color_name(name: str) -> str:
    """Return a color's name as it stands in a sentence."""
    own = _with_its_number("color", name)
    if own == name and (words := _TONE_OF_A_COLOR.fullmatch(name)):
        tone, color = pgettext("tone", f"{words[1]} {{color}}"), pgettext("color", words[2])
        if tone != f"{words[1]} {{color}}" and color != words[2]:
            return tone.format(color=color)
    return own


def color_title(name: str) -> str:
    """Return a color's name as it opens a sentence, or names a player."""
    return capitalized(color_name(name))


def block_words(name: str) -> str:
    """Return a block's title in the language in use."""
    title = spaced(name)
    own = pgettext("block", title) if title else title
    return name if own == title and name.islower() else own


def half_words(name: str) -> str:
    """Return what half of a block is called, given the whole block's printed name, which may be empty."""
    return _("Half {block}").format(block=name) if name else _("Half block")


def pattern_words(text: str) -> str:
    """Return a pattern's name, its description or a paragraph of its notes, in the language in use."""
    return _with_its_number("pattern", text) if text else text


def spaced(name: str) -> str:
    """Turn a name that was typed as a key, such as red-star, into words. One with capitals keeps its spelling."""
    return capitalized(re.sub("[-_]", " ", name)) if name.islower() else re.sub(r"(?<=[a-z])-(?=\d+$)", " ", name)


def _with_its_number(context: str, name: str) -> str:
    numbered = _NUMBERED.fullmatch(name)
    return pgettext(context, numbered[1]) + numbered[2] if numbered else pgettext(context, name)
