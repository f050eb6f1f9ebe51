"""Release and grade the book's problem sets: ``python -m homework --help``."""

import os
from pathlib import Path

MASTERS = Path(__file__).parent / "masters"
RELEASED = Path(__file__).parent / "released"  # the students' edition has this and no masters


class HomeworkError(Exception):
    """Something that the instructor can put right, in words that say how."""


def typed_path(text: str) -> Path:
    """A path from the command line. Windows' shells leave `~` for the program to expand."""
    return Path(os.path.expanduser(text))  # Path.expanduser would raise on a file named ~draft
