"""The book's pages, as the table of contents lists them, and the setting in which they run."""

import os
from importlib import import_module
from pathlib import Path

import jupytext
from jupyter_client.manager import KernelManager
from nbformat import NotebookNode
from sphinx_external_toc.parsing import parse_toc_yaml

from booktools.site.libraries import fetch


def book_root(page: Path) -> Path:
    """The nearest folder above a page that has a table of contents."""
    for folder in page.resolve().parents:
        if (folder / "_toc.yml").is_file():
            return folder
    raise FileNotFoundError(f"{page} is not in a book: no folder above it has a _toc.yml")


def listed_pages(root: Path) -> list[Path]:
    """Every page in the table of contents, whether or not its file exists."""
    return [root / f"{name}.md" for name in parse_toc_yaml(root / "_toc.yml")]


def listed_notebooks(root: Path) -> list[Path]:
    """The pages in the table of contents that have code to run."""
    return [page for page in listed_pages(root) if code_cells(read_notebook(page))]


def read_notebook(page: Path) -> NotebookNode:
    """A page as a notebook without outputs."""
    notebook: NotebookNode = jupytext.read(page, fmt="md:myst")
    return notebook


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    """The cells of a notebook that run."""
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def prepare_kernels() -> None:
    """Give later kernels one core each, outputs that no clock affects, and the book's figures."""
    tools = Path(__file__).parent
    os.environ["PYTHONSTARTUP"] = str(tools / "figures" / "startup.py")
    folders = [str(tools.parent), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    os.environ["BOOK_TYPEFACES"] = str(fetch() / "fonts" / "figures")
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    os.environ["TQDM_DISABLE"] = "1"
    KernelManager.transport_encryption.default_value = "auto"  # or each kernel warns
    # On a fresh machine this fills the font cache, which a chapter would report on stderr.
    import_module("matplotlib.font_manager")
