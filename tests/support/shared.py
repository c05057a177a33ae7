"""Documents and plans that several tests read. Each is made once, so no test may change one."""

import os
from functools import cache
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

import quiltgen

FOLDER = "QUILTGEN_TEST_DOCUMENTS"  # conftest.py sets this variable, to one folder for all processes of a run


def document(make, source, size=None, **options):
    """The bytes that a function like `quiltgen.booklet` makes of a shipped pattern or a file."""
    given = sorted((name, value) for name, value in options.items() if value is not None)
    path = Path(os.environ[FOLDER]) / sha256(repr((make.__name__, source, size, given)).encode()).hexdigest()
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            path.write_bytes(make(quiltgen.load(source, size=size), **dict(given)).data)
    return path.read_bytes()


def plan_of(source, method=None, **options):
    return _planned(source, method or quiltgen.load(source).pattern.method, **options)


@cache
def _planned(source, method, **options):
    return quiltgen.cutting_plan(quiltgen.load(source), method=method, **options)
