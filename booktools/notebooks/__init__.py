"""What executes the chapters, and makes of them the notebooks that readers run."""

from booktools.notebooks.bundle import offer_notebook, setup, write_notebooks
from booktools.notebooks.plain import plain_notebook
from booktools.notebooks.text import PlainMarkdown

__all__ = ["PlainMarkdown", "offer_notebook", "plain_notebook", "setup", "write_notebooks"]
