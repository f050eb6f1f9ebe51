"""Lets nbval run MyST pages against their expected outputs.

``python -m pytest -p booktools.checks.nbval_plugin _toc.yml`` runs every notebook of the book.
Name a page instead of ``_toc.yml`` to run it alone. What a page showed when it passed is kept
for the next build, which need not run it again.
"""

# Private hooks: nbval's `IPyNbFile` and `IPyNbCell`, with their `kernel` and `test_outputs`.

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import pytest
from jupyter_cache import get_cache
from jupyter_cache.base import JupyterCacheAbstract
from nbformat import NotebookNode, from_dict
from nbval.plugin import IPyNbCell, IPyNbFile

from booktools.checks.expected import UNCOMPARED, PageError, with_expected_outputs
from booktools.notebooks.execution import cache_folder, store
from booktools.pages import code_cells, listed_notebooks, prepare_kernels, read_notebook

CACHE = pytest.StashKey[JupyterCacheAbstract]()
# Undoes figures/kernel.py. The site takes its drawings from the first pass, and they are slow.
NO_DRAWINGS = "vars(get_ipython().display_formatter).pop('format', None)"


class Cell(IPyNbCell):  # type: ignore[misc]
    def runtest(self) -> None:
        if self.name.endswith(" again"):
            self.parent.kernel.kc.execute(NO_DRAWINGS, silent=True, reply=True)
        super().runtest()
        self.parent.passed[self.name] = self.test_outputs


class Page(IPyNbFile):  # type: ignore[misc]
    """One notebook, run through and then cell by cell again, as a reader might.

    The second pass goes backwards, or earlier cells would repair what later ones overwrote.
    Every cell is compared: nbval's marks for skipping one are not read.
    """

    def collect(self) -> Iterator[pytest.Item]:
        prepare_kernels()
        try:
            self.nb = with_expected_outputs(self.path)
        except PageError as error:
            raise self.CollectError(str(error)) from error
        self.skip_compare += UNCOMPARED
        self.passed: dict[str, list[NotebookNode]] = {}
        cells = list(enumerate(code_cells(self.nb)))
        for suffix, order in [("", cells), (" again", cells[::-1])]:
            for number, cell in order:
                options = defaultdict(bool, check=True)
                yield Cell.from_parent(
                    self, name=f"Cell {number}{suffix}", cell_num=number, cell=cell, options=options
                )

    def teardown(self) -> None:
        if len(self.passed) == 2 * len(code_cells(self.nb)):
            store(self.config.stash[CACHE], self.first_pass(), self.path)
        super().teardown()

    def first_pass(self) -> NotebookNode:
        """The page as a build reads it, with the outputs that a build would get."""
        notebook = read_notebook(self.path)
        kernel = self.kernel.kc.kernel_info(reply=True)["content"]
        notebook.metadata.language_info = kernel["language_info"]
        for number, cell in enumerate(code_cells(notebook)):
            cell.outputs = from_dict(self.passed[f"Cell {number}"])  # type: ignore[no-untyped-call]
            cell.execution_count = number + 1
        return notebook


class Contents(pytest.File):
    """The table of contents, which stands for all its notebooks."""

    def collect(self) -> Iterator[pytest.Collector]:
        for page in listed_notebooks(self.path.parent):
            yield Page.from_parent(self, path=page)


def pytest_configure(config: pytest.Config) -> None:
    config.stash[CACHE] = get_cache(cache_folder(config.rootpath))
    config.stash[CACHE].list_cache_records()  # makes the database, which workers would race to do


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not parent.session.isinitpath(file_path):
        return None
    collector = {".yml": Contents, ".md": Page}.get(file_path.suffix)
    return collector.from_parent(parent, path=file_path) if collector else None
