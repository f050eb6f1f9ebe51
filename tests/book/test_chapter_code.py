import re
import subprocess
import symtable
import sys
from collections import Counter
from itertools import takewhile
from pathlib import Path

import nbformat
import pytest

from booktools.pages import code_cells, listed_notebooks, read_notebook

ROOT = Path(__file__).parents[2]
PAGE_WIDTH = 80  # a longer line wraps on the site
PAGES = pytest.mark.parametrize("page", listed_notebooks(ROOT), ids=lambda page: page.stem)
CHECK = re.compile(r"\bcheck(_at_most|_at_least)?\(")


def ruff(cells, rules):
    """What ruff finds in a notebook of these cells."""
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--quiet", f"--select={rules}"]
    command += [f"--line-length={PAGE_WIDTH}", "--stdin-filename=page.ipynb"]
    notebook = nbformat.writes(nbformat.v4.new_notebook(cells=cells)).encode()
    done = subprocess.run(command, input=notebook, capture_output=True)
    return (done.stdout + done.stderr).decode()


@PAGES
def test_cells_pass_ruff(page):
    assert ruff(code_cells(read_notebook(page)), "E,F,W,NPY") == ""


@PAGES
def test_the_style_is_set_before_the_first_figure(page):
    code = "\n".join(cell.source for cell in code_cells(read_notebook(page)))
    unstyled = re.split(r"(?m)^use_style\(\)", code)[0]
    if re.search(r"\b(plt\.\w+|explore)\(", unstyled):
        pytest.fail("call use_style(), from mercer_utils.plots, before drawing")


def is_folded(cell):
    return bool({"hide-input", "hide-cell"} & set(cell.metadata.get("tags", [])))


def faults_of_fold(cell):
    keys, has_checks = set(cell.metadata), bool(CHECK.search(cell.source))
    has_figure = "figure" in cell.metadata.get("mystnb", {})
    faults = {
        "has no name: give it `fold`": not (has_figure or keys & {"fold", "verdict"}),
        "has checks and no `verdict`": has_checks and "verdict" not in keys,
        "has a `verdict` and no check": "verdict" in keys and not has_checks,
        "has both a figure and checks": has_figure and has_checks,
    }
    return [f"{cell.source[:50]!r} {fault}" for fault, found in faults.items() if found]


def hidden_names(cells):
    """What stops a reader who copies the open cells in order, as far as the exercises."""
    text = takewhile(lambda cell: "## Exercises" not in cell.source.splitlines(), cells)
    return ruff([c for c in text if c.cell_type == "code" and not is_folded(c)], "F821")


@PAGES
def test_folds_have_names_and_verdicts_and_the_open_cells_run_without_them(page):
    notebook = read_notebook(page)
    folded = filter(is_folded, code_cells(notebook))
    assert [fault for cell in folded for fault in faults_of_fold(cell)] == []
    assert hidden_names(notebook.cells) == ""


def folded_cell(source, **metadata):
    return nbformat.v4.new_code_cell(source, metadata={"tags": ["hide-input"], **metadata})


@pytest.mark.parametrize(
    ("cell", "fault"),
    [
        (folded_cell("n = 1"), "no name"),
        (folded_cell("check_at_most()", fold="A bound"), "no `verdict`"),
        (folded_cell("n = 1", verdict="It holds."), "no check"),
        (folded_cell("check()", verdict="It holds.", mystnb={"figure": {}}), "both"),
    ],
)
def test_a_faulty_fold_is_found(cell, fault):
    (found,) = faults_of_fold(cell)
    assert fault in found


def test_an_open_cell_that_needs_a_folded_one_is_found():
    assert "`n`" in hidden_names([folded_cell("n = 1"), nbformat.v4.new_code_cell("print(n)")])


def globals_read(scope):
    names = {each.get_name() for each in scope.get_symbols() if each.is_referenced()}
    own = {name for name in names if scope.lookup(name).is_global()}
    return own.union(*map(globals_read, scope.get_children()))


def fragile_names(cells):
    """Names that a cell takes from another, and whose value depends on which cells ran last."""
    tables = [symtable.symtable(cell, "cell", "exec") for cell in cells]
    bound = [
        {
            each.get_name()
            for each in table.get_symbols()
            if each.is_assigned() or each.is_imported()
        }
        for table in tables
    ]
    count = Counter(name for names in bound for name in names)
    taken = set().union(*(globals_read(t) - names for t, names in zip(tables, bound, strict=True)))
    return sorted(name for name in taken if count[name] > 1 or name == "rng")


@PAGES
def test_a_name_that_cells_share_is_set_in_one_cell(page):
    assert fragile_names([cell.source for cell in code_cells(read_notebook(page))]) == []


def test_a_reused_name_and_a_shared_generator_are_found():
    cells = ["n = m = rng = 1", "def f(m): return n + m", "n = m = 2", "print(m, rng); m = 3"]
    assert fragile_names(cells) == ["n", "rng"]
