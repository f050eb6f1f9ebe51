"""The course folder, which extends nbgrader's layout, and every path in it."""

import json
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path

import nbformat
from filelock import FileLock, Timeout
from nbformat import NotebookNode
from nbgrader.api import Gradebook

from homework import MASTERS, HomeworkError
from homework.course.gradebook import open_gradebook

FORMAT = 1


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
        marker = self.about_file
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
        """Wait until no other command is at work on the course."""
        lock = FileLock(self.lock_file, preserve_lock_file=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            print(f"Waiting for another command on {self.root} to end.", file=sys.stderr)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def holds_work(self) -> bool:
        """Whether anything was ever handed in, be it graded, waiting or removed."""
        patterns = ("records/*/*.json", "waiting/*/*", "undo/**/record.json")
        return any(any(self.root.glob(pattern)) for pattern in patterns)

    def sets(self) -> list[str]:
        names = (path.stem for path in self.root.glob("source/hw*/hw*.ipynb"))
        return sorted(set(names), key=lambda name: (len(name), name))

    def require_set(self, name: str) -> None:
        if name not in self.sets():
            raise HomeworkError(f"{self.root} has no set {name}, but has {', '.join(self.sets())}")

    def gradebook(self) -> Gradebook:
        return open_gradebook(self.database)

    @property
    def database(self) -> str:
        return f"sqlite:///{self.root.resolve() / 'gradebook.db'}"

    @property
    def about_file(self) -> Path:
        return self.root / "course.json"

    @property
    def lock_file(self) -> Path:
        return self.root / ".lock"

    @property
    def config_file(self) -> Path:
        return self.root / "nbgrader_config.py"

    @property
    def ignore_file(self) -> Path:
        return self.root / ".gitignore"

    @property
    def register_file(self) -> Path:
        return self.root / "students.json"

    @property
    def term_table(self) -> Path:
        return self.root / "grades" / "term.csv"

    @property
    def undo_folder(self) -> Path:
        return self.root / "undo"

    @property
    def scan_cache(self) -> Path:
        return self.root / "cache"

    def policy_file(self, name: str) -> Path:
        return self.root / "policies" / f"{name}.json"

    def set_table(self, name: str) -> Path:
        return self.root / "grades" / f"{name}.csv"

    def feedback_folder(self, name: str) -> Path:
        return self.root / "feedback" / name

    def upload_folder(self, name: str) -> Path:
        return self.root / "upload" / name

    def feedback_zip(self, name: str) -> Path:
        return self.upload_folder(name) / "feedback.zip"

    def batch_folder(self, name: str) -> Path:
        return self.root / "batches" / name

    def waiting_folder(self, name: str) -> Path:
        return self.root / "waiting" / name

    def feedback_page(self, name: str, student: str) -> Path:
        return self.feedback_folder(name) / f"{student}.html"

    def history_folder(self, name: str, student: str) -> Path:
        return self.root / "history" / student / name

    def attachment_folder(self, name: str, student: str) -> Path:
        return self.notebook("submitted", name, student).with_name("attachments")

    def earlier_folder(self, name: str, student: str) -> Path:
        return self.notebook("submitted", name, student).with_name("earlier")

    def unused_folder(self, name: str, student: str) -> Path:
        return self.notebook("submitted", name, student).with_name("unused")

    def delivery_file(self, name: str, student: str) -> Path:
        return self.notebook("submitted", name, student).with_name("delivery.json")

    def notebook(self, step: str, name: str, student: str = "") -> Path:
        """Where nbgrader keeps a set at a step: source, release, submitted or autograded."""
        return self.root / step / student / name / f"{name}.ipynb"

    def attachments(self, name: str, student: str) -> list[Path]:
        """All that came with a student's notebook, or in its place."""
        paths = self.attachment_folder(name, student).rglob("[!.]*")
        return sorted(path for path in paths if path.is_file() and not path.is_symlink())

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

    def batch(self, name: str, number: int) -> dict[str, str]:
        """The file that a batch came `from`, and this machine's `time` when it was taken in."""
        return dict(json.loads((self.batch_folder(name) / f"{number}.json").read_bytes()))

    def students(self, name: str) -> list[str]:
        """All who have handed in anything for a set."""
        records = (self.root / "records" / name).glob("*.json")
        return sorted((unicodedata.normalize("NFC", p.stem) for p in records), key=str.casefold)


def write(path: Path, content: str | bytes) -> None:
    """Replace a file at a stroke, so that an interrupted run leaves none half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(content.encode() if isinstance(content, str) else content)
    draft.replace(path)


def next_number(folder: Path) -> int:
    """One more than any number that names a file or folder in this one."""
    return 1 + max((int(p.stem) for p in folder.glob("*") if p.stem.isdecimal()), default=0)


def write_notebook(path: Path, notebook: NotebookNode) -> None:
    write(path, nbformat.writes(notebook))  # type: ignore[no-untyped-call]


def read_notebook(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    return notebook
