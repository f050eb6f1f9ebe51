"""Each job beside its peer, with a check that the two answers agree."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.decomposition import KernelPCA
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process import kernels as sklearn_kernels
from sklearn.kernel_approximation import Nystroem, RBFSampler
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge
from sklearn.metrics.pairwise import pairwise_kernels, rbf_kernel
from sklearn.model_selection import GridSearchCV, learning_curve

import mercer_utils as mu
from mercer_utils.sklearn import auto_ridges

from .measure import Job
from .problems import (
    GAMMA,
    KERNEL,
    LENGTHSCALE,
    RIDGE,
    RIDGES,
    Array,
    clusters,
    gaussian_in,
    regression,
)


@dataclass(frozen=True)
class Comparison:
    """One row. The fastest of `peers` counts, and `agreement` raises if its answer differs."""

    job: str
    ours: Job
    peers: dict[str, Job]
    agreement: Callable[[Any, Any], str]
    rounds: int = 7
    peer_memory_is_traced: bool = True  # tracemalloc sees only what Python and NumPy allocate


def gap(ours: ArrayLike, theirs: ArrayLike, allowed: float) -> float:
    """The largest difference, relative to the largest entry. It must be within `allowed`."""
    found = float(np.abs(np.subtract(ours, theirs)).max() / np.abs(theirs).max())
    if not found <= allowed:
        raise AssertionError(f"the answers differ by {found:.1e}, where {allowed:g} is allowed")
    return found


def same_entries(ours: Array, theirs: Array) -> str:
    return f"entries to {gap(ours, theirs, 1e-12):.0e}"


def gram(name: str, k: mu.Kernel, theirs: Any, **shortcuts: Callable[[Array], Array]) -> Comparison:
    X, _ = regression(4000)
    routes = shortcuts | {
        type(theirs).__name__: theirs,
        "pairwise_kernels": partial(pairwise_kernels, metric=theirs, n_jobs=-1),
    }
    return Comparison(
        f"{name} Gram matrix, n = 4,000, d = 8",
        partial(k, X),
        {f"`{label}`": partial(route, X) for label, route in routes.items()},
        same_entries,
    )


def gaussian_gram() -> Comparison:
    theirs = sklearn_kernels.RBF(LENGTHSCALE)
    return gram("Gaussian", KERNEL, theirs, rbf_kernel=partial(rbf_kernel, gamma=GAMMA))


def matern_gram() -> Comparison:
    scale = LENGTHSCALE
    return gram("Matérn-5/2", mu.Matern(2.5, scale), sklearn_kernels.Matern(scale, nu=2.5))


def same_waves(k: mu.Kernel, X: Array, count: int) -> tuple[mu.FeatureMap, RBFSampler]:
    """Fourier features, and scikit-learn's sampler given the same frequencies and phases."""
    phi = mu.fourier_features(k, X.shape[1], count, rng=0)
    sampler = RBFSampler(n_components=count).fit(X)
    sampler.random_weights_, sampler.random_offset_ = phi.frequencies.T.copy(), phi.phases
    return phi, sampler


def fourier(n: int, dim: int, count: int) -> Comparison:
    (X, _), (k, gamma) = regression(n, dim), gaussian_in(dim)
    sampler = RBFSampler(gamma=gamma, n_components=count, random_state=0)

    def agreement(ours: Array, _: Array) -> str:
        return same_entries(ours[:100], same_waves(k, X, count)[1].transform(X[:100]))

    return Comparison(
        f"{count:,} Fourier features, drawn and applied, n = {n:,}, d = {dim}",
        lambda: mu.fourier_features(k, dim, count, rng=0)(X),
        {"`RBFSampler`": partial(sampler.fit_transform, X)},
        agreement,
        rounds=3,
    )


def choose_ridge() -> Comparison:
    X, y = regression(2000)
    model = partial(KernelRidge, kernel="rbf", gamma=GAMMA)
    search = GridSearchCV(
        model(), {"alpha": len(X) * RIDGES}, cv=5, scoring="neg_mean_squared_error"
    )

    def agreement(f: mu.KernelFit, found: GridSearchCV) -> str:
        # Five folds and leave-one-out are different criteria, so they may pick neighbours.
        steps = abs(RIDGES.tolist().index(f.ridge) - found.best_index_)
        if steps > 1:
            raise AssertionError(f"the chosen ridges are {steps} steps apart")
        theirs = model(alpha=len(X) * f.ridge).fit(X, y).predict(X)
        choice = "neighbouring ridges" if steps else "same ridge"
        return f"{choice}; predictions to {gap(f(X), theirs, 1e-9):.0e}"

    return Comparison(
        "Choosing among 30 ridges, n = 2,000, d = 8",
        partial(mu.kernel_ridge, KERNEL, X, y, RIDGES),
        {"`GridSearchCV(KernelRidge)`, 5 folds": partial(search.fit, X, y)},
        agreement,
        rounds=2,
    )


def feature_ridge() -> Comparison:
    X, y = regression(10**6)
    phi, sampler = same_waves(KERNEL, X, 512)
    model = Ridge(len(X) * RIDGE, fit_intercept=False, copy_X=False)

    def agreement(f: mu.FeatureFit, fitted: Ridge) -> str:
        theirs = fitted.predict(sampler.transform(X[:1000]))
        return f"predictions to {gap(f(X[:1000]), theirs, 1e-9):.0e}"

    return Comparison(
        "`feature_ridge`, n = 10⁶, d = 8, 512 columns",
        partial(mu.feature_ridge, phi, X, y, RIDGE),
        {"`RBFSampler` and `Ridge`": lambda: model.fit(sampler.transform(X), y)},
        agreement,
        rounds=2,
    )


def eigenpairs() -> Comparison:
    """Spectra reaches a given error sooner than the peer's LAPACK or quadrature solvers do."""
    import openturns as ot  # only two rows need it

    ot.ResourceMap.SetAsString("KarhunenLoeveP1Algorithm-EigenvaluesSolver", "SPECTRA")
    mesh = ot.IntervalMesher([4000]).build(ot.Interval(0, 1))
    exact = mu.exact.exponential(20).values

    def karhunen_loeve() -> Array:
        algorithm = ot.KarhunenLoeveP1Algorithm(mesh, ot.AbsoluteExponential([1.0]), 0.0)
        algorithm.setNbModes(20)
        algorithm.run()
        return np.array(algorithm.getResult().getEigenvalues())

    def error(values: Array, allowed: float = 1e-4) -> float:
        return gap(values / exact, 1.0, allowed)

    return Comparison(
        r"20 eigenpairs of exp(−\|x−y\|) on [0, 1]",
        lambda: mu.mercer(mu.Laplace(), mu.Uniform(), 20).values,
        {"OpenTURNS, 4,000 elements": karhunen_loeve},
        lambda ours, theirs: f"error {error(ours):.0e} against {error(theirs):.0e}",
        rounds=5,
        peer_memory_is_traced=False,
    )


def cube() -> Comparison:
    """The peer uses quadrature, for its finite elements are slower, and 3% out with 20³ cells."""
    import openturns as ot

    k, box = mu.Matern(1.5, 0.5), ot.Interval(3)
    family = ot.OrthogonalProductPolynomialFactory([ot.LegendreFactory()] * 3)
    size = family.getEnumerateFunction().getBasisSizeFromTotalDegree(10)
    basis = [family.build(i) for i in range(size)]

    def karhunen_loeve() -> Array:
        rule = ot.GaussProductExperiment(family.getMeasure(), [16] * 3)
        model = ot.MaternModel([0.5] * 3, 1.5)
        algorithm = ot.KarhunenLoeveQuadratureAlgorithm(box, box, model, rule, basis, True, 0.0)
        algorithm.setNbModes(20)
        algorithm.run()
        return np.array(algorithm.getResult().getEigenvalues())

    def agreement(eig: mu.Eigensystem, theirs: Array) -> str:
        estimate = (eig.errors / eig.values).max()
        distance = gap(theirs / eig.values, 1.0, 1e-4)
        return f"estimated error {estimate:.0e}; the peer is {distance:.0e} away"

    return Comparison(
        "20 eigenpairs of Matérn-3/2 on the unit cube, ℓ = 1/2",
        partial(mu.mercer, k, mu.Uniform(0, [1, 1, 1]), 20),
        {"OpenTURNS, 16³ nodes": karhunen_loeve},
        agreement,
        rounds=3,
        peer_memory_is_traced=False,
    )


def sample_modes() -> Comparison:
    X, _ = regression(4000)
    model = KernelPCA(10, kernel="rbf", gamma=GAMMA, eigen_solver="arpack", random_state=0)

    def agreement(eig: mu.Eigensystem, fitted: KernelPCA) -> str:
        # The peer centres the kernel, so compare on the centred kernel, and check ours directly.
        K = KERNEL(X)
        means = K.mean(axis=0)
        centred = K - means - means[:, None] + means.mean()
        lookup = mu.Kernel.from_function(lambda i, j: centred[i.astype(int), j.astype(int).T])
        values = mu.mercer(lookup, mu.Empirical(np.arange(len(X))), 10).values
        residual = gap(K @ eig(X) / len(X), eig(X) * eig.values, 1e-12)
        found = gap(len(X) * values, fitted.eigenvalues_, 1e-12)
        return f"residual {residual:.0e}; centred, values to {found:.0e}"

    return Comparison(
        "10 eigenpairs of `Empirical`, n = 4,000, d = 8",
        lambda: mu.mercer(KERNEL, mu.Empirical(X), 10),
        {"`KernelPCA`, ARPACK": partial(model.fit, X)},
        agreement,
        rounds=5,
    )


def posterior() -> Comparison:
    points, values = regression(13_000)
    X, y, new, noise = points[:3000], values[:3000], points[3000:], 0.3

    def ours() -> tuple[Array, Array]:
        f = mu.posterior(KERNEL, X, y, noise)
        return f.mean(new), f.std(new)

    def theirs() -> Any:
        k = sklearn_kernels.RBF(LENGTHSCALE)
        model = GaussianProcessRegressor(k, alpha=noise**2, optimizer=None)
        return model.fit(X, y).predict(new, return_std=True)

    def agreement(ours: tuple[Array, Array], theirs: tuple[Array, Array]) -> str:
        mean, deviation = (gap(a, b, 1e-9) for a, b in zip(ours, theirs, strict=True))
        return f"means to {mean:.0e}, deviations to {deviation:.0e}"

    return Comparison(
        "`posterior` on 3,000 points, mean and deviation at 10,000",
        ours,
        {"`GaussianProcessRegressor`": theirs},
        agreement,
        rounds=3,
    )


def nystrom(equal_error: bool = False) -> Comparison:
    """The error is the median of tr(K - ΦΦᵀ) over five seeds, and the time is for all five."""
    X, seeds = clusters(20_000), range(5)
    model = partial(Nystroem, gamma=GAMMA, n_components=200)

    def ours(rank: int, seed: int) -> Array:
        return mu.nystrom_features(KERNEL, X, rank, rng=seed)(X)

    def theirs(seed: int) -> Array:
        return np.asarray(model(random_state=seed).fit_transform(X))

    def trace_error(features: Callable[[int], Array]) -> float:
        return float(np.median([len(X) - np.linalg.norm(features(seed)) ** 2 for seed in seeds]))

    def agreement(our_error: float, their_error: float) -> str:
        # Given the same landmarks, the two approximate the Gram matrix in the same way.
        phi, points = mu.nystrom_features(KERNEL, X, 200, rng=0), X[::20]
        A, B = phi(points), model(random_state=0).fit(phi.landmarks).transform(points)
        return (
            f"trace error {our_error:.3g} against {their_error:.3g}, "
            f"{their_error / our_error:.1f}× lower; "
            f"on the same landmarks, entries to {gap(A @ A.T, B @ B.T, 1e-6):.0e}"
        )

    rank, job = 200, "Nyström at rank 200, n = 20,000 in 20 clusters, 5 seeds"
    if equal_error:
        goal = trace_error(theirs)
        rank = next(r for r in range(10, 201, 10) if trace_error(partial(ours, r)) <= goal)
        job = f"The same for equal error: rank {rank} against 200"
    return Comparison(
        job,
        partial(trace_error, partial(ours, rank)),
        {"`Nystroem`": partial(trace_error, theirs)},
        agreement,
        rounds=3,
    )


def learning_curves() -> Comparison:
    X, y = regression(2000)
    sizes, ridges = range(160, 1601, 160), np.geomspace(1e-4, 1e-1, 10)
    # Unshuffled, four of the five folds would train on the same rows.
    five_folds = partial(
        learning_curve, cv=5, scoring="neg_mean_squared_error", shuffle=True, random_state=0
    )

    def refitted(n: int, ridge: float) -> float:
        # alpha = nλ changes with the size, so each size needs a call of its own.
        model = KernelRidge(alpha=n * ridge, kernel="rbf", gamma=GAMMA)
        return -float(five_folds(model, X, y, train_sizes=[n])[2].mean())

    def predicted() -> Array:
        return np.asarray(mu.sample_learning_curve(KERNEL, X, y, sizes, ridges))

    def agreement(ours: Array, theirs: Array) -> str:
        # Five folds are five training sets a size, so the peer's own curve is noisy.
        ratios = ours / theirs
        return (
            f"curves {np.median(np.abs(ratios - 1)):.1%} apart at the median, "
            f"{gap(ratios, 1.0, 0.25):.1%} at most"
        )

    return Comparison(
        "Learning curves at 10 sizes and 10 ridges, n = 2,000, d = 8",
        predicted,
        {
            "`learning_curve(KernelRidge)`, 5 folds": lambda: np.array(
                [[refitted(n, ridge) for n in sizes] for ridge in ridges]
            )
        },
        agreement,
        rounds=2,
    )


def forecast() -> Comparison:
    X, y = regression(500)
    sizes, model = [50, 100, 200, 300, 400], mu.forecast(X, y, kernel=KERNEL).model
    # The peer has no intercept, so it is given centred labels.
    search = GridSearchCV(
        KernelRidge(kernel="rbf", gamma=GAMMA),
        {"alpha": 100 * auto_ridges(KERNEL.diag(X))},  # nλ at n = 100, for every size
        scoring="neg_mean_squared_error",
    )

    def refitted() -> Array:
        scores = learning_curve(
            search,
            model[0].transform(X),
            y - y.mean(),
            train_sizes=sizes,
            shuffle=True,
            random_state=0,
        )[2]
        return np.asarray(-scores.mean(axis=1))

    def agreement(ours: mu.Forecast, theirs: Array) -> str:
        return f"curves {gap(ours.error / theirs, 1.0, 0.25):.1%} apart at most"

    return Comparison(
        "`forecast` at 5 sizes with 27 ridges, n = 500, d = 8",
        lambda: mu.forecast(X, y, sizes, kernel=KERNEL),
        {"`learning_curve(GridSearchCV(KernelRidge))`, 5 folds in 5": refitted},
        agreement,
        rounds=2,
    )


COMPARISONS: dict[str, Callable[[], Comparison]] = {
    "gaussian": gaussian_gram,
    "matern": matern_gram,
    "fourier": partial(fourier, 20_000, 16, 2048),
    "ridges": choose_ridge,
    "curves": learning_curves,
    "forecast": forecast,
    "feature-ridge": feature_ridge,
    "eigenpairs": eigenpairs,
    "cube": cube,
    "sample-modes": sample_modes,
    "posterior": posterior,
    "nystrom": nystrom,
    "nystrom-equal-error": partial(nystrom, equal_error=True),
}
