"""Sphinx extension: every page and problem set as a notebook, with what is needed to run them.

They are left in _build/notebooks, which publish.py puts on a branch for Binder and Colab.
The site offers each page's notebook, and the whole folder as a zip.
"""

# Private hooks: the theme's `header_buttons` and `ipynb_source`.

import os
import shutil
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from jupyter_cache import get_cache
from nbformat import NotebookNode
from sphinx.application import Sphinx

from booktools.notebooks.places import Notebooks, relinked
from booktools.notebooks.plain import outward_links, plain_notebook
from booktools.pages import code_cells, read_notebook
from booktools.site.links import find_repository
from launch.repository import COLAB_FOLDER, install_source

ZIP = "notebooks.zip"
TO_RUN_THEM = ("pyproject.toml", "binder/*", "mercer_utils/**/*")
README = """\
# {title}: the notebooks

`chapters/` holds the book and `homework/` its problem sets. To run them, in this folder:

```bash
python -m venv .venv
source .venv/bin/activate    # on Windows: .venv\\Scripts\\activate
pip install ".[sklearn]" jupyterlab
jupyter lab
```

These files are generated from the book's sources. Send corrections to those, and not to this copy.
"""


def offer_notebook(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if doctree is not None:
        context["ipynb_source"] = f"{page}.ipynb"


def offer_zip(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    for menu in context["header_buttons"]:
        if menu.get("label") == "download-buttons":
            button = {"type": "link", "text": ".zip", "icon": "fas fa-file-zipper"}
            button["tooltip"] = "Download all notebooks, with the package"
            menu["buttons"].insert(1, button | {"url": context["pathto"](ZIP, 1)})


def _executed_cells(app: Sphinx, page: str) -> list[NotebookNode]:
    if not code_cells(source := read_notebook(Path(app.env.doc2path(page)))):
        return []
    _, executed = get_cache(app.config.nb_execution_cache_path).merge_match_into_notebook(source)
    return code_cells(executed)


def _write(notebooks: Notebooks, folder: Path) -> None:
    for file, notebook in notebooks.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(notebook, folder / file)  # type: ignore[no-untyped-call]


def write_notebooks(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    root, site = Path(app.srcdir), Path(app.outdir)
    pages = {name: site / f"{name}.html" for name in sorted(app.env.found_docs)}
    targets = {place for page in pages.values() for place in outward_links(page)}
    source = install_source(root, os.environ)
    notebooks = {
        f"{name}.ipynb": plain_notebook(page, _executed_cells(app, name), targets, source)
        for name, page in pages.items()
    }
    for path in sorted(site.glob("homework/hw*.ipynb")):
        notebooks[f"homework/{path.name}"] = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]

    folder = site.with_name("notebooks")
    shutil.rmtree(folder, ignore_errors=True)
    _write(relinked(notebooks), folder)
    for name in pages:
        shutil.copy(folder / f"{name}.ipynb", site / "_sources" / f"{name}.ipynb")
    for path in (path for pattern in TO_RUN_THEM for path in root.glob(pattern)):
        if path.is_file() and "__pycache__" not in path.parts:
            (copy := folder / path.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)
    (folder / "README.md").write_text(README.format(title=app.config.html_title), "utf-8")
    shutil.make_archive(str((site / ZIP).with_suffix("")), "zip", folder)

    repository = find_repository(root, os.environ)
    if repository and repository.on_colab(""):
        _write(relinked(notebooks, colab=repository), folder / COLAB_FOLDER)


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", offer_notebook)
    app.connect("html-page-context", offer_zip, priority=502)  # after the theme has made its menu
    app.connect("build-finished", write_notebooks, priority=400)  # before the search for leaks
