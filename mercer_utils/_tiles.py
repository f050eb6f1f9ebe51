"""Fill large arrays in cache-sized pieces, on several threads.

A formula with five temporaries is limited by memory when each has a hundred megabytes, and by
arithmetic when they all fit in the cache. NumPy and SciPy release the interpreter's lock while
they compute, so threads can share the pieces. The pieces do not depend on the number of threads,
and so neither does the result.
"""

import contextvars
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._inputs import Array

# Not a power of two, which is slow to transpose. Much larger, and the allocator hands each tile's
# temporaries back to the system, only to ask for them again.
TILE_SIDE = 200
TILE_ENTRIES = 2**16
LARGE_BLOCK = 2**20  # entries, for matrix products, which run better on 8 MB than on a tile
MOST_THREADS = 8

Piece = TypeVar("Piece")
_inside_worker = contextvars.ContextVar("inside_worker", default=False)


def _thread_count() -> int:
    requested = os.environ.get("OMP_NUM_THREADS", "")
    return int(requested) if requested.isdecimal() else min(os.cpu_count() or 1, MOST_THREADS)


def for_each(work: Callable[[Piece], None], pieces: Sequence[Piece]) -> None:
    """Call `work` on every piece, in no promised order. A nested call starts no more threads."""
    threads = min(_thread_count(), len(pieces) // 2) if len(pieces) > 1 else 1
    if threads < 2 or _inside_worker.get():
        for piece in pieces:
            work(piece)
        return

    context = contextvars.copy_context()  # carries the caller's np.errstate
    context.run(_inside_worker.set, True)
    with ThreadPoolExecutor(threads) as pool:
        for _ in pool.map(lambda piece: context.copy().run(work, piece), pieces):
            pass


def row_blocks(rows: int, width: int, entries: int = TILE_ENTRIES) -> list[slice]:
    """Slices of range(rows), each holding about `entries` numbers when a row has `width`."""
    step = max(1, entries // max(1, width))
    return [slice(start, min(start + step, rows)) for start in range(0, rows, step)]


def fill_rows(
    block: Callable[[Array], NDArray[Any]], X: Array, width: int, entries: int = TILE_ENTRIES
) -> NDArray[Any]:
    """block(X), by blocks of rows. `width` is how many numbers the work on one row holds."""
    head, *rest = row_blocks(len(X), width, entries)
    first = block(X[head])
    if not rest:
        return first
    result = np.empty((len(X), *first.shape[1:]), dtype=first.dtype)
    result[head] = first

    def fill(rows: slice) -> None:
        result[rows] = block(X[rows])

    for_each(fill, rest)
    return result


def fill_matrix(block: Callable[[Array, Array], Array], X: Array, Y: Array) -> Array:
    """block(X, Y), tile by tile."""
    result = np.empty((len(X), len(Y)))
    columns = row_blocks(len(Y), min(len(X), TILE_SIDE))
    rows = row_blocks(len(X), columns[0].stop)

    def fill(tile: tuple[slice, slice]) -> None:
        result[tile] = block(X[tile[0]], Y[tile[1]])

    for_each(fill, [(i, j) for i in rows for j in columns])
    return result


def fill_symmetric(block: Callable[[Array, Array], Array], X: Array) -> Array:
    """block(X, X) from its upper triangle: half the work, and symmetric to the last bit."""
    result = np.empty((len(X), len(X)))
    bands = row_blocks(len(X), 1, TILE_SIDE)

    def fill(first: int) -> None:
        rows = bands[first]
        points = X[rows]
        square = block(points, points)
        result[rows, rows] = np.where(np.tri(len(points), dtype=bool), square.T, square)
        for columns in bands[first + 1 :]:
            result[rows, columns] = tile = block(points, X[columns])
            result[columns, rows] = tile.T
            del tile  # so that the next one can take its place

    for_each(fill, range(len(bands)))
    return result
