"""Messages as the page words them: it has no flags and no commands."""

import re

from quiltgen.model.errors import without_commands

_COMMAND = re.compile(r"`quiltgen|(?<!\S)--[a-z]")
_OFFERS = {
    "--range": "To settle it, type the quilt's cells under Cells when you open the file.",
    "--sheet": "For another sheet, type its name under Sheet when you open the file.",
    "--colors": "Type a smaller number under Number of fabrics.",
    "--across": "Type another number under Squares across.",
    "--base": "Download the pattern file too, which holds it all.",
    "--precut": "To list them so, choose Charm under Buy the fabrics.",
    "--fabric-width": "For wider fabric, type its width under Fabric width, on the Print tab.",
    "--method": "To sew it so, choose “Machine, with every shortcut” under Sewn by, on the Print tab.",
    "--sizes": "For this size alone, untick the others under More sizes, on the Print tab.",
    "--all-copies": "To print them all, tick Every copy of each foundation or paper.",
}


def for_page(message: str) -> str:
    """Return a message with the page's own way out, and without any sentence that names a flag or a command."""
    text = without_commands(message, _OFFERS)
    sentences = re.split(r"(?<=[.?]) (?=[A-Z`])", text)
    return " ".join(sentence for sentence in sentences if not _COMMAND.search(sentence)) or text
