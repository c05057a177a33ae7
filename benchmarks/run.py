"""Prints every speed figure as a ratio within this one run. Exits with 1 if a target is missed.

    python benchmarks/run.py [commands] [growth] [memory] [self_play] [studio]

Needs the dev extra, and Linux or macOS. Rivals take turns, so that load on the machine hits both alike.
"""

import compileall
import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_uppercase
from urllib.parse import urlsplit

import chess

import quiltgen

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support import ROOT
from support.boards import CLASSIC, bed_quilt, plain_quilt
from support.studio import running_studio

QUILTGEN = str(Path(sys.executable).with_name("quiltgen"))
FLOOR = [sys.executable, "-c", "import typer, shapely, reportlab.pdfgen.canvas"]
AGAINST_FLOOR = {
    "--help": 1.2,
    "list": 1.2,
    "pdf --size 46cm": 2.3,
    "verify": 2,
    "booklet": 3.5,
    "booklet irish-chain.toml --method quick": 4,
    "booklet irish-chain-flat.toml --method quick": 4,
}
METHODS = ("hand", "machine", "quick")
GROWING = [
    "export",
    "pdf",
    "templates",
    *(f"{job} --method {way}" for job in ("cutlist", "booklet") for way in METHODS),
]
SMALL, LARGE = 60, 190  # cells to a side: ten times the patches
MOST_MEGABYTES = 400


def timed(command):
    """Seconds, and peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def in_turns(rounds, *measures):
    """The median of each measure, after one round to warm up."""
    results = [[measure() for measure in measures] for _ in range(rounds + 1)][1:]
    return [statistics.median(column) for column in zip(*results, strict=True)]


def seconds(command):
    return lambda: timed([QUILTGEN, *command.split()])[0]


def commands():
    for name in ("irish-chain.toml", "irish-chain-flat.toml"):
        shutil.copy(ROOT / "tests" / "cases" / "patterns" / name, name)
    floor, *times = in_turns(11, lambda: timed(FLOOR)[0], *map(seconds, AGAINST_FLOOR))
    print(f"The floor takes {floor * 1000:.0f} ms.")
    for (command, most), taken in zip(AGAINST_FLOOR.items(), times, strict=True):
        yield f"{command} / floor", taken / floor, "<=", most


def scrap_quilt(side):
    """No block repeats, which is the hardest case for the booklet."""
    chance = Random(side)
    words = [*"RrBbGgYy....", "R/b", "G\\y"]
    return plain_quilt("\n".join(" ".join(chance.choices(words, k=side)) for _ in range(side)))


def pieced_in_every_color(side):
    """Every cell is pieced from two of 256 colors, so that hardly two units are alike."""
    chance = Random(side)
    keys = [first + second for first, second in product(ascii_uppercase, repeat=2)][:256]
    rows = ([chance.choice("/\\%^>_<@").join(chance.sample(keys, 2)) for _ in range(side)] for _ in range(side))
    grid = "\n".join(map(" ".join, rows))
    colors = (f'print-{key.lower()} = {{ key = "{key}", main = "#{chance.randrange(2**24):06x}" }}' for key in keys)
    return f"grid = '''\n{grid}\n'''\n[colors]\n" + "\n".join(colors)


def growth():
    for name, make in (("blocks", lambda side: bed_quilt(side, side)), ("scraps", scrap_quilt)):
        for side in (SMALL, LARGE):
            Path(f"{side}.toml").write_text(make(side).replace('"4in"', '"2cm"'), encoding="utf-8")
        for command in GROWING:
            small, large = in_turns(1, *(seconds(f"{command} {side}.toml --cell 1.5cm") for side in (SMALL, LARGE)))
            yield f"{command}, {name}: {LARGE}² / {SMALL}² cells", large / small, "<=", 12


def memory():
    Path("pieced.toml").write_text(pieced_in_every_color(200), encoding="utf-8")
    for method in METHODS:
        _, peak = timed([QUILTGEN, "booklet", "pieced.toml", "--cell", "1.5cm", "--method", method])
        yield f"booklet --method {method}: MB for 200² pieced cells", peak, "<=", MOST_MEGABYTES


def chess_turns_per_second():
    chance, board, start, turns = Random(1), chess.Board(), time.perf_counter(), 20_000
    for _ in range(turns):
        moves = list(board.legal_moves)
        if moves and len(board.move_stack) < 200:
            board.push(chance.choice(moves))
        else:
            board.reset()
    return turns / (time.perf_counter() - start)


def race_turns_per_second():
    result = quiltgen.simulate(quiltgen.load(), bots=["greedy"], games=600)
    return result["turns"] / result["seconds"]


def self_play():
    ours, theirs = in_turns(5, race_turns_per_second, chess_turns_per_second)
    yield "greedy turns a second / python-chess", ours / theirs, ">=", 1.25


def studio():
    chance = Random(1)
    with running_studio("--port", 0) as address:

        def stroke():
            spots = [f"{chance.choice('DEHI')}{chance.choice((3, 4, 9, 10))}" for _ in range(4)]
            body = json.dumps({"pattern": CLASSIC, "edit": "paint", "spots": spots, "fabric": "pink"})
            start, connection = time.perf_counter(), HTTPConnection(urlsplit(address).netloc)
            connection.request("POST", "/api/edit", body)
            assert all(json.load(connection.getresponse())["games"].values())
            return time.perf_counter() - start

        verdict, floor = in_turns(11, stroke, lambda: timed(FLOOR)[0])
    yield "studio verdict / floor", verdict / floor, "<=", 0.3


GROUPS = {group.__name__: group for group in (commands, growth, memory, self_play, studio)}


def main():
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores.")
    compileall.compile_dir(Path(quiltgen.__file__).parent, quiet=1)  # as pip has done for the floor's libraries
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for group in sys.argv[1:] or GROUPS:
            for name, figure, sign, target in GROUPS[group]():
                holds = figure <= target if sign == "<=" else figure >= target
                missed |= not holds
                print(f"{name:58} {figure:7.2f}   target {sign} {target:<5} {'' if holds else 'MISSED'}", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
