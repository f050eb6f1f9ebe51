"""Release the problem sets into a course folder."""

import json
import secrets
from collections.abc import Collection
from copy import deepcopy
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbgrader.preprocessors import ComputeChecksums, SaveCells

from homework import MASTERS, HomeworkError
from homework.course.config import link_marking_page
from homework.course.folder import FORMAT, Course, read_notebook, write, write_notebook
from homework.sets.master import read_masters
from homework.sets.notebooks import handout, label, source_notebook, student_notebook

# A handout's edition code confirms a guess at the seed, which gives the hidden tests' numbers.
SEED_BITS = 128


def release(
    course: Course, masters: Path | None, seed: int | None, again: Collection[str] = ()
) -> list[Path]:
    """Write every set for students and for the grader, or refuse before writing anything.

    With no `seed`, a course keeps its own and a new one draws one.
    A set with submissions keeps its stored source, and so its marks, unless `again` names it.
    """
    if "_build" in course.root.resolve().parts:
        raise HomeworkError("a course must lie outside _build, which is deleted to clean the book")
    if unfit := set(str(course.root.resolve())) & set("?%{}"):
        raise HomeworkError(
            f"nbgrader misreads a path with {min(unfit)} in it: name another folder"
        )
    course.root.mkdir(parents=True, exist_ok=True)
    contents = {path.name for path in course.root.iterdir()} - {".DS_Store"}
    if contents and not contents & {course.about_file.name, course.lock_file.name}:
        raise HomeworkError(f"{course.root} holds other files: name a new or an empty folder")
    with course.lock():
        return _release(course, masters, seed, again)


def _release(
    course: Course, masters: Path | None, seed: int | None, again: Collection[str]
) -> list[Path]:
    is_new = not course.about_file.exists()
    former_masters, former = (MASTERS, secrets.randbits(SEED_BITS)) if is_new else course.origin()
    masters = (masters or former_masters).resolve()
    seed = former if seed is None else seed
    if seed != former and course.holds_work():
        raise HomeworkError(
            f"{course.root} holds work graded under another seed, so seed {seed} is refused: "
            "use a new folder for a new term"
        )
    sources = {master.name: source_notebook(master) for master in read_masters(masters, seed)}
    if unknown := set(again) - sources.keys():
        raise HomeworkError(f"{masters} has no set {min(unknown)}, but has {', '.join(sources)}")
    kept = {name for name in sources if course.students(name) and name not in again}
    notes = []
    for name in sources:
        sources[name], note = _choose_source(course, name, sources[name], name in again)
        notes.append(note)

    # The book's own masters are not recorded by path, so that its checkout can be moved.
    private = "" if masters == MASTERS.resolve() else str(masters)
    about = {"format": FORMAT, "seed": seed, "masters": private}
    write(course.about_file, json.dumps(about))
    write(course.ignore_file, "*\n")
    link_marking_page(course)
    for name, source in sources.items():
        if not course.students(name):
            _register(course, name, source)
        if name not in kept:
            write_notebook(course.notebook("source", name), source)
        for_students = handout(student_notebook(source))
        write_notebook(course.notebook("release", name), for_students)
    for note in filter(None, notes):
        print(note)
    return [course.notebook("release", name) for name in sources]


def _choose_source(
    course: Course, name: str, new: NotebookNode, again: bool
) -> tuple[NotebookNode, str]:
    """The source that a set is to have, and what the instructor should know of the choice."""
    path, submitted = course.notebook("source", name), course.students(name)
    if not submitted:
        # Compared as text, so that releasing also repairs a damaged file.
        text = nbformat.writes(new).encode()  # type: ignore[no-untyped-call]
        changed = path.exists() and path.read_bytes() != text
        return new, f"{name} has changed: replace any copies that students have." if changed else ""
    stored = read_notebook(path)
    if stored == new:
        return stored, ""
    if not again:
        return stored, (
            f"{name} has submissions and stays as it was, though its master differs. "
            f"To take the change, which may move marks, add --again {name}."
        )
    _require_same_parts(name, new, stored)
    return new, f"{name} has changed: grade it to bring its marks up to date."


def _require_same_parts(name: str, new: NotebookNode, old: NotebookNode) -> None:
    def parts(notebook: NotebookNode) -> list[NotebookNode]:
        return [cell.metadata.nbgrader for cell in notebook.cells if label(cell)]

    if parts(new) != parts(old):
        raise HomeworkError(f"{name} has graded work, so its parts and points cannot change")


def _register(course: Course, name: str, source: NotebookNode) -> None:
    with course.gradebook() as gradebook:
        gradebook.update_or_create_assignment(name)
    where = {"assignment": name, "notebook": name, "db_url": course.database}
    SaveCells().preprocess(*ComputeChecksums().preprocess(deepcopy(source), {"nbgrader": where}))
