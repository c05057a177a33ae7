"""Work that a second core can do while a command imports its modules."""

from threading import Thread


def preload_fonts() -> None:
    """Start to unpack the fonts, which takes a twelfth of a small PDF's time and does not hold Python's global lock."""
    from quiltgen.drawing.fonts import font_file

    Thread(target=lambda: [font_file(bold) for bold in (False, True)]).start()
