"""The color formulas, held against coloraide."""

import subprocess
import sys
from itertools import product

import pytest
from coloraide.everything import ColorAll

from quiltgen.model.vision import COLOR_BLINDNESS, as_seen, din99o

SHADES = ["#" + bytes(values).hex() for values in product((0, 3, 11, 47, 90, 128, 171, 214, 255), repeat=3)]


def test_din99o():
    for shade in SHADES:
        assert din99o(shade) == pytest.approx(ColorAll(shade).convert("din99o").coords(), abs=1e-6)


@pytest.mark.parametrize("vision", COLOR_BLINDNESS)
def test_color_blindness(vision):
    expected = [ColorAll(shade).filter(vision).convert("srgb").to_string(hex=True, fit="clip") for shade in SHADES]
    assert [as_seen(shade, vision) for shade in SHADES] == expected


def test_checking_a_layout_loads_no_color_library():
    script = "import sys, quiltgen; quiltgen.verify(quiltgen.load('classic')); print('coloraide' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
