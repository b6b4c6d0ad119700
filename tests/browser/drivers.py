"""Real Firefox and WebKit, behind the few WebDriver commands that the tests need.

Playwright drives only its own patched builds of these. Debian has no geckodriver, so Firefox is spoken to in
Marionette, which is WebDriver over a socket.
"""

import json
import os
import signal
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager, suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
PATIENCE = 60


class Refused(Exception):
    """The browser could not carry out a command."""


def until(attempt):
    """The first true result of `attempt`, which is tried again and again."""
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return result


class Browser:
    def __init__(self, send):
        self._send = send

    def open(self, address):
        self._send("Navigate", "url", {"url": address})

    def run(self, script, *arguments):
        return self._send("ExecuteScript", "execute/sync", {"script": script, "args": arguments})

    def click(self, element):
        self.run("arguments[0].scrollIntoView({block: 'center'})", element)
        self._send("ElementClick", f"element/{element[ELEMENT]}/click", {"id": element[ELEMENT]})

    def type(self, element, text):
        keys = {"id": element[ELEMENT], "text": text}
        self._send("ElementSendKeys", f"element/{element[ELEMENT]}/value", keys)

    def screenshot(self):
        return b64decode(self._send("TakeScreenshot", "screenshot", {"full": False}, "GET"))


@contextmanager
def _running(*command, **environment):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | environment, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder, preferences=()):
    chosen = {"marionette.port": 0, **dict(preferences)}
    (folder / "user.js").write_text(
        "".join(f'user_pref("{name}", {value});\n' for name, value in chosen.items())
    )
    port = folder / "MarionetteActivePort"
    with _running("firefox-esr", "--headless", "--marionette", "--profile", folder, HOME=str(folder)):
        number = int(until(lambda: port.exists() and port.read_text()))
        with (
            socket.create_connection(("127.0.0.1", number), PATIENCE) as line,
            line.makefile("rb") as replies,
        ):

            def receive():
                return json.loads(replies.read(int(b"".join(iter(lambda: replies.read(1) or b":", b":")))))

            def send(name, _path, values, _method=None):
                message = json.dumps([0, 0, f"WebDriver:{name}", values]).encode()
                line.sendall(b"%d:%s" % (len(message), message))
                *_, error, result = receive()
                if error:
                    raise Refused(error["message"])
                return result and result.get("value")

            receive()
            send("NewSession", None, {})
            send("SetWindowRect", None, {"width": 1280, "height": 900})
            yield Browser(send)


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    direct = build_opener(ProxyHandler({}))

    def call(path, values=None, method="POST"):
        body = json.dumps(values).encode() if method == "POST" else None
        request = Request(f"http://127.0.0.1:{port}/{path}", body, method=method)
        try:
            with direct.open(request, timeout=PATIENCE) as reply:
                return json.load(reply)["value"]
        except HTTPError as error:
            raise Refused(error.read().decode()) from None

    def is_ready():
        with suppress(OSError):
            return call("status", method="GET")

    screen = ("xvfb-run", "-a", "-s", "-screen 0 1280x1000x24")
    with _running(*screen, "WebKitWebDriver", f"--port={port}", HOME=str(folder)):
        until(is_ready)
        session = "session/" + call("session", {"capabilities": {}})["sessionId"]
        call(f"{session}/window/rect", {"width": 1280, "height": 900})
        yield Browser(lambda _name, path, values, method="POST": call(f"{session}/{path}", values, method))
        call(session, method="DELETE")
