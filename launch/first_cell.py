"""The kernel that every notebook for readers names, and the cell with which it begins."""

import json
import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from nbformat import NotebookNode, v4

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
ROOT = Path(__file__).parents[1]
PACKAGE_FILES = ("*.py", "*.csv", "*.mplstyle", "py.typed")

# "@title" names the folded cell in Colab. JupyterLab shows the same line.
# Students' notebooks hold both of these texts, and the grader knows them word for word.
CODE = """\
# @title Install the book's package, if it is missing
import importlib.util
import os
import subprocess
import sys

INSTALL_FROM = {source}

if importlib.util.find_spec("mercer_utils") is None:
    by_hand = (
        "Take the .zip under the download button of the book's site, unpack it, and run\\n"
        '    %pip install "THAT_FOLDER[sklearn]"\\nin a new cell. Then restart the kernel.'
    )
    if not INSTALL_FROM:
        raise RuntimeError(f"mercer_utils is missing, and no repository is known. {{by_hand}}")
    print(f"Installing mercer_utils from {{INSTALL_FROM}}")
    pip = subprocess.run(
        [sys.executable, "-m", "pip", "install", f"mercer-utils[sklearn] @ {{INSTALL_FROM}}"],
        env=os.environ | {{"GIT_TERMINAL_PROMPT": "0"}},  # nobody could type a password
        capture_output=True, text=True, errors="replace",
    )
    if pip.returncode:
        print(pip.stderr, file=sys.stderr)
        raise RuntimeError(
            "mercer_utils could not be installed. This needs pip, git, a network, and a "
            f"repository that is not private. {{by_hand}}"
        )
    importlib.invalidate_caches()
    print("Done." if importlib.util.find_spec("mercer_utils") else "Now restart the kernel.")"""
CODE_WITHOUT_SOURCE = CODE.replace(
    "Install the book's package, if it is missing", "Check that the book's package is installed"
)
CODE_WITH_PACKAGE = """\
# @title Install the book's package, if it is missing
import base64
import importlib.util
import io
import subprocess
import sys
import tempfile
import zipfile

# A zip of mercer_utils and its pyproject.toml, so that this notebook needs no other file.
PACKAGE = {source}

if importlib.util.find_spec("mercer_utils") is None:
    print("Installing mercer_utils")
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(base64.b64decode(PACKAGE))).extractall(folder)
        pip = subprocess.run(
            [sys.executable, "-m", "pip", "install", ".[sklearn]"],
            cwd=folder, capture_output=True, text=True, errors="replace",
        )
    importlib.invalidate_caches()
    if pip.returncode:
        print(pip.stderr, file=sys.stderr)
        print("mercer_utils could not be installed: this needs pip and a network.")
        print("You can go on without it, if you have NumPy, SciPy and Matplotlib.")
    else:
        print("Done." if importlib.util.find_spec("mercer_utils") else "Now restart the kernel.")"""
SOURCE_LINE = re.compile(r'^(INSTALL_FROM|PACKAGE) = "[^"\n]*"$', re.MULTILINE)


def first_cell(install_from: str) -> NotebookNode:
    """A folded cell that installs the package if it is missing, or with no source says how to."""
    return _folded(CODE if install_from else CODE_WITHOUT_SOURCE, install_from)


def first_cell_with_package() -> NotebookNode:
    """The same for a problem set, which must not lead to the repository with its solutions."""
    package = ROOT / "mercer_utils"
    files = sorted(path for pattern in PACKAGE_FILES for path in package.rglob(pattern))
    with ZipFile(content := BytesIO(), "w") as archive:
        for path in (ROOT / "pyproject.toml", *files):
            # With no date, so that the same package always gives the same cell.
            entry = ZipInfo(path.relative_to(ROOT).as_posix())
            archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED)
    return _folded(CODE_WITH_PACKAGE, b64encode(content.getvalue()).decode())


def is_first_cell(code: str) -> bool:
    """Whether this is a first cell's code, whatever it installs from, with nothing added."""
    words = without_source(code).split()
    texts = CODE, CODE_WITHOUT_SOURCE, CODE_WITH_PACKAGE
    return any(words == text.format(source='"…"').split() for text in texts)


def without_source(code: str) -> str:
    """The code, with an ellipsis for the address or the package that a first cell holds."""
    return SOURCE_LINE.sub(r'\1 = "…"', code)


def _folded(text: str, source: str) -> NotebookNode:
    metadata = {"cellView": "form", "jupyter": {"source_hidden": True}}
    code = text.format(source=json.dumps(source, ensure_ascii=False))
    cell: NotebookNode = v4.new_code_cell(code, id="install", metadata=metadata)  # type: ignore[no-untyped-call]
    return cell
