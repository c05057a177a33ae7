"""New layouts, and patterns saved as files."""

from quiltgen.api.document import Document
from quiltgen.api.loading import sized
from quiltgen.design import generate as generator
from quiltgen.design.from_grid import pattern_from_grid
from quiltgen.design.palettes import read_palette
from quiltgen.design.to_grid import HOW_TO, painted_grid, typed_grid
from quiltgen.formats.csv_file import write_csv
from quiltgen.formats.shipped import DEFAULT
from quiltgen.formats.toml_writer import write_pattern
from quiltgen.games.quiz.tracks import read_tracks
from quiltgen.model.options import Game, choose
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import one_of


def generate(
    *,
    seed: int = 1,
    palette: str = DEFAULT,
    grid: int = 12,
    game: str | None = None,
    size: str | None = None,
    cell: str | None = None,
    seam: str | None = None,
) -> Quilt:
    """A layout that passes `verify` with no warning, for one game or for both."""
    games = [choose(Game, game, "game")] if game else list(Game)
    colors = read_palette(palette, players=8 if Game.RACE in games else 4)
    return generator.generate(seed, colors, grid, games, lambda pattern: Quilt.of(sized(pattern, size, cell, seam)))


def pattern_file(quilt: Quilt, format: str = "toml") -> Document:
    """The quilt's pattern as TOML, or its colors as a grid."""
    pattern, format = quilt.pattern, one_of(format, ("toml", "csv", "tsv", "xlsx"), "format")
    summary = f"{pattern.name}, {pattern.columns} × {pattern.rows} cells"
    if format == "toml":
        return Document(write_pattern(pattern).encode(), summary)
    tracks = read_tracks(quilt).tracks if Game.QUIZ in pattern.games else ()
    painted = painted_grid(pattern, {p.spot: n for t in tracks for n, p in enumerate(t.patches, 1) if p.spot})
    if format == "xlsx":
        from quiltgen.formats.xlsx_writer import write_workbook

        data = write_workbook(painted, HOW_TO)
    else:
        data = write_csv(typed_grid(pattern), "\t" if format == "tsv" else ",")
    read_back = pattern_from_grid(painted, pattern.name)
    loss = (
        f"A grid holds colors but no piecing, so this file alone does not give back {pattern.name}. "
        "Name the original with --base when you use it, or save a .toml file."
    )
    return Document(data, summary, () if read_back.grid == pattern.grid else (loss,))
