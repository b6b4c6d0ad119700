"""What must hold on every page of the built book. `new_page` watches for errors and for other hosts."""

import pytest
from browser.audit import THEMES, faults


def page_paths(site):
    paths = [
        page.relative_to(site).as_posix().removesuffix("index.html") for page in site.rglob("index.html")
    ]
    assert {"", "lab/", "classroom/"} < set(paths)
    return sorted(paths)


def test_every_page_is_accessible_and_fits(visit, address, site):
    page, found = visit(), []
    for path in page_paths(site):
        page.goto(address + path)
        for width in (360, 1280)[:: 1 if page.viewport_size["width"] == 360 else -1]:
            page.set_viewport_size({"width": width, "height": 720})
            found += [f"/{path} at {width} px, {fault}" for fault in faults(page)]
    assert not found, "\n".join(found)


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
