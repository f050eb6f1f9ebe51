"""The tables of grades and the students' feedback pages, written from the gradebook."""

from collections import Counter
from collections.abc import Iterable

from nbgrader.api import BaseCell, Gradebook

from homework.course.folder import Course, read_notebook, write
from homework.course.students.intake import questions
from homework.course.students.register import Register
from homework.render.scans import prune_scans
from homework.reports.feedback import Part, feedback_page
from homework.reports.grades import write_set_table, write_term_table
from homework.reports.totals import AWAITING, NOTHING, Results, StudentResult
from homework.sets.notebooks import label, role


def write_reports(course: Course, name: str) -> str:
    """Write the tables and the feedback pages, and return a summary for the instructor."""
    register = Register(course)
    results = Results(course, name, register)
    write_set_reports(results, register)
    write_term_table(course, register)
    standings = results.by_student
    counts = Counter(map(_state, standings.values()))
    tally = "".join(f", {count} {state}" for state, count in counts.items())
    summary = [f"  {key}: {'; '.join(each.notes)}" for key, each in standings.items() if each.notes]
    summary.append(f"{len(standings)} student(s){tally}.")
    if untimed := [key for key, standing in standings.items() if standing.has_no_time]:
        summary.append(f"Taken as on time, for want of one (see `received`): {'; '.join(untimed)}.")
    summary.append(f"Wrote {course.set_table(name)} and {course.feedback_folder(name)}.")
    if counts[AWAITING]:
        summary.append(
            f"To mark, start `jupyter lab` in {course.root} and choose Nbgrader > Formgrader. "
            f"Then run `upload {name} TABLE`, or without a platform `grade {name}`."
        )
    return "\n".join(summary + questions(course, name))


def refresh_reports(course: Course, sets: Iterable[str] = ()) -> None:
    """Rewrite the reports on these sets, or on all, after a change that may show in them."""
    register = Register(course)
    for name in sets or course.sets():
        if course.students(name) or course.set_table(name).exists():
            write_set_reports(Results(course, name, register), register)
    write_term_table(course, register)
    works = ((name, key) for name in course.sets() for key in course.students(name))
    prune_scans(course.scan_cache, (path for work in works for path in course.attachments(*work)))


def write_set_reports(results: Results, register: Register) -> None:
    write_set_table(results, register)
    course, name = results.course, results.name
    with course.gradebook() as gradebook:
        for key in course.students(name):
            standing = results.by_student[key]
            total, notes = standing.total, standing.for_student + results.weights
            parts = [] if total.points is None else _parts(results, gradebook, key)
            shown_as = register.students[key].name
            page = feedback_page(course, name, key, parts, notes, total.text, total.most, shown_as)
            write(course.feedback_page(name, key), page)


def _state(standing: StudentResult) -> str:
    if standing.total.points is None:
        return f"with {NOTHING}" if NOTHING in standing.notes else "not graded"
    return AWAITING if standing.total.awaiting else "finished"


def _parts(results: Results, gradebook: Gradebook, student: str) -> list[Part]:
    course, name = results.course, results.name
    record = course.record(name, student)
    submitted = gradebook.find_submission_notebook(name, name, student)
    # One query for the names: `mark.name` would make one for each mark.
    names = dict(gradebook.db.query(BaseCell.id, BaseCell.name).all())
    marks = {names[mark.cell_id]: mark for mark in submitted.grades}
    comments = {names[comment.cell_id]: comment.manual_comment for comment in submitted.comments}
    cells = read_notebook(course.notebook("autograded", name, student)).cells
    parts = []
    for cell in (cell for cell in cells if role(cell) in ("tests", "written")):
        mark = marks[cell.id]
        own = [c for c in cells if label(c) == label(cell) and role(c) != "tests"]
        unmarked = mark.manual_score is None and mark.auto_score is None
        part = Part(
            label(cell),
            results.parts[label(cell)],
            score=None if unmarked else mark.score,
            overruled=None if mark.manual_score in (None, mark.auto_score) else mark.auto_score,
            verdict=record.verdicts.get(label(cell), ""),
            comments=[comments[c.id] for c in own if comments[c.id]],
        )
        if results.policy.points.get(part.label[:-1]) == 0:
            part.points, part.score, part.overruled = 0, 0, None
            part.verdict = f"This problem does not count. {part.verdict}".strip()
        parts.append(part)
    return parts
