"""What executes the chapters, and makes of them the notebooks that readers run."""

from booktools.notebooks.plain import (
    PlainMarkdown,
    offer_notebook,
    plain_notebook,
    setup,
    write_notebooks,
)

__all__ = ["PlainMarkdown", "offer_notebook", "plain_notebook", "setup", "write_notebooks"]
