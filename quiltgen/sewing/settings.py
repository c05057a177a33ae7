"""The quilter's choices for cutting, checked against the quilt."""

from dataclasses import dataclass

from quiltgen.model.colors import Fabric
from quiltgen.model.dimensions import Dimensions
from quiltgen.model.errors import InputError
from quiltgen.model.lengths import EPSILON, Length, round_down, round_up
from quiltgen.model.options import Method

_NARROWEST_FABRIC, _WIDEST_FABRIC = 200.0, 4000.0
# In seam allowances: a single layer just wraps the edge and turns under; a doubled strip needs more.
_SINGLE_FOLD, _DOUBLE_FOLD = 4, 6


@dataclass(frozen=True)
class Settings:
    method: Method
    exact: bool
    fabric_width: float  # usable, without selvages
    binding_width: float
    double_fold: bool
    lengthwise_borders: bool = False

    def width_of(self, fabric: Fabric) -> float:
        """The usable width of the fabric, where it is bought by the length."""
        return self.fabric_width

    def longest_strip(self, fabric: Fabric, height: float) -> float:
        """The length of the longest strip of this height that the fabric gives."""
        return self.width_of(fabric)

    def fits(self, fabric: Fabric, width: float, height: float) -> bool:
        """Whether the rectangle comes in one piece from the fabric, or from its precut if it has one."""
        return max(width, height) <= self.width_of(fabric) + EPSILON

    @staticmethod
    def of(
        size: Dimensions, method: Method, exact: bool, fabric_width: Length | None, binding_width: Length | None
    ) -> "Settings":
        system, seam = size.system, size.seam.mm
        width = fabric_width.mm if fabric_width else system.pick(105, 40)
        if not _NARROWEST_FABRIC <= width <= _WIDEST_FABRIC:
            raise InputError(
                f"a fabric width of {fabric_width} cannot be used. Give 20 cm to 4 m, such as 105cm or 40in."
            )
        binding = binding_width.mm if binding_width else max(system.pick(6, 2.25), _DOUBLE_FOLD * seam)
        if binding < _SINGLE_FOLD * seam - EPSILON:
            least = Length(round_up(_SINGLE_FOLD * seam, system.step), system)
            raise InputError(
                f"binding strips of {binding_width} cannot wrap {size.seam} seams. Use {least.typed} or more."
            )
        if binding > width / 3:
            raise InputError(
                f"binding strips of {system.show(binding)} are too wide to join from fabric {system.show(width)} wide. "
                "Give a smaller binding width or a larger fabric width."
            )
        binding = round_up(binding, system.step)
        # A traced template needs all of its allowance, so hand piecing is never cut exact.
        exact = exact and method is not Method.HAND
        return Settings(
            method, exact, round_down(width, system.step), binding, binding >= _DOUBLE_FOLD * seam - EPSILON
        )
