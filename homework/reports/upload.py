"""Fill in a platform's own table of grades, and pack the feedback as the platform takes it."""

import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from homework import HomeworkError
from homework.course.folder import Course, write
from homework.course.students.delivery import Delivery
from homework.course.students.register import Register, Student, kind_of
from homework.course.students.waiting import waiting
from homework.course.students.work import Work
from homework.platforms.tables import Person, Table
from homework.platforms.times import read_time
from homework.reports.grades import write_term_table
from homework.reports.refresh import write_set_reports
from homework.reports.totals import DRAFT, Results

EXCUSED = re.compile(r"ex|excused|exempt(ed)?", re.I)
NO_MARK = re.compile(r"-*|needs (grading|marking).*|in progress.*", re.I)


def prepare_upload(course: Course, name: str, table: Path | None, column: str | None) -> list[str]:
    """Only finished work goes out, so that no student is shown a part of their total."""
    register = Register(course)
    results = Results(course, name, register)
    folder = course.upload_folder(name)
    export = Table(table, name) if table else None
    lines = _fill(export, column, results, register, folder) if export else []
    write_set_reports(results, register)
    write_term_table(course, register)
    lines += _pack(results)
    if export and export.is_worksheet and course.feedback_zip(name).exists():
        lines.append("Upload the worksheet before the zip, or Moodle may skip its grades as stale.")
    held = [
        f"  {key}: {each.status}" for key, each in results.by_student.items() if not each.is_final
    ]
    if count := len(waiting(course, name)):
        held.append(f"  {count} submission(s) that wait for `assign {name}`")
    doubtful = [
        f"  {key}: {'; '.join(each.doubts)}"
        for key, each in results.by_student.items()
        if each.is_final and each.doubts
    ]
    return [*_under("Left out:", held), *_under("Included, but look first:", doubtful), *lines]


@contextmanager
def watching_uploads(course: Course, tell: Callable[[str], None]) -> Iterator[None]:
    """Tell of each upload whose set's table changes within the block."""
    tables = map(course.set_table, course.sets())
    before = {
        table: table.read_bytes()
        for table in tables
        if table.exists() and course.upload_folder(table.stem).exists()
    }
    yield
    for name in (table.stem for table, old in before.items() if table.read_bytes() != old):
        tell(f"{course.upload_folder(name)} is now out of date: run `upload {name}` again.")


def _fill(
    table: Table, title: str | None, results: Results, register: Register, folder: Path
) -> list[str]:
    column, target = table.column_of_marks(title), folder / table.path.name
    if target.resolve() == table.path.resolve():
        raise HomeworkError(f"{target} is this command's own output: give the platform's file")
    lines, replaced, marks = [], [], []
    filled: dict[str, tuple[str, ...]] = {}
    for person in table.people():
        where = f"{table.path}, line {person.row.line}"
        students = register.holders(person.ids)
        if len(students) != 1:
            lines.append(f"{where}: {person.name} is not matched, and is left out.")
            continue
        student = students[0]
        numbers = [each for each in person.ids if kind_of(each) not in ("login", "email")]
        if any(map(student.contradicts, numbers)):
            cause = f"is it the worksheet of {results.name}?" if table.is_worksheet else "check it"
            raise HomeworkError(f"{where}: {student.key} has another id in this course: {cause}")
        if not ((result := results.by_student.get(student.key)) and result.is_final):
            continue
        if filled.setdefault(student.key, person.ids) != person.ids:
            raise HomeworkError(f"{where}: a second person has an id of {student.key}")
        old, new = person.row[column], result.total.text
        if EXCUSED.fullmatch(old):
            lines.append(f"{student.key} stays excused ({old}), though their work earns {new}.")
            continue
        marks.append((person, new))
        if not NO_MARK.fullmatch(old) and not _is_same_mark(old, new):
            replaced.append(f"  {student.key}: {old} becomes {new}")
        lines += _news(results, student, person)
    lines += _under("These marks replace others that the table holds:", replaced)
    finished = [key for key, result in results.by_student.items() if result.is_final]
    if absent := [key for key in finished if key not in filled]:
        lines.append(f"Marked, but with no row (see `roster` and `merge`): {'; '.join(absent)}.")
    if (theirs := table.maximum(column)) not in (None, results.most):
        lines.append(
            f"Warning: the column is out of {theirs:g}, and {results.name} is out of "
            f"{results.most:g}. Change it on the platform before you upload."
        )
    write(target, table.upload(column, marks))
    return [*lines, f"Wrote {len(marks)} total(s) under {table.sheet.header[column]} in {target}."]


def _is_same_mark(old: str, new: str) -> bool:
    try:
        return round(float(old.replace(",", ".")), 2) == round(float(new), 2)
    except ValueError:
        return False


def _news(results: Results, student: Student, person: Person) -> Iterator[str]:
    """What a Moodle worksheet says that `roster` has not been told."""
    if person.is_draft and results.name not in student.drafts:
        yield f"{student.key}: {DRAFT}."
    time = read_time(person.time)
    if results.policy.due and time and time.isoformat() != student.times.get(results.name):
        yield f"{student.key}: the worksheet has a new time. Give it to `roster`, and upload again."


def _under(heading: str, lines: list[str]) -> list[str]:
    return [heading, *lines] if lines else []


def _pack(results: Results) -> list[str]:
    course, name = results.course, results.name
    pages, target = course.feedback_folder(name), course.feedback_zip(name)
    finished = [key for key, result in results.by_student.items() if result.is_final]
    replies = {key: Delivery.of(Work(course, name, key)).reply for key in finished}
    target.unlink(missing_ok=True)
    lines = []
    if any(replies.values()):
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.part")
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
            for key, reply in replies.items():
                if reply:
                    archive.write(course.feedback_page(name, key), f"{reply}{name}-feedback.html")
        draft.replace(target)
        lines.append(f"Wrote {sum(map(bool, replies.values()))} page(s) of feedback to {target}.")
    if rest := [key for key, reply in replies.items() if not reply]:
        lines.append(f"Send these their pages from {pages} yourself: {'; '.join(rest)}.")
    return lines
