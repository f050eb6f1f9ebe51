"""Lets nbval run MyST pages against their expected outputs.

``python -m pytest -p booktools.nbval_plugin _toc.yml`` runs every notebook of the book.
Name a page instead of ``_toc.yml`` to run it alone.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import pytest
from nbval.plugin import IPyNbCell, IPyNbFile

from booktools.checks.expected import UNCOMPARED, PageError, with_expected_outputs
from booktools.pages import code_cells, listed_notebooks, prepare_kernels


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
        cells = list(enumerate(code_cells(self.nb)))
        for suffix, order in [("", cells), (" again", cells[::-1])]:
            for number, cell in order:
                options = defaultdict(bool, check=True)
                yield IPyNbCell.from_parent(
                    self, name=f"Cell {number}{suffix}", cell_num=number, cell=cell, options=options
                )


class Contents(pytest.File):
    """The table of contents, which stands for all its notebooks."""

    def collect(self) -> Iterator[pytest.Collector]:
        for page in listed_notebooks(self.path.parent):
            yield Page.from_parent(self, path=page)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not parent.session.isinitpath(file_path):
        return None
    collector = {".yml": Contents, ".md": Page}.get(file_path.suffix)
    return collector.from_parent(parent, path=file_path) if collector else None
