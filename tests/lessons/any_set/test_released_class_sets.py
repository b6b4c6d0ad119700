"""Teachers hold printed class sets, so a seed must always give the sheets that the first release gave.

The fixture was written by that release. Never make it again from this code.
"""

import json
from pathlib import Path

import pytest
from ink import sides, spelt

from dicebook import load_set
from dicebook.core.reading.setfile import parse_set
from dicebook.lessons.any_set.files import class_files
from dicebook.lessons.any_set.sheets import class_copies
from dicebook.lessons.plan import class_plans, made_up_to_three

RELEASED = json.loads((Path(__file__).parents[2] / "data/v1/class-sets.json").read_text(encoding="utf-8"))


def request_of(case):
    dice = parse_set(case["set"]) if ":" in case["set"] else load_set(case["set"])
    return made_up_to_three(dice), len(case["sheets"]), case["seed"]


@pytest.mark.parametrize("case", RELEASED, ids=lambda case: case["set"].split()[0])
def test_a_seed_gives_each_pupil_the_same_code_dice_and_questions(case):
    copies, _ = class_copies(*request_of(case))
    sheets = [
        {
            "footer": copy.footer,
            "dice": {name: " ".join(map(str, die.faces)) for name, die in plan.dice.items()},
            "trio": [*plan.trio],
            "grid": [*plan.grid],
            "stretch": plan.stretch,
        }
        for copy, plan in zip(copies, class_plans(*request_of(case)), strict=True)
    ]
    assert sheets == case["sheets"]


def test_those_dice_are_printed_and_task_3_has_its_own_two_beside_room_to_work():
    case = RELEASED[0]
    pages = sides(class_files(*request_of(case), "a4")["class-set-a4.pdf"])
    for sheet, front, back in zip(case["sheets"], pages[::2], pages[1::2], strict=True):
        assert sheet["footer"] in front.words
        assert all(f"{name} {faces}" in front.words for name, faces in sheet["dice"].items())
        top, bottom = (
            next(line[0].baseline for line in back.lines if words in spelt(line))
            for words in ("Countinanyway", "Outof")
        )
        room = spelt(letter for letter in back.letters if bottom < letter.baseline <= top)
        for name in sheet["trio"][::2]:
            assert f"{name}:{sheet['dice'][name].replace(' ', ',')}" in room
        assert sum(bottom < line.top < top and line.width > 500 for line in back.shapes) == 3
