"""A set's faces, drawn as dice."""

from matplotlib.axes import Axes

from dicebook.core.dice.diceset import DiceSet
from dicebook.core.wording import listed, number
from dicebook.figures.kit.canvas import WIDTH, canvas
from dicebook.figures.kit.marks import draw_dot, label
from dicebook.figures.kit.palette import SOFT, shades
from dicebook.figures.kit.svg import Picture, drawn_once, picture
from dicebook.figures.kit.tiles import draw_name, draw_tile
from dicebook.wording import wording

_words = wording("figures")
# Pips come in opposite pairs, in this order, with one in the middle for an odd number.
_PIP_PAIRS = ((1, 1), (1, -1), (1, 0), (0, 1))
_MOST_PIPS = 2 * len(_PIP_PAIRS) + 1
_PER_ROW = 6


@drawn_once
def dice_faces(dice: DiceSet) -> Picture:
    with_pips = all(0 <= face <= _MOST_PIPS for die in dice.values() for face in die.weights)
    names_width = 14 + 9 * max(map(len, dice))
    pitch = min((WIDTH - names_width) / _PER_ROW, 48)
    left = (WIDTH - names_width - pitch * min(_PER_ROW, max(die.sides for die in dice.values()))) / 2
    row_height = pitch + (20 if with_pips else 2)
    rows = [(die, start) for die in dice.values() for start in range(0, die.sides, _PER_ROW)]
    axes = canvas(row_height * len(rows))
    for row, (die, start) in enumerate(rows):
        y = row_height * (len(rows) - row) - pitch / 2
        if start == 0:
            draw_name(axes, left, y, die, ha="left", size=15)
        for place, face in enumerate(die.faces[start : start + _PER_ROW]):
            x = left + names_width + pitch * (place + 0.5)
            draw_tile(axes, x, y, pitch - 6, die, "" if with_pips else number(face))
            if with_pips:
                _draw_pips(axes, x, y, pitch - 6, face, shades(die.colour).on)
    described = (_words("has faces", die=die, faces=listed(map(number, die.faces))) for die in dice.values())
    return picture(axes, _words("faces caption"), "; ".join(described) + ".")


def _draw_pips(axes: Axes, x: float, y: float, size: float, face: int, colour: str) -> None:
    """With their number underneath."""
    label(axes, x, y - size / 2 - 9, number(face), color=SOFT, size=12)
    spots = [(side * across, side * up) for across, up in _PIP_PAIRS[: face // 2] for side in (1, -1)]
    spots += [(0, 0)] * (face % 2)
    for across, up in spots:
        draw_dot(axes, x + 0.26 * size * across, y + 0.26 * size * up, 0.17 * size, colour)
