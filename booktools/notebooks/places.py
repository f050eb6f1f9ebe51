"""Turn the links between notebooks into the forms that JupyterLab and Colab follow."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import partial

from nbformat import NotebookNode

from booktools.notebooks.text import ANCHOR
from launch.repository import Repository

INNER_LINK = re.compile(r"\]\((?=[^)])([\w./-]+\.ipynb)?(?:#([^)\s]+))?\)")

Notebooks = Mapping[str, NotebookNode]  # by their paths


def relinked(notebooks: Notebooks, colab: Repository | None = None) -> Notebooks:
    """Copies for JupyterLab, or else for Colab, which opens them from a repository."""
    cell_at = {file: dict(_anchored_cells(notebook)) for file, notebook in notebooks.items()}

    def relink(file: str, link: re.Match[str]) -> str:
        path, anchor = link.groups()
        other = posixpath.normpath(posixpath.join(file, "..", path)) if path else file
        cell = cell_at.get(other, {}).get(anchor)
        if not colab:
            # JupyterLab finds an anchor only in a notebook that is open already, but a cell in any.
            return f"]({path}#cell-id={cell})" if path and cell else link[0]
        # Colab has no folder of notebooks and no anchors: it needs a whole address and a cell.
        page = colab.on_colab(other) if path else ""
        return f"]({page}#scrollTo={cell})" if cell else f"]({page})" if page else link[0]

    copies = deepcopy(notebooks)
    for file, notebook in copies.items():
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = INNER_LINK.sub(partial(relink, file), cell.source)
    return copies


def _anchored_cells(notebook: NotebookNode) -> Iterator[tuple[str, str]]:
    """Each anchor with its cell's id. One at the very end of a cell marks the next."""
    cells = notebook.cells
    for cell, following in zip(cells, [*cells[1:], cells[-1]], strict=True):
        for anchor in ANCHOR.finditer(cell.source):
            is_last = not ANCHOR.sub("", cell.source[anchor.end() :]).strip()
            yield anchor[1], (following if is_last else cell).id
