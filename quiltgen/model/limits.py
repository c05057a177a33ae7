"""The largest and smallest inputs that quiltgen takes. Lengths are millimeters."""

from quiltgen.model.errors import InputError

MAX_GRID_SIDE = 200
MAX_COLORS = 256
MAX_PATCHES = 250_000
MAX_DRAFT_PATCHES = 500
MAX_CORNERS = 100
MAX_PATH_EDGES = 200
MAX_DEPTH = 8
MAX_NAME_LENGTH = 80
MAX_FILE_BYTES = 5 * 1024 * 1024
MAX_PICTURE_BYTES = 30 * 1024 * 1024
MAX_PRINTS = 1000
MAX_STASH = 2000  # the largest ranges of solids have under 400 colors
MAX_NAMED_SIZES = 8  # the columns that a yardage table has room for
MAX_UNPACKED_BYTES = 50 * 1024 * 1024
MAX_SIZE = 4000.0
MAX_SIZE_IN_WORDS = "4 m (157″)"
MIN_CELL = 10.0
MIN_PATCH = 0.5
MIN_SEAM = 2.0
MAX_SEAM = 25.4


def check_grid_size(rows: int, columns: int) -> None:
    if max(rows, columns) > MAX_GRID_SIDE:
        raise InputError(
            f"the grid is {columns} cells wide and {rows} high, and the limit is "
            f"{MAX_GRID_SIDE} × {MAX_GRID_SIDE}. Use fewer cells, or split the design."
        )


def check_patch_count(count: int) -> None:
    if count > MAX_PATCHES:
        raise InputError(
            f"there would be {count:,} patches, and the limit is {MAX_PATCHES:,}. Use fewer or simpler blocks."
        )


def check_color_count(count: int) -> None:
    if count > MAX_COLORS:
        raise InputError(f"there are {count} colors, and the limit is {MAX_COLORS}. Merge similar ones.")


def check_size_count(count: int) -> None:
    if count > MAX_NAMED_SIZES:
        raise InputError(f"there are over {MAX_NAMED_SIZES} sizes, which is the limit. Leave some out.")


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError("the file is over the limit of 5 MB. Save a copy that holds only what is needed.")
