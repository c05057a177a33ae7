import pytest

from quiltgen import InputError
from quiltgen.model.lengths import System, parse_length, parse_size


@pytest.mark.parametrize(
    ("text", "mm"),
    [
        *[(text, 460) for text in ("46cm", "46 CM", "460 mm", "0.46m", " 46\u00a0cm ", "46 centimetres")],
        *[(text, 457.2) for text in ("18in", '18"', "18″", "18”", "18''", "18 inches", "18 in.", "1.5ft")],
        *[(text, 469.9) for text in ('18 1/2"', "18½in", "18 ½ in", "18-1/2in", "18.5in")],
        ("45,5cm", 455),
        ('18,11"', 459.994),
        ("1/4in", 6.35),
        ("¼″", 6.35),
        (".75cm", 7.5),
    ],
)
def test_lengths_are_read_as_people_type_them(text, mm):
    assert parse_length(text).mm == pytest.approx(mm)


@pytest.mark.parametrize("text", ["46 x 50 cm", "46cm×50cm", "46X50cm", "46 by 50 cm", "46cm x 50", "460mm * 50cm"])
def test_two_lengths_may_share_a_unit(text):
    size = parse_size(text)
    assert (size.width.mm, size.height.mm) == (460, 500)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("46", "46cm or 46in"),
        ("", "not a length"),
        ("-46cm", "not a length"),
        ("nan cm", "not a length"),
        ("1e3cm", "not a length"),
        ("0cm", "above zero"),
        ("1/0in", "divides by zero"),
        ("46kg", "unknown unit"),
        ("1,000mm", "two ways"),
        ("46cm x 18in", "mixes"),
    ],
)
def test_a_bad_length_is_explained(text, advice):
    with pytest.raises(InputError, match=advice):
        parse_size(text)


@pytest.mark.parametrize(("inches", "shown"), [(2.875, "2⅞″"), (0.25, "¼″"), (3, "3″"), (1.1875, "1 3/16″")])
def test_inches_are_shown_as_fractions(inches, shown):
    assert System.INCHES.show(inches * 25.4) == shown
