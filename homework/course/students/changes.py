"""Rename, merge and remove students, and withdraw batches. Each returns a number to `restore`."""

import shutil
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from homework import HomeworkError
from homework.course.folder import Course, read_notebook, write
from homework.course.students.delivery import archived
from homework.course.students.register import Register, Student
from homework.course.students.undo import checkpoint
from homework.course.students.waiting import waiting
from homework.course.students.work import Marks, Work
from homework.grading.submission import work_by_part
from homework.platforms.inbox import file_name
from homework.platforms.origin import printable

Answers = dict[str, list[object]]


def rename(course: Course, old: str, new: str) -> int:
    register = Register(course)
    student, key = register.named(old), file_name(new)
    others = [each for each in register.students.values() if each is not student]
    if key == student.key or any(each.key.casefold() == key.casefold() for each in others):
        raise HomeworkError(f"there is a student {key} already: `merge` makes one of two")
    what = f"rename {student.key} to {key}"
    number = checkpoint(course, what, [student.key, key], course.sets())
    for name in course.sets():
        hand_over(Work(course, name, student.key), Work(course, name, key))
    del register.students[student.key]
    if student.values("name") and not register.holders([f"name:{key}"]):
        student.learn([f"name:{key}"])
    student.key = key
    if not student.enrolled:
        student.name = printable(new)
    register.students[key] = student
    register.save()
    return number


def remove(course: Course, student: str) -> int:
    register = Register(course)
    key = register.named(student).key
    number = checkpoint(course, f"remove {key}", [key], course.sets())
    for name in course.sets():
        if key in course.students(name):
            course.feedback_zip(name).unlink(missing_ok=True)
        Work(course, name, key).delete()
    del register.students[key]
    register.save()
    with course.gradebook() as gradebook:  # or SQLite may keep the deleted rows in its file
        gradebook.db.connection().exec_driver_sql("VACUUM")
    return number


def merge(course: Course, pairs: Sequence[tuple[str, str]]) -> int:
    """Make the first of each pair part of the second, whose notebook counts if both have one."""
    register = Register(course)
    students = [(register.named(source), register.named(target)) for source, target in pairs]
    if not students or any(source is target for source, target in students):
        raise HomeworkError("there are no two students to merge")
    for name, pair in product(course.sets(), students):
        kept, other = _kept_and_other(*(Work(course, name, student.key) for student in pair))
        is_graded = [bool(course.record(name, work.student).stamp) for work in (kept, other)]
        if is_graded == [False, True]:  # no place for marks to go to
            raise HomeworkError(f"{kept.student} is not graded yet: run `grade {name}` first")
    what = ", ".join(f"{source.key} into {target.key}" for source, target in students)
    keys = [student.key for pair in students for student in pair]
    number = checkpoint(course, f"merge {what}", keys, course.sets())
    for source, target in students:
        for name in course.sets():
            _merge_work(Work(course, name, source.key), Work(course, name, target.key))
        target.learn(source.ids)
        target.enrolled |= source.enrolled
        target.aliases = list(dict.fromkeys(target.aliases + source.aliases))
        target.extensions = source.extensions | target.extensions
        target.times = source.times | target.times
        target.former_times = source.former_times | target.former_times
        target.groups = source.groups | target.groups
        target.drafts = sorted({*source.drafts, *target.drafts})
        del register.students[source.key]
    register.save()
    return number


def likely_doubles(register: Register) -> list[tuple[str, str]]:
    """Each student off the roster who shares a name with one other, and that one on it."""

    def namesakes(student: Student) -> list[Student]:
        names = (student.name, *student.aliases)
        everyone = register.students.values()
        return [e for e in everyone if e is not student and any(map(e.is_called, names))]

    found = [(each, namesakes(each)) for each in register.students.values() if not each.enrolled]
    return [(each.key, same[0].key) for each, same in found if len(same) == 1 and same[0].enrolled]


def batches(course: Course, name: str) -> dict[int, str]:
    """The batches of a set of which something is still in the course, each described."""
    numbers = [n for key in course.students(name) for n, _ in Work(course, name, key).steps()]
    numbers += [item.batch for item in waiting(course, name)]
    found = {}
    for number in sorted(set(numbers)):
        about = course.batch(name, number)
        found[number] = f"{about['time']}  {about['from']}, {numbers.count(number)} submission(s)"
    return found


def withdraw(course: Course, name: str, batch: int) -> tuple[int, list[str]]:
    """Take back a batch. Also return who was left alone, for having sent something since."""
    if batch not in batches(course, name):
        raise HomeworkError(f"{name} has no batch {batch}: `withdraw {name}` lists them")
    works = [Work(course, name, key) for key in course.students(name)]
    touched = [work for work in works if batch in dict(work.steps())]
    latest = [work for work in touched if work.steps()[-1][0] == batch]
    items = [item for item in waiting(course, name) if item.batch == batch]
    keys = [work.student for work in latest]
    number = checkpoint(course, f"withdraw {name} {batch}", keys, [name], items)
    register = Register(course)
    for work in latest:
        marks, answers = work.marks(), _answers_of(work)
        while (steps := work.steps()) and steps[-1][0] == batch:
            work.replace_with(steps[-1][1], with_history=False)
            shutil.rmtree(steps[-1][1])
        _carry_marks(marks, answers, work, are_newer=True)
        has_work = any(Work(course, each, work.student).exists() for each in course.sets())
        if not has_work and not register.students[work.student].enrolled:
            del register.students[work.student]
    register.save()
    for item in items:
        shutil.rmtree(item.folder)
    return number, [work.student for work in touched if work not in latest]


def hand_over(source: Work, *targets: Work) -> None:
    """Move files, marks and history, with a copy for each target."""
    if source.exists():
        with TemporaryDirectory() as scratch:
            source.copy_to(Path(scratch))
            source.delete()
            for target in targets:
                target.replace_with(Path(scratch))


def _kept_and_other(source: Work, target: Work) -> tuple[Work, Work]:
    """A notebook counts before work on paper, and the target's before the source's."""

    def weight(work: Work) -> tuple[bool, bool, bool]:
        can_be_marked = work.course.can_be_marked(work.name, work.student)
        return work.notebook.exists(), can_be_marked, work.exists()

    return (target, source) if weight(target) >= weight(source) else (source, target)


def _merge_work(source: Work, target: Work) -> None:
    if not source.exists():
        return
    kept, other = _kept_and_other(source, target)
    course, theirs = other.course, (other.name, other.student)
    for path in [other.notebook, *course.earlier_folder(*theirs).glob("*")]:
        if path.is_file() and (content := path.read_bytes()) != _bytes(kept.notebook):
            write(archived(kept, content, path.suffix), content)
    for folder in (course.attachment_folder, course.unused_folder):
        for path in filter(Path.is_file, folder(*theirs).rglob("[!.]*")):
            place, content = folder(kept.name, kept.student) / path.name, path.read_bytes()
            write(archived(kept, content, path.suffix) if place.exists() else place, content)
    _carry_marks(other.marks(), _answers_of(other), kept, are_newer=False)
    if other.exists():  # withdrawing an earlier batch would now take the other's work with it
        shutil.rmtree(kept.history, ignore_errors=True)
    other.delete()
    if kept is source:
        hand_over(source, target)


def _bytes(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""


def _answers_of(work: Work) -> Answers:
    path = work.course.notebook("autograded", work.name, work.student)
    return work_by_part(read_notebook(path)) if path.exists() else {}


def _carry_marks(given: Marks, answers: Answers, work: Work, are_newer: bool) -> None:
    """Bring over marks and comments that were entered by hand for another version of the work.

    Newer ones replace the work's own, where the answer is the same. Others only fill gaps, and are
    flagged where the answer differs.
    """
    if not given or not (own := work.marks()):
        return
    own_answers = _answers_of(work)
    for table, field in (("grades", "manual_score"), ("comments", "manual_comment")):
        for cell, row in given[table].items():
            part = cell.split("-")[1]
            is_same, target = answers.get(part) == own_answers.get(part), own[table][cell]
            if table == "grades" and is_same and row["extra_credit"] is not None:
                target["extra_credit"] = row["extra_credit"]
            is_wanted = is_same if are_newer else target[field] is None
            if is_wanted and row[field] not in (None, target[field]):
                target[field] = row[field]
                if table == "grades":
                    target["needs_manual_grade"] = row["needs_manual_grade"] or not is_same
    if are_newer:
        own["notebook"] = given["notebook"]
    work.set_marks(own)
