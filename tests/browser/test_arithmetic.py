"""The browser's arithmetic, held to the Python core."""

import json
import random
from fractions import Fraction
from itertools import combinations, islice
from pathlib import Path

import pytest
from browser.tabs import call

from dicebook import Die, duel
from dicebook.core import numerals, wording
from dicebook.core.dice.diceset import DiceSet
from dicebook.core.dice.duel import undrawn_share
from dicebook.core.dice.labels import short_labels
from dicebook.core.dice.tournament import Tournament


def table(name):
    return json.loads((Path(__file__).parents[1] / "data" / name).read_text("utf-8"))


def pairs(die):
    return [[str(face), str(count)] for face, count in die.weights.items()]


def close_faces(rng):
    start, step = rng.randint(-9, 9), rng.choice([1, 1, 2, 5])
    return Die([start + step * rng.randint(0, 7) for _ in range(rng.randint(1, 8))])


def far_faces(rng):
    return Die([rng.choice([-1, 1]) * 10 ** rng.choice([0, 3, 9, 15]) for _ in range(rng.randint(1, 5))])


def many_sides(rng):
    return Die({rng.randint(0, 6): rng.randint(1, 10**20) for _ in range(3)})


@pytest.mark.parametrize(("make", "most_copies"), [(close_faces, 100), (far_faces, 8), (many_sides, 20)])
def test_duels_agree(scripts, make, most_copies):
    rng = random.Random(4)
    cases = [(make(rng), make(rng), rng.choice([1, 2, rng.randint(3, most_copies)])) for _ in range(200)]
    found = call(
        scripts("duel", "makeDie"),
        """cases => cases.map(([first, second, copies]) => {
          const result = Dicebook.duel(Dicebook.makeDie(first), Dicebook.makeDie(second), copies);
          const parts = ["wins", "draws", "losses", "win", "draw", "loss", "undrawnShare", "verdict"];
          return parts.map((part) => `${result[part]}`);
        })""",
        [[pairs(first), pairs(second), copies] for first, second, copies in cases],
    )
    for case, parts in zip(cases, found, strict=True):
        d = duel(*case)
        expected = [d.wins, d.draws, d.losses, d.win, d.draw, d.loss, undrawn_share(d), d.verdict]
        assert parts == list(map(str, expected)), case


def test_tournaments_agree(scripts):
    rng = random.Random(5)

    def balanced():
        faces = [rng.randint(0, 9) for _ in range(3)]
        return Die([*faces, 18 - sum(faces)])

    sets = [DiceSet.lettered(balanced() for _ in range(rng.randint(2, 8))) for _ in range(150)]
    cases = [(dice, rng.randint(1, 3)) for dice in sets]
    found = call(
        scripts("Tournament", "makeDie"),
        """cases => cases.map(([faces, copies]) => {
          const dice = faces.map(([name, pairs]) => Dicebook.makeDie(pairs, { name }));
          const all = new Dicebook.Tournament(dice, copies);
          const rivals = [...dice.map((die) => [die]), ...Dicebook.pairsOf(dice)];
          const lists = [all.arrows, all.levelPairs, [...all.cycles()], rivals.map((r) => all.replies(...r))];
          return lists.map((list) => list.map((some) => some.map((die) => die.name).join("")));
        })""",
        [[[[name, pairs(die)] for name, die in dice.items()], copies] for dice, copies in cases],
    )
    for (dice, copies), lists in zip(cases, found, strict=True):
        every = Tournament(dice, copies)
        replies = [every.replies(*rivals) for size in (1, 2) for rivals in combinations(dice, size)]
        expected = [every.arrows, every.level_pairs, every.cycles(), replies]
        assert lists == [["".join(names) for names in part] for part in expected], dice
    assert sum(any(islice(Tournament(*case).cycles(), 1)) for case in cases) > 20


def test_wording_agrees(scripts):
    rng = random.Random(6)
    hair = Fraction(1, 10**30)
    chances = [Fraction(rng.randint(0, bottom), bottom) for bottom in [2, 36, 2000, 36**5, 36**12] * 40]
    chances += [hair, Fraction(1, 2) - hair, Fraction(1, 2) + hair, 1 - hair]
    values = [Fraction(rng.randint(-(10**size), 10**size), rng.choice([1, 1, 6])) for size in range(25)]
    found = scripts("readableChance").evaluate(
        """lists => {
          const [chances, values] = lists.map((list) => list.map((parts) => new Dicebook.Fraction(...parts)));
          return [chances.map(Dicebook.readableChance), values.map(Dicebook.number)];
        }""",
        [[[str(part) for part in value.as_integer_ratio()] for value in some] for some in (chances, values)],
    )
    assert found == [list(map(numerals.readable_chance, chances)), list(map(wording.number, values))]


def test_chances_are_written_as_in_the_shared_table(scripts):
    chances = table("chances.json")
    write = "texts => texts.map((text) => Dicebook.readableChance(new Dicebook.Fraction(...text.split('/'))))"
    assert scripts("readableChance").evaluate(write, list(chances)) == list(chances.values())


def test_labels_are_those_of_the_shared_table_and_never_alike(scripts):
    rng = random.Random(8)
    known = table("labels.json")
    endings = [{"".join(rng.choices("a #1…🎲", k=rng.randint(0, 9))) for _ in range(12)} for _ in range(200)]
    sets = [list(case) for case in known] + [[f"Pupil{end}" for end in sorted(ends)] for ends in endings]
    shorten = "sets => sets.map((names) => Object.fromEntries(Dicebook.shortLabels(names)))"
    found = call(scripts("shortLabels"), shorten, sets)
    assert found[: len(known)] == known
    for names, labels in zip(sets, found, strict=True):
        assert labels == short_labels(names)
        assert len(set(labels.values())) == len(names)
        assert max(map(len, labels.values())) <= 8


TOURNAMENT_AT_100 = """faces => {
  const dice = faces.map((die) => Dicebook.makeDie(die.map((face) => [face, 1])));
  try {
    return new Dicebook.Tournament(dice, 100).arrows.length;
  } catch (error) {
    return error instanceof Dicebook.InputError && error.message;
  }
}"""


def test_eight_dice_at_a_hundred_copies_are_within_the_limit(scripts):
    rng = random.Random(7)
    faces = [rng.sample(range(100), 6) for _ in range(8)]
    assert scripts("Tournament").evaluate(TOURNAMENT_AT_100, faces) == 28


def test_work_that_would_freeze_the_page_is_refused(scripts):
    faces = [[7**power for power in range(12)], [1, 2]]
    assert "too much counting" in scripts("Tournament").evaluate(TOURNAMENT_AT_100, faces)
