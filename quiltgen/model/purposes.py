"""What a patch is for: its role in the quilt, and the block that it belongs to."""

from enum import IntEnum, auto
from typing import NamedTuple

from quiltgen.model.printed_names import block_words
from quiltgen.model.translation import N_, _


class Role(IntEnum):
    """The roles sort as a cut list names them: from the center outward."""

    PLAIN = 0
    HALF_SQUARE = auto()
    HOURGLASS = auto()
    WIDE_RAIL = auto()
    NARROW_RAIL = auto()
    INNER_SQUARE = auto()
    CORNER_TRIANGLE = auto()
    TILE = auto()
    BLOCK = auto()
    APPLIQUE = auto()
    SETTING_TRIANGLE = auto()
    END = auto()
    SASHING = auto()
    CORNERSTONE = auto()
    SPACER = auto()
    BORDER = auto()
    BORDER_CIRCLE = auto()
    BINDING = auto()


_WORDS = {
    Role.PLAIN: N_("plain patches"),
    Role.HALF_SQUARE: N_("HSTs"),
    Role.HOURGLASS: N_("hourglasses"),
    Role.WIDE_RAIL: N_("the wide patch of two-patch units"),
    Role.NARROW_RAIL: N_("the narrow patch of two-patch units"),
    Role.INNER_SQUARE: N_("square-in-a-square centers"),
    Role.CORNER_TRIANGLE: N_("square-in-a-square corners"),
    Role.TILE: N_("quilt center"),
    Role.BLOCK: N_("blocks"),
    Role.APPLIQUE: N_("appliqué"),
    Role.SETTING_TRIANGLE: N_("setting triangles"),
    Role.END: N_("edge pieces"),
    Role.SASHING: N_("sashing"),
    Role.CORNERSTONE: N_("cornerstones"),
    Role.SPACER: N_("spacers"),
    Role.BORDER: N_("border"),
    Role.BORDER_CIRCLE: N_("appliqué circles"),
    Role.BINDING: N_("binding"),
}


class Purpose(NamedTuple):
    role: Role
    block: str = ""  # the name of its block, for the roles BLOCK and APPLIQUE

    @property
    def words(self) -> str:
        """What a list calls the patches with this purpose, in the language in use."""
        return block_words(self.block) or _(_WORDS[self.role])
