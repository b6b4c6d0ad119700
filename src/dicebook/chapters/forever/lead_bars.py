"""The chance of each lead, as bars, to show where 0 cuts them as n goes up."""

from collections.abc import Sequence

from dicebook.core.dice.diceset import NamedDie
from dicebook.core.dice.die import difference
from dicebook.core.dice.lattice import lattice
from dicebook.core.wording import number
from dicebook.figures.kit.boxes import Box, draw_boxes
from dicebook.figures.kit.canvas import WIDTH, canvas, draw_divider
from dicebook.figures.kit.marks import label
from dicebook.figures.kit.palette import PAPER, SOFT, shades
from dicebook.figures.kit.svg import Picture, picture
from dicebook.figures.kit.tiles import draw_rivals
from dicebook.wording import wording

_labels = wording("labels")
_BARS_EACH_SIDE = 5
_TALLEST, _ROW, _HEAD = 62, 96, 22


def lead_bars(first: NamedDie, second: NamedDie, copies: Sequence[int]) -> Picture:
    lead = difference(first, second)
    _, step = lattice(lead)
    bar = WIDTH / (2 * _BARS_EACH_SIDE + 1)
    height = _HEAD + _ROW * len(copies)
    axes = canvas(height)
    draw_rivals(
        axes,
        WIDTH / 2,
        height - 9,
        (second, _labels("wins", die=second)),
        (first, _labels("wins", die=first)),
    )
    for row, n in enumerate(copies):
        ground = height - _HEAD - _ROW * row - _TALLEST - 8
        leads = {
            total: ways for total, ways in (n @ lead).weights.items() if abs(total) <= step * _BARS_EACH_SIDE
        }
        for total, ways in leads.items():
            x, tall = WIDTH / 2 + bar * total / step, _TALLEST * ways / max(leads.values())
            fill = shades((first if total > 0 else second).colour).fill if total else PAPER
            box = Box(x - bar / 2, ground, bar, tall)
            # One side is paler, so that a sliver across the line shows without colour.
            draw_boxes(axes, [box], fc=fill, ec=PAPER if total else SOFT, alpha=0.45 if total < 0 else 1)
            label(axes, x, ground - 12, number(total), size=12, color=SOFT)
        draw_divider(axes, WIDTH / 2, ground - 3, ground + _TALLEST + 6)
        label(axes, 0, ground + _TALLEST - 8, f"n = {n}", ha="left", weight="bold")
    return picture(axes)
