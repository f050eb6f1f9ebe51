"""A course's nbgrader_config.py, which gives the formgrader this book's page for marking."""

import re
from pathlib import Path

from homework.course.folder import Course, write

CONFIG = """\
from pathlib import Path

c = get_config()
c.CourseDirectory.root = str(Path(__file__).resolve().parent)
c.CourseDirectory.course_id = "default_course"
# What the formgrader's buttons generate is kept apart: its feedback shows the hidden tests.
c.CourseDirectory.feedback_directory = "not-for-students/feedback"
c.CourseDirectory.release_directory = "not-for-students/release"
"""
LINK = """\
# The marker's page: each command of `python -m homework` keeps these lines up to date.
import importlib.util, os, sys
books = [{book!a}]
if installed := importlib.util.find_spec("mercer_utils"):  # finds a clone that has moved
    books += map(os.path.dirname, installed.submodule_search_locations)
sys.path[:0] = books
try:
    from homework.marking import configure
    configure(get_config())
except ImportError as error:
    print("No marker's page: start Jupyter in the book's environment.", error, file=sys.stderr)
    # nbgrader's own Autograde has no sandbox, so it must find no submissions.
    get_config().CourseDirectory.submitted_directory = "not-for-autograde"
finally:
    del sys.path[: len(books)]
# End of the marker's page.
"""
FORMER_LINK = re.compile(rb"# The marker's page:.*?# End of the marker's page\.\r?\n", re.S)


def link_marking_page(course: Course) -> None:
    """Add the lines to nbgrader_config.py, leaving the instructor's own as they are."""
    link = LINK.format(book=str(Path(__file__).resolve().parents[2])).encode()
    text = course.config_file.read_bytes() if course.config_file.exists() else CONFIG.encode()
    if link not in text:
        write(course.config_file, FORMER_LINK.sub(b"", text).rstrip() + b"\n\n" + link)
