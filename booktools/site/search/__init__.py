"""Sphinx extension: the site's search, in place of Sphinx's own.

The index is a script, which loads even when the site is read from a folder. Only search.html
loads it, with static/search/ranking.js to answer a query and results.js to show the answer.
"""

# Private hooks: the HTML builder's `search` flag, and the theme's `extrahead` block and classes.

import json
import re
from pathlib import Path
from typing import Any
from unicodedata import normalize

from docutils.utils.math import tex2unichar as tex
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config

from booktools.site.search.passages import Place, read_page

HERE = Path(__file__).parent
RESULTS = "chapters/results"  # below its opening it only repeats the chapters
SIGNS = tex.mathalpha | tex.mathord | tex.mathbin | tex.mathrel | tex.mathop | tex.mathaccent


def configure(app: Sphinx, config: Config) -> None:
    config.templates_path = [*config.templates_path, str(HERE / "templates")]
    config.html_static_path.append(str(HERE / "static"))
    config.html_additional_pages = {**config.html_additional_pages, "search": "search.html"}


def stop_sphinx_search(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False


def write_index(app: Sphinx, error: Exception | None) -> None:
    """The built pages are read, for only they have every number and reference written out."""
    if error or app.builder.name != "html":
        return
    site = Path(app.outdir)
    places: list[Place] = []
    terms: list[dict[str, Any]] = []
    for page in sorted(app.env.found_docs):
        if (file := site / f"{page}.html").is_file():  # a preview writes few pages
            own_places, own_terms = read_page(file.read_text("utf-8"), f"{page}.html")
            places += own_places[:1] if page == RESULTS else own_places
            terms += own_terms
    # A reader may type λ where the book's formulas have \lambda.
    commands = sorted(SIGNS.keys() & re.findall(r"\\([a-zA-Z]+)", str(places)))
    signs = {normalize("NFKC", SIGNS[name]): name.removeprefix("var") for name in commands}
    index = {"places": places, "terms": terms, "signs": signs}
    text = json.dumps(index, default=vars, ensure_ascii=False, separators=(",", ":"))
    (site / "searchindex.js").write_text(f"const searchIndex = {text};\n", "utf-8")


def setup(app: Sphinx) -> None:
    app.add_js_file("search/marks.js")
    app.connect("config-inited", configure)
    app.connect("builder-inited", stop_sphinx_search)
    app.connect("build-finished", write_index, priority=400)  # before the search for leaks
