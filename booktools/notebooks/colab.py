"""A notebook's links, in the form that Colab follows."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import partial

from nbformat import NotebookNode

from booktools.notebooks.text import ANCHOR
from launch.repository import Repository

INNER_LINK = re.compile(r"\]\((?=[^)])([\w./-]+\.ipynb)?(?:#([^)\s]+))?\)")


def _anchored_cells(notebook: NotebookNode) -> Iterator[tuple[str, str]]:
    """Each anchor with its cell's id. One at the very end of a cell marks the next."""
    for cell, following in zip(
        notebook.cells, [*notebook.cells[1:], notebook.cells[-1]], strict=True
    ):
        for anchor in ANCHOR.finditer(cell.source):
            is_last = not ANCHOR.sub("", cell.source[anchor.end() :]).strip()
            yield anchor[1], (following if is_last else cell).id


def for_colab(
    notebooks: Mapping[str, NotebookNode], repository: Repository
) -> Iterator[tuple[str, NotebookNode]]:
    """Colab has no folder of notebooks and no anchors: it needs a whole address and a cell's id."""
    cell_at = {file: dict(_anchored_cells(notebook)) for file, notebook in notebooks.items()}

    def relink(file: str, link: re.Match[str]) -> str:
        path, anchor = link.groups()
        other = posixpath.normpath(posixpath.join(file, "..", path)) if path else file
        cell = cell_at.get(other, {}).get(anchor)
        address = (
            f"{repository.on_colab(other) if path else ''}{f'#scrollTo={cell}' if cell else ''}"
        )
        return f"]({address})" if address else link[0]

    for file, original in notebooks.items():
        notebook = deepcopy(original)
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = INNER_LINK.sub(partial(relink, file), cell.source)
        yield file, notebook
