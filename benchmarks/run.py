"""Prints every speed figure as a ratio within this one run, and exits with 1 if a target is missed.

Needs the test and dev extras, and Linux or macOS. Rivals take turns, so that load on the machine hits both alike.
"""

import argparse
import compileall
import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import NamedTuple
from urllib.parse import urlsplit

import games
import quilts
from support.boards import CLASSIC
from support.studio import running_studio

import quiltgen

QUILTGEN = str(Path(sys.executable).with_name("quiltgen"))
FLOOR = [sys.executable, "-c", "import typer, shapely, reportlab.pdfgen.canvas"]
FIVE_SIZES = "baby,throw,twin,queen,king"
AGAINST_FLOOR = {
    "--help": 1.2,
    "list": 1.2,
    "pdf --size 46cm": 2.2,
    "verify": 1.5,
    "booklet": 3.2,
    "booklet chain.toml --method quick": 4,
    "booklet flat-chain.toml --method quick": 3.2,
    "booklet flat-chain.toml": 3.2,
    "booklet drunkards-path.toml": 4,
    f"booklet irish-chain --sizes {FIVE_SIZES}": 6,
    f"booklet fat-quarter-stars --sizes {FIVE_SIZES}": 6,
}
METHODS = ("hand", "machine", "quick")
GROWING = [
    "export",
    "pdf",
    "templates",
    *(f"{job} --method {way}" for job in ("cutlist", "booklet") for way in METHODS),
]
# Places to a side, for ten times the patches: in whole blocks of five cells, and up to the largest grid.
IN_BLOCKS, LARGEST = (60, 190), (63, 200)
WITHIN_FOUR_METERS = 50, 158  # with sashing on point, the largest grid would be over the limit for a quilt's size
MOST_GROWTH, MOST_FOR_SET_IN, MOST_MEGABYTES = 12, 5, 400


class Row(NamedTuple):
    """One figure, and the target that it may not exceed or, with `at_least`, must reach."""

    name: str
    measure: Callable[[], float]
    target: float
    at_least: bool = False


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def usage_of(command):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Usage(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


def ratio(rounds, measure, rival):
    """Return the median of one measure over that of its rival."""
    ours, theirs = zip(*((measure(), rival()) for _ in range(rounds)), strict=True)
    return statistics.median(ours) / statistics.median(theirs)


def saved(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


class Timer:
    """Times whole processes: by the clock, or by the CPU time that they use."""

    def __init__(self, by_cpu):
        self.by_cpu = by_cpu

    def seconds(self, command):
        usage = usage_of(command)
        return usage.cpu_seconds if self.by_cpu else usage.seconds

    def floor(self):
        return self.seconds(FLOOR)

    def command(self, arguments):
        return partial(self.seconds, [QUILTGEN, *arguments.split()])


def commands(timer):
    saved("chain.toml", quilts.irish_chain(typed_flat=False))
    saved("flat-chain.toml", quilts.irish_chain(typed_flat=True))
    saved("drunkards-path.toml", quilts.drunkards_path())
    for command, most in AGAINST_FLOOR.items():
        yield Row(f"{command} / floor", partial(ratio, 9, timer.command(command), timer.floor), most)


def set_in(timer):
    def measure(job, make):
        return ratio(3, timer.command(f"{job} {saved('set-in.toml', make())}"), timer.command(f"{job} sampler"))

    for name, make in quilts.SET_IN.items():
        for job in ("cutlist", "booklet"):
            yield Row(f"{job}, {name} / {job} sampler", partial(measure, job, make), MOST_FOR_SET_IN)


def growth_row(timer, command, name, make, sides):
    def measure():
        return ratio(1, *(timer.command(f"{command} {saved(f'{side}.toml', make(side))}") for side in sides[::-1]))

    return Row(f"{command}, {name}: {sides[1]}² / {sides[0]}²", measure, MOST_GROWTH)


def growth(timer):
    for name, make in (("blocks", quilts.repeated_blocks), ("scraps", quilts.scraps)):
        yield from (growth_row(timer, command, name, make, IN_BLOCKS) for command in GROWING)


def settings(timer):
    makers = {name: partial(quilts.in_setting, name) for name in quilts.SETTINGS}
    for name, make in (makers | {"merged places": quilts.merged_herringbone}).items():
        sides = WITHIN_FOUR_METERS if name.startswith("sashed on point") else LARGEST
        yield from (growth_row(timer, command, name, make, sides) for command in ("cutlist", "booklet"))


def memory(_timer):
    def measure(method):
        name = saved("pieced.toml", quilts.pieced_in_every_color(LARGEST[1]))
        return usage_of([QUILTGEN, "booklet", name, "--method", method]).megabytes

    for method in METHODS:
        yield Row(f"booklet --method {method}, 256 colors: MB", partial(measure, method), MOST_MEGABYTES)


def engines(_timer):
    perft = partial(games.ratio, games.our_perft, games.their_perft)
    yield Row("checkers perft, leaves a second / py-draughts", perft, 1, at_least=True)
    race = partial(games.ratio, games.race_turns, games.chess_turns)
    yield Row("race, greedy turns a second / python-chess", race, 1.7, at_least=True)


def stroke_seconds(address, chance):
    """Return how long the studio's server takes to answer a stroke on the classic board, verdict included."""
    spots = [f"{chance.choice('DEHI')}{chance.choice((3, 4, 9, 10))}" for _ in range(4)]
    body = json.dumps({"pattern": CLASSIC, "edit": "paint", "spots": spots, "fabric": "pink"})
    start, connection = time.perf_counter(), HTTPConnection(urlsplit(address).netloc)
    connection.request("POST", "/api/edit", body)
    assert all(json.load(connection.getresponse())["games"].values())
    return time.perf_counter() - start


def studio(_timer):
    def measure():
        with running_studio("--port", 0) as address:
            return ratio(11, partial(stroke_seconds, address, Random(1)), Timer(by_cpu=False).floor)

    yield Row("verdict after a stroke / floor", measure, 0.3)


GROUPS = commands, set_in, growth, settings, memory, engines, studio


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the rows whose line holds one of these, such as 'on point'")
    parser.add_argument("--list", action="store_true", help="name the rows, and run none")
    parser.add_argument("--cpu", action="store_true", help="compare CPU time, which a busy machine disturbs less")
    return parser.parse_args()


def missed_targets(rows, timer):
    """Measure and print each row, and return how many miss their target."""
    compileall.compile_dir(Path(quiltgen.__file__).parent, quiet=1)  # as pip has done for the floor's libraries
    floor = statistics.median(timer.floor() for _ in range(5))
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores.")
    print(f"The load is {os.getloadavg()[0]:.1f}, and the floor takes {floor * 1000:.0f} ms.")
    missed, width = 0, max(map(len, rows))
    for name, row in rows.items():
        figure = row.measure()
        holds = figure >= row.target if row.at_least else figure <= row.target
        missed += not holds
        target = f"{'at least' if row.at_least else 'at most'} {row.target}"
        print(f"{name:{width}} {figure:7.2f}   {target}{'' if holds else '   MISSED'}", flush=True)
    return missed


def main():
    given = arguments()
    timer = Timer(given.cpu)
    if given.cpu:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # numpy's idle threads would count toward the floor's CPU time
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        rows = {f"{group.__name__}: {row.name}": row for group in GROUPS for row in group(timer)}
        rows = {name: row for name, row in rows.items() if not given.words or any(w in name for w in given.words)}
        if not rows:
            sys.exit("No row holds any of those words. Name the rows with --list.")
        if given.list:
            print(*rows, sep="\n")
            return 0
        return 1 if missed_targets(rows, timer) else 0


if __name__ == "__main__":
    sys.exit(main())
