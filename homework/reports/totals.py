"""The one total of a student on a set, which every table, page and upload shows."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from nbgrader.api import Assignment, BaseCell, Grade, SubmittedAssignment, SubmittedNotebook

from homework.course.folder import Course, read_notebook
from homework.course.policy import Policy
from homework.course.students.delivery import NOT_REPLACED, Delivery
from homework.course.students.register import Register, Student
from homework.course.students.work import Work
from homework.sets.notebooks import label

AWAITING = "awaiting marks"
NOTHING = "nothing handed in"
OUT_OF_DATE = "to be graded again"
STALE = "changed since marked"
FAILED = "grader failed"
UNTIMED = "Canvas says late, but gives no time"
NEWER = "a newer version has no time, and may be later still"
DRAFT = "Moodle has it as a draft, not submitted"
DOUBTS = (STALE, UNTIMED, NEWER, DRAFT)


@dataclass(frozen=True)
class Total:
    most: float
    points: float | None = None  # so far, after any penalty; None if nothing is graded
    problems: dict[str, float | None] = field(default_factory=dict)  # None if no part has a mark
    penalty: float = 0
    awaiting: list[str] = field(default_factory=list)  # the parts that count and have no mark
    reasons: list[str] = field(default_factory=list)  # for a penalty, fit for the student

    @property
    def text(self) -> str:
        return "" if self.points is None else f"{self.points:g}"


def total(
    scores: dict[str, float | None],
    maxima: dict[str, float],
    policy: Policy,
    days_late: int = 0,
    penalty: float | None = None,
) -> Total:
    """Add up the marks of the parts, given each problem's points at release.

    A `penalty` that was set in nbgrader stands in place of the policy's.
    """
    worth = maxima | policy.points
    most = sum(worth.values())
    if not scores:
        return Total(most)
    problems: dict[str, float | None] = {}
    for number in (number for number in maxima if worth[number]):
        known = [s for part, s in scores.items() if part[:-1] == number and s is not None]
        scale = worth[number] / maxima[number]
        earned = sum(known) if scale == 1 else round(sum(known) * scale, 2)
        problems[number] = earned if known else None
    subtotal = sum(filter(None, problems.values()))
    reason = f"late: {days_late} day(s)" if penalty is None else "late: set in nbgrader"
    if penalty is None:
        penalty = round(days_late * policy.late_penalty * most / 100, 2)
    penalty = min(penalty, max(subtotal, 0))
    if penalty:
        reason += f", {penalty:g} point(s) off"
    reasons = [reason] if days_late or penalty else []
    awaiting = [part for part, score in scores.items() if score is None and worth[part[:-1]]]
    return Total(most, round(subtotal - penalty, 6), problems, penalty, awaiting, reasons)


@dataclass(frozen=True)
class StudentResult:
    """Where one student stands on one set."""

    total: Total
    notes: list[str]
    has_no_time: bool = False  # there is a due time, and no telling whether they kept it

    @property
    def for_student(self) -> list[str]:
        """The notes on lateness and on their files and code, without those for the instructor."""
        private = (*DOUBTS, OUT_OF_DATE, FAILED)
        return [note for note in self.notes if not note.startswith(private)]

    @property
    def status(self) -> str:
        parts = ", ".join(self.total.awaiting)
        return "; ".join([*self.notes, f"{AWAITING}: {parts}"] if parts else self.notes) or "ok"

    @property
    def is_final(self) -> bool:
        is_graded = self.total.points is not None and OUT_OF_DATE not in self.notes
        return is_graded and not self.total.awaiting

    @property
    def doubts(self) -> list[str]:
        """Why a total that stands may yet be wrong."""
        return [note for note in self.notes if note.startswith((*DOUBTS, NOT_REPLACED))]


class Results:
    """The results on a set of all who handed it in or are on the roster, or `only` of one."""

    def __init__(self, course: Course, name: str, register: Register, only: str | None = None):
        self.course, self.name, self.policy = course, name, Policy.of(course, name)
        cells = read_notebook(course.notebook("source", name)).cells
        self.parts = {
            label(c): c.metadata.nbgrader.points for c in cells if c.metadata.nbgrader.grade
        }
        self.maxima: dict[str, float] = {}
        for part, points in self.parts.items():
            self.maxima[part[:-1]] = self.maxima.get(part[:-1], 0) + points
        self.policy.points = {n: p for n, p in self.policy.points.items() if n in self.maxima}
        self.most = total({}, self.maxima, self.policy).most
        self._read_gradebook()
        keys = sorted({*course.students(name), *register.enrolled}, key=lambda k: (k.casefold(), k))
        self.by_student = {k: self._result(register.students[k]) for k in keys if only in (None, k)}

    @property
    def weights(self) -> list[str]:
        """What has changed since the release, fit for the student."""
        return [
            f"problem {number} counts for {points:g} points, not {self.maxima[number]:g}"
            if points
            else f"problem {number} is dropped"
            for number, points in self.policy.points.items()
        ]

    def _read_gradebook(self) -> None:
        self._scores: dict[str, dict[str, float | None]] = defaultdict(dict)
        self._stale: dict[str, set[str]] = defaultdict(set)
        self._penalties: dict[str, float | None] = {}
        with self.course.gradebook() as gradebook:
            # One query: nbgrader's own objects each scan the marks of the whole class.
            rows = (
                gradebook.db.query(
                    SubmittedAssignment.student_id,
                    SubmittedNotebook.late_submission_penalty,
                    BaseCell.name,
                    Grade.score,
                    Grade.auto_score,
                    Grade.manual_score,
                    Grade.needs_manual_grade,
                )
                .select_from(Grade)
                .join(BaseCell, BaseCell.id == Grade.cell_id)
                .join(SubmittedNotebook, SubmittedNotebook.id == Grade.notebook_id)
                .join(SubmittedNotebook.assignment)
                .join(SubmittedAssignment.assignment)
                .filter(Assignment.name == self.name)
            )
            for key, penalty, cell, score, automatic, by_hand, is_flagged in rows:
                part = cell.removeprefix(f"{self.name}-")
                self._scores[key][part] = None if automatic is by_hand is None else score
                self._penalties[key] = penalty
                if by_hand is not None and is_flagged:
                    self._stale[key].add(part)

    def _result(self, student: Student) -> StudentResult:
        key, work = student.key, Work(self.course, self.name, student.key)
        if not work.exists():
            return StudentResult(Total(self.most), [NOTHING])
        record = self.course.record(self.name, key)
        marks = self._scores[key] if record.stamp else {}
        scores = {part: marks.get(part) for part in self.parts} if marks else {}
        days, doubt = self._lateness(student, Delivery.of(work))
        result = total(scores, self.maxima, self.policy, days or 0, self._penalties.get(key))
        notes = [*([] if scores else ["not graded"]), *record.receipt]
        notes += map(self._without_dropped, record.notes)
        if scores and (stale := [part for part in self.parts if part in self._stale[key]]):
            notes.append(self._without_dropped(f"{STALE}: {', '.join(stale)}"))
        if scores and record.stamp != self.course.stamp(self.name, key):
            notes.append(OUT_OF_DATE)
        notes += [*result.reasons, doubt, DRAFT if self.name in student.drafts else ""]
        # Some of these words are a student's, and will be printed on a terminal.
        notes = ["".join(filter(str.isprintable, note)) for note in notes if note]
        return StudentResult(result, notes, has_no_time=days is None and bool(scores))

    def _lateness(self, student: Student, delivery: Delivery) -> tuple[int | None, str]:
        """The days late, or None if that is unknown, and any doubt about it."""
        if not self.policy.due:
            return 0, ""
        extension = student.extensions.get(self.name, "")
        due = self.policy.latest(self.policy.due, extension)
        if delivery.time and not delivery.since:
            return self.policy.days_late(delivery.time, due), ""
        route = delivery.since or delivery.platform  # of the newest file
        uses_worksheet = delivery.since or delivery.platform == "moodle"
        from_worksheet = self._worksheet_time(student) if uses_worksheet else ""
        earliest = self.policy.latest(delivery.time, from_worksheet)
        days = self.policy.days_late(earliest, due) if earliest else 0
        if delivery.late:
            return max(days, 0 if extension else 1), UNTIMED
        if (route == "moodle" and from_worksheet) or (route == "canvas" and not days):
            return days, ""
        return (days, NEWER) if days else (None, "")

    def _worksheet_time(self, student: Student) -> str:
        """Moodle's time moves even if the same files are sent again.

        A time after the files were in the course cannot be theirs, so the one before it stands.
        """
        times = [student.times.get(self.name, ""), *student.former_times.get(self.name, [])]
        if steps := Work(self.course, self.name, student.key).steps():
            taken_in = datetime.fromisoformat(self.course.batch(self.name, steps[-1][0])["time"])
            held = taken_in.astimezone().isoformat()
            return next((t for t in times if self.policy.latest(held, t) == held), times[0])
        return times[0]

    def _without_dropped(self, note: str) -> str:
        if not (found := re.fullmatch(r"(.+): (\d+[a-z](?:, \d+[a-z])*)", note)):
            return note
        parts = [part for part in found[2].split(", ") if self.policy.points.get(part[:-1]) != 0]
        return f"{found[1]}: {', '.join(parts)}" if parts else ""
