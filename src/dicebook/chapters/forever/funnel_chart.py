"""The exact scaled edge at each n, inside the funnel that is proved to hold it."""

from fractions import Fraction
from math import ceil, pi, sqrt

from matplotlib.axes import Axes
from matplotlib.patches import Polygon

from dicebook.core.dice.diceset import NamedDie
from dicebook.core.dice.die import difference
from dicebook.core.dice.series import duels
from dicebook.figures.kit.canvas import chart
from dicebook.figures.kit.marks import label
from dicebook.figures.kit.palette import INK, RULE, SOFT, shades
from dicebook.figures.kit.svg import Picture, picture
from dicebook.figures.kit.tiles import draw_name
from dicebook.proofs.funnel import Funnel
from dicebook.proofs.funnel_costs import FIRST_N
from dicebook.wording import wording

_labels = wording("labels")
_MARKS_ALONG = 40
_OUTLINE_POINTS = 60


def funnel_chart(first: NamedDie, second: NamedDie, hand_over: int, last: int) -> Picture:
    bound = Funnel(difference(first, second))
    centres = [bound.centre(n) for n in range(1, bound.period + 1)]
    margin = 4 * min(abs(centre) for centre in centres)
    shown = [Fraction(), *centres]
    axes = chart(280, left=58, top=22, right=14)
    bottom, top = float(min(shown) - margin), float(max(shown) + margin)
    axes.set(xlim=(0, last), ylim=(bottom, top))
    axes.set(xlabel=_labels("copies axis"), ylabel=_labels("scaled edge"))
    axes.locator_params(nbins=5)
    axes.grid(visible=False)
    _draw_funnels(axes, bound, last)
    axes.axhline(0, c=INK, lw=1)
    axes.axvline(hand_over, ymin=0.1, c=SOFT, lw=1, ls="--")
    label(axes, hand_over, top + 0.04 * (top - bottom), _labels("hand-over at", n=hand_over))
    # Whole periods are marked, so that each remainder keeps its own row of marks.
    stride = bound.period * ceil(last / _MARKS_ALONG / bound.period)
    edges = {
        n: (game.wins - game.losses) / game.total * sqrt(2 * pi * n * bound.moments.v)
        for n, game in enumerate(duels(first, second, last), 1)
        if n >= FIRST_N and n % stride < bound.period
    }
    for die, sign, marker, up in ((first, 1, "^", 0.95), (second, -1, "v", 0.05)):
        theirs = [n for n, edge in edges.items() if edge * sign > 0]
        axes.plot(theirs, [edges[n] for n in theirs], marker, c=shades(die.colour).line, ms=5, mew=0)
        draw_name(axes, last, bottom + up * (top - bottom), die, _labels("ahead", die=die), ha="right")
    return picture(axes)


def _draw_funnels(axes: Axes, bound: Funnel, last: int) -> None:
    """One for each remainder. The points crowd together on the left, where the walls bend most."""
    along = [round(FIRST_N * (last / FIRST_N) ** (j / _OUTLINE_POINTS)) for j in range(_OUTLINE_POINTS + 1)]
    radii = {n: float(bound.radius(n)) for n in along}
    for remainder in range(bound.period):
        centre = float(bound.centre(remainder))
        upper, lower = ([(n, centre + side * radius) for n, radius in radii.items()] for side in (1, -1))
        axes.add_artist(Polygon(upper + lower[::-1], fc=RULE, ec="none"))
