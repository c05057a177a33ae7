"""Hebrew and Arabic names within a line that is set from left to right."""

import re
import unicodedata
from functools import cache

_LETTER = "[\u05d0-\u05f4\u0620-\u064a\u066e-\u06d5\u06fa-\u06ff\u0750-\u077f\ufb1d-\ufdff\ufe70-\ufefc]"
_NAME = re.compile(rf"{_LETTER}(?:[\d '\".\u05be-]*+{_LETTER})*")
_VOWEL_POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]")  # both scripts do without
_PRESENTATION_FORMS = (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD))
_FORM_BY_NEIGHBORS = {
    (False, False): "<isolated>",
    (True, False): "<final>",
    (False, True): "<initial>",
    (True, True): "<medial>",
}


def as_seen(text: str) -> str:
    """The letters in the shapes and the order in which they stand on the page."""
    return _NAME.sub(lambda name: _reversed(_joined(name[0])), _VOWEL_POINTS.sub("", text))


def is_handled(char: str) -> bool:
    """False for a letter of any other script that runs from right to left."""
    is_letter = unicodedata.bidirectional(char) in ("R", "AL") and char.isalpha()
    return not is_letter or bool(re.match(_LETTER, char))


def _reversed(name: str) -> str:
    """A number within the name still reads from the left."""
    return "".join(reversed(re.findall(r"\d+|.", name)))


def _joined(name: str) -> str:
    """An Arabic letter has up to four shapes, by the sides on which it joins. Lam and alef make one."""
    forms, letters = _forms(), re.findall("\u0644[\u0622\u0623\u0625\u0627]|.", name)

    def join(first: str, second: str) -> bool:
        return (first, "<initial>") in forms and (second, "<final>") in forms

    neighbors = zip(["", *letters], letters, [*letters[1:], ""], strict=False)
    return "".join(
        forms.get((letter, _FORM_BY_NEIGHBORS[join(before, letter), join(letter, after)]), letter)
        for before, letter, after in neighbors
    )


@cache
def _forms() -> dict[tuple[str, str], str]:
    """Each shape, by its plain letters and the name of its form."""
    forms = {}
    for shape in map(chr, _PRESENTATION_FORMS):
        if parts := unicodedata.decomposition(shape).split():
            forms["".join(chr(int(code, 16)) for code in parts[1:]), parts[0]] = shape
    return forms
