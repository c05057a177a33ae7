"""Telling a picture by its first bytes, and decoding it as a screen would show it."""

import re
import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from quiltgen.model.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp")

_MOST_PIXELS = 25_000_000  # these take 100 MB
_MOST_JPEG_PIXELS = 250_000_000  # above the largest phone cameras; a JPEG is decoded at a fraction of its size
_JPEG_START = b"\xff\xd8\xff"
_AVIF_BRANDS, _HEIF_BRANDS = (b"avif", b"avis"), (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")


def is_picture(data: bytes) -> bool:
    """Whether the bytes begin like a PNG, JPEG or WebP file, or like a photo that `read_picture` refuses by name."""
    is_webp = data.startswith(b"RIFF") and data[8:12] == b"WEBP"
    return data.startswith((b"\x89PNG", _JPEG_START)) or is_webp or bool(_unreadable_format(data))


def is_svg(data: bytes) -> bool:
    """Whether a file begins as an SVG file does, whatever its name."""
    return bool(re.match(rb"(\xef\xbb\xbf)?\s*(<[?!].{0,4000}?)?<svg[\s:>]", data, re.DOTALL))


def read_picture(data: bytes, longest_side: int, *, keep_shades: bool = False) -> "Image":
    """Return the picture upright, in sRGB with transparency (mode RGBA), and at most `longest_side` pixels each way.

    With `keep_shades`, shrinking picks pixels and mixes none, so that no new shade appears.
    """
    from PIL import Image, ImageOps

    if name := _unreadable_format(data):
        raise InputError(f"this is {name} photo, which cannot be read. Export it as JPEG or PNG.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of large pictures, which are refused here, and of odd camera data
            image = _opened(data, longest_side)
            if keep_shades:
                image = image.resize(_fitted(image, longest_side), Image.Resampling.NEAREST)
            image = _in_srgb(ImageOps.exif_transpose(image))
            return image.resize(_fitted(image, longest_side), Image.Resampling.LANCZOS)
    except Image.DecompressionBombError:
        raise _too_large(_MOST_PIXELS) from None
    except InputError:
        raise
    except Exception as error:  # Pillow's decoders and its reader of camera data raise errors of every kind
        raise InputError("this is not a picture that can be read. Save it again as PNG or JPEG.") from error


def _unreadable_format(data: bytes) -> str | None:
    """Return "a HEIF (HEIC)" or "an AVIF" if the file's first box lists a brand of that format."""
    if data[4:8] != b"ftyp":
        return None
    brands = {data[start : start + 4] for start in range(8, min(int.from_bytes(data[:4]), 256), 4)}
    if brands.intersection(_AVIF_BRANDS):
        return "an AVIF"
    return "a HEIF (HEIC)" if brands.intersection(_HEIF_BRANDS) else None


def _too_large(limit: int) -> InputError:
    return InputError(f"the picture has over {limit // 10**6} million pixels. Save a smaller copy.")


def _opened(data: bytes, longest_side: int) -> "Image":
    """Open a picture that is within the limits, without decoding it yet."""
    from PIL import Image, JpegImagePlugin

    is_jpeg = data.startswith(_JPEG_START)
    # Image.open has a limit of its own, which is too low for a JPEG.
    image = (
        JpegImagePlugin.JpegImageFile(BytesIO(data)) if is_jpeg else Image.open(BytesIO(data), formats=("PNG", "WEBP"))
    )
    limit = _MOST_JPEG_PIXELS if is_jpeg and not image.info.get("progressive") else _MOST_PIXELS
    if image.width * image.height > limit:
        raise _too_large(limit)
    image.draft(None, _fitted(image, longest_side))
    return image


def _fitted(image: "Image", longest_side: int) -> tuple[int, int]:
    scale = min(1, longest_side / max(image.size))
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _in_srgb(image: "Image") -> "Image":
    """Return the picture in mode RGBA, with its color profile applied."""
    from PIL import ImageChops

    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16 bits of gray, which converting would clip
        image = image.convert("I").point(lambda value: value / 256).convert("L")
    as_stored = image.convert("RGBA")
    as_stored.info = {}
    shown = _through_profile(image, profile) if profile else None
    if shown is None:
        return as_stored
    shown.putalpha(as_stored.getchannel("A"))
    shown.info = {}
    # The many profiles of sRGB itself differ by rounding, which must not change a shade that someone typed.
    return (
        shown
        if ImageChops.difference(shown, as_stored).point(lambda gap: gap > 1).getbbox(alpha_only=False)
        else as_stored
    )


def _through_profile(image: "Image", profile: bytes) -> "Image | None":
    """Return the picture's colors in sRGB, or None if the profile cannot be used. Browsers then ignore it too."""
    from PIL import features

    if not features.check_module("littlecms2"):
        return None
    from PIL import ImageCms

    colors = image.convert({"CMYK": "CMYK", "1": "L", "L": "L", "LA": "L"}.get(image.mode, "RGB"))
    try:
        return ImageCms.profileToProfile(
            colors, ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB"), outputMode="RGB"
        )
    except (OSError, ImageCms.PyCMSError):
        return None
