"""The sums behind docs/reversal.md."""

from fractions import Fraction
from math import isqrt

from sympy import Rational, Symbol, factor, symbols

from dicebook.authoring.values import sentences, show
from dicebook.core.dice.diceset import DiceSet, NamedDie, links
from dicebook.core.dice.die import Die, difference
from dicebook.core.dice.duel import Duel, duel, undrawn_share
from dicebook.core.dice.lattice import central_moment
from dicebook.core.dice.series import duels
from dicebook.core.wording import percent
from dicebook.document.nodes import LineBreak, Node, Span
from dicebook.figures.all_twelve import NUMBERS
from dicebook.figures.kit.marks import label
from dicebook.figures.kit.palette import INK, RULE, SOFT, shades
from dicebook.figures.kit.share_axes import share_axes
from dicebook.figures.kit.svg import Picture, picture
from dicebook.figures.kit.tiles import draw_name
from dicebook.proofs.drift import cantelli_hand_over
from dicebook.proofs.written import added, as_written, less, named, over, power, times
from dicebook.wording import wording

_labels = wording("labels")
__all__ = ["Cantelli", "Ranking", "floor_chart", "links", "luck", "turned", "twelve_rows"]

_said = sentences("all-twelve")
_HALF = Rational(1, 2)


def turned(dice: DiceSet, copies: int) -> int:
    """How many arrows point the other way from the one that they point with one die each."""
    return sum(duel(*link, copies).verdict == duel(*link[::-1]).verdict for link in links(dice.values()))


def twelve_rows(dice: DiceSet) -> list[tuple[object, ...]]:
    """The chart's numbers, with the chance of a draw wherever there is one."""
    columns = [map(_share, duels(*link, len(NUMBERS))) for link in links(dice.values())]
    return list(zip(NUMBERS, *columns, strict=True))


def _share(game: Duel) -> Node:
    share = Span((show(percent(undrawn_share(game), 1)),), "strong" if game.verdict == "first" else "")
    drawn = Span((_said("drawn", share=percent(game.draw)),), "small")
    return Span((share, LineBreak(), drawn)) if game.draws else share


def luck(first: Die, second: Die, copies: int) -> int:
    """How far the lead typically strays from its average: its standard deviation, rounded down."""
    return isqrt(int(copies * central_moment(difference(first, second), 2)))


class Cantelli:
    """The lines in the proof of Cantelli's inequality."""

    def __init__(self) -> None:
        mu, variance, t = symbols("mu v t", positive=True)
        lead, behind = Symbol("S", real=True), Symbol("d", nonnegative=True)
        squares = added(variance, mu**2)
        best = named("t", mu / squares)
        self.fine_for_no_win = as_written(power(added(1, t * behind), 2), ">=", 1)
        self.multiplied_out = as_written(
            power(less(1, t * lead), 2), "=", added(1, -2 * t * lead, t**2 * lead**2)
        )
        average = added(1, times(-2, best, mu), times(best**2, squares))
        self.average_fine = as_written(average, "=", over(variance, squares))


class Ranking:
    """The lines and numbers in the proof that the first die beats the second with `start` dice each, or more."""

    def __init__(self, first: NamedDie, second: NamedDie, start: int) -> None:
        n, k = Symbol("n", positive=True, integer=True), Symbol("k", nonnegative=True, integer=True)
        lead = difference(first, second)
        mu, v = named(r"\mu", lead.mean), named("v", central_moment(lead, 2))
        self.average = as_written(less(first.mean, second.mean), "=", lead.mean, ">", 0)
        self.variance = as_written(added(central_moment(first, 2), central_moment(second, 2)), "=", v.doit())

        self.first, self.second, self.mu, self.v = first, second, lead.mean, central_moment(lead, 2)
        self.start, self.hand_over = start, cantelli_hand_over(first, second)
        bound = over(times(n, v), added(times(n, v), power(times(n, mu), 2)))
        top, bottom = factor(bound.doit()).as_numer_denom()
        late = added(times(bottom.coeff(n), added(self.hand_over, k)), bottom.coeff(n, 0))
        self.bound = as_written(bound, "=", over(top, bottom))
        self.bound_is_low = as_written(over(top, late), "<", _HALF)

        self.last = max(start, self.hand_over - 1)
        games = enumerate(duels(first, second, self.last), start=1)
        self.share, self.closest = min(
            (undrawn_share(game), copies) for copies, game in games if copies >= start
        )
        self.closest_is_won = as_written(self.share, ">", _HALF)

    def row(self) -> list[object]:
        """The numbers alone, for a table."""
        pair = _said("pair", first=self.first, second=self.second)
        return [pair, self.mu, self.v, self.hand_over, percent(self.share)]


def guaranteed(lead: Die, copies: int) -> Fraction:
    """The chance of a win that Cantelli's inequality promises, for a lead whose average is positive."""
    drift = copies * lead.mean**2
    return drift / (drift + central_moment(lead, 2))


def floor_chart(first: NamedDie, second: NamedDie) -> Picture:
    """Counted chances, above the floor that Cantelli's inequality puts under them."""
    lead = difference(first, second)
    hand_over = cantelli_hand_over(first, second)
    last = 2 * hand_over
    axes = share_axes(250)
    axes.set(xlim=(0, last), xticks=[1, hand_over, last])
    numbers = range(1, last + 1)
    floors = [float(guaranteed(lead, n)) for n in numbers]
    axes.fill([*numbers, last], [*floors, 0], fc=RULE, lw=0, alpha=0.6)
    axes.plot(numbers, floors, c=INK)
    shares = [float(undrawn_share(game)) for game in duels(first, second, hand_over - 1)]
    axes.plot(numbers[: len(shares)], shares, c=shades(first.colour).line, lw=1.2)
    axes.vlines(hand_over, 0, 1, color=SOFT, lw=1)
    label(axes, hand_over, 1.05, _labels("hand-over"), size=12, color=SOFT)
    draw_name(axes, hand_over / 3, 0.9, first, _labels("counted"))
    label(axes, hand_over * 1.5, 0.73, _labels("guaranteed"), weight="bold")
    return picture(axes)
