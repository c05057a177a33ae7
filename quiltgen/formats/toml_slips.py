"""The way out of the slips that people make when they type TOML."""

import re

_LOOKED_AT = 400  # characters of a line
_IN_QUOTES_OR_COMMENT = re.compile(r""""[^"]*"|'[^']*'|#.*""")
_VALUE_START = r"[=\[,]\s*"

# The first whose pattern is found gives the advice.
_IN_THE_LINE = (
    (r"[“”‘’„]", "Replace the curly quotes with straight ones."),
    (r"""[\d¼-¾⅛-⅞]\s?(?:""|"\s*[x×])|=\s*[\d./ ]+"\s*$""", 'Write in for the inch mark, like "8in".'),
    (r"=\s*#[0-9a-fA-F]{3}", 'Put the shade between quotes, like "#b5232f".'),
    (r"^\s*\[+\s*on[ ]+point", "Write [on_point], with an underscore."),
)
_OUTSIDE_QUOTES = (
    (r"^\s*\[[^\]=,]*\w +\w[^\]=,]*\]+\s*$", "A heading has no spaces. Join its words, like [blocks.my-star]."),
    (r"=\s*(?:True|TRUE|False|FALSE|(?i:yes|no))\s*(?:$|[,}])", "Write true or false, in small letters."),
    (r"^\s*\w+\s*:", "Write = in place of the colon."),
    (r"^[^=\[{]*\w +\w[^=]*=|^[^=\[{]*[^\x00-\x7f][^=]*=", "Put a name with spaces or accents between quotes."),
    (r"=\s*$", "Give it a value after the = sign, or delete the line."),
    (r"=\s*\d+,\d", "Write a decimal point, and put a length between quotes."),
    (
        rf"{_VALUE_START}(?!true\b|false\b)(?:\d[\d./ ]*)?[^\W\d][\w ./'-]*(?:$|[,\]}}])",
        'Put words and lengths between quotes, like "red" and "8in".',
    ),
)


def way_out_of(cause: str, line: str) -> str:
    """`cause` is what tomllib said of the line."""
    line = line[:_LOOKED_AT]
    if re.search(r"twice|overwrite|Duplicate|redefine|immutable", cause):
        if re.match(r"(?i)\s*\[+\s*borders?\s*\]", line):
            return "For more than one border, head each with [[borders]]."
        return "This key or heading is given twice. Keep one."
    if re.search(r"Unterminated|Expected \"'''\"", cause):
        return "Quotes are opened here or above, and never closed. Close them."
    bare = _IN_QUOTES_OR_COMMENT.sub(lambda found: "" if found[0].startswith("#") else '""', line)
    for text, slips in ((line, _IN_THE_LINE), (bare, _OUTSIDE_QUOTES)):
        for pattern, advice in slips:
            if re.search(pattern, text):
                return advice
    return "Check its quotes, commas and brackets."
