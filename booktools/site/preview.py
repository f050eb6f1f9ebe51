"""Execute and build one page, with its links into the other pages, in a folder of its own."""

# Private hooks: Jupyter Book's `get_final_config`, and MyST-NB's `NbMetadataCollector`.

import argparse
import re
import shutil
import sys
from copy import deepcopy
from io import StringIO
from pathlib import Path
from typing import Any

import pybtex.errors
from jupyter_book.config import get_final_config
from myst_nb.sphinx_ import NbMetadataCollector
from sphinx.application import Sphinx
from sphinx.util.console import strip_escape_sequences
from sphinx.util.docutils import docutils_namespace, patch_docutils

from booktools.pages import book_root, listed_pages
from launch.paths import typed_path

API_PAGE = "chapters/api"
# These need the whole book. A page keeps the one that has its name, for the sake of its directive.
WHOLE_BOOK = ("bundle", "execution", "homework", "links", "pdf", "results", "slides")
TITLE = re.compile(r"^(?:\([\w-]+\)=\n+)?# .*", re.MULTILINE)
LABEL = re.compile(r"(?::label:|\bname:) *([\w-]+)|^\(([\w-]+)\)=|\$\$ *\(([\w-]+)\)", re.MULTILINE)
PYTHON_ROLE = re.compile(r"\{(?:py:)?(?:func|class|meth|attr|mod|exc|data|obj)\}")


def stage(root: Path, source: Path, page: Path) -> None:
    """Copy the book. Reading is slow, so a page that is not needed keeps only its title."""
    shutil.rmtree(source / "chapters", ignore_errors=True)
    for folder in ("chapters", "_static"):
        shutil.copytree(root / folder, source / folder, dirs_exist_ok=True)
    shutil.copy2(root / "_toc.yml", source)
    own_text = page.read_text(encoding="utf-8")
    for other in listed_pages(source):
        is_own = other.relative_to(source) == page.relative_to(root)
        if not (is_own or (other.exists() and is_needed(other, page, own_text))):
            keep_only_title(other)


def is_needed(other: Path, page: Path, own_text: str) -> bool:
    """Whether a page may link below the other's title. Only a chapter is sure to name its links."""
    text = other.read_text(encoding="utf-8")
    if not page.stem[0].isdigit() or "{bibliography}" in text:
        return True
    if "api-topic" in text:
        return bool(PYTHON_ROLE.search(own_text))
    labels = {"".join(found) for found in LABEL.findall(TITLE.split(text, maxsplit=1)[-1])}
    return any(label in own_text for label in labels)


def keep_only_title(page: Path) -> None:
    """The page stays in the contents, so that the numbers are right, even if it is unwritten."""
    title = TITLE.search(page.read_text(encoding="utf-8")) if page.exists() else None
    page.parent.mkdir(parents=True, exist_ok=True)
    page.write_text(f"{title[0] if title else f'# {page.stem}'}\n", encoding="utf-8")


def run_sphinx(config: dict[str, Any], page: Path, out: Path) -> tuple[Sphinx, "Log"]:
    """Build one staged page. If another page crashes Sphinx, start again without its text."""
    log = Log()
    # Captured, a repeated key does not hide the rest of its bibliography file.
    with patch_docutils(None), docutils_namespace(), pybtex.errors.capture() as bib_errors:
        folders = out / "source", None, out / "html", out / "doctrees"
        # An earlier preview's pages may cite works that have since left the bibliography.
        app = Sphinx(*folders, "html", deepcopy(config), status=None, warning=log, freshenv=True)
        being_read: list[str | Path] = [page]
        app.connect("source-read", lambda _, name, __: being_read.append(app.env.doc2path(name)))
        app.connect("env-updated", lambda *_: being_read.append(page))
        try:
            app.build(filenames=[str(page)])
        except Exception:
            if (broken := Path(being_read[-1])) == page or _is_only_title(broken):
                raise
        else:
            for error in bib_errors:
                print(f"note: bibliography: {error}")
            return app, log
    print(f"note: {broken.name} cannot be read, so links into it will fail", file=sys.stderr)
    keep_only_title(broken)
    return run_sphinx(config, page, out)


def _is_only_title(page: Path) -> bool:
    return bool(TITLE.fullmatch(page.read_text(encoding="utf-8").strip()))


def build(page: Path, out: Path) -> tuple[Path, list[str]]:
    """Build a page, print its running time, and return its HTML file and its warnings."""
    root, source = book_root(page), out / "source"
    stage(root, source, page)
    staged = source / page.relative_to(root)
    own = page.relative_to(root).with_suffix("").as_posix()
    others = [other for other in listed_pages(source) if other != staged]
    config, _ = get_final_config(
        user_yaml=root / "_config.yml",
        sourcedir=source,
        cli_config={
            "latex_individualpages": False,
            "nb_execution_mode": "force",
            "nb_execution_excludepatterns": [other.as_posix() for other in others],
            "nb_execution_raise_on_error": False,
            "nb_execution_show_tb": True,
        },
    )
    left_out = set(WHOLE_BOOK) - {page.stem}
    config["extensions"] = [
        name for name in config["extensions"] if name.rpartition(".")[2] not in left_out
    ]
    config["suppress_warnings"].append("results")  # the chapters' checks have not been run
    if own != API_PAGE:
        config["extensions"].remove("sphinx.ext.viewcode")  # highlighting the package is slow
    app, log = run_sphinx(config, staged, out)
    if run := NbMetadataCollector.get_exec_data(app.env, own):
        print(f"executed in {run['runtime']:.1f} s")
    # A warning that names only other pages is theirs.
    foreign = [f"{other.parent.name}/{other.stem}" for other in others]
    if own != API_PAGE:
        foreign.append("docstring of")
    warnings = [
        message.replace(str(source), str(root)).rstrip()
        for message in log.messages
        if own in message or (message.strip() and not any(name in message for name in foreign))
    ]
    return out / "html" / f"{own}.html", warnings


class Log(StringIO):
    """A stream that keeps each of Sphinx's warnings apart, however many lines it has."""

    def __init__(self) -> None:
        super().__init__()
        self.messages: list[str] = []

    def write(self, message: str) -> int:
        self.messages.append(strip_escape_sequences(message))
        return len(message)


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
    print(html, *problems, sep="\n")
    faults = []
    if options.screenshots:
        from booktools.checks.browser import photograph  # readers' requirements lack Playwright

        faults = photograph(html, out / "screenshots", dark=options.dark, phone=options.phone)
    print(*faults, f"{len(problems + faults)} problem(s)", sep="\n")
    return 1 if problems or faults else 0


if __name__ == "__main__":
    sys.exit(main())
