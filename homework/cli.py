"""Release and grade the problem sets. docs/teaching.md is the guide."""

# Each command imports what it needs, so that --help is quick and works without the extra.
# This is argparse because click has no option that takes any number of values, as --drop does.

from __future__ import annotations

import argparse
import io
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from homework import MASTERS, HomeworkError
from launch.paths import typed_path

if TYPE_CHECKING:
    from homework.course.folder import Course

NEEDED = ("nbgrader", "jupytext", "math_core", "pillow_heif", "pypdfium2")
INSTALL = 'pip install --constraint requirements-test.txt --editable ".[homework]"'
PARSER = argparse.ArgumentParser(prog="python -m homework", description=__doc__)
COMMANDS = PARSER.add_subparsers(required=True, metavar="COMMAND")

Argument = Callable[[argparse.ArgumentParser], object]
Command = TypeVar("Command", bound=Callable[..., None])


def argument(name: str, help: str, **settings: Any) -> Argument:
    return lambda parser: parser.add_argument(name, help=help, **settings)


def flag(name: str, help: str) -> Argument:
    return argument(name, help, action="store_true")


def several(name: str, help: str, **settings: Any) -> Argument:
    return argument(name, help, nargs="+", action="extend", default=[], **settings)


def command(*arguments: Argument) -> Callable[[Command], Command]:
    """Offer a function under its name, with its docstring as help and its arguments by keyword."""

    def offer(run: Command) -> Command:
        parser = COMMANDS.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        parser.set_defaults(run=run)
        for add in arguments:
            add(parser)
        return run

    return offer


def _at_least(least: float, kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not kind(text) >= least:
            raise argparse.ArgumentTypeError(f"must be at least {least}, not {text}")
        return kind(text)

    return number


def _percentage(text: str) -> float:
    if not 0 <= (value := float(text.removesuffix("%"))) <= 100:
        raise argparse.ArgumentTypeError(f"must be from 0 to 100, not {text}")
    return value


def _worth(text: str) -> tuple[str, float]:
    if not (found := re.fullmatch(r"(\d+)=(\d+(?:\.\d+)?)", text)):
        raise argparse.ArgumentTypeError(f"must be a problem and its points, as 2=12.5, not {text}")
    return found[1], float(found[2])


A_STUDENT = "a name from the table, an id or a login"
A_TIME = 'such as "2026-10-30 17:00", or none'
COURSE = argument(
    "--course", "its folder", dest="root", type=typed_path, required=True, metavar="DIR"
)
SET = argument("name", "such as hw1", metavar="set")
STUDENT = argument("student", A_STUDENT)
TIME = argument("when", A_TIME, metavar="time")
PRIVATE_MASTERS = argument("--masters", "private hwN.md files", type=typed_path, metavar="FOLDER")
SEED_OF_COURSE = argument(
    "--course", "take the seed from this course", dest="root", type=typed_path, metavar="DIR"
)
NO_SANDBOX = flag("--no-sandbox", "run students' code with your own rights")


@command(
    COURSE,
    PRIVATE_MASTERS,
    argument(
        "--seed", "sets the numbers (the course's own, drawn at random)", type=_at_least(0, int)
    ),
    several("--again", "take these from their masters though they have submissions", metavar="SET"),
)
def release(root: Path, masters: Path | None, seed: int | None, again: list[str]) -> None:
    """write the students' notebooks to DIR/release"""
    from homework.course.folder import Course
    from homework.release import release

    course = Course(root)
    print(*release(course, masters, seed, again), sep="\n")
    masters, used = course.origin()
    which = f"the seed in {course.about_file}" if seed is None else f"seed {seed}"
    print(f"Released from {masters} with {which}. Give students these files and no others.")
    if used == 0:
        print("Seed 0 gives the numbers of the book's site, in the hidden tests too.")
    print(
        "The solutions of the book's own sets are public wherever its full repository is. A seed "
        "changes their numbers, and not their proofs or code: for other problems, use --masters."
    )


@command(
    COURSE,
    SET,
    argument("submissions", "a folder, zip or notebook", type=typed_path, nargs="?"),
    argument("--student", "whose the submissions are, if their names do not say"),
    argument("--timeout", "CPU s a cell (30)", type=_at_least(1, float), default=30),
    argument("--memory", "GB a notebook (2)", type=_at_least(0.2, float), default=2),
    argument("--jobs", "notebooks at once (2)", type=_at_least(1, int), default=2),
    flag("--rerun", "run unchanged notebooks again too"),
    NO_SANDBOX,
)
def grade(
    root: Path,
    name: str,
    submissions: Path | None,
    student: str | None,
    timeout: float,
    memory: float,
    jobs: int,
    rerun: bool,
    no_sandbox: bool,
) -> None:
    """run students' code, and write DIR/grades and DIR/feedback"""
    from homework.grade import grade
    from homework.grading.process import Limits
    from homework.reports.refresh import write_reports

    limits = Limits(timeout, memory, notebook_seconds=30 * timeout, sandbox=not no_sandbox)
    with _changing(root, name) as course:
        grade(course, name, submissions, limits, jobs, rerun, student)
        _say(write_reports(course, name))


@command(
    COURSE,
    argument("file", "a roster, a table of grades or a Moodle worksheet, as CSV", type=typed_path),
    argument("--set", "the set whose Moodle worksheet this is", dest="name", metavar="SET"),
)
def roster(root: Path, file: Path, name: str | None) -> None:
    """take in the platform's list of the class"""
    from homework.course.students.roster import enrol
    from homework.reports.refresh import refresh_reports

    with _changing(root, name) as course:
        lines = enrol(course, file, name)
        refresh_reports(course)
        _say(*lines)


@command(COURSE)
def students(root: Path) -> None:
    """list the students, their ids, and the files that wait"""
    from homework.reports.listings import list_students

    with _opened(root) as course:
        _say(*list_students(course))


@command(
    COURSE,
    SET,
    argument("ticket", "from the list of what waits", nargs="?"),
    argument("owners", f"{A_STUDENT}; several for a group", nargs="*", metavar="student"),
    flag("--suggested", "confirm every suggestion that has no rival"),
    flag("--new", "STUDENT is not in the course yet"),
    flag("--discard", "the files are nobody's"),
)
def assign(
    root: Path,
    name: str,
    ticket: str | None,
    owners: list[str],
    suggested: bool,
    new: bool,
    discard: bool,
) -> None:
    """list the files that wait, or say whose one is"""
    from homework.course.students import intake

    with _changing(root, name) as course:
        if suggested and not ticket:
            number = intake.assign_suggested(course, name)
        elif ticket and discard and not owners:
            number = intake.discard(course, name, ticket)
        elif ticket and owners and not (suggested or discard):
            number = intake.assign(course, name, ticket, owners, new)
        elif ticket or discard or new:
            raise HomeworkError("give TICKET STUDENT, or TICKET --discard, or --suggested alone")
        else:
            _say(*intake.questions(course, name) or [f"Nothing waits for {name}."])
            return
        _report_change(course, number, name)
        _say(*intake.questions(course, name))
        if not discard:
            _say(f"Run `grade {name}` to grade what has found its student.")


@command(
    COURSE,
    SET,
    argument("table", "the table of grades, as downloaded", type=typed_path, nargs="?"),
    argument("--column", "from the heading of the column to fill", metavar="TEXT"),
)
def upload(root: Path, name: str, table: Path | None, column: str | None) -> None:
    """fill in the platform's table, and pack feedback, in DIR/upload"""
    from homework.reports.upload import prepare_upload

    with _opened(root, name) as course:
        _say(*prepare_upload(course, name, table, column))


@command(
    COURSE,
    SET,
    argument("--due", A_TIME, metavar="TIME"),
    argument("--zone", "such as Europe/London"),
    argument("--late-penalty", "of the maximum, each day", type=_percentage, metavar="PERCENT"),
    several("--drop", "these do not count", metavar="PROBLEM"),
    several("--points", "reweight these", type=_worth, metavar="PROBLEM=POINTS"),
    several("--reset", "these count as released", metavar="PROBLEM"),
)
def policy(
    root: Path,
    name: str,
    due: str | None,
    zone: str | None,
    late_penalty: float | None,
    drop: list[str],
    points: list[tuple[str, float]],
    reset: list[str],
) -> None:
    """show or change the due time, late penalty and weights"""
    from homework.course.students.register import Register
    from homework.course.terms import set_policy
    from homework.reports.listings import describe_policy
    from homework.reports.refresh import refresh_reports
    from homework.reports.totals import Results

    with _changing(root, name) as course:
        maxima = Results(course, name, Register(course)).maxima
        worth = dict.fromkeys(drop, 0.0) | dict(points)
        set_policy(course, name, maxima, due, zone, late_penalty, worth, reset)
        refresh_reports(course, [name])
        _say(describe_policy(course, name))


@command(COURSE, SET, STUDENT, TIME)
def extend(root: Path, name: str, student: str, when: str) -> None:
    """give one student another due time"""
    from homework.course.terms import set_extension
    from homework.reports.listings import describe_policy
    from homework.reports.refresh import refresh_reports

    with _changing(root, name) as course:
        set_extension(course, name, student, when)
        refresh_reports(course, [name])
        _say(describe_policy(course, name))


@command(COURSE, SET, STUDENT, TIME)
def received(root: Path, name: str, student: str, when: str) -> None:
    """say when a student handed in"""
    from homework.course.terms import set_time_received
    from homework.reports.listings import describe_status
    from homework.reports.refresh import refresh_reports

    with _changing(root, name) as course:
        set_time_received(course, name, student, when)
        refresh_reports(course, [name])
        _say(describe_status(course, name, student))


@command(COURSE, STUDENT, argument("new_name", "the new name", metavar="name"))
def rename(root: Path, student: str, new_name: str) -> None:
    """rename a student"""
    from homework.course.students import changes

    with _changing(root) as course:
        _report_change(course, changes.rename(course, student, new_name))


@command(
    COURSE,
    argument("student", A_STUDENT, nargs="?"),
    argument("into", "the student who stays", nargs="?"),
    flag("--suggested", "merge the pairs that `roster` listed"),
)
def merge(root: Path, student: str | None, into: str | None, suggested: bool) -> None:
    """make one student of two"""
    from homework.course.students import changes
    from homework.course.students.register import Register

    with _changing(root) as course:
        if suggested and not student:
            pairs = changes.likely_doubles(Register(course))
        elif student and into and not suggested:
            pairs = [(student, into)]
        else:
            raise HomeworkError("give STUDENT INTO, or --suggested alone")
        _report_change(course, changes.merge(course, pairs))


@command(COURSE, STUDENT)
def remove(root: Path, student: str) -> None:
    """take a student and their work out of the course"""
    from homework.course.students import changes

    with _changing(root) as course:
        _report_change(course, changes.remove(course, student))


@command(COURSE, SET, argument("batch", "its number", type=int, nargs="?"))
def withdraw(root: Path, name: str, batch: int | None) -> None:
    """list the batches, or take one back"""
    from homework.course.students import changes

    with _changing(root, name) as course:
        if batch is None:
            lines = [f"{n}  {text}" for n, text in changes.batches(course, name).items()]
            _say(*lines or [f"{name} has no batch."])
            return
        number, left = changes.withdraw(course, name, batch)
        _report_change(course, number, name)
        if left:
            _say(f"Left as they are, for a later batch changed their work: {'; '.join(left)}.")


@command(COURSE, argument("change", "its number", type=int, nargs="?"))
def restore(root: Path, change: int | None) -> None:
    """list the changes, or undo one"""
    from homework.course.students import undo

    with _changing(root) as course:
        if change is None:
            _say(*undo.checkpoints(course) or ["There is nothing to restore."])
        else:
            _report_change(course, undo.restore(course, change))


@command(
    argument("master", "such as homework/masters/hw1.md (all)", type=typed_path, nargs="?"),
    several("--seeds", "(0 1, or the course's)", type=_at_least(0, int), metavar="SEED"),
    SEED_OF_COURSE,
    NO_SANDBOX,
)
def check(master: Path | None, seeds: list[int], root: Path | None, no_sandbox: bool) -> None:
    """try a master's solutions, blanks and mistakes on its tests"""
    from homework.check import check_master
    from homework.sets.master import master_files

    masters, own = masters_and_seed(root, None)
    if root:
        under = f"the course's seed and seeds {seeds}" if seeds else "the course's seed"
        seeds = [own, *seeds]
    else:
        seeds = seeds or [0, 1]
        under = f"seeds {seeds}"
    faults = []
    for path in [master] if master else master_files(masters):
        began = time.monotonic()
        if found := check_master(path, seeds, sandbox=not no_sandbox):
            faults += found
        else:
            _say(f"{path} is sound under {under} (checked in {time.monotonic() - began:.0f} s).")
    if faults:
        report = "\n".join([f"{len(faults)} fault(s)", *faults])
        raise HomeworkError(
            report.replace(f"seed {own}:", "the course's seed:") if root else report
        )


@command(
    argument("folder", "a new folder", type=typed_path),
    PRIVATE_MASTERS,
    argument("--seed", "sets the numbers (0)", type=_at_least(0, int)),
    SEED_OF_COURSE,
)
def export(folder: Path, masters: Path | None, seed: int | None, root: Path | None) -> None:
    """copy the book for students, without the masters"""
    from homework.sets.export import export

    usual_masters, seed = masters_and_seed(root, seed)
    export(MASTERS.parents[1], folder, masters or usual_masters, seed)
    _say(f"The students' edition is in {folder}. Publish it as a new repository.")


def masters_and_seed(root: Path | None, seed: int | None) -> tuple[Path, int]:
    """Those of the course, if one is named, or else the book's masters and this seed or 0."""
    if root is None:
        return MASTERS, seed or 0
    if seed is not None:
        raise HomeworkError("give --seed or --course, but not both")
    _require_extra()
    with _opened(root) as course:
        return course.origin()


def _require_extra() -> None:
    if not all(map(find_spec, NEEDED)):
        raise HomeworkError(f"first run: {INSTALL}")


@contextmanager
def _opened(root: Path, name: str | None = None) -> Iterator[Course]:
    """The course, which must have this set, with no other command at work on it."""
    from homework.course.config import link_marking_page
    from homework.course.folder import Course

    course = Course(root)
    course.origin()
    if name is not None:
        course.require_set(name)
    with course.lock():
        link_marking_page(course)
        yield course


@contextmanager
def _changing(root: Path, name: str | None = None) -> Iterator[Course]:
    """The same, and afterwards a word on each upload that the change has put out of date."""
    from homework.reports.upload import watching_uploads

    with _opened(root, name) as course, watching_uploads(course, _say):
        yield course


def _report_change(course: Course, number: int, *sets: str) -> None:
    from homework.reports.listings import describe_last_change
    from homework.reports.refresh import refresh_reports

    refresh_reports(course, sets)
    _say(f"Done: {describe_last_change(course)}. `restore {number}` undoes it.")


def _say(*lines: str) -> None:
    """Print, without the control characters that a student's name may hold."""
    for line in lines:
        print("".join(c for c in line if c.isprintable() or c == "\n"))


def main(arguments: list[str] | None = None) -> int:
    options = vars(PARSER.parse_args(arguments))
    run = options.pop("run")
    try:
        _require_extra()
        run(**options)
    except (HomeworkError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted. Nothing is lost: run the command again to go on.", file=sys.stderr)
        return 130
    return 0


def start(main: Callable[[], int] = main) -> None:
    """Run as a program, in a process that can store and print any student's name."""
    if sys.getfilesystemencoding() == "ascii":  # which only a new process can change
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # jsonschema would spend a second on importing this parser of IRIs, which no notebook needs.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    sys.exit(main())
