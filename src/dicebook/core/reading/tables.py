"""Which cells of a set file make which die. docs/js/read/tables.js is its twin."""

import re
from dataclasses import dataclass
from itertools import pairwise

from dicebook.core.reading.asides import (
    ASIDE,
    Table,
    counts,
    drop_beside_names_and_lists,
    drop_column_before_faces,
    drop_summary_columns,
    drop_summary_rows,
    in_family,
    part,
    rises,
    spread,
)
from dicebook.core.reading.headers import (
    FACE,
    NAME,
    OWNER,
    check_heading,
    face_columns,
    find_header,
    is_likely_label,
    line_up_header,
    names_the_dice,
    numbers_the_faces,
    series,
)
from dicebook.core.reading.notation import plain, quoted, refusals
from dicebook.core.reading.rows import SHORT_DATE, Row, is_number, is_rolls, trimmed

_refusal = refusals("reading")


@dataclass(frozen=True)
class Listed:
    """A die's name, which may be empty, and its cells, each with its line."""

    line: int
    name: str
    cells: list[tuple[int, str]]


def lay_out(rows: list[Row]) -> tuple[str, list[Listed], bool, Table]:
    """The title, the dice, whether they run down columns, and what was left out or guessed."""
    if rows and all(row.sure and row.style == "cells" for row in rows):
        return "", [_listed(row, named=True) for row in rows], False, Table(None, rows)
    start = next((place for place, row in enumerate(rows) if not row.is_heading), len(rows))
    if start == len(rows):
        raise _refusal("no dice")
    table = Table(None, rows[start:])
    if start + 1 < len(rows) and numbers_the_faces(rows[start], rows[start + 1], table):
        table.left_out.append(part("row", rows[start].line, rows[start].cells[0]))
        start += 1
    headings, table.body = rows[:start], rows[start:]
    table.header = find_header(headings[-1], table.body) if headings else None
    titles = headings[:-1] if table.header else headings
    for row in headings:
        check_heading(row, table, row in titles)
    table.left_out += [part("row", row.line) for row in titles[1:] if re.search("[0-9]", "".join(row.cells))]
    _refuse_notes(table)
    drop_summary_rows(table)
    line_up_header(table)
    if not face_columns(table.heads()):
        drop_summary_columns(table)
    if not face_columns(table.heads()) or not any(map(NAME.fullmatch, table.heads())):
        drop_beside_names_and_lists(table)
    title, header = ", ".join(filter(None, titles[0].cells)) if titles else "", table.header
    if header and names_the_dice(header, table):
        return title, _down(header, table), True, table
    return title, _across_under(header, table) if header else _across(table), False, table


def _refuse_notes(table: Table) -> None:
    """`Lesson: 3` above or below the dice is more likely a note than a die with one side, but `A: 3` is not."""
    body = table.body

    def shows(row: Row, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, ",".join(row.cells[row.is_named :])))

    *others, last = body
    alike = len(others) > 1 and len({len(spread(row)) for row in others}) == 1 and len(spread(body[0])) > 3
    below = alike and not last.sure and not in_family(last.cells[0], [row.cells[0] for row in others])
    for row in [body[0]] * (not table.header and not body[0].sure) + [last] * below:
        single = row.is_named and len(row.cells[0]) > 1 and shows(row, "[0-9]{1,2}")
        if single and not all(other.is_named and shows(other, "[0-9]{1,2}") for other in body):
            raise _refusal("note or die", row.cells[0], row.line, example=f"d{{{row.cells[1]}}}")
    for row in body:
        if row.is_heading:
            raise _refusal("no digits", " ".join(row.cells), row.line)
        if shows(row, SHORT_DATE) and sum(shows(other, "[0-9]+([-/][0-9]+){2}") for other in body) < 2:
            raise _refusal("date or die", row.cells[-1], row.line)


def _doubt_count(table: Table, line: int, names: list[str], faces: list[str]) -> None:
    """A first die that runs 1, 2, 3, … may be no die, unless it is named like the others."""
    name, *others = names
    if (
        name
        and others
        and len(faces) > 2
        and counts(faces)
        and not (is_rolls(name) or in_family(name, others))
    ):
        table.warn(line, "taken as die", name)


def _down(header: Row, table: Table) -> list[Listed]:
    """One die a column, perhaps after a column that labels the faces."""
    names, body, labels = header.cells, table.body, table.column(0)
    label = table.first_column_unsummed or NAME.fullmatch(names[0])
    known = not names[0] or FACE.fullmatch(names[0]) or (counts(labels) and label)
    likely = not known and counts(labels) and is_likely_label(names[0]) and not OWNER.fullmatch(names[0])
    skip = 1 if len(names) > 1 and (known or likely or all(row.is_named for row in body)) else 0
    if skip:
        _check_labels(header, body)
        table.left_out += [part("column", 1, names[0])] * counts(labels)
        if likely:
            table.warn(header.line, "taken as labels", names[0])
    else:
        _refuse_footer(body)
        _doubt_count(table, header.line, names, labels)
    for row in body:
        if len(row.cells) > len(names) or (row.style == "spaces" and len(row.cells) < len(names)):
            raise _refusal(
                "wrong width", line=row.line, header=header.line, heads=len(names), cells=len(row.cells)
            )
    dice = []
    for place in range(skip, len(names)):
        column = trimmed(table.column(place))
        if ASIDE.fullmatch(names[place]) and not any(map(is_number, column)):
            table.left_out.append(part("column", place + 1, names[place]))
            continue
        _refuse_summary(header, names[place])
        cells = [(row.line, cell) for row, cell in zip(body, column, strict=False)]
        dice.append(Listed(header.line, names[place], cells))
    return dice


def _check_labels(header: Row, body: list[Row]) -> None:
    """A first column that is no die must number the faces, or name them all."""
    named = all(row.is_named for row in body)
    if not named and body[0].cells[0] != "1":
        raise _refusal("first column", line=header.line)
    for number, row in enumerate(body, 1):
        label = row.cells[0]
        if ASIDE.fullmatch(label) or not (named or label == str(number)):
            raise _refusal("wrong label", label, row.line, number=number)


def _refuse_footer(body: list[Row]) -> None:
    """A few rows set apart at the foot of the columns may well be their sums."""
    steps = [row.line - above.line for above, row in pairwise(body)]
    for place, step in enumerate(steps, 1):
        if step > steps[0] and place > len(body) - place:
            raise _refusal("faces or totals", line=body[place].line)


def _across_under(header: Row, table: Table) -> list[Listed]:
    """One die a row, with a header to say which column holds the names and which hold no faces."""
    heads = [*table.heads(), ""]
    places = [place for place, head in enumerate(heads) if not (place and ASIDE.fullmatch(head))]
    numbered = FACE.fullmatch(heads[0]) and (re.search("[0-9]", heads[0]) or heads[0] == heads[1])
    faces = face_columns(heads) or [place + 1 for place in series(heads[1:])]
    if numbered or faces:
        places.sort(key=lambda place: not NAME.fullmatch(heads[place]))
    if faces:
        places = [place for place in places if place == places[0] or place in faces or not heads[place]]
    else:
        # One heading may stand over all the faces. Any heading after that is of something else.
        span = next(
            (place for place in range(1, len(heads) - 1) if not any(heads[place : place + 2])), len(heads)
        )
        places = [place for place in places if place < span or not heads[place]]
    nameless = numbered and places[0] == 0
    table.keep(places)
    if not faces:
        drop_column_before_faces(table)
    dice = []
    for row in table.body:
        dice.append(_listed(row, row.is_named if nameless else len(row.cells) > 1))
        if 0 < len(faces) < sum(cell != "" for _, cell in dice[-1].cells):
            raise _refusal("unheaded face", line=row.line, header=header.line, heads=len(faces))
    return dice


def _across(table: Table) -> list[Listed]:
    """One die a row. With no header, a number at the start of a row needs care."""
    drop_column_before_faces(table)
    body = table.body
    if body[0].is_named and body[0].style != "colon":
        _doubt_count(table, body[0].line, table.column(0), body[0].cells[1:])
    named = [row for row in body if row.is_named and row.style != "colon"]
    hyphenated = _hyphens_are_in_names(named)
    for row in body:
        first = row.cells[0]
        alike = [other for other in named if len(other.cells) == len(row.cells) and other is not row]
        if first and not row.is_named and alike:
            raise _refusal("name or face", first, row.line, other=quoted(alike[0].cells[0]))
        if row.style == "commas" and row.is_named and _may_end_in_face(first, alike) and not hyphenated:
            raise _refusal("name and face", row.cells[0], row.line)
    if not body[-1].cells[0]:
        _refuse_footer(body)
    rests = [row for above, row in pairwise(body) if above.is_named and not row.is_named]
    if len(rests) == sum(row.is_named for row in body) > 1:
        raise _refusal("wrapped", line=rests[0].line)
    if len(body) > 2 and all(len(row.cells) == 7 for row in body) and counts([row.cells[0] for row in body]):
        raise _refusal("names or faces", line=body[0].line)
    return [_listed(row, row.is_named or not row.cells[0]) for row in body]


def _hyphens_are_in_names(rows: list[Row]) -> bool:
    """In `X-1,2,4,9` over `Y-2,1,6,8` the faces rise, and the 2 would spoil that."""
    ends = [re.findall(r"[^ ]-([0-9]+)$", plain(row.cells[0])) for row in rows]
    in_order = (
        len(rows) > 1 and all(ends) and all(len(row.cells) > 3 and rises(row.cells[1:]) for row in rows)
    )
    return in_order and not all(rises(end + row.cells[1:]) for end, row in zip(ends, rows, strict=True))


def _may_end_in_face(name: str, alike: list[Row]) -> bool:
    """`Red 1,4,4` may, but not beside `Red 2,5,5` or `Blue,3,3`."""

    def stem(text: str) -> str:
        return re.sub(r"( [-+]?|-)[0-9]+$", "", plain(text))

    vouched = any(stem(row.cells[0]) in (stem(name), plain(row.cells[0])) for row in alike)
    return stem(name) != plain(name) and not vouched


def _listed(row: Row, named: bool) -> Listed:
    name, cells = (row.cells[0], row.cells[1:]) if named else ("", row.cells)
    if row.style != "colon" and not row.sure:
        _refuse_summary(row, name)
        if re.search(r": *-?[0-9]+$", plain(name)):
            raise _refusal("name and face", row.cells[0], row.line)
    return Listed(row.line, name, [(row.line, cell) for cell in cells])


def _refuse_summary(row: Row, name: str) -> None:
    if ASIDE.fullmatch(name):
        raise _refusal("not a die", name, row.line)
