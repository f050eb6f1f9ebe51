"""Tell a table's numbers from its words, and encode both as points."""

import re
from collections.abc import Hashable
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler

from .._inputs import Array
from .._labels import with_columns

_NAME_OF_AN_IDENTIFIER = re.compile(r"(?i:^unnamed: 0|^index$|^row|(^|[\W_])id$)|[a-z](ID|Id)$")
# A number as a spreadsheet may show it: 1,234.5 or 1.234,5 or ($12) or 7%.
_NUMBER = r"['(+−-]?[$€£¥]?\s?[+−-]?[.,]?\d[\d.,'’\s]*(?:e[+-]?\d+)?\s?[%$€£]?[)-]?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = (
    rf"(?:\d{{1,4}}[-/.]\d\d?[-/.]|\d\d?[- ]{_MONTH}[- ]|{_MONTH} \d\d?, )\d{{1,4}}(?:[ t]\d.*)?"
)
_FEW_WORDS = 10  # as many as the answers 0, 1, 2, ... and "more" might be


def as_frame(X: Any, names: tuple[Hashable, ...] | None = None) -> Any:
    """A data frame with positions for an index, and with these columns if any are named."""
    if hasattr(X, "columns") and not isinstance(X, pd.DataFrame):
        X = pd.DataFrame({name: X[name].to_numpy() for name in X.columns})
    elif not isinstance(X, pd.DataFrame | pd.Series | list) and np.ndim(X) not in (1, 2):
        raise ValueError(f"X must be a data frame or a dense array of rows, not {X!r:.60}")
    frame = with_columns(pd.DataFrame(X), names, "X").reset_index(drop=True).infer_objects()
    if frame.columns.has_duplicates:
        raise ValueError(
            f"X has two columns named {frame.columns[frame.columns.duplicated()][0]!r}"
        )
    if names is not None and frame.shape[1] != len(names):
        raise ValueError(f"X has {frame.shape[1]} columns, where {len(names)} were expected")
    return frame


def holds_numbers(column: Any) -> bool:
    return bool(column.dtype.kind in "iuf")


def as_text(column: Any) -> Any:
    """Words without their case or the spaces around them. A blank is a gap."""
    text = column.astype("string").str.normalize("NFKC").str.strip().str.casefold()
    return text.mask(text.fillna("") == "")


def number_among_text(column: Any) -> str:
    """If a column of text is mostly numbers, the words that say so."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        return ""
    text = as_text(column).dropna().drop_duplicates()
    if not len(text) or text.str.fullmatch(_NUMBER).mean() <= 0.5:
        return ""
    culprit = column[pd.to_numeric(text, errors="coerce").isna().idxmax()]
    return (
        f"looks like numbers that were read as text, such as {culprit!r:.40}. Look for a row of "
        "units or totals, or give read_csv its na_values, decimal or thousands"
    )


def without_rows(frame: Any, dropped: Any) -> Any:
    """The other rows. A column that was text only for a word in these, as "Total", is numbers."""
    kept = frame[~dropped].infer_objects()
    for name, column in frame.items():
        if column.dtype.kind == "O" and not isinstance(column.dtype, pd.CategoricalDtype):
            numbers = pd.to_numeric(column, errors="coerce")
            words = numbers.isna() & column.notna()
            if words.any() and not words[~dropped].any():
                kept[name] = numbers[~dropped]
    return kept


def sort_columns(frame: Any, notes: list[str]) -> tuple[list[int], list[int]]:
    """The positions of the columns of numbers and of words. The others tell nothing."""
    numbers, words = [], []
    for position, (name, column) in enumerate(frame.items()):
        if column.dtype.kind == "c":
            raise ValueError(f"The column {name!r} holds complex numbers. Split it in two")
        if holds_numbers(column) or column.dtype.kind in "mM":
            values = _as_floats(column)
            if np.isinf(values).any():
                raise ValueError(f"The column {name!r} holds an infinite value. Make it a gap")
            if frame.shape[1] > 1 and holds_numbers(column) and _numbers_the_rows(name, values):
                notes.append(
                    f"The column {name!r} looks like an identifier, and was left out. To keep it, "
                    "standardise it."
                )
            elif len(np.unique(values)) > 1:
                numbers.append(position)
            continue
        text = as_text(column)
        if text.count() and text.dropna().str.fullmatch(_DATE).all():
            notes.append(f"The column {name!r} holds dates as text. Give read_csv its parse_dates.")
        elif found := number_among_text(column):
            message = f"The column {name!r} {found}. For categories, use astype('category')"
            if text.nunique() > _FEW_WORDS:
                raise ValueError(message)
            notes.append(f"{message}. It was taken for categories.")
        if text.nunique() > max(text.count() / 2, _FEW_WORDS):
            notes.append(
                f"The column {name!r} was left out: most of its entries differ, as identifiers, "
                "dates and free text do. To keep it, turn it into numbers or fewer categories."
            )
        elif text.nunique(dropna=False) > 1:
            words.append(position)
    if not numbers + words:
        raise ValueError(" ".join(["X has no column to learn from.", *notes]))
    return numbers, words


class _Scaler(StandardScaler):  # type: ignore[misc]
    """Keeps a new row from lying farther out in a column than a training row could.

    Of n numbers, none is √n deviations from their mean. A new value can be, if the column was
    nearly blank in training, and that one column would then decide every distance to its row.
    A column that was constant gives 0.
    """

    def fit(self, X: Array, y: object = None) -> Self:
        super().fit(X)
        self.scale_[np.ptp(X, axis=0) == 0] = np.inf
        return self

    def transform(self, X: Array) -> Array:
        limit = np.sqrt(self.n_samples_seen_)
        return np.asarray(np.clip(super().transform(X), -limit, limit))


def encoder(frame: Any, numbers: list[int], words: list[int]) -> Any:
    """Numbers are standardised, with the median in each gap. Each word, or a gap, gets an axis."""
    scaled = make_pipeline(
        FunctionTransformer(_numbers),
        SimpleImputer(strategy="median", add_indicator=True, keep_empty_features=True),
        _Scaler(),
    )
    one_hot = make_pipeline(
        FunctionTransformer(_words), OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    )
    return make_pipeline(
        FunctionTransformer(_by_position, kw_args={"names": tuple(frame.columns)}),
        ColumnTransformer([("numbers", scaled, numbers), ("words", one_hot, words)]),
    )


def _numbers_the_rows(name: Hashable, values: Array) -> bool:
    if (values % 1 != 0).any() or len(np.unique(values)) < len(values):
        return False
    return bool(_NAME_OF_AN_IDENTIFIER.search(str(name)) or np.ptp(values) < 1.1 * len(values))


def _by_position(X: Any, names: tuple[Hashable, ...]) -> Any:
    return as_frame(X, names).set_axis(range(len(names)), axis=1)


def _as_floats(column: Any) -> Array:
    if column.dtype.kind == "M":
        column = column - pd.Timestamp(0, tz=column.dt.tz)
    if column.dtype.kind == "m":
        column = column.dt.total_seconds()
    return np.asarray(column.to_numpy(dtype=float, na_value=np.nan))


def _numbers(frame: Any) -> Array:
    return np.column_stack([_as_floats(column) for _, column in frame.items()])


def _words(frame: Any) -> Any:
    return np.column_stack([as_text(column).fillna("").to_numpy() for _, column in frame.items()])
