"""The patterns that come with quiltgen."""

from functools import cache
from pathlib import Path

from quiltgen.formats.toml_reader import read_pattern
from quiltgen.model.pattern import Pattern

DEFAULT = "classic"


def _folder() -> Path:
    """Inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / "patterns" if (package / "patterns").is_dir() else package.parent / "patterns"


def shipped_names() -> list[str]:
    return sorted(path.stem for path in _folder().glob("*.toml"))


@cache
def shipped_pattern(name: str) -> Pattern:
    return read_pattern((_folder() / f"{name}.toml").read_text(encoding="utf-8"), name)
