"""Names that are alike, wide or written from right to left, and where the key's pages end."""

import re
from io import BytesIO

import pdfplumber
import pytest
from ink import MM, sides, spelt
from printed import (
    BROAD_NAMES,
    HEBREW_AND_ARABIC,
    STUDENTS,
    WIDE_NAMES,
    as_drawn,
    named,
    read_forwards,
)
from pypdf import PdfReader

from dicebook import load_set
from dicebook.lessons.any_set.files import class_files, lesson_files, lesson_pdf

LONG_NAMES = named(*(f"{'WWWW ' * 7}WWWW{place}" for place in range(7)), title="W" * 60)


def key_file(dice):
    return lesson_pdf(dice, is_key=True)


def key_of(dice):
    return pdfplumber.open(BytesIO(key_file(dice))).pages


def test_the_key_has_a_ring_that_tells_apart_names_that_begin_alike():
    side = sides(key_file(STUDENTS))[1]
    text = set(side.outside_the_ring)
    ring = spelt(letter for letter in side.letters if letter not in text)
    assert sorted(re.split(r"(?<=[1239])", ring)) == ["", *["5/9"] * 3, "Studen…1", "Studen…2", "Studen…3"]


@pytest.mark.parametrize("names", BROAD_NAMES)
def test_broad_letters_stay_on_their_tiles_in_the_ring(names):
    page = key_of(named(*names))[1]
    tiles = [shape for shape in page.curves if shape["fill"] and 25 < shape["width"] < shape["height"] + 1]
    white = [char for char in page.chars if char["mcid"] == tiles[0]["mcid"] and char["text"] not in "5/9"]
    assert len(white) == sum(min(len(name), 8) for name in names)
    for char in white:
        beside = [tile for tile in tiles if tile["top"] < char["top"] < tile["bottom"]]
        assert any(tile["x0"] < char["x0"] and char["x1"] < tile["x1"] for tile in beside), char["text"]


def test_right_to_left_names_are_drawn_in_the_order_that_is_meant():
    drawn = as_drawn(key_of(HEBREW_AND_ARABIC))
    assert [words for words in read_forwards() if words not in drawn] == []


@pytest.mark.parametrize("dice", [WIDE_NAMES, LONG_NAMES], ids=["wide", "long"])
def test_no_name_runs_into_the_footer_or_off_the_page(dice):
    for name, content in lesson_files(dice, dice, "a4").items():
        for side in sides(content):
            assert all(14 < letter.left / MM < letter.right / MM < 196 for letter in side.letters), name
            footer = [letter for letter in side.letters if letter.bottom / MM < 25]
            assert {round(letter.size) for letter in footer} == {9}, name
            assert "freetocopy" in spelt(footer)


@pytest.mark.parametrize("name", ["efron", "grime", "van-deventer", "purcell-19", "go-first"])
def test_the_keys_last_page_has_whole_tasks_on_it(name):
    last = sides(key_file(load_set(name)))[-1].words
    assert "6 Play" in last and "Make a circle" in last


def test_efrons_key_is_one_leaf():
    assert len(key_of(load_set("efron"))) == 2


def test_every_file_has_passed_typsts_check_for_pdf_ua():
    """typst makes that claim only of a file that has passed."""
    for name, content in (
        lesson_files(STUDENTS, STUDENTS, "a4") | class_files(STUDENTS, 2, "1", "a4")
    ).items():
        assert b"<pdfuaid:part>1<" in PdfReader(BytesIO(content)).root_object["/Metadata"].get_data(), name
