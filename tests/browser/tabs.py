"""Tabs on a phone, watched for errors and for requests that leave the book."""

import json

PHONE = {"width": 360, "height": 640}
BLANK = "blank"  # served beside the book, so that its storage can be emptied with none of its scripts running


def call(page, function, argument=None):
    """As `page.evaluate`, for thousands of values at once. Playwright is slow to pack them one by one."""
    script = f"async (text) => JSON.stringify(await ({function})(JSON.parse(text)))"
    return json.loads(page.evaluate(script, json.dumps(argument)))


class Tab:
    """`options` are those of a Playwright context."""

    def __init__(self, browser, home, **options):
        self.home, self.problems = home, []
        context = browser.new_context(**{"viewport": PHONE, "reduced_motion": "reduce"} | options)
        context.set_default_timeout(15_000)
        context.on("request", self._note_request)
        context.on("console", lambda message: message.type == "error" and self.problems.append(message.text))
        context.on("weberror", lambda raised: self.problems.append(raised.error.stack))
        self.page = context.new_page()

    def _note_request(self, request):
        if not request.url.startswith((self.home, "blob:")):
            self.problems.append(f"request to {request.url}")

    def close(self):
        self.page.context.close()


class SharedTab(Tab):
    """A new tab costs twice as much as the page in it, so most tests take turns with this one."""

    def __init__(self, browser, home):
        super().__init__(browser, home)
        self._devtools = self.page.context.new_cdp_session(self.page)

    def close(self):
        """Leave nothing for the next test to find."""
        page = self.page
        for other in page.context.pages[1:]:
            other.close()
        page.goto(self.home + BLANK)
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        self._devtools.send("Page.resetNavigationHistory")
        page.mouse.move(0, 0)

    def open(self, path, viewport, color_scheme):
        if viewport != self.page.viewport_size:
            self.page.set_viewport_size(viewport)
        self.page.emulate_media(media="null", color_scheme=color_scheme)
        self.page.goto(self.home + path)
        return self.page
