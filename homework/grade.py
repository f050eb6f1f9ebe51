"""Take in a batch of submissions, grade what is new, and keep every mark entered by hand."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from tqdm import tqdm

from homework import HomeworkError
from homework.course.folder import Course, read_notebook, write_notebook
from homework.course.students.intake import receive, settle
from homework.grading.autograde import Autograder, Result
from homework.grading.process import Limits, NoSandbox
from homework.grading.submission import work_by_part


def grade(
    course: Course,
    name: str,
    submissions: Path | None,
    limits: Limits,
    jobs: int,
    rerun: bool,
    student: str | None = None,
) -> None:
    """Bring the gradebook up to date with these submissions and with all earlier ones.

    With `student`, all the submissions are that student's, whatever their files are called.
    """
    if student and not submissions:
        raise HomeworkError("--student needs the files that are that student's")
    settle(course, name)
    if submissions:
        if course.root.resolve().is_relative_to(submissions.resolve()):
            raise HomeworkError("the course folder must not lie among the submissions")
        for line in receive(course, name, submissions, student):
            print(line)
    _run_what_is_new(course, name, limits, jobs, rerun)


def _run_what_is_new(course: Course, name: str, limits: Limits, jobs: int, rerun: bool) -> None:
    autograder = Autograder(name, read_notebook(course.notebook("source", name)), limits)
    due = [
        student
        for student in course.students(name)
        if course.can_be_marked(name, student)
        and (rerun or course.stamp(name, student) != course.record(name, student).stamp)
    ]

    def run(student: str) -> Result:
        if not (path := course.notebook("submitted", name, student)).exists():
            return autograder.on_paper(course.attachments(name, student))
        return autograder(path.read_bytes(), course.attachments(name, student))

    # The threads only wait on kernels. This one alone writes to the course.
    pool = ThreadPoolExecutor(jobs)
    try:
        runs = {pool.submit(run, student): student for student in due}
        for done in tqdm(as_completed(runs), name, len(runs), unit="notebook", disable=not runs):
            student = runs.pop(done)
            record = course.record(name, student)
            try:
                result = done.result()
                _save_marks(course, name, student, result)
                record.notes, record.verdicts = result.notes, result.verdicts
                record.stamp = course.stamp(name, student)
            except NoSandbox:
                raise
            except Exception as error:  # no notebook may stop the batch
                record.notes, record.stamp = [f"grader failed: {error!r:.200}"], ""
            course.keep(name, student, record)
    finally:
        autograder.cancelled.set()
        pool.shutdown(cancel_futures=True)
        autograder.close()


def _save_marks(course: Course, name: str, student: str, result: Result) -> None:
    """Set the automatic marks. A mark entered by hand stays, flagged if its answer has changed."""
    path = course.notebook("autograded", name, student)
    now = work_by_part(result.notebook)
    before = work_by_part(read_notebook(path)) if path.exists() else now
    with course.gradebook() as gradebook:
        gradebook.update_or_create_student(student)
        with gradebook.db.no_autoflush:  # or SQLAlchemy warns of nbgrader's half-made rows
            gradebook.update_or_create_submission(name, student)
        for mark in gradebook.find_submission_notebook(name, name, student).grades:
            part = mark.name.removeprefix(f"{name}-")
            mark.auto_score = result.scores[mark.name]
            if mark.manual_score is None:
                mark.needs_manual_grade = mark.auto_score is None
            elif before.get(part) != now[part]:
                mark.needs_manual_grade = True
        gradebook.db.commit()
    # Only now, so that an interruption cannot lose the evidence of a change.
    write_notebook(path, result.notebook)
