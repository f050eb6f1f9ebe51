"""Execute and build one page, with its links into the other pages, in a folder of its own.

Sphinx remembers the other pages there, so only the first preview has to read them all.
"""

# Private hooks: Jupyter Book's `get_final_config`, MyST-NB's `mystnb_config` and
# `NbMetadataCollector`, sphinx-exercise's registry, and Sphinx's `read_doc` and `_warncount`.

import argparse
import sys
from functools import partial
from operator import setitem
from pathlib import Path
from unittest.mock import patch

from jupyter_book.config import get_final_config
from myst_nb.sphinx_ import NbMetadataCollector
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.util.docutils import docutils_namespace, patch_docutils
from sphinx.util.logging import suppress_logging

from booktools.pages import book_root, listed_pages
from launch.paths import typed_path

# These need the whole book. A page keeps the one that has its name, for the sake of its directive.
WHOLE_BOOK = ("bundle", "execution", "homework", "links", "pdf", "results", "slides")


def read_page(app: Sphinx, own: str, name: str) -> None:
    """Only the page itself is executed, and only its warnings are shown."""

    def read(mode: str) -> None:
        state = vars(app.env)
        state["mystnb_config"] = state["mystnb_config"].copy(execution_mode=mode)
        state.pop("sphinx_exercise_gated_registry", None)  # it would keep a slip after its mending
        Builder.read_doc(app.builder, name)

    if name == own:
        return read("force")
    with suppress_logging():
        try:
            read("off")
        except Exception:
            print(f"note: {name}.md cannot be read, so links into it will fail", file=sys.stderr)
            stand_in = app.connect("source-read", lambda _, __, text: setitem(text, 0, f"# {name}"))
            read("off")
            app.disconnect(stand_in)


def build(page: Path, out: Path) -> tuple[Path, int]:
    """Build a page, print its running time, and return its HTML file and its count of warnings."""
    root = book_root(page)
    own = page.relative_to(root).with_suffix("").as_posix()
    settings = {
        "latex_individualpages": False,
        "nb_execution_raise_on_error": False,
        "nb_execution_show_tb": True,
    }
    config, _ = get_final_config(
        user_yaml=root / "_config.yml", cli_config=settings, sourcedir=root
    )
    left_out = set(WHOLE_BOOK) - {page.stem}
    config["extensions"] = [
        name for name in config["extensions"] if name.rpartition(".")[2] not in left_out
    ]
    config["suppress_warnings"].append("results")  # the chapters' checks have not been run
    with patch_docutils(None), docutils_namespace():
        app = Sphinx(root, None, out / "html", out / "doctrees", "html", config, status=None)
        app.connect("env-get-outdated", lambda *_: [own])
        with patch.object(app.builder, "read_doc", partial(read_page, app, own)):
            app.build(filenames=[str(page)])
    if run := NbMetadataCollector.get_exec_data(app.env, own):
        print(f"executed in {run['runtime']:.1f} s")
    return out / "html" / f"{own}.html", app._warncount


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m booktools.site.preview", description=__doc__)
    parser.add_argument("page", type=typed_path, help="such as chapters/02-mercer.md")
    parser.add_argument("--out", type=typed_path, default=Path("_build/preview"), help="the folder")
    parser.add_argument("--screenshots", action="store_true", help="save the page as PNG slices")
    parser.add_argument("--dark", action="store_true", help="take them in dark mode")
    parser.add_argument("--phone", action="store_true", help="take them at a phone's width")
    options = parser.parse_args()
    page, out = options.page.resolve(), options.out.resolve()
    if not page.is_file():
        parser.error(f"{options.page} does not exist")
    if page not in listed_pages(book_root(page)):
        parser.error(f"{options.page} is not listed in _toc.yml")

    html, problems = build(page, out)
    print(html)
    faults = []
    if options.screenshots:
        from booktools.checks.browser import photograph  # readers' requirements lack Playwright

        faults = photograph(html, out / "screenshots", dark=options.dark, phone=options.phone)
    print(*faults, f"{problems + len(faults)} problem(s)", sep="\n")
    return 1 if problems or faults else 0


if __name__ == "__main__":
    sys.exit(main())
