"""Render one deck from a built site, say what is wrong with it, and save it as a PDF."""

import argparse
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from booktools.checks.browser import PATIENCE, launch_chromium
from booktools.slides import inspection
from booktools.slides.chapter import Chapter, DeckError
from booktools.slides.deck import write_deck
from launch.paths import typed_path


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m booktools.slides", description=__doc__)
    parser.add_argument("source", type=typed_path, help="such as slides/02-mercer.md")
    parser.add_argument("--site", type=typed_path, default=Path("_build/html"), help="the book")
    parser.add_argument("--out", type=typed_path, default=Path("_build/decks"), help="the folder")
    options = parser.parse_args()
    page = options.site / f"chapters/{options.source.stem}.html"
    if not page.is_file():
        parser.error(f"{page} does not exist: run `make site`, or give --site")
    chapter = Chapter(page, f"{options.site.resolve().as_uri()}/")
    try:
        deck = write_deck(options.source, chapter, options.out.resolve())
    except DeckError as error:
        sys.exit(f"{options.source}: {error}")
    with sync_playwright() as playwright:
        tab = launch_chromium(playwright).new_page()
        tab.set_default_timeout(PATIENCE)
        tab.goto(deck.as_uri())
        faults = inspection.faults(tab)
        remarks = [f"note: {remark}" for remark in inspection.wordy_slides(tab)]
        tab.goto(f"{deck.as_uri()}?print-pdf")
        tab.locator(".reveal.ready .pdf-page").first.wait_for()
        tab.pdf(path=(pdf := deck.with_suffix(".pdf")), prefer_css_page_size=True)
    print(deck, pdf, *remarks, *faults, f"{len(faults)} problem(s)", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
