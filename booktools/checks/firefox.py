"""Drive the system's Firefox over WebDriver BiDi. Playwright needs a build of its own."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Thread
from typing import Any

from websocket import WebSocket, create_connection

from booktools.checks.browser import PATIENCE

# Its background services are off. With no name looked up and no proxy, none could reach a host.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
}


class FirefoxTab:
    """A tab with as much of Playwright's `Page` as `page_problems` needs, and a mouse."""

    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.errors: list[str] = []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.context = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method: str, **params: object) -> Any:
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv()))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        if reply["type"] == "error":
            raise RuntimeError(f"Firefox refused {method}: {reply['message']}")
        return reply["result"]

    def goto(self, url: str) -> None:
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def set_viewport_size(self, size: dict[str, int]) -> None:
        self.send("browsingContext.setViewport", context=self.context, viewport=size)

    def evaluate(self, function: str) -> Any:
        """Call a JavaScript function that takes no argument."""
        reply = self.send(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({function})() ?? null))()",
            target={"context": self.context},
            awaitPromise=True,
        )
        if reply["type"] == "exception":
            raise RuntimeError(reply["exceptionDetails"]["text"])
        return json.loads(reply["result"]["value"])

    def drag(self, *points: tuple[float, float]) -> None:
        """Press the mouse at the first point and release it at the last. One point is a click."""
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        down, up = ({"type": name, "button": 0} for name in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        self.send("input.performActions", context=self.context, actions=[mouse])


@contextmanager
def open_firefox(profile: Path) -> Iterator[FirefoxTab]:
    """Start Firefox without a window, given an empty folder for its profile."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        raise FileNotFoundError("Firefox is not on PATH. Debian's package is firefox-esr")
    settings = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in PREFERENCES.items())
    (profile / "user.js").write_text("".join(settings), "utf-8")
    command = [program, "--headless", "--profile", str(profile), "--remote-debugging-port=0"]
    with subprocess.Popen(
        command,
        env=os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},  # or it ignores the server above
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as firefox:
        assert firefox.stdout
        try:
            said = ""
            for line in firefox.stdout:
                said += line
                if address := re.search(r"listening on (ws://\S+)", line):
                    break
            else:
                raise RuntimeError(f"Firefox did not start:\n{said}")
            Thread(target=firefox.stdout.read).start()  # a full pipe would stop it
            socket = create_connection(
                f"{address[1]}/session", timeout=PATIENCE / 1000, suppress_origin=True
            )
            with closing(socket):
                yield FirefoxTab(socket)
        finally:
            firefox.terminate()
