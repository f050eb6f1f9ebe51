"""Compare `sample_learning_curve` with refitting, and print the figures of docs/learning-curves.md.

The cases were fixed before the study was first run. Add to them, but do not tune or drop any.
"""

import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn import datasets

import mercer_utils as mu
from mercer_utils import data

Array = NDArray[np.float64]

SAMPLE = 1000  # rows drawn from the two large sets
SPLITS = 20  # pairs of disjoint samples, to see how far the curve moves


class Case(NamedTuple):
    name: str
    X: Array
    y: Array
    kernel: mu.Kernel
    ridge: float


def standardised(values: Array) -> Array:
    return np.asarray((values - values.mean(axis=0)) / values.std(axis=0))


def indicators(labels: Array) -> Array:
    """One centred column for each class."""
    columns = 1.0 * (labels[:, None] == np.unique(labels))
    return np.asarray(columns - columns.mean(axis=0))


def drawn(X: Array, y: Array) -> tuple[Array, Array]:
    rows = np.random.default_rng(0).choice(len(X), SAMPLE, replace=False)
    return X[rows], standardised(y[rows])


def bits() -> tuple[Array, Array]:
    """Five columns of 0 and 1, and their parity with a little noise."""
    rng = np.random.default_rng(0)
    X = rng.integers(2, size=(500, 5)).astype(float)
    y = (-1) ** X.sum(axis=1) + 0.1 * rng.normal(size=500)
    return X, y - y.mean()


def blobs() -> tuple[Array, Array]:
    """Clusters in five dimensions, each with a label of its own and a little noise."""
    X, cluster = datasets.make_blobs(500, 5, centers=15, cluster_std=0.3, random_state=0)
    rng = np.random.default_rng(0)
    return standardised(X), standardised(rng.normal(size=15)[cluster] + 0.1 * rng.normal(size=500))


def cases() -> Iterator[tuple[str, list[Case]]]:
    images, digits = data.digits()
    parity = 2.0 * (digits % 2) - 1
    diabetes = [standardised(part) for part in datasets.load_diabetes(return_X_y=True)]
    cancer = [standardised(part) for part in datasets.load_breast_cancer(return_X_y=True)]
    wines, growers = datasets.load_wine(return_X_y=True)
    flowers, species = datasets.load_iris(return_X_y=True)
    wine = standardised(wines), indicators(growers)
    iris = standardised(flowers), indicators(species)
    land, air = drawn(*data.terrain()), drawn(*data.carbon_dioxide())
    ordinary = [
        Case("Digits, parity", images, parity, mu.Gaussian(2), 1e-3),
        Case("Digits, 10 outputs", images, indicators(digits), mu.Matern(1.5, 3), 1e-4),
        Case("Diabetes", diabetes[0], diabetes[1], mu.Gaussian(3), 1e-2),
        Case("Breast cancer", cancer[0], cancer[1], mu.Matern(1.5, 5.5), 1e-3),
        Case("Wine, 3 outputs", *wine, mu.Matern(1.5, 3.6), 1e-3),
        Case("Iris, 3 outputs", *iris, mu.Matern(1.5, 2), 1e-2),
        Case("Terrain", *land, mu.Matern(0.5, 2), 1e-3),
        Case("Carbon dioxide", *air, mu.Matern(0.5, 20), 1e-2),
    ]
    hard = [
        Case("Digits, parity", images, parity, mu.Matern(0.5, 4), 0),
        Case("Diabetes", diabetes[0], diabetes[1], mu.Gaussian(3), 1e-5),
        Case("Breast cancer", cancer[0], cancer[1], mu.Polynomial(2) / 900, 1e-3),
        Case("Terrain", *land, mu.Matern(1.5, 1), 1e-6),
        Case("Carbon dioxide", *air, mu.Gaussian(5), 1e-6),
        Case("Parity of five bits", *bits(), mu.Gaussian(), 1e-4),
        Case("15 clusters", *blobs(), mu.Gaussian(), 1e-3),
    ]
    yield "Ordinary ridges", ordinary
    yield "Cases chosen to be hard", hard


def sizes_for(count: int) -> list[int]:
    return [10, 20, 50, count // 2, 9 * count // 10]


def refitted_errors(gram: Array, y: Array, n: int, ridge: float, sets: int) -> Array:
    """The mean squared error on the other rows, for each of many random training sets.

    It shares neither code nor training sets with the package's own refits.
    """
    rng, count = np.random.default_rng(n), len(gram)
    shifted, y = gram + n * ridge * np.eye(count), y.reshape(count, -1)

    def solve(matrix: Array, rows: NDArray[np.int64], values: Array) -> Array:
        return np.asarray(np.linalg.solve(matrix[rows[:, :, None], rows[:, None]], values[rows]))

    # Past half of the rows, block inversion gives the residuals from a system as small as the test.
    inverse = np.asarray(np.linalg.inv(shifted)) if 2 * n > count else None
    weights = y if inverse is None else inverse @ y
    errors, step = [], 1 + 200_000 // (n * count)
    for done in range(0, sets, step):
        orders = rng.permuted(np.tile(np.arange(count), (min(step, sets - done), 1)), axis=1)
        fit, out = orders[:, :n], orders[:, n:]
        if inverse is None:
            everywhere = gram[fit].swapaxes(1, 2) @ solve(shifted, fit, y) - y
            residuals = np.take_along_axis(everywhere, out[:, :, None], axis=1)
        else:
            residuals = solve(inverse, out, weights)
        errors.append(np.mean(residuals**2, axis=(1, 2)))
    return np.concatenate(errors)


def predicted(case: Case, n: int, refit: bool = True) -> tuple[float, bool]:
    """The result for one size, and whether it came with a warning."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", mu.PrecisionWarning)
        error = mu.sample_learning_curve(case.kernel, case.X, case.y, n, case.ridge, refit=refit)
    return float(error), bool(caught)


def accuracy_cells(case: Case) -> Iterator[str]:
    gram = case.kernel(case.X)
    for n in sizes_for(len(gram)):
        sets = 10_000 if n <= 50 else 1000 if n <= 200 else 200
        errors = refitted_errors(gram, case.y, n, case.ridge, sets)
        measured, (error, warned) = errors.mean(), predicted(case, n)
        formula, _ = predicted(case, n, refit=False)
        spread = errors.std(ddof=1) / np.sqrt(sets) / measured
        gap = f"{error / measured - 1:+.1%}"
        gap += "" if error == formula else f" ({formula / measured - 1:+.0%})"
        yield f"{measured:.3g} ± {spread:.1%}: {gap.replace('-', '−')}" + (
            " **w**" if warned else ""
        )


def movement(case: Case, X: Array, y: Array, count: int, sizes: list[int]) -> Array:
    """The relative standard deviation of the curve, from pairs of disjoint samples."""
    rng = np.random.default_rng(1)
    pairs = [rng.permutation(len(X))[: 2 * count].reshape(2, count) for _ in range(SPLITS)]
    curves = [
        [mu.sample_learning_curve(case.kernel, X[i], y[i], sizes, case.ridge) for i in pair]
        for pair in pairs
    ]
    return np.asarray(np.sqrt(np.var(np.log(np.array(curves)), axis=1, ddof=1).mean(axis=0)))


def movement_rows(ordinary: list[Case]) -> Iterator[list[str]]:
    for case in ordinary:
        half = len(case.X) // 2
        sizes = [10, 50, half]
        # A sample twice as large as each half should move less by a factor of √2.
        spread = movement(case, case.X, case.y, half, sizes) / np.sqrt(2)
        yield [case.name, "halves", *(f"{part:.0%}" for part in spread)]
        if case.name == "Terrain":  # which has enough rows to test that rule
            places, heights = data.terrain()
            spread = movement(case, places, standardised(heights), SAMPLE, sizes)
            yield [case.name, "fresh samples", *(f"{part:.0%}" for part in spread)]


def briefly(kernel: mu.Kernel) -> str:
    numbers = re.sub(r"\d+\.\d+", lambda number: f"{float(number[0]):.3g}", repr(kernel))
    return "`" + re.sub(r"\w+=", "", numbers) + "`"


def print_table(title: str, columns: list[str], rows: Iterator[list[str]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def main() -> None:
    groups = dict(cases())
    columns = ["Data", "N", "Kernel", "λ", "n = 10", "20", "50", "N/2", "0.9 N"]
    for title, group in groups.items():
        rows = (
            [c.name, f"{len(c.X):,}", briefly(c.kernel), f"{c.ridge:g}", *accuracy_cells(c)]
            for c in group
        )
        print_table(title, columns, rows)
    moved = movement_rows(groups["Ordinary ridges"])
    print_table("A fresh sample", ["Data", "From", "n = 10", "50", "N/2"], moved)


if __name__ == "__main__":
    main()
