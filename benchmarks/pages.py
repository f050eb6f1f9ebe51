"""What a page of the built site weighs, and how soon it can be read, in Chromium.

python -m benchmarks.pages [12-ntk ...]

The weight is of everything that the page loads, to its last figure. The first screen is readable
when its text and formulas are drawn. Shift is the sum of the browser's layout shifts: 0 if no line
moves.
"""

import argparse
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from booktools.checks.browser import DESKTOP_WIDTH, PATIENCE, SETTLE, launch_chromium

COLUMNS = ("Page", "Formulas", "MB fetched", "First screen readable, s", "All set, s", "Shift")

# A moment is noted once the frame that shows it has been drawn.
WATCH = """
window.moments = {};
window.shift = 0;
new PerformanceObserver(list => list.getEntries().forEach(entry => shift += entry.value))
    .observe({type: "layout-shift"});
function watch() {
    const note = name => setTimeout(() => moments[name] ??= performance.now());
    if (document.readyState !== "loading") {
        const unset = [...document.querySelectorAll("article .math:not(:has(mjx-container))")];
        const isOnFirstScreen = formula => formula.checkVisibility({visibilityProperty: true})
            && formula.getBoundingClientRect().top < innerHeight;
        const isDrawn = document.fonts.status === "loaded"
            && document.querySelector("article").checkVisibility({opacityProperty: true});
        if (isDrawn && !moments.screen && !unset.some(isOnFirstScreen)) note("screen");
        if (isDrawn && !unset.length) return note("all");
    }
    requestAnimationFrame(watch);
}
requestAnimationFrame(watch);
"""

MEASURE = """async () => {
    const {shift} = window, images = [...document.images];
    for (const image of images) image.loading = "eager";
    await Promise.allSettled(images.map(image => image.decode()));
    const files = ["navigation", "resource"].flatMap(kind => performance.getEntriesByType(kind));
    return [
        document.querySelectorAll("article .math").length,
        files.reduce((sum, file) => sum + file.transferSize, 0) / 1e6,
        moments.screen / 1e3,
        moments.all / 1e3,
        shift,
    ];
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: object) -> None:
        pass


def cold_load(browser: Browser, address: str) -> list[float]:
    """The figures of COLUMNS, from a tab whose cache is empty."""
    with browser.new_context(viewport={"width": DESKTOP_WIDTH, "height": 900}) as context:
        context.set_default_timeout(PATIENCE)
        context.add_init_script(WATCH)
        tab = context.new_page()
        tab.goto(address)
        tab.evaluate(SETTLE)
        tab.wait_for_function("moments.all")
        figures: list[float] = tab.evaluate(MEASURE)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pages", nargs="*", type=Path, help="such as 12-ntk; by default, all")
    parser.add_argument("--site", type=Path, default=Path("_build/html"))
    parser.add_argument("--rounds", type=int, default=3, help="loads to take the median of")
    options = parser.parse_args()
    built = sorted(page.stem for page in options.site.glob("chapters/*.html"))
    names = [page.stem for page in options.pages] or built
    if not built:
        parser.error(f"there is no site in {options.site}: run `make book`")
    if unknown := [name for name in names if name not in built]:
        parser.error(f"no page is called {unknown[0]}: choose from {', '.join(built)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    handler = partial(QuietHandler, directory=str(options.site))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        browser = launch_chromium(playwright)
        print(f"Chromium {browser.version}, from localhost, uncompressed\n")
        print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
        rows = {}
        for name in names:
            address = f"http://127.0.0.1:{server.server_port}/chapters/{name}.html"
            loads = [cold_load(browser, address) for _ in range(options.rounds)]
            formulas, *figures = rows[name] = list(map(median, zip(*loads, strict=True)))
            cells = [name, f"{formulas:.0f}", *(f"{figure:.2f}" for figure in figures)]
            print("|", " | ".join(cells), "|", flush=True)
        server.shutdown()
    print()
    for title, column, unit in [("Heaviest", 1, "MB"), ("Last readable", 2, "s")]:
        most, name = max((row[column], name) for name, row in rows.items())
        print(f"{title}: {name}, {most:.2f} {unit}")


if __name__ == "__main__":
    main()
