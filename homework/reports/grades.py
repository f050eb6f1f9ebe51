"""The tables of grades: one for each set, and one for the term."""

import csv
from io import StringIO
from pathlib import Path

from homework.course.folder import Course, write
from homework.course.students.register import Register, Student
from homework.reports.totals import AWAITING, NOTHING, Results, Total

ID_COLUMNS = {"id": ("sid", "canvas", "brightspace"), "login": ("login", "email", "github")}


def write_set_table(results: Results, register: Register) -> None:
    """The columns for a penalty and for ids come last, and only if the course has any."""
    problems = [f"problem {number}" for number in results.maxima]
    has_penalty = results.policy.late_penalty or any(
        result.total.penalty for result in results.by_student.values()
    )
    extra = [*(["late penalty"] if has_penalty else []), *_id_columns(register)]
    rows = []
    for key, result in results.by_student.items():
        total = result.total
        row = dict(zip(problems, (_marks(total, n) for n in results.maxima), strict=True))
        row |= {"total": total.text, "max": f"{total.most:g}", "status": _as_text(result.status)}
        row["late penalty"] = f"{total.penalty:g}" if total.text else ""
        rows.append(row | _identity(register.students[key]))
    path = results.course.set_table(results.name)
    _write(path, ["student", *problems, "total", "max", "status", *extra], rows)


def write_term_table(course: Course, register: Register) -> None:
    """Of every set that anyone has handed in."""
    sets = {n: Results(course, n, register) for n in course.sets() if course.students(n)}
    keys = {*register.enrolled, *(key for results in sets.values() for key in results.by_student)}
    most = sum(results.most for results in sets.values())
    rows = []
    for key in sorted(keys, key=lambda key: (key.casefold(), key)):
        row, points, notes = _identity(register.students[key]), 0.0, []
        for name, results in sets.items():
            if not (result := results.by_student.get(key)):
                notes.append(f"{name}: {NOTHING}")
                continue
            row[name] = result.total.text
            points += result.total.points or 0
            if not result.is_final or result.doubts:
                notes.append(f"{name}: {result.status}")
        status = "; ".join(notes) or "ok"
        rows.append(row | {"total": f"{points:g}", "max": f"{most:g}", "status": status})
    path = course.term_table
    _write(path, ["student", *sets, "total", "max", "status", *_id_columns(register)], rows)


def _identity(student: Student) -> dict[str, str]:
    row = {"student": _as_text(student.key)}
    for column, kinds in ID_COLUMNS.items():
        row[column] = _as_text(next((v for kind in kinds for v in student.values(kind)), ""))
    return row


def _id_columns(register: Register) -> list[str]:
    rows = [_identity(student) for student in register.students.values()]
    return [column for column in ID_COLUMNS if any(row[column] for row in rows)]


def _marks(total: Total, number: str) -> str:
    if total.points is None:
        return ""
    if number not in total.problems:
        return "dropped"
    known = total.problems[number]
    terms = [] if known is None else [f"{known:g}"]
    if any(part[:-1] == number for part in total.awaiting):
        terms.append(AWAITING)
    return " + ".join(terms)


def _as_text(field: str) -> str:
    """Stop a spreadsheet from reading a field as a formula."""
    return f"'{field}" if field.startswith(("=", "+", "-", "@")) else field


def _write(path: Path, columns: list[str], rows: list[dict[str, str]]) -> None:
    text = StringIO()
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    write(path, text.getvalue().encode("utf-8-sig"))  # Excel needs the mark for accents
