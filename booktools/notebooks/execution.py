"""Sphinx extension: run the chapters side by side, ahead of Sphinx, which reads one at a time.

The outputs go into MyST-NB's cache. That knows only a chapter's own code, so there is a separate
cache for each state of the package and of the libraries beneath it. nbval fills it too.
"""

# Private hooks: functions inside jupyter-cache.

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock
from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn, JupyterCacheAbstract
from jupyter_cache.executors.utils import single_nb_execution
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from booktools.pages import code_cells, read_notebook

logger = logging.getLogger(__name__)

MOST_KERNELS = 4  # each may take 1 GB
LIBRARIES = ("numpy", "scipy", "mpmath", "scikit-learn", "matplotlib", "pillow", "ipython")


def software_digest(package: Path) -> str:
    """A name that changes with any file of a package, and with the libraries beneath it."""
    digest = sha256(repr([version(library) for library in LIBRARIES]).encode())
    for path in sorted(package.rglob("*.*")):
        if "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def cache_folder(root: Path) -> Path:
    package = find_spec("mercer_utils")  # to import it would take seconds
    assert package and package.origin, "mercer_utils is not installed"
    code = Path(package.origin).parent, Path(__file__).parents[1] / "figures"
    return root / "_build" / "executed" / "-".join(map(software_digest, code))


def store(cache: JupyterCacheAbstract, notebook: NotebookNode, page: Path) -> None:
    bundle = CacheBundleIn(notebook, str(page))
    cache.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)


def execute_missing(cache: JupyterCacheAbstract, pages: list[Path], timeout: int) -> None:
    waiting: dict[Path, NotebookNode] = {}
    for page in pages:
        if code_cells(notebook := read_notebook(page)):
            try:
                cache.match_cache_notebook(notebook)
            except KeyError:
                waiting[page] = notebook

    execute = partial(single_nb_execution, timeout=timeout, allow_errors=False)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_KERNELS)) as pool:
        runs = pool.map(execute, waiting.values(), [str(page.parent) for page in waiting])
        for page, run in zip(waiting, runs, strict=True):
            # A chapter that fails is left out, so that MyST-NB runs it again and reports it.
            if run.err is None:
                logger.info(f"executed {page.name} in {run.time:.0f} s")
                store(cache, run.nb, page)


def choose_cache(app: Sphinx, config: Config) -> None:
    config.nb_execution_cache_path = str(cache_folder(Path(app.srcdir)))


def run_ahead(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    folder, pages = app.config.nb_execution_cache_path, [Path(env.doc2path(n)) for n in docnames]
    with FileLock(f"{folder}.lock"):  # a build beside this one waits, and takes the same outputs
        execute_missing(get_cache(folder), pages, app.config.nb_execution_timeout)


def setup(app: Sphinx) -> None:
    app.connect("config-inited", choose_cache)
    app.connect("env-before-read-docs", run_ahead)
