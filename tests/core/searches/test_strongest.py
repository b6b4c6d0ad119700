from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import cos, pi
from operator import ge

import pytest

from dicebook import load_set
from dicebook.core.errors import InputError
from dicebook.core.searches.strongest import _spiral, _within_reach, strongest_circle, unavoidable_losses

PUBLISHED = {3: [5, 9, 15, 21, 29, 39, 48, 60], 4: [5, 10, 16, 24]}
SMALL = [(3, 3), (3, 4), (3, 5), (3, 6), (4, 3), (4, 4), (5, 3)]


def wins(first, second):
    return sum(a > b for a in first for b in second)


def links(dice):
    return list(zip(dice, [*dice[1:], dice[0]], strict=True))


@cache
def wins_of_every_order(dice, sides):
    """Each link's wins, for every order of the faces but those that another order betters on the way."""
    states = {(0,) * dice: {(0,) * dice}}
    for _ in range(dice * sides):
        earlier, states = states, {}
        for placed, totals in earlier.items():
            kept = []
            for total in sorted(totals, reverse=True):  # so that any which betters it has come first
                if not any(all(map(ge, other, total)) for other in reversed(kept)):
                    kept.append(total)
            for die in (die for die in range(dice) if placed[die] < sides):
                grown = states.setdefault(added(placed, die, 1), set())
                grown.update(added(total, die, placed[(die + 1) % dice]) for total in kept)
    return states[(sides,) * dice]


def added(numbers, place, amount):
    return (*numbers[:place], numbers[place] + amount, *numbers[place + 1 :])


@pytest.mark.parametrize("dice", PUBLISHED)
def test_the_known_optima(dice):
    sizes = range(3, 3 + len(PUBLISHED[dice]))
    assert [strongest_circle(dice, sides).weakest * sides**2 for sides in sizes] == PUBLISHED[dice]


@pytest.mark.parametrize(("dice", "sides"), SMALL)
def test_the_optimum_is_the_best_of_every_order(dice, sides):
    best = max(map(min, wins_of_every_order(dice, sides)))
    assert strongest_circle(dice, sides).weakest == Fraction(best, sides**2)


@pytest.mark.parametrize(("dice", "sides"), SMALL)
def test_whatever_any_order_wins_on_each_link_a_spiral_wins_too(dice, sides):
    for totals in wins_of_every_order(dice, sides):
        spare = tuple(sides**2 - won for won in reversed(totals))
        assert any(_spiral((sides,) * dice, spare[start:] + spare[:start]) for start in range(dice))


@pytest.mark.parametrize("left", [(1, 2, 3), (3, 2, 1), (4, 1, 3), (2, 4, 4), (1, 3, 2, 2), (2, 1, 1, 2, 1)])
def test_no_position_that_can_be_finished_is_given_up(left):
    def losses(left):
        """Of every order. A face loses to all that the die before its own has left."""
        if not any(left):
            return {left}
        return {
            added(rest, die, left[die - 1])
            for die in range(len(left))
            if left[die]
            for rest in losses(added(left, die, -1))
        }

    assert all(_within_reach(left, spare) for spare in losses(left))
    assert not _within_reach(left, (0,) * len(left))


def test_shared_faces_do_no_better():
    dice = list(combinations_with_replacement(range(6), 3))
    won = {pair: wins(*pair) for pair in product(dice, repeat=2)}
    best = max(min(won[a, b], won[b, c], won[c, a]) for a, b, c in product(dice, repeat=3))
    assert strongest_circle(3, 3).weakest == Fraction(best, 9)


@pytest.mark.parametrize(("dice", "sides"), [*product([3, 4, 5, 6, 9, 100], [3, 6, 7, 12]), (3, 60), (7, 20)])
def test_the_dice_reach_the_optimum_and_keep_under_the_published_bound(dice, sides):
    circle = strongest_circle(dice, sides)
    faces = [die.faces for die in circle.dice.values()]
    assert [len(die) for die in faces] == [sides] * dice
    assert Fraction(min(wins(*link) for link in links(faces)), sides**2) == circle.weakest
    assert 1 / 2 < circle.weakest <= 1 - 1 / (4 * cos(pi / (dice + 2)) ** 2) + 1e-12


def test_the_search_finds_efrons_dice():
    assert dict(strongest_circle(4, 6).dice) == dict(load_set("efron"))


@pytest.mark.parametrize("sides", [1, 2, 3, 4])
def test_the_die_with_the_lower_middle_face_has_unavoidable_losses(sides):
    dice = list(combinations_with_replacement(range(4), sides))
    middle = (sides - 1) // 2
    most = max(wins(a, b) for a, b in product(dice, repeat=2) if a[middle] <= b[middle])
    assert unavoidable_losses(sides) == sides**2 - most


def test_two_sided_dice_never_form_a_circle_even_with_draws():
    dice = list(combinations_with_replacement(range(6), 2))
    assert not any(all(wins(a, b) > wins(b, a) for a, b in links(trio)) for trio in product(dice, repeat=3))


@pytest.mark.parametrize(
    ("dice", "sides", "cause"),
    [
        (2, 6, "at least 3 dice"),
        (-1, 6, "at least 3 dice"),
        (3, 2, "at least 3 sides"),
        (3, 61, "for 3 dice the limit is 60"),
        (5, 31, "for 5 dice the limit is 30"),
        (8, 10**9, "for 8 dice the limit is 20"),
        (101, 6, "the limit is 100"),
    ],
)
def test_sizes_that_cannot_be_searched_are_refused(dice, sides, cause):
    with pytest.raises(InputError, match=cause):
        strongest_circle(dice, sides)
