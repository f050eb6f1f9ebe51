"""Run pages of the book and record what they print, for nbval to compare later runs with."""

import argparse
import sys
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode, from_dict

from booktools.pages import (
    book_root,
    code_cells,
    listed_notebooks,
    prepare_kernels,
    read_notebook,
)
from launch.paths import typed_path

# Pictures differ between machines, and HTML holds pictures. Each comes with a text/plain.
UNCOMPARED = ("image/png", "image/jpeg", "image/svg+xml", "application/pdf", "text/html")


class PageError(Exception):
    """A page that has no good record, or that cannot be given one."""


class ReadableDumper(yaml.SafeDumper):  # type: ignore[misc]
    """Writes lines of output as lines, so that a change reads well in a diff."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def record_path(page: Path) -> Path:
    return book_root(page) / "tests" / "expected" / f"{page.stem}.yml"


def fingerprint(cell: NotebookNode) -> str:
    return sha256(cell.source.encode()).hexdigest()[:8]


def refresh(page: Path) -> None:
    """Run a page and write its record: for each cell, a digest of its code and its text."""
    prepare_kernels()
    notebook = read_notebook(page)
    client = NotebookClient(notebook, coalesce_streams=True, force_raise_errors=True)
    try:
        client.execute(cwd=page.parent)
    except CellExecutionError as error:
        raise PageError(f"{page.name} failed: {error}") from error
    record = []
    for cell in code_cells(notebook):
        entry: dict[str, Any] = {"code": fingerprint(cell)}
        for output in cell.outputs:
            if output.get("name") == "stderr":
                raise PageError(f"{page.name} wrote to stderr:\n{output.text}")
            if output.output_type == "stream":
                entry["prints"] = output.text
            else:
                shown = {kind: data for kind, data in output.data.items() if kind not in UNCOMPARED}
                entry.setdefault("shows", []).append(shown)
        record.append(entry)
    text = yaml.dump(record, Dumper=ReadableDumper, allow_unicode=True, width=1000)
    record_path(page).parent.mkdir(parents=True, exist_ok=True)
    record_path(page).write_text(text, encoding="utf-8", newline="\n")


def with_expected_outputs(page: Path) -> NotebookNode:
    """A page as a notebook that holds its recorded outputs."""
    remedy = f"Run `python -m booktools.checks.expected {page}` and read the diff."
    if not record_path(page).exists():
        raise PageError(f"{page.name} has no expected outputs. {remedy}")
    record = yaml.safe_load(record_path(page).read_text(encoding="utf-8"))
    notebook = read_notebook(page)
    cells = code_cells(notebook)
    if [entry["code"] for entry in record] != [fingerprint(cell) for cell in cells]:
        raise PageError(f"The expected outputs of {page.name} are stale. {remedy}")
    for count, (cell, entry) in enumerate(zip(cells, record, strict=True), start=1):
        outputs = [{"output_type": "display_data", "data": data} for data in entry.get("shows", [])]
        if "prints" in entry:
            outputs.append({"output_type": "stream", "name": "stdout", "text": entry["prints"]})
        cell.outputs = from_dict(outputs)  # type: ignore[no-untyped-call]
        cell.execution_count = count  # nbval compares nothing in a cell that has none
    return notebook


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m booktools.checks.expected", description=__doc__
    )
    parser.add_argument("pages", nargs="*", type=typed_path, help="by default, all in _toc.yml")
    failed = False
    for page in parser.parse_args().pages or listed_notebooks(Path.cwd()):
        try:
            refresh(page)
            print(f"wrote {record_path(page)}")
        except (PageError, FileNotFoundError) as error:
            print(error, file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
