"""Verifying a layout, on request and before it is printed or sewn."""

from quiltgen.api.document import Document, rendered
from quiltgen.api.legible import legible
from quiltgen.drawing.render import DRAWN_IN_OUR_FONTS
from quiltgen.formats.saving.authorship import sealed
from quiltgen.gameplay.findings import Level
from quiltgen.gameplay.verdict import Playable, Verdict, judge
from quiltgen.model.options import DEFAULT_GAMES, Game, choose
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import counted, one_of

PICTURE_FORMATS = ("png", "svg", "pdf")


def verify(quilt: Quilt, game: str | None = None) -> Verdict:
    """Check one game, or those that the pattern claims, or the inventor's two if it claims none."""
    return judge(quilt, [choose(Game, game, "game")] if game else quilt.pattern.games or DEFAULT_GAMES)


def check_first(quilt: Quilt, force: bool) -> tuple[Verdict, list[str]]:
    """Return the verdict on the claimed games, and what to warn of. Refuse a board on which no game works."""
    verdict = judge(quilt, quilt.pattern.games)
    if verdict.reports and not verdict.playable.games and not force:
        raise verdict.refusal(can_force=True)
    warnings = [] if verdict.ok else [f"{verdict.refusal()} Its pages are left out."]
    doubts = quilt.pattern.source.doubts  # those are reported when the file is read
    return verdict, warnings + [
        f.message for f in verdict.findings if f.level is Level.WARNING and f.message not in doubts
    ]


def game_parts(verdict: Verdict) -> Playable:
    """Return the games that work; or, if none does and the board was forced, those whose boards can be read."""
    return verdict.playable if verdict.playable.games else verdict.recognizable


def proof_file(verdict: Verdict) -> Document:
    from quiltgen.formats.json_lines import write_json_lines
    from quiltgen.gameplay.boards import with_board

    records = [sealed(with_board(proof, verdict.quilt)) for proof in verdict.proofs]
    return Document(write_json_lines(records), counted(len(records), "finished game"))


def findings_picture(verdict: Verdict, format: str) -> Document:
    from quiltgen.sheets import findings_picture as sheet

    format = one_of(format, PICTURE_FORMATS, "format")
    quilt, warnings = legible(verdict.quilt) if format in DRAWN_IN_OUR_FONTS else (verdict.quilt, ())
    if quilt is not verdict.quilt:
        verdict = judge(quilt, list(verdict.reports))  # its findings name the colors too
    return rendered(quilt, [sheet.findings_picture(verdict)], format, "the board with its findings", warnings)
