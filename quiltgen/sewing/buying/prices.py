"""What a length of fabric costs, in the terms by which layouts are compared."""

from dataclasses import dataclass

from quiltgen.model.lengths import EPSILON, System, round_up
from quiltgen.sewing.stock import straightening

_STRAIGHTENING_SHARE = 0.015  # a long run of strips drifts, and is straightened again


@dataclass(frozen=True)
class Shop:
    """Fabric is sold in steps, so layouts of different lengths can cost the same."""

    system: System
    spare: float = 0

    @property
    def step(self) -> float:
        return self.system.pick(10, 4.5)

    @property
    def straightening(self) -> float:
        return straightening(self.system)

    def needed(self, length: float) -> float:
        """With what is to spare, and what straightening takes."""
        return length * (1 + self.spare) + max(self.straightening, length * _STRAIGHTENING_SHARE)

    def cost(self, length: float) -> float:
        """The length to buy."""
        return round_up(self.needed(length), self.step) if length else 0

    def bare_cost(self, length: float) -> float:
        """The length to buy where no edge has to be straightened."""
        return round_up(length * (1 + self.spare), self.step)

    def cheaper(self, length: float) -> float:
        """The greatest length that costs less."""
        bought = self.cost(length) - self.step
        return self.room_in(bought, bought - self.straightening)

    def room_in(self, whole: float, straightened: float) -> float:
        """The longest layout that a length of fabric holds."""
        return min(straightened / (1 + self.spare), whole / (1 + self.spare + _STRAIGHTENING_SHARE))


@dataclass(frozen=True)
class Owned:
    """A piece that is there already: all that matters is whether a layout fits it."""

    length: float
    step: float  # of the shop, by which layouts that do not fit are weighed against their trouble

    def cost(self, length: float) -> float:
        return 0 if length <= self.length + EPSILON else length

    def cheaper(self, length: float) -> float:
        return self.length if self.cost(length) else 0


Price = Shop | Owned
