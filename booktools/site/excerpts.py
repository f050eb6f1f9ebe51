"""Sphinx extension: what each reference shows on hover, for _static/previews.js to load."""

import json
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from docutils import nodes
from sphinx.application import Sphinx

from booktools.articles import read_article

SHOWN = "div.proof[id], div.exercise[id], div.math[id], figure[id], div.citation[id], div.fact[id]"
LEFT_OUT = ".backrefs, picture:has([hidden]), .explore input, .dropdown .dropdown"


def excerpts(body: str) -> dict[str, str]:
    """The HTML of each statement, exercise, equation, figure, fact and cited work, by anchor."""
    found = {}
    for original in read_article(f"<article>{body}</article>").select(SHOWN):
        excerpt = BeautifulSoup(str(original), "html.parser")
        for part in excerpt.select(LEFT_OUT):
            part.extract()
        for element in excerpt.select("[id]"):
            del element["id"]
        for link in excerpt.select("a"):
            link["tabindex"] = "-1"
        found[str(original["id"])] = str(excerpt)
    return found


def write_excerpts(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    script = Path(app.outdir) / f"_excerpts/{page}.js"
    script.parent.mkdir(parents=True, exist_ok=True)
    found = excerpts(context["body"]) if doctree else {}
    script.write_text(f"Previews.received[{json.dumps(page)}] = {json.dumps(found)};\n", "utf-8")


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", write_excerpts)
    app.set_html_assets_policy("always")  # a page with no formula may refer to one
