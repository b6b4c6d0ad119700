"""How often three dice beat each other in a circle: counted for small dice, and sampled for large ones."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, factorial
from random import Random

from dicebook.core.dice.die import Die


@dataclass(frozen=True)
class Census:
    """How many sets of three dice form a circle, form a ranking, or hold a level pair."""

    circles: int
    rankings: int
    level: int

    @property
    def total(self) -> int:
        return self.circles + self.rankings + self.level

    @property
    def share(self) -> Fraction:
        """The share of the sets that are circles."""
        return Fraction(self.circles, self.total)


def census(dice: Sequence[Die]) -> Census:
    """Sort out every choice of three from these dice."""
    beaten = _beaten([die.faces for die in dice])
    beating = [{rival for rival, losers in enumerate(beaten) if die in losers} for die in range(len(dice))]
    arrows = [(winner, loser) for winner, losers in enumerate(beaten) for loser in losers]
    # A circle is met from each of its three arrows, and a ranking only from its top arrow.
    circles = sum(len(beaten[loser] & beating[winner]) for winner, loser in arrows) // 3
    rankings = sum(len(beaten[loser] & beaten[winner]) for winner, loser in arrows)
    return Census(circles, rankings, comb(len(dice), 3) - circles - rankings)


def _beaten(dice: Sequence[Sequence[int]]) -> list[set[int]]:
    """The places of the dice that each die beats. One table a die is far quicker than one duel a pair."""
    numbers = set[int]().union(*dice)
    # For each die, how many more of its faces each number beats than loses to.
    leads = [
        {n: bisect_left(faces, n) + bisect_right(faces, n) - len(faces) for n in numbers} for faces in dice
    ]
    beaten: list[set[int]] = [set() for _ in dice]
    for die, rival in combinations(range(len(dice)), 2):
        if lead := sum(map(leads[rival].__getitem__, dice[die])):
            winner, loser = (die, rival) if lead > 0 else (rival, die)
            beaten[winner].add(loser)
    return beaten


def deals(sides: int) -> int:
    """The ways to share the numbers from 1 to 3 × sides equally among three unnamed dice."""
    return factorial(3 * sides) // factorial(sides) ** 3 // factorial(3)


@cache
def circle_deals(sides: int) -> int:
    """How many of those deals are circles."""
    most_losses = (sides**2 - 1) // 2
    # Deal from the lowest number up. A state is the faces left to each die, then the games each has lost.
    # The die that gets the 1 is called A, and the die that it beats B, so that each circle is met once.
    states = Counter({(sides - 1, sides, sides, sides, 0, 0): 1} if sides <= most_losses else {})
    for _ in range(3 * sides - 1):
        earlier, states = states, Counter()
        for (a, b, c, lost_a, lost_b, lost_c), ways in earlier.items():
            if a and lost_a + b <= most_losses:
                states[a - 1, b, c, lost_a + b, lost_b, lost_c] += ways
            if b and lost_b + c <= most_losses:
                states[a, b - 1, c, lost_a, lost_b + c, lost_c] += ways
            if c and lost_c + a <= most_losses:
                states[a, b, c - 1, lost_a, lost_b, lost_c + a] += ways
    return states.total()


def balanced_dice(sides: int) -> list[Die]:
    """Every die with faces from 1 to `sides` that has the ordinary die's total."""
    ordinary = range(1, sides + 1)
    choices = combinations_with_replacement(ordinary, sides)
    return [Die(faces) for faces in choices if sum(faces) == sum(ordinary)]


def random_die(sides: int, source: Random) -> Die:
    """A die with each face picked from 1 to `sides`."""
    return Die(_rolls(sides, sides, source))


def random_balanced_die(sides: int, source: Random) -> Die:
    """A random die with the ordinary die's total, every such sequence of faces being equally likely."""
    total = sum(range(1, sides + 1))
    while True:
        # Working out the last face, not waiting for it to come up, wastes fewer tries and favours nothing.
        faces = _rolls(sides, sides - 1, source)
        last = total - sum(faces)
        if 1 <= last <= sides:
            return Die([*faces, last])


def _rolls(sides: int, count: int, source: Random) -> list[int]:
    # `random` is the only method that Python promises will give the same numbers in every version.
    return [int(source.random() * sides) + 1 for _ in range(count)]


@cache
def sampled_census(sides: int, dice: int, seed: int, balanced: bool = True) -> Census:
    """The census of this many random dice. The same seed always gives the same dice."""
    source = Random(seed)
    make = random_balanced_die if balanced else random_die
    return census([make(sides, source) for _ in range(dice)])
