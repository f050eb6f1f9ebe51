"""Run a page's cells as a plain script, for the sake of its checks alone."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from unittest.mock import patch

import matplotlib.pyplot as plt

from booktools.pages import code_cells, read_notebook

SEED_LINE = re.compile(r"^SEED = \d+", re.MULTILINE)


def _explore(draw: Callable[[Any], object], label: str, values: Iterable[Any], **_: Any) -> None:
    for value in values:
        draw(value)
        plt.close("all")


def replay(page: Path, seed: int | None = None) -> None:
    """No figure is rendered and no output is compared. What a cell raises is passed on."""
    plt.switch_backend("agg")
    names: dict[str, Any] = {"__name__": "__main__"}
    with (
        patch("matplotlib.pyplot.show", lambda: plt.close("all")),
        patch("mercer_utils.plots.explore", _explore),
    ):
        for number, cell in enumerate(code_cells(read_notebook(page))):
            code = cell.source if seed is None else SEED_LINE.sub(f"SEED = {seed}", cell.source)
            exec(compile(code, f"cell {number}", "exec"), names)
