"""Sphinx extension: a deck of slides for each chapter, and a button that leads to it."""

# Private hooks: the theme's `header_buttons`, and the classes of the built pages.

import re
import shutil
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from booktools.slides.chapter import Chapter, DeckError
from booktools.slides.deck import FOLDER, write_deck

logger = logging.getLogger(__name__)

CHAPTER = re.compile(r"chapters/(\d\d-[\w-]+|in-brief)")


def add_button(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if app.builder.name == "html" and (chapter := CHAPTER.fullmatch(page)):
        button = {
            "type": "link",
            "label": "slides-button",
            "text": "Slides",
            "tooltip": "Slides for a lecture",
            "icon": "fas fa-person-chalkboard",
            "url": f"../{FOLDER}/{chapter[1]}.html",
        }
        context["header_buttons"].append(button)


def write_slides(app: Sphinx, error: Exception | None) -> None:
    if error is not None or app.builder.name != "html":
        return
    site = Path(app.outdir)
    shutil.rmtree(site / FOLDER, ignore_errors=True)
    front = Chapter(site / f"{app.config.root_doc}.html", "../")
    for page in sorted(filter(CHAPTER.fullmatch, app.env.found_docs)):
        source = Path(app.srcdir, FOLDER, f"{Path(page).name}.md")
        try:
            write_deck(source, front.other(site / f"{page}.html"), site / FOLDER)
        except DeckError as fault:
            logger.warning("%s/%s: %s", FOLDER, source.name, fault)


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", add_button)
    app.connect("build-finished", write_slides, priority=400)  # before the search for leaks
