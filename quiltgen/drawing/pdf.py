"""Drawings to PDF, with reportlab."""

import math
import threading
import zlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import chain, product
from typing import Any

from reportlab import rl_config
from reportlab.lib.rl_accel import escapePDF, fp_str
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from quiltgen.drawing.arcs import Bulging, rings_with_arcs, segments
from quiltgen.drawing.fonts import font, runs, text_width
from quiltgen.drawing.model import POINTS_PER_MM, Disc, Drawing, Group, Item, Jpeg, Path, PhotoFill, Style, Text

_ANCHOR_SHARE = {"start": 0.0, "middle": 0.5, "end": 1.0}
_K = 4 * (math.sqrt(2) - 1) / 3  # how far a Bézier curve's handles reach in a quarter of the unit circle
_QUARTER_ARCS = (
    ((1, _K), (_K, 1), (0, 1)),
    ((-_K, 1), (-1, _K), (-1, 0)),
    ((-1, -_K), (-_K, -1), (0, -1)),
    ((_K, -1), (1, -_K), (1, 0)),
)
_COMPRESSION = 4  # zlib's usual 6 takes up to three times as long, for a file about a tenth smaller
# reportlab's fonts keep state while a document is written, and the studio serves from several threads.
_one_at_a_time = threading.Lock()

rl_config.useA85 = 0  # binary streams are smaller, and far quicker to write


def to_pdf(pages: Sequence[Drawing], title: str) -> bytes:
    buffer = BytesIO()
    with _one_at_a_time:
        first_font: Any = font(False).fontName  # reportlab's stubs take this for a number
        canvas = Canvas(buffer, invariant=1, pageCompression=1, initialFontName=first_font)
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("quiltgen")
        canvas.setViewerPreference("PrintScaling", "None")
        for number, page in enumerate(pages):
            canvas.setPageSize((page.width * POINTS_PER_MM, page.height * POINTS_PER_MM))
            if page.bookmark:
                canvas.bookmarkPage(str(number))
                canvas.addOutlineEntry(page.bookmark, str(number))
            canvas.transform(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, page.height * POINTS_PER_MM)
            canvas.setLineJoin(1)
            _draw(canvas, page.items)
            canvas.showPage()
            _compress_last_page(canvas)
        canvas.save()
    return buffer.getvalue()


def _compress_last_page(canvas: Any) -> None:
    """Compress the page just finished. reportlab would keep every page uncompressed until it saves."""
    page = canvas._doc.Pages.pages[-1]
    flate = PDFDictionary({"Filter": PDFName("FlateDecode")})
    page.Contents, page.stream = PDFStream(flate, zlib.compress(page.stream.encode(), _COMPRESSION)), None


def _draw(canvas: Canvas, items: Iterable[Item]) -> None:
    texts: list[Text] = []
    for item in items:
        if isinstance(item, Text):
            texts.append(item)
            continue
        _write(canvas, texts)
        texts = []
        if isinstance(item, Path) and item.style.photo:
            _paint_with_photo(canvas, item, item.style.photo)
        elif isinstance(item, Path):
            _paint(canvas, item.style, _outlines(item))
        elif isinstance(item, Disc):
            _paint(canvas, item.style, [_circle(item)])
        elif isinstance(item, Jpeg):
            _photo(canvas, item)
        else:
            _group(canvas, item)
    _write(canvas, texts)


def _photo(canvas: Canvas, photo: Jpeg) -> None:
    """Embed the JPEG as it is. It is flipped, since y runs downward on our pages and upward in PDF."""
    canvas.addLiteral(f"q 1 0 0 -1 0 {photo.height:.4f} cm")
    canvas.drawImage(ImageReader(BytesIO(photo.data)), 0, 0, photo.width, photo.height)
    canvas.addLiteral("Q")


def _paint_with_photo(canvas: Canvas, path: Path, photo: PhotoFill) -> None:
    """Fill outlines with copies of a photo. The plain fill lies under them, so that no paper shows between two."""
    outlines, name = _outlines(path), f"photo{zlib.crc32(photo.data)}x{len(photo.data)}"
    if not canvas.hasForm(name):
        canvas.beginForm(name, 0, 0, 1, 1)
        _photo(canvas, Jpeg(photo.data, 1, 1))
        canvas.endForm()
    _paint(canvas, Style(path.style.fill), outlines)
    canvas.addLiteral("\n".join(["q", *outlines, "W n"]))
    cos, sin = _direction(photo.angle)
    axes = photo.width * cos, photo.width * sin, -photo.height * sin, photo.height * cos, photo.x, photo.y
    canvas.addLiteral(" ".join(f"{value:.6f}" for value in axes) + " cm")
    for column, row in sorted(_tiles_under(path, photo)):
        canvas.addLiteral(f"q 1 0 0 1 {column} {row} cm")
        canvas.doForm(name)
        canvas.addLiteral("Q")
    canvas.addLiteral("Q")
    _paint(canvas, path.style._replace(fill=None), outlines)


def _tiles_under(path: Path, photo: PhotoFill) -> set[tuple[int, int]]:
    """Return the column and row of each copy of a photo that the box around one of the outlines touches."""
    cos, sin = _direction(photo.angle)
    tiles: set[tuple[int, int]] = set()
    for ring in path.rings:
        columns = [math.floor(((x - photo.x) * cos + (y - photo.y) * sin) / photo.width) for x, y in ring]
        rows = [math.floor(((y - photo.y) * cos - (x - photo.x) * sin) / photo.height) for x, y in ring]
        tiles.update(product(range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)))
    return tiles


def _group(canvas: Canvas, group: Group) -> None:
    """Draw a group. It is written as PDF operators for speed: a page of text has hundreds of groups."""
    cos, sin = (group.scale * share for share in _direction(group.angle))
    turn = "1 0 0 1" if (cos, sin) == (1, 0) else f"{cos:.8f} {sin:.8f} {-sin:.8f} {cos:.8f}"
    canvas.addLiteral(f"q {turn} {group.x:.4f} {group.y:.4f} cm")
    if group.clip:
        left, top, right, bottom = group.clip
        canvas.addLiteral(f"{left:.4f} {top:.4f} {right - left:.4f} {bottom - top:.4f} re W n")
    _draw(canvas, group.items)
    canvas.addLiteral("Q")


@cache
def _operands(shade: str) -> str:
    return " ".join(f"{channel / 255:.4f}" for channel in bytes.fromhex(shade[1:]))


def _paint(canvas: Canvas, style: Style, outlines: list[str]) -> None:
    """Fill and stroke outlines, as PDF operators: reportlab's path objects take ten times as long on a bed quilt."""
    if not outlines or not (style.fill or style.stroke):
        return
    if style.fill:
        canvas.addLiteral(f"{_operands(style.fill)} rg")
    if style.stroke:
        dash = " ".join(f"{length:.3f}" for length in style.dash)
        canvas.addLiteral(f"{_operands(style.stroke)} RG {style.width:.3f} w [{dash}] 0 d")
    canvas.addLiteral("\n".join([*outlines, "B" if style.fill and style.stroke else "f" if style.fill else "S"]))


def _curved(ring: Bulging, closed: bool) -> str:
    ((x, y),), *rest = segments(ring, closed)
    drawn = (" ".join([f"{u:.3f} {v:.3f}" for u, v in each]) + (" c" if len(each) > 1 else " l") for each in rest)
    return f"{x:.3f} {y:.3f} m {' '.join(drawn)}{' h' if closed else ''}"


def _outlines(path: Path) -> list[str]:
    if path.smooth or any(path.bulges):
        return [_curved(ring, path.closed) for ring in rings_with_arcs(path)]
    # One format for all of a path's numbers takes half the time of one for each point.
    blanks = "\n".join([_polygon_format(len(ring), path.closed) for ring in path.rings if ring])
    return [blanks % tuple(chain.from_iterable(chain.from_iterable(path.rings)))] if blanks else []


@lru_cache(maxsize=256)
def _polygon_format(points: int, closed: bool) -> str:
    return "%.3f %.3f m" + " %.3f %.3f l" * (points - 1) + " h" * closed


def _circle(disc: Disc) -> str:
    (x, y), radius = disc.center, disc.radius
    quarters = (" ".join([f"{x + u * radius:.3f} {y + v * radius:.3f}" for u, v in arc]) for arc in _QUARTER_ARCS)
    return f"{x + radius:.3f} {y:.3f} m {' c '.join(quarters)} c h"


def _write(canvas: Any, texts: list[Text]) -> None:
    """Write texts in one text object, setting font and color only where they change.

    reportlab's own text objects take twice as long, so its fonts are asked for their codes as its `ttfonts` describes.
    """
    if not texts:
        return
    operators, document = ["BT"], canvas._doc
    face, color = None, None
    for text in texts:
        if color != text.color:
            color = text.color
            operators.append(f"{_operands(color)} rg")
        share = _ANCHOR_SHARE[text.anchor]
        back = share and share * text_width(text.text, text.size, text.bold)
        cos, sin = _direction(text.angle)
        turn = f"{cos:.6f} {sin:.6f} {sin:.6f} {-cos:.6f}" if text.angle else "1 0 0 -1"
        operators.append(f"{turn} {text.x - back * cos:.4f} {text.y - back * sin:.4f} Tm")
        for typeface, stretch in runs(text.text, text.bold):
            for subset, codes in typeface.splitString(stretch, document):
                if face != (typeface, subset, text.size):
                    face = typeface, subset, text.size
                    operators.append(f"{typeface.getSubsetInternalName(subset, document)} {_type_size(text.size)} Tf")
                operators.append(f"({escapePDF(codes)}) Tj")
    canvas.addLiteral(" ".join([*operators, "ET"]))


@lru_cache(maxsize=256)
def _type_size(size: float) -> str:
    return str(fp_str(size))


def _direction(angle: float) -> tuple[float, float]:
    return (math.cos(math.radians(angle)), math.sin(math.radians(angle))) if angle else (1, 0)
