"""Axes for a share of the games against the number of dice, with the half that decides who beats whom."""

from fractions import Fraction

from matplotlib.axes import Axes

from dicebook.core.wording import percent
from dicebook.figures.kit.canvas import chart
from dicebook.figures.kit.palette import SOFT
from dicebook.wording import wording

_labels = wording("labels")


def share_axes(height: float) -> Axes:
    axes = chart(height, right=14, top=22)
    axes.set(xlabel=_labels("copies axis"))
    mark_quarters(axes)
    axes.axhline(0.5, c=SOFT, lw=1.2, ls="--")
    return axes


def mark_quarters(axes: Axes) -> None:
    """Make the upright axis a share, from none to all."""
    quarters = [Fraction(quarter, 4) for quarter in range(5)]
    axes.set_ylim(0, 1)
    axes.set_yticks([float(share) for share in quarters], [percent(share) for share in quarters])
