"""Forecast from 500 rows to 5,000 on real tables, and print the tables of docs/forecast.md."""

import argparse
import pickle
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

import numpy as np
from scipy.linalg import cho_solve, cholesky, lapack
from scipy.optimize import least_squares
from scipy.stats import sem
from sklearn.base import clone

import mercer_utils as mu
from mercer_utils.sklearn import auto_ridges

from .forecast_tables import CLASSES, DEVELOPMENT, HELD_OUT, Table
from .learning_curves import print_table
from .problems import Array

PILOTS, PILOT, FULL, MOST_SCORED = 10, 500, 5000, 10_000
USUAL_SIZES, USUAL_REFITS = np.array([30, 60, 120, 250, 400]), 12
WITHIN_SIZES, WITHIN_PILOTS, WITHIN_REFITS = (50, 100, 250), 3, 60
COLUMNS = [
    "Table", "Forecast", "Usual", "No gain", "Floor", "Covered", "Width", "Floor's width", "Helped",
]  # fmt: skip
Result = TypeVar("Result")


def kept(file: Path, compute: Callable[[], Result]) -> Result:
    """Compute a result once, and read it from the file ever after."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(compute()))
    result: Result = pickle.loads(file.read_bytes())
    return result


@lru_cache(1)
def rows_of(table: Table) -> tuple[Any, Any]:
    X, y = table.load()
    return X.iloc[: FULL + MOST_SCORED], y.iloc[: FULL + MOST_SCORED]


def pilot_of(table: Table, number: int) -> tuple[Any, Any]:
    """The pilots share no rows. A class of one row is refused, so that row is dropped."""
    X, y = (part.iloc[number * PILOT : (number + 1) * PILOT] for part in rows_of(table))
    keep = y.duplicated(keep=False) | (table.task != CLASSES)
    return X[keep], y[keep]


def targets_of(table: Table, y: Any) -> Array:
    labels = y.to_numpy()[:, None]
    return np.asarray(labels == np.unique(labels) if table.task == CLASSES else labels, dtype=float)


def losses_of(table: Table, scores: Array, targets: Array) -> Array:
    if table.task == CLASSES:
        return np.asarray(scores.argmax(axis=1) != targets.argmax(axis=1), dtype=float)
    return np.asarray((scores - targets)[:, 0] ** 2)


def true_losses(table: Table, model: Any) -> Array:
    """Each scored row's loss, for the model's encoding and kernel fitted on 5,000 rows.

    A clone would choose its ridge by an eigendecomposition. Walking downhill through its ridges,
    with a Cholesky factor for each, finds the best on the scored rows in a fraction of that time.
    A table with no rows to spare is scored by leave-one-out.
    """
    X, y = rows_of(table)
    points, targets = clone(model[0]).fit(X.iloc[:FULL]).transform(X), targets_of(table, y)
    k, spare = model[-1].kernel, len(X) > FULL
    ridges = auto_ridges(k.diag(points)).tolist()
    gram, cross = k(points[:FULL]), k(points[FULL:], points[:FULL]) if spare else None
    scored = targets[FULL:] if spare else targets

    @cache
    def scores(index: int) -> Array:
        shifted = gram.copy()
        shifted.flat[:: FULL + 1] += FULL * ridges[index]
        factor = cholesky(shifted.T, lower=True, overwrite_a=True, check_finite=False)
        solved = cho_solve((factor, True), np.c_[np.ones(FULL), targets[:FULL]], check_finite=False)
        ones, constant = solved[:, 0], solved[:, 1:].sum(axis=0) / solved[:, 0].sum()
        weights = solved[:, 1:] - np.outer(ones, constant)
        if cross is not None:
            return np.asarray(cross @ weights + constant)
        inverse = lapack.dtrtri(factor, lower=True, overwrite_c=True)[0]
        diagonal = np.einsum("ij,ij->j", inverse, inverse) - ones**2 / ones.sum()
        return np.asarray(targets - weights / diagonal[:, None])

    def squares(index: int) -> float:
        return float(np.mean((scores(index) - scored) ** 2))

    best = max(ridges.index(model[-1].ridge_) - 2, 0)  # the best shift nλ changes slowly with n
    for step in -1, 1:
        while 0 <= best + step < len(ridges) and squares(best + step) < 0.999 * squares(best):
            best += step
    return losses_of(table, scores(best), scored)


def usual_forecast(table: Table, model: Any, X: Any, y: Any) -> float:
    """Fit a n^-b + c in logarithms to refits with the same kernel, at each size's best ridge."""
    gram, targets = model[-1].kernel(model[0].transform(X)), targets_of(table, y)
    ridges, rng = auto_ridges(gram.diagonal()), np.random.default_rng(0)

    def refit(n: int) -> list[float]:
        train, test = np.split(rng.permutation(len(gram)), [n])
        own, mean = gram[np.ix_(train, train)], targets[train].mean(axis=0)
        centre = np.eye(n) - 1 / n
        values, vectors = np.linalg.eigh(centre @ own @ centre)
        cross = (gram[np.ix_(test, train)] - own.mean(axis=0)) @ centre @ vectors
        along = vectors.T @ (targets[train] - mean)
        fits = (cross @ (along / (values + n * ridge)[:, None]) + mean for ridge in ridges)
        return [losses_of(table, scores, targets[test]).mean() for scores in fits]

    curve = np.array(
        [np.mean([refit(n) for _ in range(USUAL_REFITS)], axis=0).min() for n in USUAL_SIZES]
    )

    def law(parameters: Array, n: Any) -> Any:
        a, b, c = parameters
        return curve[0] * (a * (n / USUAL_SIZES[0]) ** -b + c)

    found = least_squares(
        lambda parameters: np.log(law(parameters, USUAL_SIZES) / curve),
        [0.5, 0.5, 0.5],
        bounds=(0, np.inf),
    )
    return float(law(found.x, FULL))


class Case(NamedTuple):
    """One pilot. Errors are at 5,000 rows, except for `present`."""

    truth: float
    error: float
    low: float
    high: float
    present: float
    usual: float
    helps: bool  # whether the verdict said that more labels should help
    floor: Array  # ratios to the truth, of the true model scored on random sets of 500 rows


def run_pilot(table: Table, number: int, folder: Path) -> Case:
    X, y = pilot_of(table, number)
    result = mu.forecast(X, y, task=table.task)
    model = result.model
    # Pilots that choose the same kernel and columns have the same truth.
    columns = [part[2] for part in model[0][-1].transformers]
    name = f"{table.name}-{crc32(repr((model[-1].kernel, columns)).encode())}"
    losses = kept(folder / "truths" / name, lambda: true_losses(table, model))
    scored = np.random.default_rng(number).choice(losses, (200, PILOT)).mean(axis=1)
    return Case(
        losses.mean(),
        result.error[-1],
        result.low[-1],
        result.high[-1],
        result.present,
        usual_forecast(table, model, X, y),
        bool(result.high[-1] < result.present),
        scored / losses.mean(),
    )


def gaps_within(table: Table, number: int) -> Array:
    """The forecast's share of mistakes less that of refitted clones, and its standard error."""
    X, y = pilot_of(table, number)
    result, rng = mu.forecast(X, y, WITHIN_SIZES, task=table.task), np.random.default_rng(1)

    def refit(n: int) -> float:
        train, test = np.split(rng.permutation(len(y)), [n])
        fitted = clone(result.model).fit(X.iloc[train], y.iloc[train].to_numpy())
        return float(1 - fitted.score(X.iloc[test], y.iloc[test].to_numpy()))

    shares = np.array([[refit(n) for _ in range(WITHIN_REFITS)] for n in WITHIN_SIZES])
    return np.array([result.error - shares.mean(axis=1), sem(shares, axis=1)])


def summary(name: str, cases: list[Case]) -> list[str]:
    """Errors are factors less 1, so that half the truth and twice the truth are both 100%."""
    truth, error, low, high, present, usual, helps = np.array([case[:-1] for case in cases]).T
    floors = np.array([case.floor for case in cases])

    def miss(ratios: Array) -> str:
        with np.errstate(divide="ignore"):
            return f"{np.median(np.maximum(ratios, 1 / ratios)) - 1:.0%}"

    with np.errstate(divide="ignore"):
        widths = high / low, np.divide(*np.quantile(floors, [0.9, 0.1], axis=1))
    return [
        name,
        *map(miss, (error / truth, usual / truth, present / truth, floors)),
        f"{np.sum((low <= truth) & (truth <= high))} of {len(cases)}",
        *(f"{np.median(width):.2f}" for width in widths),
        f"{np.sum(helps * (truth < present)):.0f} of {helps.sum():.0f}",
    ]


def print_gaps_within(tables: list[Table], folder: Path) -> None:
    def pilot(table: Table, number: int) -> Array:
        file = folder / "cases" / f"{table.name}-{number}-within"
        return 100 * kept(file, partial(gaps_within, table, number))

    found = np.array([[pilot(table, n) for n in range(WITHIN_PILOTS)] for table in tables])
    gaps, noise = found[:, :, 0], found[:, :, 1]
    print_table(
        "Within the sample, in points of the share of mistakes, for each pilot",
        ["Table", *(f"n = {n}" for n in WITHIN_SIZES)],
        (
            [table.name, *(", ".join(f"{gap:+.1f}" for gap in size) for size in rows.T)]
            for table, rows in zip(tables, gaps, strict=True)
        ),
    )
    print(
        f"\nThe median gap is {np.median(abs(gaps)):.1f} points, and the worst "
        f"{abs(gaps).max():.1f}. The refits' standard error is at most {noise.max():.1f}."
    )


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.forecasts", description=__doc__)
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("_build/forecasts"),
        help="where results are kept; delete its `cases` after changing the forecast",
    )
    parser.add_argument("--development", action="store_true", help="leave the held-out tables be")
    arguments = parser.parse_args()
    folder, groups = arguments.folder, {"Held out": HELD_OUT, "Development": DEVELOPMENT}
    if arguments.development:
        del groups["Held out"]

    def cases_of(table: Table) -> list[Case]:
        files = (folder / "cases" / f"{table.name}-{number}" for number in range(PILOTS))
        jobs = (partial(run_pilot, table, number, folder) for number in range(PILOTS))
        return list(map(kept, files, jobs))

    for title, tables in groups.items():
        rows = (summary(f"{table.name}: {table.label}", cases_of(table)) for table in tables)
        print_table(title, COLUMNS, rows)
        print("|", " | ".join(summary("All", sum(map(cases_of, tables), []))), "|")
    classes = [table for tables in groups.values() for table in tables if table.task == CLASSES]
    print_gaps_within(classes, folder)


if __name__ == "__main__":
    main()
