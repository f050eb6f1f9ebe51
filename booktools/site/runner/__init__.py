"""Sphinx extension: let a reader edit and run the open cells of one page, in the browser."""

import json
from importlib.resources import files
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from booktools.site.libraries import fetch

PAGE = "chapters/in-brief"


def configure(app: Sphinx, config: Config) -> None:
    plot = files("mercer_utils") / "plots" / "_curves.py"
    config.html_static_path += [str(Path(__file__).with_name("static")), str(plot)]


def add_runner(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if page != PAGE:
        return
    # CodeMirror's modules import each other by their packages' names, which are their folders'.
    editor = fetch() / "editor"
    names = [module.parent.relative_to(editor).as_posix() for module in editor.rglob("index.js")]
    imports = {name: context["pathto"](f"_static/editor/{name}/index.js", True) for name in names}
    app.add_js_file(None, body=json.dumps({"imports": imports}, sort_keys=True), type="importmap")
    app.add_js_file("runner/cells.js", loading_method="defer")
    app.add_css_file("runner/cells.css")


def setup(app: Sphinx) -> None:
    app.connect("config-inited", configure)
    app.connect("html-page-context", add_runner)
