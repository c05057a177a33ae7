"""The booklets of the shipped patterns, each printed once for all tests that read it."""

from functools import cache

import quiltgen
from support import ROOT
from support.pdfs import text_of
from support.shared import document

SHIPPED = [path.stem for path in sorted((ROOT / "patterns").glob("*.toml"))]


def booklet_pdf(name, method=None, sizes=None):
    own = quiltgen.load(name).pattern
    sizes = None if sizes == "none" and not own.sizes else sizes
    return document(quiltgen.booklet, name, method=None if method == own.method else method, sizes=sizes)


@cache
def booklet_text(name, method=None, sizes=None):
    return text_of(booklet_pdf(name, method, sizes))


def between(text, first, last):
    start = text.index(first)
    return text[start : text.index(last, start)]
