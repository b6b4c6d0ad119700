"""Names in a ring, for a pupil to join with arrows."""

from collections.abc import Sequence

from dicebook.core.wording import listed
from dicebook.figures.kit.canvas import boxed_label, canvas
from dicebook.figures.kit.palette import INK
from dicebook.figures.kit.points import draw_arrow, ring_points
from dicebook.figures.kit.svg import Picture, picture
from dicebook.wording import wording

_words = wording("worksheets")
_TYPE_SIZE = 16


def ring(names: Sequence[str], arrows: Sequence[tuple[str, str]] = ()) -> Picture:
    """Each of the `arrows` is a winner and a loser."""
    places = ring_points(len(names), radius=44 + 10 * len(names))
    half_width = max(place.real for place in places) + 14 + 5 * max(map(len, names))
    bottom, top = min(place.imag for place in places) - 18, max(place.imag for place in places) + 18
    axes = canvas(top - bottom, 2 * half_width)
    spots = [place + complex(half_width, -bottom) for place in places]
    for name, spot in zip(names, spots, strict=True):
        boxed_label(axes, spot.real, spot.imag, name, INK, size=_TYPE_SIZE, weight="bold")
    for winner, loser in arrows:
        start, end = spots[names.index(winner)], spots[names.index(loser)]
        draw_arrow(axes, _edge(winner, start, end), _edge(loser, end, start), INK)
    drawn = [_words("arrow", winner=winner, loser=loser) for winner, loser in arrows]
    if not drawn:
        return picture(axes, "", _words("empty ring", names=listed(names)))
    return picture(axes, "", _words("joined ring", names=listed(names), arrows=listed(drawn)))


def _edge(name: str, spot: complex, towards: complex) -> complex:
    """Where a line from a name's spot comes clear of the box round the name."""
    way = towards - spot
    return spot + way / max(abs(way.real) / (14 + 4.5 * len(name)), abs(way.imag) / 19)
