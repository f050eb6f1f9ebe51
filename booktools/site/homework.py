"""Offer the students' notebooks on the site, and fail a build that gives away a solution."""

import json
import shutil
from html import escape
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

logger = logging.getLogger(__name__)
SEED = 0  # also what `release` and `export` take by default


class Downloads(SphinxDirective):
    """Put each set's notebook in the site, and list them with their problems."""

    def run(self) -> list[nodes.Node]:
        # Imported here, so that a book without this directive needs no homework folder.
        from homework import MASTERS, RELEASED
        from homework.master import read_masters
        from homework.notebooks import write_student_notebooks

        self.env.note_reread()
        folder = Path(self.env.app.outdir) / "homework"
        if RELEASED.is_dir():
            shutil.copytree(RELEASED, folder, dirs_exist_ok=True)
        else:
            write_student_notebooks(read_masters(MASTERS, SEED), folder)
        top = "../" * self.env.docname.count("/")
        return [self._entry(path, top) for path in sorted(folder.glob("hw*.ipynb"))]

    def _entry(self, path: Path, top: str) -> nodes.Node:
        cells = [c for c in json.loads(path.read_bytes())["cells"] if c["cell_type"] == "markdown"]
        title, *lines = (cell["source"][0].strip() for cell in cells)
        problems = [line.removeprefix("## ") for line in lines if line.startswith("## Problem")]
        link = (
            f'<p><a download href="{top}homework/{path.name}">Download {escape(path.name)}</a></p>'
        )
        return nodes.container(
            "",
            nodes.rubric("", "", *self.parse_inline(title.removeprefix("# "))[0]),
            *self.parse_text_to_nodes("\n".join(f"- {problem}" for problem in problems)),
            nodes.raw("", link, format="html"),
        )


def look_for_leaks(app: Sphinx, error: Exception | None) -> None:
    """Search all that was built: pages, sources, downloads and the search index."""
    masters = Path(app.srcdir) / "homework/masters"
    bank = Path(app.srcdir) / "homework/quiz/bank"
    if error is None and (masters.is_dir() or bank.is_dir()):
        from homework.leaks import Secrets
        from homework.master import read_masters
        from homework.quiz.questions import secret_passages

        sets = read_masters(masters, SEED) if masters.is_dir() else []
        for leak in Secrets(sets, secret_passages(bank, SEED)).in_folder(Path(app.outdir)):
            logger.warning("homework leak: %s", leak)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("homework-downloads", Downloads)
    app.connect("build-finished", look_for_leaks)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
