"""A race between two coins: the chaser's extra heads as bars, and the head start as a fence among them."""

from collections.abc import Sequence
from fractions import Fraction

from matplotlib.axes import Axes

from dicebook.core.dice.diceset import NamedDie
from dicebook.core.dice.die import difference
from dicebook.core.dice.duel import duel
from dicebook.core.wording import dice_each, number, percent
from dicebook.figures.kit.boxes import Box, draw_boxes
from dicebook.figures.kit.canvas import WIDTH, canvas, draw_divider
from dicebook.figures.kit.marks import label
from dicebook.figures.kit.palette import RULE, SOFT, WASH, shades
from dicebook.figures.kit.svg import Picture, picture
from dicebook.figures.kit.tiles import draw_rivals
from dicebook.proofs.coins import coin, head_start
from dicebook.wording import wording

_words = wording("coins")
_ROW, _HEAD, _FOOT = 112, 4, 18
_CERTAINTY, _BAR = 130, 12
"""The height of a bar that is certain, and the width of any bar."""


def fences(first: NamedDie, second: NamedDie, copies: Sequence[int]) -> Picture:
    axes = canvas(_HEAD + _ROW * len(copies) + _FOOT)
    pitch = (WIDTH - 30) / (2 * max(copies))
    names, described = {"first": first, "second": second}, []
    for row, n in enumerate(copies):
        ground = _FOOT + _ROW * (len(copies) - row - 1) + 22
        fence, game = head_start(first, second) * n, duel(first, second, n)
        _draw_bars(axes, first, second, n, ground, pitch)
        x, y = WIDTH / 2 + pitch * float(fence), ground + _ROW - 36
        draw_divider(axes, x, ground, y + 7)
        label(axes, 0, y, f"n = {n}", ha="left", weight="bold")
        draw_rivals(
            axes, x, y, (first, f"{first} {percent(game.win)}"), (second, f"{second} {percent(game.loss)}")
        )
        shares = {"win": percent(game.win), "loss": percent(game.loss)}
        described.append(_words("fence described", each=dice_each(n), fence=fence, **names, **shares))
    label(axes, WIDTH / 2, 8, _words("fence axis", **names), color=SOFT)
    return picture(axes, _words("fence", **names), " ".join(described))


def _draw_bars(axes: Axes, first: NamedDie, second: NamedDie, n: int, ground: float, pitch: float) -> None:
    leads = n @ difference(first, second)
    axes.plot([0, WIDTH], [ground] * 2, c=RULE, lw=1)
    for lead, ways in leads.weights.items():
        extra = head_start(first, second) * n - Fraction(lead, coin(first).jump)
        x, shade = WIDTH / 2 + pitch * float(extra), shades((first if lead > 0 else second).colour)
        bar = Box(x - _BAR / 2, ground, _BAR, _CERTAINTY * ways / leads.sides)
        draw_boxes(axes, [bar], *((shade.fill, shade.line) if lead else (WASH, SOFT)))
        label(axes, x, ground - 11, number(extra), size=12, color=SOFT)
