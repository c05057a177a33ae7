"""What the tests share: ways to build inputs, and to measure outputs with other libraries."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
