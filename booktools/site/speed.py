"""Sphinx extension: spare a build two costs that grow with the size of the chapters."""

# Private hooks: Sphinx's `ReferencesResolver`, which must only read the trees that it loads.

import gc
from functools import cache
from typing import Any
from unittest.mock import patch

from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import ReferencesResolver


class LoadEachPageOnce(ReferencesResolver):
    """Sphinx would load a whole chapter for each numbered reference into it, only to read it."""

    def run(self, **options: Any) -> None:
        with patch.object(self.env, "get_doctree", cache(self.env.get_doctree)):
            super().run(**options)


def setup(app: Sphinx) -> None:
    gc.set_threshold(100_000)  # by default, the collector walks the pages' trees again and again
    transforms = app.registry.post_transforms
    transforms[transforms.index(ReferencesResolver)] = LoadEachPageOnce
