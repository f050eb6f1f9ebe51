"""Find the label's column by its name, or say why pandas has not given the table that column."""

from collections.abc import Hashable
from typing import Any

import pandas as pd

from .columns import as_frame, as_text

_TOP_ROWS = 30  # in which a header that lies below a title is looked for


def split_off(table: Any, name: Hashable) -> tuple[Any, Any]:
    """The other columns, and the one with this name, whatever its case and outer spaces."""
    frame = as_frame(table)
    found = [name] if name in frame.columns else list(frame.columns[_is(frame.columns, name)])
    if len(found) > 1:
        raise ValueError(f"{name!r} could mean any of the columns {found}. Give its exact name")
    cells = _with_surplus_fields(table, frame)
    if not found:
        raise ValueError(f"The table has no column {name!r}. {_cause(frame, cells, name)}")
    if cells is not frame and len(frame) and frame.iloc[:, -1].isna().all():
        raise ValueError(
            f"The last column, {frame.columns[-1]!r}, is empty. If the file's rows end in a "
            "separator, pandas has put each name on the wrong column: give read_csv "
            "index_col=False. Otherwise drop that column"
        )
    return frame.drop(columns=found), frame[found[0]]


def _is(texts: Any, name: Hashable) -> Any:
    words = as_text(pd.Series([name, *texts], dtype=object).map(str)).fillna("").to_numpy()
    return words[1:] == words[0]


def _with_surplus_fields(table: Any, frame: Any) -> Any:
    """If rows are longer than the first line, pandas makes an unnamed index of their start."""
    if not isinstance(table, pd.DataFrame) or table.index.name or table.index.equals(frame.index):
        return frame
    return pd.concat([table.index.to_frame(index=False), frame], axis=1)


def _cause(frame: Any, cells: Any, name: Hashable) -> str:
    """Look for the name in the top lines, as a field or as a part of one."""
    for number, line in enumerate([frame.columns, *cells.head(_TOP_ROWS).to_numpy()]):
        fields = [str(field) for field in line if not pd.isna(field)]
        faults, options = [], []
        if not _is(fields, name).any():
            # Spaces and commas also occur in titles, and in the names of a table that is sound.
            marks = ";\t|, " if cells.shape[1] == 1 and not number else ";\t|"
            mark = next((mark for mark in marks if _splits_into(fields, mark, name)), None)
            if mark is None:
                continue
            faults.append(f"are separated by {mark!r}")
            options.append(f"sep={mark!r}")
        if number:
            faults.append("are not on its first line")
            options.append(f"header={number}")
        return f"The file's names {' and '.join(faults)}: give read_csv {', '.join(options)}"
    return (
        f"Its columns are {list(frame.columns)!s:.300}. If those are not names, give read_csv "
        "its header or names"
    )


def _splits_into(fields: list[str], mark: str, name: Hashable) -> bool:
    return bool(_is([part.strip('" ') for each in fields for part in each.split(mark)], name).any())
