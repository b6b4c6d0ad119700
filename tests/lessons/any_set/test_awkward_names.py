"""Names that are alike, wide or written from right to left, and where the key's pages end."""

from io import BytesIO

import pdfplumber
import pytest
from printed import (
    BROAD_NAMES,
    HEBREW_AND_ARABIC,
    STUDENTS,
    WIDE_NAMES,
    as_drawn,
    named,
    outside_the_ring,
    read_forwards,
)
from pypdf import PdfReader

from dicebook import load_set
from dicebook.lessons.any_set.files import class_files, lesson_files

POINTS = 72 / 25.4
LONG_NAMES = named(*(f"{'WWWW ' * 7}WWWW{place}" for place in range(7)), title="W" * 60)


def key_of(dice):
    return pdfplumber.open(BytesIO(lesson_files(dice, dice, "a4")["standard-key-a4.pdf"])).pages


def test_the_key_has_a_ring_that_tells_apart_names_that_begin_alike():
    page = key_of(STUDENTS)[1]
    text = outside_the_ring(page)
    ring = "".join(char["text"] for char in page.chars if char not in text)
    assert ring == "5/9" * 3 + "Studen…1Studen…2Studen…3"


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
        for page in pdfplumber.open(BytesIO(content)).pages:
            assert all(14 < char["x0"] / POINTS < char["x1"] / POINTS < 196 for char in page.chars), name
            footer = [char for char in page.chars if char["bottom"] / POINTS > 272]
            assert {round(char["size"]) for char in footer} == {9}, name
            assert "free to copy" in "".join(char["text"] for char in footer)


@pytest.mark.parametrize("name", ["efron", "grime", "van-deventer", "purcell-19", "go-first"])
def test_the_keys_last_page_has_whole_tasks_on_it(name):
    last = key_of(load_set(name))[-1].extract_text()
    assert "6 Play" in last and "Make a circle" in last


def test_efrons_key_is_one_leaf():
    assert len(key_of(load_set("efron"))) == 2


def test_every_file_has_passed_typsts_check_for_pdf_ua():
    """typst makes that claim only of a file that has passed."""
    for name, content in (
        lesson_files(STUDENTS, STUDENTS, "a4") | class_files(STUDENTS, 2, "1", "a4")
    ).items():
        assert b"<pdfuaid:part>1<" in PdfReader(BytesIO(content)).root_object["/Metadata"].get_data(), name
