"""Words, tiles and pips, written as SVG's own elements over whatever matplotlib draws.

The book has thousands. matplotlib would spend most of a figure's time measuring them, in a font that never shows.
"""

from collections.abc import Callable
from html import escape
from typing import Literal
from weakref import WeakKeyDictionary

from matplotlib.axes import Axes

from dicebook.figures.kit.palette import INK

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_HALF_A_CAPITAL = 0.38  # in ems

_Element = Callable[[float, float], str]
_marks: WeakKeyDictionary[Axes, list[tuple[float, float, _Element]]] = WeakKeyDictionary()


def label(
    axes: Axes,
    x: float,
    y: float,
    text: str,
    *,
    ha: str = "center",
    size: float = 13,
    color: str = INK,
    weight: str = "",
    style: str = "",
    rotation: Literal[0, 90] = 0,
) -> None:
    """One line of text, centred on a point unless `ha` says otherwise. The options have matplotlib's names."""
    rules = {"font-size": f"{size:.4g}px", "font-weight": weight, "font-style": style, "fill": color}
    look = "".join(f"{name}: {value}; " for name, value in rules.items() if value)

    def element(x: float, y: float) -> str:
        turn = f' transform="rotate(-90 {x:.2f} {y:.2f})"' if rotation else ""
        place = f'x="{x:.2f}" y="{y + _HALF_A_CAPITAL * size:.2f}"{turn}'
        return f'<text style="{look}text-anchor: {_ANCHORS[ha]}" {place}>{escape(text, quote=False)}</text>'

    _add(axes, x, y, element)


def draw_square(axes: Axes, x: float, y: float, size: float, fill: str, edge: str) -> None:
    """With round corners, centred on a point."""
    shape = (
        f'width="{size:.4g}" height="{size:.4g}" rx="{0.17 * size:.1f}" style="fill: {fill}; stroke: {edge}"'
    )
    _add(axes, x, y, lambda x, y: f'<rect x="{x - size / 2:.2f}" y="{y - size / 2:.2f}" {shape}/>')


def draw_dot(axes: Axes, x: float, y: float, size: float, fill: str) -> None:
    _add(axes, x, y, lambda x, y: f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{size / 2:.2f}" fill="{fill}"/>')


def marks_on(axes: Axes, height: float) -> str:
    """In the order of drawing. `height` is the figure's, since SVG measures down from the top."""
    marks = _marks.get(axes, [])
    places = axes.transData.transform([mark[:2] for mark in marks]).tolist() if marks else []
    return "".join(element(x, height - y) for (x, y), (_, _, element) in zip(places, marks, strict=True))


def _add(axes: Axes, x: float, y: float, element: _Element) -> None:
    _marks.setdefault(axes, []).append((x, y, element))
