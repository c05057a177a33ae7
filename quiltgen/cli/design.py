"""The commands for choosing, making and checking a layout."""

import re
from typing import Annotated

from typer import Argument, Exit, Option

from quiltgen.cli import options as o
from quiltgen.cli import terminal
from quiltgen.cli.loading import load_quilt
from quiltgen.cli.output import FOLDER, Target, as_typed
from quiltgen.model.errors import InputError
from quiltgen.model.words import quoted
from quiltgen.options.quilt import QuiltOptions, SizeOptions

_PATTERN_FORMATS = ("toml", "csv", "tsv", "xlsx")


def list_patterns() -> None:
    """The shipped patterns."""
    from quiltgen.api.loading import shipped

    rows = [(name, quilt.size.label, quilt.pattern.description) for name, quilt in shipped().items()]
    terminal.table("Shipped patterns", ("Name", "Size", "What it is"), rows)
    terminal.say("`quiltgen pdf NAME` prints one, and `quiltgen booklet NAME` tells how to sew it.", "Next:")


def new(
    file: Annotated[str, Argument(metavar="FILE", help="The file to write: .toml, .csv, .tsv or .xlsx.")],
    source: Annotated[
        str, Option("--from", metavar="PATTERN", help="The pattern to start from, or to convert.")
    ] = "classic",
    *,
    quilt_options: QuiltOptions,
    force: o.Replace = False,
) -> None:
    """A starter file for a layout of your own.

    Example: quiltgen new mine.xlsx
    """
    from quiltgen.api.designing import pattern_file

    target = Target.for_design(file, _PATTERN_FORMATS, [source, quilt_options.base], force)
    quilt = load_quilt(source, quilt_options)
    program = "a text editor" if target.format == "toml" else "a spreadsheet"
    command = "verify" if quilt.pattern.games else "booklet"
    next_step = f"change it in {program}, then run `quiltgen {command} {as_typed(target.path)}`."
    target.produce("Writing", lambda: pattern_file(quilt, target.format), next_step)


def verify(
    pattern: o.Pattern = "classic",
    game: o.Game = None,
    as_json: o.AsJson = False,
    strict: Annotated[bool, Option("--strict", help="Fail on warnings too.")] = False,
    proof: Annotated[str | None, Option("--proof", metavar="FILE", help="Save the proof games (.jsonl).")] = None,
    picture: Annotated[
        str | None, Option("--picture", metavar="FILE", help="Draw the findings (.png, .svg, .pdf).")
    ] = None,
    *,
    quilt_options: QuiltOptions,
) -> None:
    """Prove that a layout supports its games, or say how to mend it.

    Example: quiltgen verify mine.xlsx --picture findings.png
    """
    from quiltgen.api import checking
    from quiltgen.cli.verdict_report import report

    proof_target = proof and Target.checked(proof, ["jsonl", "json", "ndjson", "txt"], [pattern, quilt_options.base])
    picture_target = picture and Target.checked(picture, checking.PICTURE_FORMATS, [pattern, quilt_options.base])
    quilt = load_quilt(pattern, quilt_options, as_json, with_doubts=False)
    with terminal.progress("Checking"):
        verdict = checking.verify(quilt, game)
    passed = verdict.flawless if strict else verdict.ok
    if not as_json:
        report(verdict)
    if proof_target and verdict.proofs:
        proof_target.produce("Writing", lambda: checking.proof_file(verdict), stderr=as_json)
    elif proof_target:
        terminal.complain("Warning", "No game works, so there is no proof to save.")
    if picture_target:
        picture_target.produce(
            "Drawing", lambda: checking.findings_picture(verdict, picture_target.format), stderr=as_json
        )
    if as_json:
        terminal.print_json(verdict.to_json() | {"ok": passed})
    elif passed:
        terminal.say("`quiltgen pdf` prints it and `quiltgen booklet` sews it, given the same pattern.", "Next:")
    else:
        terminal.say("mend what is named above, and verify again.", "Next:")
    raise Exit(0 if passed else 1)


def generate(
    output: o.Output = None,
    seed: o.Seed = 1,
    palette: Annotated[
        str,
        Option(
            "--palette",
            metavar="COLORS",
            help="classic, harvest, seaside, jewel or color-blind; or your colors, with commas, corners first.",
        ),
    ] = "classic",
    grid: Annotated[str, Option("--grid", metavar="CELLS", help="Cells along each side.")] = "12",
    game: o.Game = None,
    *,
    sizes: SizeOptions,
    force: o.Replace = False,
) -> None:
    """A new layout that passes verify with no warning.

    Example: quiltgen generate --seed 7 --palette harvest
    """
    from quiltgen.api import designing

    sides = re.fullmatch(r"([0-9]{1,6})(?: *[x×] *\1)?", grid.strip().lower())
    if not sides:
        raise InputError(f"{quoted(grid)} is not a square grid. Give the cells along one side, like --grid 12.")
    target = Target.for_design(output or str(FOLDER / f"generated-{seed}.toml"), _PATTERN_FORMATS, [], force)
    typed = as_typed(target.path)
    target.produce(
        "Designing",
        lambda: designing.pattern_file(
            designing.generate(seed=seed, palette=palette, grid=int(sides[1]), game=game, **sizes.keywords()),
            target.format,
        ),
        f"see it with `quiltgen studio {typed}`, print it with `quiltgen pdf {typed}`, or try --seed {seed + 1}.",
    )
