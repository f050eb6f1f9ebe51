"""The course folder: nbgrader's layout and gradebook, and the release of sets into it."""

import json
import sqlite3
import sys
import threading
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbgrader.api import Gradebook
from nbgrader.preprocessors import ComputeChecksums, SaveCells

from homework import MASTERS, HomeworkError
from homework.formgrader import link_marking_page
from homework.gradebook import open_gradebook
from homework.master import read_masters
from homework.notebooks import handout, label, source_notebook, student_notebook
from homework.scans import attached_files

FORMAT = 1
LOCK = ".lock"
CONFIG = """\
from pathlib import Path

c = get_config()
c.CourseDirectory.root = str(Path(__file__).resolve().parent)
c.CourseDirectory.course_id = "default_course"
# What the formgrader's buttons generate is kept apart: its feedback shows the hidden tests.
c.CourseDirectory.feedback_directory = "not-for-students/feedback"
c.CourseDirectory.release_directory = "not-for-students/release"
"""
_held: set[tuple[int, Path]] = set()  # the locks that each thread has


@dataclass
class Record:
    """What the gradebook has no place for, about one student's work on one set."""

    receipt: list[str] = field(default_factory=list)  # notes on the files that came
    notes: list[str] = field(default_factory=list)  # notes on the notebook that was graded
    verdicts: dict[str, str] = field(default_factory=dict)  # by part, and fit for the student
    stamp: str = ""  # of the files from which the automatic marks come


@dataclass(frozen=True)
class Course:
    root: Path

    def origin(self) -> tuple[Path, int]:
        """The masters and seed of the release, after a check that we can read this course."""
        marker = self.root / "course.json"
        if not marker.is_file():
            raise HomeworkError(f"{self.root} is not a course folder: `release` makes one")
        try:
            about = json.loads(marker.read_bytes())
            if about["format"] == FORMAT:
                return MASTERS / about["masters"], int(about["seed"])
        except (ValueError, KeyError, TypeError) as error:
            raise HomeworkError(f"{marker} is damaged: {error!r}") from error
        raise HomeworkError(
            f"{self.root} has format version {about['format']}, and this code reads version "
            f"{FORMAT}: use the version of the book that made it"
        )

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Wait until no other command is at work on the course. A command may nest these."""
        holder = threading.get_ident(), self.root.resolve()
        if holder in _held:
            yield
            return
        # SQLite's lock works on every system, and ends with its process even if that is killed.
        with closing(sqlite3.connect(self.root / LOCK, timeout=0.2)) as connection:
            if not _take_lock(connection):
                print(f"Waiting for another command on {self.root} to end.", file=sys.stderr)
                while not _take_lock(connection):
                    pass
            _held.add(holder)
            try:
                yield
            finally:
                _held.remove(holder)

    def sets(self) -> list[str]:
        names = (path.stem for path in self.root.glob("source/hw*/hw*.ipynb"))
        return sorted(set(names), key=lambda name: (len(name), name))

    def require_set(self, name: str) -> None:
        self.origin()
        if name not in self.sets():
            raise HomeworkError(f"{self.root} has no set {name}, but has {', '.join(self.sets())}")

    def gradebook(self) -> Gradebook:
        return open_gradebook(self.database)

    @property
    def database(self) -> str:
        return f"sqlite:///{self.root.resolve() / 'gradebook.db'}"

    def notebook(self, step: str, name: str, student: str = "") -> Path:
        """Where nbgrader keeps a set at a step: source, release, submitted or autograded."""
        return self.root / step / student / name / f"{name}.ipynb"

    def attachments(self, name: str, student: str) -> list[Path]:
        """The PDFs and photographs that came with a student's notebook."""
        return attached_files(self.notebook("submitted", name, student))

    def can_be_marked(self, name: str, student: str) -> bool:
        """Whether the student has a notebook, or at least work on paper."""
        has_notebook = self.notebook("submitted", name, student).exists()
        return has_notebook or bool(self.attachments(name, student))

    def stamp(self, name: str, student: str) -> str:
        """Changes with the set, with the submission, and if nbgrader's own autograder has run."""
        paths = [self.notebook(step, name, student) for step in ("submitted", "autograded")]
        paths += [self.notebook("source", name), *self.attachments(name, student)]
        return sha256(b"".join(path.read_bytes() for path in paths if path.exists())).hexdigest()

    def record_path(self, name: str, student: str) -> Path:
        return self.root / "records" / name / f"{student}.json"

    def record(self, name: str, student: str) -> Record:
        path = self.record_path(name, student)
        return Record(**json.loads(path.read_bytes())) if path.exists() else Record()

    def keep(self, name: str, student: str, record: Record) -> None:
        write(self.record_path(name, student), json.dumps(asdict(record)))

    def students(self, name: str) -> list[str]:
        """All who have handed in anything for a set."""
        records = (self.root / "records" / name).glob("*.json")
        return sorted((unicodedata.normalize("NFC", p.stem) for p in records), key=str.casefold)


def _take_lock(connection: sqlite3.Connection) -> bool:
    try:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN IMMEDIATE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise HomeworkError(f"the course's file {LOCK} cannot be locked: {error}") from error
        return False
    return True


def release(
    course: Course,
    masters: Path | None,
    seed: int | None,
    again: Collection[str] = (),
    tell: Callable[[str], None] = print,
    install_from: str = "",
) -> list[Path]:
    """Write every set for students and for the grader, or refuse before writing anything.

    A set with submissions keeps its stored source, and so its marks, unless `again` names it.
    `tell` hears of each set whose master differs from its stored source.
    """
    if "_build" in course.root.resolve().parts:
        raise HomeworkError("a course must lie outside _build, which is deleted to clean the book")
    if unfit := set(str(course.root.resolve())) & set("?%{}"):
        raise HomeworkError(
            f"nbgrader misreads a path with {min(unfit)} in it: name another folder"
        )
    course.root.mkdir(parents=True, exist_ok=True)
    contents = {path.name for path in course.root.iterdir()} - {".DS_Store"}
    if contents and not contents & {"course.json", LOCK}:
        raise HomeworkError(f"{course.root} holds other files: name a new or an empty folder")
    with course.lock():
        return _release(course, masters, seed, again, tell, install_from)


def _release(
    course: Course,
    masters: Path | None,
    seed: int | None,
    again: Collection[str],
    tell: Callable[[str], None],
    install_from: str,
) -> list[Path]:
    is_new = not (course.root / "course.json").exists()
    former_masters, former = (MASTERS, 0) if is_new else course.origin()
    masters = (masters or former_masters).resolve()
    seed = former if seed is None else seed
    handed_in = ("records/*/*.json", "waiting/*/*", "undo/**/record.json")
    if seed != former and any(any(course.root.glob(pattern)) for pattern in handed_in):
        raise HomeworkError(
            f"{course.root} holds work graded under seed {former}, so seed {seed} is refused: "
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
    write(course.root / "course.json", json.dumps(about))
    write(course.root / ".gitignore", "*\n")
    if not (config := course.root / "nbgrader_config.py").exists():
        write(config, CONFIG)
    link_marking_page(course.root)
    for name, source in sources.items():
        if not course.students(name):
            _register(course, name, source)
        if name not in kept:
            write_notebook(course.notebook("source", name), source)
        for_students = handout(student_notebook(source), install_from)
        write_notebook(course.notebook("release", name), for_students)
    for note in filter(None, notes):
        tell(note)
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


def write(path: Path, content: str | bytes) -> None:
    """Replace a file at a stroke, so that an interrupted run leaves none half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
    draft.replace(path)


def next_number(folder: Path) -> int:
    """One more than any number that names a file or folder in this one."""
    return 1 + max((int(p.stem) for p in folder.glob("*") if p.stem.isdecimal()), default=0)


def write_notebook(path: Path, notebook: NotebookNode) -> None:
    write(path, nbformat.writes(notebook))  # type: ignore[no-untyped-call]


def read_notebook(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    return notebook
