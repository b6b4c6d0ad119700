"""What must hold on every page of the built book. Every tab is watched for errors and for other hosts."""

import re

import pytest
from browser.audit import AXE, THEMES, faults
from browser.tabs import BLANK, PHONE

from benchmarks.weight import LIMIT, first_loads

DESKTOP = {"width": 1280, "height": 720}


def test_every_page_is_light_and_accessible_and_fits(new_page, address, site):
    """One test, since opening sixty pages is slow. Wide goes first, since only then is the menu in sight."""
    page, weights, found = new_page(address, BLANK, viewport=DESKTOP), {}, []
    page.add_init_script(AXE)  # sent once, not with every page
    for path, weight in first_loads(page, site, address):
        weights[path] = weight
        for then in (PHONE, DESKTOP):
            found += [f"/{path} at {page.viewport_size['width']} px, {fault}" for fault in faults(page)]
            page.set_viewport_size(then)
    assert not found, "\n".join(found)
    assert {"", "lab/", "classroom/"} < set(weights)
    assert min(weights.values()) > 60_000  # or the theme and the fonts were not counted
    assert {path: weight for path, weight in weights.items() if weight > LIMIT} == {}


@pytest.mark.parametrize(
    ("path", "buttons"),
    [("", ["amber", "Roll 100", "Round two", "green", "Roll once"]), ("van-deventer/", ["Play 100"])],
)
def test_a_game_in_progress_is_accessible(visit, path, buttons):
    page = visit(path)
    for name in buttons:
        page.get_by_role("button", name=name).first.click()
    assert faults(page) == []


@pytest.mark.parametrize("theme", THEMES)
def test_the_sweep_uses_the_themes_that_a_reader_gets(visit, theme):
    assert visit(color_scheme=theme).locator("body").get_attribute("data-md-color-scheme") == THEMES[theme]


def test_the_sweep_can_fail(visit):
    page = visit()
    page.locator("h1").evaluate("h1 => Object.assign(h1.style, { color: '#222', width: '900px' })")
    assert [fault.split(": ")[:2] for fault in faults(page)] == [
        ["light", "scrolls sideways to 916 px"],
        ["dark", "color-contrast"],
        ["dark", "scrolls sideways to 916 px"],
    ]


def test_a_fault_that_only_a_phone_shows_is_found(visit):
    page = visit("sources/", viewport=DESKTOP)
    page.add_style_tag(content="@media (min-width: 500px) { article button { display: none } }")
    page.evaluate("document.querySelector('article').append(document.createElement('button'))")
    assert faults(page) == []
    page.set_viewport_size(PHONE)
    assert [fault.split(": ")[1] for fault in faults(page)] == ["button-name"]


@pytest.mark.parametrize(
    "misdeed",
    ["console.error('oops')", "setTimeout(() => oops)", "fetch('http://book.test/').catch(() => {})"],
)
def test_an_error_or_another_host_is_noticed(visit, shared_tab, misdeed):
    page = visit()
    page.evaluate(f"async () => {{ await {misdeed}; await new Promise(done => setTimeout(done, 20)); }}")
    assert re.search("oops|request to http://book.test/", shared_tab.problems[0])
    shared_tab.problems.clear()


def test_the_shared_tab_forgets_the_last_test(visit, shared_tab):
    state = """() => [localStorage.getItem("left"), sessionStorage.getItem("left"), innerWidth,
      matchMedia("print, (prefers-color-scheme: dark)").matches]"""
    page = visit(viewport={"width": 900, "height": 500}, color_scheme="dark")
    page.evaluate("localStorage.left = sessionStorage.left = location.hash = 'over'")
    page.emulate_media(media="print")
    shared_tab.close()
    assert page.evaluate("history.length") == 1
    assert shared_tab.open(BLANK, PHONE, "light").evaluate(state) == [None, None, 360, False]
