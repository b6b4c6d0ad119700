"""The sums and figures of docs/together.md."""

from fractions import Fraction
from itertools import combinations
from math import prod

from dicebook.authoring.exhibits import figure, live
from dicebook.core.dice.contest import contest
from dicebook.core.dice.diceset import DiceSet
from dicebook.core.dice.die import Die
from dicebook.core.dice.keeping import keep
from dicebook.core.dice.tournament import Tournament
from dicebook.core.wording import number, percent
from dicebook.document.errors import Mistake
from dicebook.document.nodes import Node
from dicebook.figures.kit.boxes import Box, draw_boxes
from dicebook.figures.kit.canvas import WIDTH, canvas
from dicebook.figures.kit.marks import label
from dicebook.figures.kit.palette import INK, PAPER, RULE, SOFT, WASH, shades
from dicebook.figures.kit.svg import Picture, picture
from dicebook.figures.kit.tiles import draw_name
from dicebook.wording import wording

__all__ = [
    "all_level",
    "fair_in_any_company",
    "fair_race",
    "games_in",
    "one_of_two",
    "place_bars",
    "race",
    "winning_faces",
]

_words = wording("race")
_LEFT, _RIGHT, _HEAD, _ROW, _BAR = 52, 40, 20, 30, 22


def games_in(dice: DiceSet) -> int:
    return prod(die.sides for die in dice.values())


def all_level(dice: DiceSet) -> bool:
    return not Tournament(dice).arrows


def fair_in_any_company(dice: DiceSet) -> bool:
    groups = (group for size in range(2, len(dice) + 1) for group in combinations(dice.values(), size))
    return all(contest(group).fair == "order" for group in groups)


def one_of_two(dice: DiceSet, higher: bool) -> DiceSet:
    """Each die rolled twice, with one roll kept."""
    return DiceSet.of({name: keep(die, 2, 1, higher, lambda _: None) for name, die in dice.items()})


def winning_faces(dice: DiceSet) -> list[list[object]]:
    """From the highest down, each face that can win: its die, and the games that it wins as a product."""
    rows: list[list[object]] = []
    owned = [(face, die) for die in dice.values() for face in die.weights]
    for face, owner in sorted(owned, key=lambda pair: -pair[0]):
        sides = [
            die.weights[face] if die is owner else sum(other < face for other in die.faces)
            for die in dice.values()
        ]
        if prod(sides):
            rows.append([face, owner, f"{' × '.join(map(str, sides))} = {prod(sides)}"])
    return rows


def race(dice: DiceSet) -> Node:
    _refuse_ties(dice)
    return live("race", figure(_top_bars(dice)), dice=dice)


def fair_race(dice: DiceSet) -> Node:
    return live("fairRace", figure(place_bars(dice)), dice=dice)


def place_bars(dice: DiceSet) -> Picture:
    """For three dice, the games in which each comes top, in the middle and bottom."""
    _refuse_ties(dice)
    games, described = games_in(dice), []
    axes = canvas(_HEAD + _ROW * len(dice))
    unit = (WIDTH - _LEFT - 1) / games
    for name, x, align in (("top", 0, "left"), ("middle", games / 2, "center"), ("bottom", games, "right")):
        label(axes, _LEFT + unit * x, _ROW * len(dice) + 10, _words(name), ha=align, color=SOFT)
    for row, (die, standing) in enumerate(zip(dice.values(), contest(dice), strict=True)):
        top, bottom = (int(games * chance) for chance in standing)
        middle, shade, y = games - top - bottom, shades(die.colour), _ROW * (len(dice) - row - 0.5)
        draw_name(axes, 0, y, die, ha="left")
        for start, count, fill, edge, ink in (
            (top, middle, WASH, RULE, SOFT),
            (0, top, shade.fill, shade.line, shade.on),
            (top + middle, bottom, PAPER, shade.line, shade.line),
        ):
            if count:
                draw_boxes(axes, [Box(_LEFT + unit * start, y - _BAR / 2, unit * count, _BAR)], fill, edge)
                label(axes, _LEFT + unit * (start + count / 2), y, str(count), color=ink, weight="bold")
        described.append(_words("places", die=die, top=top, middle=middle, bottom=bottom))
    return picture(axes, "", "; ".join(described) + ".")


def _top_bars(dice: DiceSet) -> Picture:
    chances: dict[Die, Fraction] = dict(zip(dice.values(), contest(dice).top, strict=True))
    axes = canvas(_ROW * len(dice))
    full = WIDTH - _LEFT - _RIGHT
    for row, die in enumerate(dice.values()):
        shade, y = shades(die.colour), _ROW * (len(dice) - row - 0.5)
        draw_name(axes, 0, y, die, ha="left")
        draw_boxes(axes, [Box(_LEFT, y - _BAR / 2, full, _BAR)], WASH)
        draw_boxes(axes, [Box(_LEFT, y - _BAR / 2, full * float(chances[die]), _BAR)], shade.fill, shade.line)
        label(axes, WIDTH, y, percent(chances[die]), ha="right", color=INK, weight="bold")
    described = (_words("top described", die=die, chance=number(chances[die])) for die in dice.values())
    return picture(axes, "", "; ".join(described) + ".")


def _refuse_ties(dice: DiceSet) -> None:
    for one, other in combinations(dice.values(), 2):
        if one.weights.keys() & other.weights.keys():
            raise Mistake(f"{one} and {other} share a face, and this figure has no rule for a tie.")
