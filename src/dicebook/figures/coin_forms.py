"""Each die as a number plus a coin, the coin shaded by its chance of heads."""

from collections.abc import Sequence

from matplotlib.patches import Circle, Wedge

from dicebook.core.dice.diceset import NamedDie
from dicebook.core.wording import number
from dicebook.figures.kit.canvas import canvas
from dicebook.figures.kit.marks import label
from dicebook.figures.kit.palette import PAPER, SOFT, shades
from dicebook.figures.kit.svg import Picture, picture
from dicebook.figures.kit.tiles import draw_name, draw_tile
from dicebook.proofs.coins import coin
from dicebook.wording import wording

_labels = wording("labels")
_words = wording("coins")
_ROW, _RADIUS, _COIN = 60, 25, 212


def coin_forms(dice: Sequence[NamedDie]) -> Picture:
    axes = canvas(_ROW * len(dice))
    described = []
    for row, die in enumerate(dice):
        form, shade, y = coin(die), shades(die.colour), _ROW * (len(dice) - row - 0.5)
        draw_name(axes, 4, y, die, ha="left")
        label(axes, 58, y, "=", size=18)
        draw_tile(axes, 92, y, 36, die, number(form.low))
        label(axes, 148, y, f"+  {form.jump}  ×", size=18)
        axes.add_artist(Circle((_COIN, y), _RADIUS, fc=PAPER, ec=shade.line, lw=2))
        for side in range(die.sides):
            start, fill = 90 + 360 * side / die.sides, shade.fill if side < form.heads * die.sides else "none"
            axes.add_artist(
                Wedge((_COIN, y), _RADIUS, start, start + 360 / die.sides, fc=fill, ec=shade.line, lw=0.6)
            )
        label(
            axes, _COIN + _RADIUS + 10, y, _labels("heads", chance=number(form.heads)), ha="left", color=SOFT
        )
        described.append(_words("coin described", die=die, low=form.low, jump=form.jump, heads=form.heads))
    return picture(axes, _words("coins"), "; ".join(described) + ".")
