"""The play kit, the tokens, and the quilt as a picture or as data."""

import json

from quiltgen.api.checking import check_first, game_parts
from quiltgen.api.document import Document, pdf_document
from quiltgen.api.loading import length
from quiltgen.drawing.model import Drawing, Group
from quiltgen.games.verdict import Playable
from quiltgen.model.errors import InputError, UnplayableError
from quiltgen.model.options import Ink, Paper, TokenStyle, choose
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import counted, one_of
from quiltgen.sheets.board import BoardArt
from quiltgen.sheets.kit import kit
from quiltgen.sheets.picture import Painter
from quiltgen.typesetting.paper import Stationery

_PIXELS_PER_MM, _LEAST_PIXELS, _MOST_PIXELS = 4, 1200, 4000


def stationery(quilt: Quilt, paper: str | None, margin: str | None) -> Stationery:
    return Stationery.of(choose(Paper, paper, "paper") if paper else None, length(margin, "margin"), quilt.size.system)


def is_full(paper: str | None) -> bool:
    return bool(paper) and choose(Paper, str(paper), "paper") is Paper.FULL


def single_drawing(drawing: Drawing, quilt: Quilt, format: str, pixels: int = 0) -> bytes:
    """Each back end is imported only when its format is asked for."""
    if format == "svg":
        from quiltgen.drawing.svg import to_svg

        return to_svg(drawing, quilt.title)
    if format == "png":
        from quiltgen.drawing.png import to_png

        return to_png(drawing, pixels)
    if format == "dxf":
        from quiltgen.drawing.dxf import to_dxf

        return to_dxf(drawing)
    from quiltgen.drawing.pdf import to_pdf

    return to_pdf([drawing], quilt.title)


def play_kit(
    quilt: Quilt,
    *,
    paper: str | None = None,
    margin: str | None = None,
    board_only: bool = False,
    ink: str = "color",
    symbols: bool = False,
    token_style: str = "fold",
    force: bool = False,
) -> Document:
    """A PDF with the board at true size, its tokens, the rules and the question cards."""
    stock = None if is_full(paper) else stationery(quilt, paper, margin)
    verdict, warnings = check_first(quilt, force)
    art = BoardArt(Painter(quilt, choose(Ink, ink, "ink")), game_parts(verdict), symbols)
    if stock is None:
        return pdf_document(quilt, [art.drawing()], f"the board on one page of {quilt.size.label}", warnings)
    summary = (
        f"the {quilt.size.label} board on {counted(len(kit.board_tiling(art, stock).windows), 'sheet')} of {stock.name}"
    )
    if board_only:
        return pdf_document(quilt, kit.board_sheets(art, stock), summary, warnings)
    style = choose(TokenStyle, token_style, "token style")
    pages = kit.play_kit(art, stock, style, with_rules=bool(verdict.playable.games))
    return pdf_document(quilt, pages, f"{counted(len(pages), 'page')}, with {summary}", warnings)


def tokens(
    quilt: Quilt,
    *,
    format: str = "pdf",
    paper: str | None = None,
    margin: str | None = None,
    ink: str = "color",
    symbols: bool = False,
    token_style: str = "fold",
    force: bool = False,
) -> Document:
    """The token sheets alone. An SVG holds them one below the other."""
    format, stock = one_of(format, ("pdf", "svg"), "format"), stationery(quilt, paper, margin)
    if not quilt.pattern.games:
        raise InputError(
            f"{quilt.pattern.name} claims no game, so it has no tokens. Choose a game board, such as classic."
        )
    verdict, warnings = check_first(quilt, force)
    art = BoardArt(Painter(quilt, choose(Ink, ink, "ink")), game_parts(verdict), symbols)
    if not art.playable.games:
        raise UnplayableError(f"there are no fields or tracks to make tokens for. {verdict.refusal()}")
    pages = kit.token_sheets(art, stock, choose(TokenStyle, token_style, "token style"))
    summary = f"tokens for the {quilt.size.label} board, on {counted(len(pages), 'sheet')} of {stock.name}"
    if format == "pdf":
        return pdf_document(quilt, pages, summary, warnings)
    placed = [Group(page.items, 0, index * stock.height) for index, page in enumerate(pages)]
    return Document(
        single_drawing(Drawing(stock.width, stock.height * len(pages), placed), quilt, format), summary, tuple(warnings)
    )


def export(
    quilt: Quilt, format: str = "svg", *, ink: str = "color", symbols: bool = False, game_marks: bool = False
) -> Document:
    """The quilt as SVG at true size, as PNG, or as JSON geometry."""
    format = one_of(format, ("svg", "png", "json"), "format")
    if format == "json":
        return Document((json.dumps(quilt.to_json()) + "\n").encode(), "every patch, in millimeters")
    verdict, warnings = check_first(quilt, force=True) if game_marks else (None, [])
    art = BoardArt(Painter(quilt, choose(Ink, ink, "ink")), game_parts(verdict) if verdict else Playable(), symbols)
    pixels = min(_MOST_PIXELS, max(_LEAST_PIXELS, round(_PIXELS_PER_MM * max(quilt.size.width, quilt.size.height))))
    return Document(
        single_drawing(art.drawing(), quilt, format, pixels), f"the quilt at {quilt.size.label}", tuple(warnings)
    )
