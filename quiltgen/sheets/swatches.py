"""How a fabric is shown and named. In print, fabrics have numbers and shapes have letters."""

from quiltgen.drawing.model import BLACK, Item, Style, box, label
from quiltgen.model.colors import Fabric
from quiltgen.model.translation import _, ngettext
from quiltgen.model.words import capitalized
from quiltgen.sewing.public import Plan
from quiltgen.sheets.picture import ink_on
from quiltgen.typesetting.flow import Panel

_MOST_PRINTS_SHOWN = 6


def called(plan: Plan, fabric: Fabric) -> str:
    """Return a fabric's name for use within a sentence, such as "cream (fabric 3)"."""
    return _("{fabric} (fabric {number})").format(fabric=fabric.label, number=plan.numbers[fabric])


def fabric_name(plan: Plan, fabric: Fabric) -> str:
    """Return a fabric's name for a list or a heading, with what the shop calls it."""
    pattern, name = plan.quilt.pattern, capitalized(fabric.label)
    supply = pattern.supply(fabric)
    if supply.prints > 1:
        words = ngettext("{fabric}, {count} print", "{fabric}, {count} assorted prints", supply.prints)
        name = words.format(fabric=name, count=supply.prints)
    elif supply.assorted:
        name = _("{fabric}, assorted").format(fabric=name)
    return f"{name} ({real})" if (real := pattern.real_name(fabric)) else name


def swatch(plan: Plan, fabric: Fabric, height: float = 6) -> Panel:
    """Return a patch of the fabric's shade with its number on it. A band below shows the shades of its prints."""
    pattern, number, width = plan.quilt.pattern, str(plan.numbers[fabric]), height * 1.3
    shade, prints = pattern.shade(fabric), pattern.print_shades(fabric)[:_MOST_PRINTS_SHOWN]
    band, stripe = 0.27 * height if len(prints) > 1 else 0, width / len(prints)
    size = (height - band / 2) * (0.56 if len(number) < 3 else 0.48)
    items: list[Item] = [
        box(0, 0, width, height, Style(shade)),
        *(box(n * stripe, height - band, stripe, band, Style(each)) for n, each in enumerate(prints) if band),
        box(0, 0, width, height, Style(None, BLACK, 0.15)),
        label((width / 2, (height - band) / 2), number, size, ink_on(shade), bold=True),
    ]
    return Panel(width, height, items)
