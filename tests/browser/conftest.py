"""Chromium, and the built site on localhost. `make test-browser` builds the site first."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from booktools.checks.browser import DESKTOP_WIDTH, PATIENCE, PHONE_WIDTH, launch_chromium

DEVICES = {
    "desktop": {"viewport": {"width": DESKTOP_WIDTH, "height": 900}},
    "phone": {"viewport": {"width": PHONE_WIDTH, "height": 800}, "has_touch": True},
    "turned phone": {"viewport": {"width": 800, "height": PHONE_WIDTH}, "has_touch": True},
}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


def pytest_generate_tests(metafunc):
    site = metafunc.config.rootpath / "_build/html"
    pages = sorted([*site.glob("*.html"), *site.glob("chapters/*.html")])
    pages = [path for path in pages if path != site / "index.html"]  # it only redirects
    if not pages:
        pytest.exit("There is no site to test: run `make test-browser`")
    # One template makes all the listings of source code, so the longest stands for them.
    listings = sorted(site.glob("_modules/**/*.html"), key=lambda path: path.stat().st_size)
    choices = {
        "any_page": pages + listings[-1:],
        "deck": sorted(site.glob("slides/*.html")),
    }
    for name, paths in choices.items():
        if name in metafunc.fixturenames:
            metafunc.parametrize(name, [path.relative_to(site).as_posix() for path in paths])


@pytest.fixture(scope="session")
def site(pytestconfig):
    return pytestconfig.rootpath / "_build/html"


@pytest.fixture(scope="session")
def address(site):
    """The site is served from a folder below the root, as on GitHub Pages."""
    handler = partial(QuietHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}"
        server.shutdown()


@pytest.fixture(scope="module")  # while one Playwright is open, no other test can start one
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def complaints():
    """The errors that the test's tabs have logged, and the outside requests that they tried."""
    return []


@pytest.fixture
def visit(browser, complaints):
    """Open an address in a new tab, which cannot reach any other host."""
    contexts = []

    def refuse(route):
        complaints.append(f"outside request: {route.request.url}")
        route.abort()

    def note(message):
        if message.type == "error":
            complaints.append(f"console error: {message.text} ({message.location['url']})")

    def open_tab(url, device="desktop", **options):
        contexts.append(browser.new_context(**DEVICES[device], **options, reduced_motion="reduce"))
        contexts[-1].set_default_timeout(PATIENCE)
        contexts[-1].route(lambda other: urlsplit(other).netloc != urlsplit(url).netloc, refuse)
        tab = contexts[-1].new_page()
        tab.on("console", note)
        tab.on("pageerror", lambda error: complaints.append(f"script error: {error.message}"))
        tab.goto(url)
        return tab

    yield open_tab
    for context in contexts:
        context.close()
