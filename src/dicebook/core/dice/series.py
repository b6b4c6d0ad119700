"""One pair of dice at n = 1, 2, 3, … dice each."""

from collections.abc import Iterator
from math import gcd

from dicebook.core.dice.cost import (
    STEPS_PER_SECOND,
    Cost,
    afford,
    check_copies,
    most_copies,
    multiplying,
    recurring,
    storing,
)
from dicebook.core.dice.counting import by_totals
from dicebook.core.dice.die import Die, difference
from dicebook.core.dice.duel import Duel
from dicebook.core.dice.lattice import lattice
from dicebook.core.dice.polynomial import Polynomial, closed_up, product
from dicebook.core.dice.sums import Rolls, adding


def duels(first: Die, second: Die, most: int) -> Iterator[Duel]:
    """The duels with 1 to `most` dice each, for little more than the cost of the last alone."""
    check_copies(most, first.sides * second.sides)
    by_window, by_adding = _costs(first, second, most)
    afford(min(by_window, by_adding))
    if by_window < by_adding:
        return _by_window(difference(first, second), most)
    return _by_adding(first.weights, second.weights, most)


def reach(first: Die, second: Die, seconds: float) -> int:
    """How far `duels` gets in about this long, and at least 1. It is an estimate, the same on any machine."""
    games, steps = first.sides * second.sides, seconds * STEPS_PER_SECOND
    return max(1, most_copies(games, lambda most: min(_costs(first, second, most)), steps))


def _costs(first: Die, second: Die, most: int) -> tuple[Cost, Cost]:
    """What `_by_window` and `_by_adding` would cost."""
    one, other = Rolls(first.weights, most), Rolls(second.weights, most)
    degree = (one.highest - one.lowest + other.highest - other.lowest) // (gcd(one.step, other.step) or 1)
    terms = min(len(one.weights) * len(other.weights), degree + 1)
    # On the way, the counts are on average half as long as at the end.
    bits, roll_bits = (one.bits + other.bits) / 2, one.roll_bits + other.roll_bits
    by_window = recurring(2 * most * (degree + 2), terms, bits, roll_bits) + storing(3 * degree, 2 * bits)
    by_adding = multiplying(3 * (one.most_earlier_totals + other.most_earlier_totals), one.bits, other.bits)
    for rolls in (one, other):
        by_adding += rolls.by_adding + storing(rolls.most_totals, rolls.bits)
    return by_window + adding(one.weights, other.weights), by_adding


def _by_adding(first: Polynomial, second: Polynomial, most: int) -> Iterator[Duel]:
    """Keep all of each player's totals, which suits faces far apart."""
    totals, other_totals = first, second
    yield Duel(*by_totals(first, second))
    for _ in range(most - 1):
        totals, other_totals = product(totals, first), product(other_totals, second)
        yield Duel(*by_totals(totals, other_totals))


def _by_window(lead: Die, most: int) -> Iterator[Duel]:
    """Keep only the counts of the leads that are close to a draw."""
    lowest, step = lattice(lead)
    step = step or 1
    window = _Window(closed_up(lead.weights, step))
    games = 1
    for n in range(1, most + 1):
        level, off = divmod(-n * lowest, step)
        # When one die cannot lose, or cannot win, the window stays at that end of the leads.
        edge = min(max(level + bool(off), 0), n * window.degree)
        window.advance(edge)
        games *= lead.sides
        at_edge, lead_at_edge = window.counts[edge], n * lowest + edge * step
        losses = window.below + (at_edge if lead_at_edge < 0 else 0)
        draws = at_edge if lead_at_edge == 0 else 0
        yield Duel(games - draws - losses, draws, losses)


class _Window:
    """A few neighbouring coefficients of pⁿ, up to the exponent `edge`, and the sum of all those below it."""

    def __init__(self, polynomial: Polynomial) -> None:
        self._terms = list(polynomial.items())
        self.degree = max(polynomial)
        self._n = self._edge = self.below = 0
        self.counts = dict.fromkeys(range(-self.degree, 0), 0) | {0: 1}

    def advance(self, edge: int) -> None:
        """Multiply by p once more, and move the edge up by no more than the degree of p."""
        counts, below = self.counts, {self._edge: self.below}
        for k in range(self._edge, edge):
            counts[k + 1] = self._solve(k + 1, self._terms[0], self._terms[1:])
            below[k + 1] = below[k] + counts[k]
        for k in range(self._edge - 1, edge - self.degree - 1, -1):
            counts[k - self.degree] = self._solve(k, self._terms[-1], self._terms[:-1])
            below[k] = below[k + 1] - counts[k]
        self._n, self._edge = self._n + 1, edge
        self.below = self._times_p(below, edge)
        self.counts = {k: self._times_p(counts, k) for k in range(edge - self.degree, edge + 1)}

    def _solve(self, k: int, wanted: tuple[int, int], known: list[tuple[int, int]]) -> int:
        """Miller's recurrence at k (see `polynomial.power`), solved for its first term or its last."""
        rest, counts, next_n = 0, self.counts, self._n + 1
        for j, ways in known:
            rest += (next_n * j - k) * ways * counts[k - j]
        j, ways = wanted
        return rest // ((k - next_n * j) * ways)

    def _times_p(self, values: dict[int, int], k: int) -> int:
        total = 0
        for (
            j,
            ways,
        ) in self._terms:  # a fifth quicker than `sum`, and the book's proofs spend most of their time here
            total += ways * values[k - j]
        return total
