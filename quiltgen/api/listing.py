"""The list of the shipped patterns."""

from quiltgen.formats.shipped import shipped_names, shipped_pattern
from quiltgen.model.sizing import measure


def shipped_rows() -> list[tuple[str, str, str]]:
    """Return each pattern's name, finished size and description. This lays out no patches, as `load` would."""
    patterns = {name: shipped_pattern(name) for name in shipped_names()}
    return [(name, measure(pattern).label, pattern.description) for name, pattern in patterns.items()]
