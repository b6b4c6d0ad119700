"""The long run: one seeded run of rolls, closing in on the exact chance inside the band of ordinary luck."""

from fractions import Fraction
from itertools import accumulate
from random import Random

from dicebook.core.dice.diceset import NamedDie
from dicebook.core.dice.duel import duel
from dicebook.core.dice.match import ordinary_luck
from dicebook.core.wording import dice_each, number, percent
from dicebook.figures.kit.canvas import chart
from dicebook.figures.kit.marks import label
from dicebook.figures.kit.palette import INK, SOFT, shades
from dicebook.figures.kit.share_axes import mark_quarters
from dicebook.figures.kit.svg import Picture, drawn_once, picture
from dicebook.wording import wording

_words = wording("figures")
_DECADES = 3
_ROLLS = 10**_DECADES


@drawn_once
def long_run(first: NamedDie, second: NamedDie, copies: int = 1) -> Picture:
    chance, shade = duel(first, second, copies).win, shades(first.colour)
    axes = chart(240, right=22, top=8)
    decades = [10**power for power in range(_DECADES + 1)]
    axes.set(xscale="log", xlim=(1, _ROLLS), xlabel=_words("rolls axis"))
    axes.minorticks_off()
    axes.set_xticks(decades, [number(rolls) for rolls in decades])
    mark_quarters(axes)

    lengths = _spread(per_decade=10)
    edges = ([wins / rolls for wins in ordinary_luck(chance, rolls)] for rolls in lengths)
    fewest, most = zip(*edges, strict=True)
    axes.fill_between(lengths, fewest, most, fc=shade.fill, alpha=0.18, lw=0)
    corner = 0.125 if chance > 0.5 else 0.875
    label(axes, _ROLLS, corner, _words("band"), ha="right", size=12, color=SOFT)
    axes.axhline(float(chance), c=INK, lw=1.2, ls="--")
    clear_of_band = float(chance) + (-0.13 if chance > 0.8 else 0.13)
    label(axes, _ROLLS, clear_of_band, _words("exactly", chance=chance), ha="right", weight="bold")

    wins, lengths = _wins_so_far(first, second, copies), _spread(per_decade=60)
    axes.plot(lengths, [wins[rolls - 1] / rolls for rolls in lengths], c=shade.line, clip_on=False)
    run = {"first": first, "second": second, "each": dice_each(copies), "rolls": number(_ROLLS)}
    share = percent(Fraction(wins[-1], _ROLLS), 1)
    described = _words("run described", **run, share=share, chance=percent(chance, 1))
    return picture(axes, _words("run caption", **run), described)


def _spread(per_decade: int) -> list[int]:
    """Numbers of rolls that are evenly spaced along the axis."""
    return sorted({round(10 ** (step / per_decade)) for step in range(_DECADES * per_decade + 1)})


def _wins_so_far(first: NamedDie, second: NamedDie, copies: int) -> list[int]:
    luck = Random(1)

    def total(die: NamedDie) -> int:
        return sum(luck.choices(list(die.weights), list(die.weights.values()), k=copies))

    return list(accumulate(int(total(first) > total(second)) for _ in range(_ROLLS)))
