"""The commands for choosing, making and checking a layout."""

import re
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from quiltgen.cli import options as o
from quiltgen.cli import terminal
from quiltgen.cli.loading import load_quilt
from quiltgen.cli.output import FOLDER, Target, as_typed
from quiltgen.model.errors import InputError
from quiltgen.model.words import quoted
from quiltgen.options.quilt import GridOptions, QuiltOptions, SizeOptions

if TYPE_CHECKING:
    from quiltgen.model.quilt import Quilt

_PATTERN_FORMATS = ("toml", "csv", "tsv", "xlsx")


def list_patterns(
    blocks: Annotated[bool, Option("--blocks", help="List the library's blocks instead.")] = False,
) -> None:
    """The shipped patterns, or the library of blocks.

    Example: quiltgen list --blocks
    """
    if blocks:
        _list_blocks()
        return
    from quiltgen.api.listing import shipped_rows

    terminal.table("Shipped patterns", ("Name", "Size", "What it is"), shipped_rows())
    terminal.say(
        "`quiltgen pdf NAME` prints one, `quiltgen booklet NAME` tells how to sew it, "
        "and `quiltgen list --blocks` has blocks for a quilt of your own.",
        "Next:",
    )


def _list_blocks() -> None:
    from quiltgen.api.library import blocks

    rows = [
        (name, entry.piece_count, ", ".join(slot.name for slot in entry.slots), entry.description)
        for name, entry in blocks().items()
    ]
    terminal.table("The library of blocks", ("Name", "Patches", "Its colors, in order", "What it is"), rows)
    terminal.say("`quiltgen new mine.toml --block NAME` starts a quilt from one.", "Next:")


def new(
    file: Annotated[
        str, Argument(metavar="FILE", parser=o.file, help="The file to write: .toml, .csv, .tsv or .xlsx.")
    ],
    source: Annotated[
        str | None,
        Option(
            "--from",
            metavar="PATTERN",
            help="A pattern, spreadsheet, picture or SVG block; classic unless given.",
        ),
    ] = None,
    block: Annotated[
        str | None, Option("--block", metavar="NAME", help="Start from a block of `quiltgen list --blocks`, repeated.")
    ] = None,
    down: Annotated[
        int | None, Option("--down", metavar="N", help="Rows of blocks; 5 unless given, and --across 4.")
    ] = None,
    palette: Annotated[
        str | None,
        Option(
            "--palette",
            metavar="FILE",
            parser=o.file,
            help="Use the nearest of your own fabrics for each color: a CSV file or workbook of names and hex codes.",
        ),
    ] = None,
    *,
    quilt_options: QuiltOptions,
    force: o.Replace = False,
) -> None:
    """A starter file for a quilt or a board of your own.

    Example: quiltgen new mine.toml --block churn-dash --across 3 --down 4

    Example: quiltgen new mine.xlsx
    """
    from quiltgen.api.designing import in_fabrics, pattern_file
    from quiltgen.api.library import is_drawing, starter_file

    if block is not None and source is not None:
        raise InputError("--block and --from each say what to start from. Keep one.")
    repeated = source if source is not None and is_drawing(source) else block
    if repeated is None and down is not None:
        raise InputError("--down counts blocks. Name one with --block, or leave --down out.")
    target = Target.for_design(file, _PATTERN_FORMATS, [source, quilt_options.base, palette], force)
    if repeated is None:
        quilt = load_quilt("classic" if source is None else source, quilt_options)
    else:
        quilt = _quilt_of_blocks(repeated, down, quilt_options)
    if palette is not None:
        notes = len(quilt.pattern.source.notes)
        quilt = in_fabrics(quilt, palette)
        for note in quilt.pattern.source.notes[notes:]:
            terminal.say(note)
    is_text = target.format == "toml"
    program = "a text editor" if is_text else "a spreadsheet"
    command = "verify" if quilt.pattern.games else "booklet"
    target.produce(
        "Writing",
        lambda: (
            starter_file(quilt) if block and is_text and not is_drawing(block) else pattern_file(quilt, target.format)
        ),
        f"change it in {program}, then run `quiltgen {command} {as_typed(target.path)}`.",
    )
    for photo in quilt.pattern.photos if is_text else ():
        if not (target.path.parent / photo.name).exists():
            advice = "Copy it there, or take its name out of the file."
            terminal.complain("Warning", f"The photo {quoted(photo.name)} is not in the new file's folder. {advice}")


def _quilt_of_blocks(block: str, down: int | None, options: QuiltOptions) -> "Quilt":
    from quiltgen.api.library import block_quilt

    given = {name: value for name, value in {**options.keywords(), "down": down}.items() if value is not None}
    for option in GridOptions.declared():
        if option.name in given and option.name != "across":
            raise InputError(f"{option.flag} is for spreadsheets and pictures, and not for a block. Leave it out.")
    quilt = block_quilt(block, **given)
    for note in (*quilt.pattern.source.notes, *quilt.size.notes):
        terminal.say(note)
    for doubt in quilt.pattern.source.doubts:
        terminal.complain("Warning", doubt)
    return quilt


def verify(
    pattern: Annotated[
        str | None,
        Argument(
            metavar="PATTERN", parser=o.file, help="Your board, or a name from `quiltgen list`; else the game's own."
        ),
    ] = None,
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
    """Check that a game board can be played, or say how to mend it.

    Example: quiltgen verify mine.xlsx --picture findings.png
    """
    from quiltgen.api import checking
    from quiltgen.cli.verdict_report import report

    if pattern is None and game:
        from quiltgen.api.playing import usual_pattern  # which brings in the bots, and slows the start

        pattern = usual_pattern(game)
    pattern = "classic" if pattern is None else pattern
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
    elif not quilt.pattern.games and not game:
        terminal.say(
            "this quilt claims no game, and only a game board has to pass. "
            f"`quiltgen booklet {as_typed(pattern)}` tells how to sew it as it is.",
            "Next:",
        )
    else:
        terminal.say("mend what is named above, and verify again.", "Next:")
    raise Exit(0 if passed else 1)


def _cells_along_a_side(grid: str) -> int:
    sides = re.fullmatch(r"([0-9]{1,6})(?: *[x×] *\1)?", grid.strip().lower())
    if not sides:
        raise InputError(f"{quoted(grid)} is not a square grid. Give the cells along one side, like --grid 12.")
    return int(sides[1])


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
    grid: Annotated[
        str | None, Option("--grid", metavar="N", help="Cells along each side; the game's usual number unless given.")
    ] = None,
    game: o.Game = None,
    *,
    sizes: SizeOptions,
    force: o.Replace = False,
) -> None:
    """A new game board, made by chance and checked.

    Example: quiltgen generate --seed 7 --palette harvest
    """
    from quiltgen.api import designing

    cells = None if grid is None else _cells_along_a_side(grid)
    target = Target.for_design(output or str(FOLDER / f"generated-{seed}.toml"), _PATTERN_FORMATS, [], force)
    typed = as_typed(target.path)
    target.produce(
        "Designing",
        lambda: designing.pattern_file(
            designing.generate(seed=seed, palette=palette, grid=cells, game=game, **sizes.keywords()),
            target.format,
        ),
        f"see it with `quiltgen studio {typed}`, print it with `quiltgen pdf {typed}`, or try --seed {seed + 1}.",
    )
