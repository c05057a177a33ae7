"""The play kit, the tokens, and the quilt as a picture or as data."""

import json

from quiltgen.api.checking import check_first, game_parts
from quiltgen.api.document import Document, rendered
from quiltgen.api.language import in_language, language_of
from quiltgen.api.legible import with_legible_names
from quiltgen.api.stationery import stationery
from quiltgen.gameplay.verdict import Playable
from quiltgen.model.errors import InputError, UnplayableError
from quiltgen.model.options import Paper
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import counted, one_of
from quiltgen.options.group import spelled_out
from quiltgen.options.page import ExportOptions, KitOptions, TokenOptions
from quiltgen.sheets.board import BoardArt
from quiltgen.sheets.kit import kit
from quiltgen.sheets.kit.projected import projected_board
from quiltgen.sheets.picture import Painter
from quiltgen.typesetting.page_count import check_page_count

_PIXELS_PER_MM, _LEAST_PIXELS, _MOST_PIXELS = 4, 1200, 4000
_FEWER_PAGES = "Choose a smaller size, larger paper such as --paper a3, or one page with --paper full or projector."


@spelled_out
@with_legible_names
def play_kit(quilt: Quilt, *, options: KitOptions, force: bool = False) -> Document:
    """Return a PDF with the board at true size, its tokens, and the rules and other pages of its games."""
    quilt = in_language(quilt, options.language)
    on_one_page = options.paper in (Paper.FULL, Paper.PROJECTOR)
    stock = None if on_one_page else stationery(quilt, options.paper, options.margin)
    verdict, warnings = check_first(quilt, force)
    art = BoardArt(Painter(quilt, options.ink), game_parts(verdict), options.symbols)
    what, size = "board" if quilt.pattern.games else "quilt", quilt.size.label
    if options.paper is Paper.PROJECTOR:
        with language_of(quilt):
            page = projected_board(art)
        return rendered(quilt, [page], "pdf", f"the {what} ({size}) on one page to project", warnings)
    if stock is None:
        return rendered(quilt, [art.drawing()], "pdf", f"the {what} on one page of {size}", warnings)
    tiling = kit.board_tiling(art, stock)
    warnings += check_page_count(len(tiling.windows), f"the {what}", _FEWER_PAGES)
    summary = f"the {what} ({size}) on {counted(len(tiling.windows), 'sheet')} of {stock.name}"
    if options.board_only:
        with language_of(quilt):
            pages = kit.board_sheets(art, tiling, stock)
        return rendered(quilt, pages, "pdf", summary, warnings)
    with language_of(quilt):
        pages = kit.play_kit(art, tiling, stock, options.token_style, with_rules=bool(verdict.playable.games))
    return rendered(quilt, pages, "pdf", f"{counted(len(pages), 'page')}, with {summary}", warnings)


@spelled_out
@with_legible_names
def tokens(quilt: Quilt, *, format: str = "pdf", options: TokenOptions, force: bool = False) -> Document:
    """Return the token sheets alone. An SVG holds them one below the other."""
    quilt = in_language(quilt, options.language)
    format, stock = one_of(format, ("pdf", "svg"), "format"), stationery(quilt, options.paper, options.margin)
    if not quilt.pattern.games:
        raise InputError(
            f"{quilt.pattern.name} claims no game, so it has no tokens. Choose a game board, such as classic."
        )
    verdict, warnings = check_first(quilt, force)
    art = BoardArt(Painter(quilt, options.ink), game_parts(verdict), options.symbols)
    if not art.playable.games:
        raise UnplayableError(f"there are no spots to make tokens for. {verdict.refusal()}")
    with language_of(quilt):
        pages = kit.token_sheets(art, stock, options.token_style)
    summary = f"tokens for a board of {quilt.size.label}, on {counted(len(pages), 'sheet')} of {stock.name}"
    return rendered(quilt, pages, format, summary, warnings)


@spelled_out
@with_legible_names
def export(quilt: Quilt, format: str = "svg", *, options: ExportOptions) -> Document:
    """Return the quilt as SVG at true size, as PNG, or as JSON geometry."""
    format = one_of(format, ("svg", "png", "json"), "format")
    if format == "json":
        return Document((json.dumps(quilt.to_json()) + "\n").encode(), "every patch, in millimeters")
    verdict, warnings = check_first(quilt, force=True) if options.game_marks else (None, [])
    painter = Painter(quilt, options.ink, shows_photos=True)
    art = BoardArt(painter, game_parts(verdict) if verdict else Playable(), options.symbols)
    pixels = min(_MOST_PIXELS, max(_LEAST_PIXELS, round(_PIXELS_PER_MM * max(quilt.size.width, quilt.size.height))))
    return rendered(quilt, [art.drawing()], format, f"the quilt at {quilt.size.label}", warnings, pixels)
