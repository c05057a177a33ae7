"""The studio as its own process, started as a user starts it."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def running_studio(*arguments, folder=None):
    """Yields its address."""
    command = [sys.executable, "-m", "quiltgen", "studio", "--no-open", *map(str, arguments)]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(found[0] for line in process.stdout if (found := re.search(r"http://\S+/", line)))
        finally:
            process.terminate()
