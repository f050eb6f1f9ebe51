"""The learning curve within a sample, for a fit with a free constant and the best ridge."""

from typing import NamedTuple

import numpy as np

from .._inputs import EPS, Array
from ..regression.sample_formula import Sample, _equivalent_shifts, decompose, predict
from ..rkhs.sites import Indices
from ..sklearn import auto_ridges
from .mistakes import share_of_mistakes

_UNPENALISED = 1e6  # the eigenvalue of the constant, where the others are below 1
_ALWAYS_TESTED, _NEVER_TESTED = 128, 400  # training rows, as refits cost their cube
_ROWS_TO_REFIT = 3000  # over all the training sets of one size


class Point(NamedTuple):
    """The errors of a fit on some number of rows."""

    error: float  # the mean squared error, or the share of mistakes
    squares: float  # the formula's squared error, which is smooth in the size


class Curve:
    """One eigendecomposition, which serves every size and every ridge."""

    def __init__(self, gram: Array, targets: Array, are_classes: bool) -> None:
        self.gram, self.targets, self.are_classes = gram, targets, are_classes
        self.ridges = auto_ridges(gram.diagonal())
        self.sample, self.unit = _with_free_constant(gram, targets)

    def at(self, n: int) -> Point:
        """The formula, unless it is in doubt and refits contradict it."""
        count = len(self.gram)
        shift, squares, doubt = self.best(n)
        error = squares
        if self.are_classes:
            error = share_of_mistakes(self.sample, self.targets, shift, squares)
        if n <= min(_NEVER_TESTED if doubt > 1 else _ALWAYS_TESTED, 0.8 * count):
            rng = np.random.default_rng(0)
            sets = min(_ROWS_TO_REFIT // n, 100)
            errors = np.array([self._refit(rng.permutation(count), n) for _ in range(sets)])
            if abs(errors.mean() - error) > 2 * errors.std(ddof=1) / np.sqrt(sets):
                error = errors.mean()
        return Point(float(error), squares)

    def best(self, n: int) -> tuple[float, float, float]:
        """The equivalent shift, the squared error and its doubt, at the best ridge for n rows."""
        sizes, ridges = np.full(len(self.ridges), float(n)), self.ridges / self.unit
        prediction = predict(self.sample, sizes, ridges)
        best = prediction.errors.argmin()
        shifts, _ = _equivalent_shifts(self.sample.values, sizes, ridges, self.sample.least_shift)
        return float(shifts[best]), float(prediction.errors[best]), float(prediction.doubt[best])

    def losses(self) -> Array:
        """Each row's loss when it alone is left out, at the best ridge."""
        inverse = 1 / (self.sample.values + self.best(len(self.gram))[0])
        weights = self.sample.vectors @ (self.sample.coordinates * inverse).T
        residuals = weights / (self.sample.squared_vectors @ inverse)[:, None]
        return self._losses(self.targets - residuals, self.targets)

    def _refit(self, order: Indices, n: int) -> float:
        """Train on the first n rows, with the ridge that they choose, and test on the others."""
        train, test = order[:n], order[n:]
        gram, targets = self.gram[np.ix_(train, train)], self.targets[train]
        sample, unit = _with_free_constant(gram, targets)
        shifts = np.maximum(n * self.ridges / unit, sample.least_shift)
        inverse = 1 / (sample.values[:, None] + shifts)
        weights = sample.vectors @ (inverse * sample.coordinates[:, :, None])
        best = np.sum((weights / (sample.squared_vectors @ inverse)) ** 2, axis=(0, 1)).argmin()
        chosen = (weights[:, :, best] - weights[:, :, best].mean(axis=1, keepdims=True)).T / unit
        cross = self.gram[train][:, test].T - gram.mean(axis=0)
        return float(self._losses(cross @ chosen + targets.mean(axis=0), self.targets[test]).mean())

    def _losses(self, scores: Array, targets: Array) -> Array:
        if self.are_classes:
            return np.asarray(scores.argmax(axis=1) != targets.argmax(axis=1), dtype=float)
        return np.asarray((scores - targets)[:, 0] ** 2)


def _with_free_constant(gram: Array, targets: Array) -> tuple[Sample, float]:
    """Centre K, and make the constant a mode so large that no ridge shrinks it."""
    means = gram.mean(axis=0)
    centred = gram - means - means[:, None] + means.mean()
    # This makes the constant the top eigenvector, and sets the scale of rounding to that of K.
    centred += 2 * (gram.diagonal().mean() or 1.0)
    sample, unit = decompose(centred, targets - targets.mean(axis=0), EPS)
    sample.values[-1] = _UNPENALISED
    return sample, unit
