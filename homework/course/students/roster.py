"""Take a platform's list of the class into the register."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from homework import HomeworkError
from homework.course.folder import Course
from homework.course.students.changes import hand_over, likely_doubles
from homework.course.students.delivery import Delivery
from homework.course.students.intake import settle
from homework.course.students.register import Register, Student, kind_of
from homework.course.students.undo import checkpoint
from homework.course.students.work import Work
from homework.platforms.tables import Person, Table
from homework.platforms.times import read_time


def enrol(course: Course, path: Path, name: str | None = None) -> list[str]:
    """Add a roster's students and ids, or refuse it whole. Nobody is ever taken away."""
    register, notes = Register(course), []
    known = deepcopy(register.students)
    listed: dict[str, Person] = {}
    table = Table(path, name)
    people, kind = table.people(), f"moodle-{name}"
    _forget_participants(register, people, kind)
    teams = _disown_teams(register, people, kind)
    for person in people:
        where = f"{path}, line {person.row.line}"
        if doubt := _doubt(register, person):
            notes.append(f"{where}: {person.name} is left out: {doubt}.")
            continue
        student = (register.holders(person.ids) or [register.add(person.name, person.ids)])[0]
        first = listed.setdefault(student.key, person)
        if first.name != person.name or _is_another(student, person, strictly=first is not person):
            raise HomeworkError(f"{where}: {person.name} shares an id with {student.key}")
        if strange := _strange_names(student, person):
            student.aliases = []
            notes.append(
                f"{where}: the work of {strange[0]} is now {person.name}'s. If that is a group, "
                "give it to each other member with `grade --student`."
            )
        student.learn(person.ids)
        student.name, student.enrolled = person.name, True
        if name and table.is_worksheet:
            notes += [f"{where}: {note}." for note in _note_submission(student, person, name)]
    changed = [key for key, student in register.students.items() if student != known.get(key)]
    pairs = [(known[key], register.students[key]) for key in changed if key in known]
    if lost := [new for old, new in pairs if new not in teams and not all(map(new.has, old.ids))]:
        notes.append(f"Warning: {len(lost)} had other ids in the last worksheet for {name}.")
    if changed:
        number = checkpoint(
            course, f"roster {path.name}", changed, [name] if name and teams else []
        )
        notes.append(f"If this was the wrong file, `restore {number}` undoes it.")
    if name:
        notes += [_share(course, name, register, team) for team in teams]
    register.save()
    for each in course.sets():
        settle(course, each)
    if others := [key for key in register.students if key not in listed]:
        notes.append(f"In the course, but not in this file: {'; '.join(others)}.")
    if doubles := likely_doubles(register):
        notes += [f"  {double} is perhaps {student}" for double, student in doubles]
        notes.append("If all those are right, run `merge --suggested`.")
    return [
        *notes,
        f"{len(listed)} student(s) listed, {len(listed.keys() - known.keys())} of them new.",
    ]


def _forget_participants(register: Register, people: list[Person], kind: str) -> None:
    """A set's worksheet replaces the one given before, which may have been another set's."""
    for person in (person for person in people if kind in map(kind_of, person.ids)):
        for student in register.holders(each for each in person.ids if kind_of(each) != kind):
            student.ids = [
                each for each in student.ids if kind_of(each) != kind or each in person.ids
            ]


def _disown_teams(register: Register, people: list[Person], kind: str) -> list[Student]:
    """Those "students" who came from a download of group work. Their ids are the groups' own."""
    groups = {person.group for person in people if person.group}
    strangers = (each for each in register.students.values() if not each.enrolled)
    teams = [each for each in strangers if each.values(kind) and any(map(each.is_called, groups))]
    for team in teams:
        team.ids = [each for each in team.ids if kind_of(each) != kind]
    return teams


def _share(course: Course, name: str, register: Register, team: Student) -> str:
    """Give each member a copy of the work and marks that were kept under their group's name."""
    members = register.members(name, team.name, *team.aliases)
    work, copies = Work(course, name, team.key), [Work(course, name, e.key) for e in members]
    if not copies or any(copy.exists() for copy in copies):
        return f"{team.key} is a group: give its work to the members with `grade --student`."
    if work.exists():
        replace(Delivery.of(work), reply="").keep(work)
    hand_over(work, *copies)
    if not any(Work(course, each, team.key).exists() for each in course.sets()):
        del register.students[team.key]
    return f"The work of {team.key} is now that of {'; '.join(each.key for each in members)}."


def _note_submission(student: Student, person: Person, name: str) -> Iterator[str]:
    """Keep what Moodle's worksheet says of a student's work, and remark on what is odd."""
    if person.group:
        student.groups[name] = [person.group]
    student.drafts = [each for each in student.drafts if each != name]
    if person.is_draft:
        student.drafts = sorted([*student.drafts, name])
        yield f"{person.name} has a draft, which is not submitted"
    if time := read_time(person.time):
        if (former := student.times.get(name)) and former != time.isoformat():
            student.former_times.setdefault(name, []).insert(0, former)
        student.times[name] = time.isoformat()
    elif person.time.strip("-"):
        yield f"the time {person.time} is unclear, and is not used"


def _strange_names(student: Student, person: Person) -> list[str]:
    """The names under which downloads had a student, if none can be that of this person."""
    ids = [each for each in person.ids if student.has(each)]
    listed = Student("", person.name)
    fits = (listed.answers_to(alias, each) for alias in student.aliases for each in ids)
    return [] if student.enrolled or not ids or any(fits) else student.aliases


def _doubt(register: Register, person: Person) -> str:
    holders = register.holders(person.ids)
    if not person.ids:
        return "there is no id"
    if len(holders) > 1:
        return f"the ids belong to {' and '.join(each.key for each in holders)}, whom `merge` joins"
    lasts = any(not kind_of(each).startswith("moodle") for each in person.ids)
    if holders and "canvas" not in map(kind_of, person.ids) and _strange_names(holders[0], person):
        return f"a download had that id for {holders[0].key}, so check that this is the right set"
    namesakes = register.namesakes(person.name)
    if not holders and not lasts and not all(s.contradicts(person.ids[0]) for s in namesakes):
        return "only the name links them to a student, so their files will wait for `assign`"
    return ""


def _is_another(student: Student, person: Person, strictly: bool) -> bool:
    """A login or an address can change between two rosters. A number cannot."""
    ids = (each for each in person.ids if strictly or kind_of(each) not in ("login", "email"))
    return any(map(student.contradicts, ids))
