"""From a table as it comes to the rows that a forecast is made from."""

from typing import Any, NamedTuple

import numpy as np

from .._inputs import Array
from .._labels import require_same_rows
from ..regression.copies import read_rows
from .columns import as_frame, encoder, holds_numbers, sort_columns, without_rows
from .header import split_off
from .labels import as_classes, as_labels, choose_task

FEWEST_ROWS, MOST_ROWS = 50, 3000


class Table(NamedTuple):
    """The rows that are used, and what the user should be told about the others."""

    X: Any
    y: Any
    are_classes: bool
    encoder: Any
    columns: int
    notes: list[str]

    def targets(self) -> Array:
        """The labels as one column, or the indicator of each class."""
        if not self.are_classes:
            return np.asarray(self.y[:, None])
        return np.asarray(self.y[:, None] == np.unique(self.y), dtype=float)


def read_table(X: Any, y: Any, task: str | None) -> Table:
    if np.isscalar(y):
        X, y = split_off(X, y)
    require_same_rows(X, y)
    frame, labels = as_frame(X), as_labels(y)
    if len(frame) != len(labels):
        raise ValueError(f"X has {len(frame):,} rows, but y has {len(labels):,} labels")
    notes = []
    if gaps := int(labels.isna().sum()):
        notes.append(f"Rows with no label were left out: {gaps:,} of {len(labels):,}.")
        frame, labels = without_rows(frame, labels.isna()), labels.dropna().infer_objects()
    _require_rows(len(labels), "labelled")
    if holds_numbers(labels) and _ends_in_its_total(labels.to_numpy(dtype=float)):
        raise ValueError("The last label is the sum of the others. If that row is a total, drop it")
    are_classes = choose_task(labels, task, notes)
    values = as_classes(labels, notes) if are_classes else labels.to_numpy(dtype=float)

    rows = np.arange(len(frame))
    if len(rows) > MOST_ROWS:
        rows = np.sort(np.random.default_rng(0).choice(rows, MOST_ROWS, replace=False))
        notes.append(
            f"The table is too large to decompose, so the forecast and its model rest on "
            f"{MOST_ROWS:,} of its {len(frame):,} rows, drawn at random."
        )
    numbers, words = sort_columns(frame.iloc[rows], notes)
    distinct = rows[_without_copies(frame.iloc[rows, numbers + words], values[rows])]
    if len(distinct) < len(rows):
        notes.append(
            "Rows that repeat others more often than chance explains were taken for copies, and "
            f"left out: {len(rows) - len(distinct):,} of {len(rows):,}."
        )
        _require_rows(len(distinct), "distinct")
    frame, values = frame.iloc[distinct], values[distinct]
    if len(np.unique(values)) == 1:
        raise ValueError(f"All {len(values):,} rows that were drawn have the label {values[0]}")
    if name := next((name for name, column in frame.items() if _same(column, values)), None):
        notes.append(
            f"The column {name!r} of X is the label itself. Drop it, unless that is meant."
        )
    columns = len(numbers + words)
    return Table(frame, values, are_classes, encoder(frame, numbers, words), columns, notes)


def _require_rows(count: int, kind: str) -> None:
    if count < FEWEST_ROWS:
        raise ValueError(f"A forecast needs at least {FEWEST_ROWS} {kind} rows, but has {count}")


def _ends_in_its_total(labels: Array) -> bool:
    """Only a total far above every other label counts, as centred labels may sum to 0."""
    *others, last = labels
    return bool(abs(last) > 3 * np.abs(others).max() and np.isclose(last, sum(others), 1e-3, 0))


def _without_copies(frame: Any, labels: Any) -> Any:
    """The rows to keep. A copy would predict its original, and make the error look small."""
    codes = np.column_stack([column.factorize()[0] for _, column in frame.items()])
    classes = np.unique(labels, return_inverse=True)[1][:, None]
    groups = read_rows(codes.astype(float), classes.astype(float), np.ones(len(codes))).groups[0]
    return np.sort(np.unique(groups, return_index=True)[1])


def _same(column: Any, labels: Any) -> bool:
    return not column.hasnans and column.tolist() == labels.tolist()
