"""Offer the students' notebooks on the site, and fail a build that gives away a solution."""

import json
import os
from html import escape
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from booktools.site.links import find_hubs, find_repository, launch_links

logger = logging.getLogger(__name__)


class Downloads(SphinxDirective):
    """Put each set's notebook in the site, and list them with their problems and buttons."""

    def run(self) -> list[nodes.Node]:
        # Imported here, so that a book without this directive needs no homework folder.
        from homework.sets.handouts import write_handouts

        self.env.note_reread()
        write_handouts(folder := Path(self.env.app.outdir) / "homework")
        return [self._entry(path) for path in sorted(folder.glob("hw*.ipynb"))]

    def _entry(self, path: Path) -> nodes.Node:
        cells = [c for c in json.loads(path.read_bytes())["cells"] if c["cell_type"] == "markdown"]
        title, *lines = (cell["source"][0].strip() for cell in cells)
        problems = [line.removeprefix("## ") for line in lines if line.startswith("## Problem")]
        return nodes.section(
            "",
            nodes.title("", "", *self.parse_inline(title.removeprefix("# "))[0]),
            *self.parse_text_to_nodes("\n".join(f"- {problem}" for problem in problems)),
            nodes.raw("", self._buttons(path), format="html"),
            ids=[path.stem],
        )

    def _buttons(self, path: Path) -> str:
        file, top = f"homework/{path.name}", "../" * self.env.docname.count("/")
        repository = find_repository(Path(self.env.srcdir), os.environ)
        links = launch_links(repository, find_hubs(os.environ), file) if repository else {}
        buttons = [f'href="{escape(to)}">Open {path.stem} in {hub}' for hub, to in links.items()]
        buttons.append(f'download href="{top}{file}">Download {path.name}')
        row = " ".join(f'<a class="border rounded px-3 py-2" {button}</a>' for button in buttons)
        return f'<p class="d-flex flex-wrap gap-2 d-print-none">{row}</p>'


def look_for_leaks(app: Sphinx, error: Exception | None) -> None:
    """Search all that was built: pages, sources, downloads and the search index."""
    root = Path(app.srcdir)
    if error is None and (root / "homework").is_dir():
        from homework.sets.handouts import leaks

        for leak in leaks(root, Path(app.outdir)):
            logger.warning("homework leak: %s", leak)


def setup(app: Sphinx) -> None:
    app.add_directive("homework-downloads", Downloads)
    app.connect("build-finished", look_for_leaks)
