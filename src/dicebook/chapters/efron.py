"""The sums and figures of docs/efron.md."""

from dicebook.authoring.values import say
from dicebook.chapters.shared.circles import best_link, weakest_link
from dicebook.chapters.shared.matches import match_table, undrawn_chance
from dicebook.chapters.shared.mirror import mirrored
from dicebook.chapters.shared.printable import printable_dice
from dicebook.core.catalogue import catalogue_set
from dicebook.core.dice.diceset import NamedDie, links
from dicebook.core.dice.duel import duel
from dicebook.core.dice.match import match_lost, ordinary_luck, wins_between
from dicebook.core.wording import percent
from dicebook.figures.face_stacks import face_stacks
from dicebook.figures.kit.boxes import Box, draw_boxes
from dicebook.figures.kit.canvas import WIDTH, canvas, draw_divider
from dicebook.figures.kit.marks import label
from dicebook.figures.kit.palette import RULE, SOFT, shades
from dicebook.figures.kit.svg import Picture, picture
from dicebook.figures.kit.tiles import draw_rivals
from dicebook.wording import wording

_labels = wording("labels")
__all__ = [
    "arrows_turned",
    "best_link",
    "exactly_ten",
    "face_stacks",
    "four_links",
    "high",
    "link_rows",
    "low",
    "match_scores",
    "match_table",
    "mirror_swaps_a_with_c",
    "printable_dice",
    "twice_as_often",
    "weakest_link",
    "wins_between",
]

A, B, C, D = catalogue_set("efron").values()
four_links = links([A, B, C, D])
low, high = ordinary_luck(duel(A, B).win, 15)
exactly_ten = wins_between(duel(A, B).win, 15, 10, 10)

_GROUND, _TALLEST = 40, 120


def twice_as_often() -> bool:
    return all(duel(*link).wins == 2 * duel(*link).losses for link in four_links)


def arrows_turned(copies: int) -> int:
    return sum(duel(*link, copies).verdict == "second" for link in four_links)


def link_rows() -> list[list[object]]:
    """Each link's chance with one die each, two and three."""
    return [
        [say("{} v {}", *link), *(duel(*link, copies).win for copies in (1, 2, 3))] for link in four_links
    ]


def mirror_swaps_a_with_c() -> bool:
    return mirrored(catalogue_set("efron")) == [C, B, A, D]


def match_scores(first: NamedDie, second: NamedDie, rolls: int) -> Picture:
    """For an odd number of rolls, between dice that cannot draw."""
    chance = undrawn_chance(first, second)
    scores = [wins_between(chance, rolls, wins, wins) for wins in range(rolls + 1)]
    lost, pitch, top = match_lost(chance, rolls), WIDTH / len(scores), _GROUND + _TALLEST + 30
    axes = canvas(top)
    axes.plot([0, WIDTH], [_GROUND] * 2, c=RULE, lw=1)
    for wins, score in enumerate(scores):
        shade = shades((first if 2 * wins > rolls else second).colour)
        bar = Box(pitch * wins + 2, _GROUND, pitch - 4, _TALLEST * float(score / max(scores)))
        draw_boxes(axes, [bar], shade.fill, shade.line)
        label(axes, pitch * (wins + 0.5), _GROUND - 11, str(wins), size=12, color=SOFT)
    draw_divider(axes, WIDTH / 2, _GROUND, top - 2)
    ahead = (
        (die, _labels("ahead by chance", die=die, chance=percent(share, 1)))
        for die, share in ((second, lost), (first, 1 - lost))
    )
    draw_rivals(axes, WIDTH / 2, top - 10, *ahead)
    label(axes, WIDTH / 2, 9, _labels("rolls won", die=first), color=SOFT)
    return picture(axes)
