"""The students of a course, and the ids by which each is known for certain."""

import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from functools import cache

from homework import HomeworkError
from homework.course.folder import Course, write
from homework.platforms.downloads import sender_behind
from homework.platforms.inbox import file_name
from homework.platforms.origin import Sender, printable

# A login is often an address. A GitHub name is nobody's login, however alike the two look.
SAME_KIND = {"login": "email", "email": "login"}
IN_FILE_NAMES = ("login", "sid", "email", "github")
ANONYMOUS = "Participant"  # everybody's name in Moodle, under blind marking


@dataclass
class Student:
    key: str  # names their folders, and stands for them in the gradebook and the tables
    name: str
    ids: list[str] = field(default_factory=list)  # each is kind:value
    enrolled: bool = False  # has been on a roster
    aliases: list[str] = field(default_factory=list)  # names under which downloads have had them
    extensions: dict[str, str] = field(default_factory=dict)  # their own due time, by set
    times: dict[str, str] = field(default_factory=dict)  # of handing in, from Moodle's worksheets
    former_times: dict[str, list[str]] = field(default_factory=dict)  # those replaced, last first
    drafts: list[str] = field(default_factory=list)  # the sets that Moodle has as not submitted
    groups: dict[str, list[str]] = field(default_factory=dict)  # what theirs is called, by set

    def values(self, kind: str) -> list[str]:
        return [each.partition(":")[2] for each in self.ids if kind_of(each) == kind]

    def has(self, identifier: str) -> bool:
        return canonical(identifier) in map(canonical, self.ids)

    def contradicts(self, identifier: str) -> bool:
        return bool(self.values(kind_of(identifier))) and not self.has(identifier)

    def learn(self, ids: Iterable[str]) -> None:
        for new in ids:
            # Of 007 and 7, the longer is the one that no spreadsheet has been at.
            same = [old for old in self.ids if canonical(old) == canonical(new)]
            self.ids = [max(old, new, key=len) if old in same else old for old in self.ids]
            if not same:
                self.ids.append(new)

    def is_called(self, name: str) -> bool:
        return any(_spellings(name) & _spellings(own) for own in (self.name, *self.aliases))

    def resembles(self, text: str) -> bool:
        """Whether the text is their name, or has a word of it."""
        return self.is_called(text) or bool(set(_words(text)) & set(_words(self.name)))

    def answers_to(self, name: str, identifier: str) -> bool:
        """Whether the name that a download puts beside an id can be theirs.

        A group's name stands beside the id of a member in Canvas, and beside its own in Moodle,
        which may be a stranger's too. A date in a file's name can pass for an id as well.
        """
        kind = kind_of(identifier)
        if kind.startswith("moodle"):
            return name == ANONYMOUS or self.resembles(name)
        return kind not in ("canvas", "brightspace") or self.is_called(name)


class Register:
    """Read from a course, with an entry for all who have work in it. `save` writes it back."""

    def __init__(self, course: Course):
        self.path = course.register_file
        try:
            stored = json.loads(self.path.read_bytes()) if self.path.exists() else []
            self.students = {entry["key"]: Student(**entry) for entry in stored}
        except (ValueError, KeyError, TypeError) as error:
            raise HomeworkError(f"{self.path} is damaged: {error!r}") from error
        listed = set(self.students)
        for name in course.sets():
            for key in (key for key in course.students(name) if key not in listed):
                student = self.students.setdefault(key, Student(key, key, [f"name:{key}"]))
                if sender := sender_behind(key, name):
                    student.learn(sender.ids)
                    student.aliases = [sender.name]

    def save(self) -> None:
        entries = [asdict(student) for student in self.students.values()]
        write(self.path, json.dumps(entries, indent=1))

    @property
    def enrolled(self) -> list[str]:
        return [key for key, student in self.students.items() if student.enrolled]

    def holders(self, ids: Iterable[str]) -> list[Student]:
        """All to whom any of these ids belongs."""
        found: dict[str, Student] = {}
        for identifier in ids:
            kind, _, value = identifier.partition(":")
            everyone = self.students.values()
            holders = [each for each in everyone if each.has(identifier)]
            if kind == "name":
                others = [f"{other}:{value}" for other in IN_FILE_NAMES]
                holders += [each for each in everyone if any(map(each.has, others))]
            elif not holders and kind in IN_FILE_NAMES:
                holders = [each for each in everyone if _is_known_otherwise(each, kind, value)]
            found |= {each.key: each for each in holders}
        return list(found.values())

    def match(self, sender: Sender) -> Student | None:
        """The one student whom the sender certainly is."""
        holders = self.holders(sender.ids)
        if len(holders) != 1:
            return None
        student, kind = holders[0], kind_of(sender.ids[0])
        if kind == "name" and student.has(sender.ids[0]):
            namesakes = [each for each in self.namesakes(sender.name) if each is not student]
            return None if any(not each.values("name") for each in namesakes) else student
        return student if student.answers_to(sender.name, sender.ids[0]) else None

    def members(self, name: str, *labels: str) -> list[Student]:
        """Of the group that goes by any of these labels in a set."""
        wanted = [_words(label) or [label] for label in labels]
        return [
            student
            for student in self.students.values()
            if any((_words(own) or [own]) in wanted for own in student.groups.get(name, []))
        ]

    def is_new(self, sender: Sender) -> bool:
        """Whether the sender is certainly a student, and none of those known."""
        if self.enrolled or not sender.ids or sender.doubts or self.holders(sender.ids):
            return False
        return all(each.contradicts(sender.ids[0]) for each in self.namesakes(sender.name))

    def namesakes(self, name: str) -> list[Student]:
        return [student for student in self.students.values() if student.is_called(name)]

    def suggestions(self, sender: Sender) -> list[Student]:
        """Who the sender may be. This is for the instructor to confirm, never to act on."""
        names = sender.doubts or (sender.name,)
        likely = [e for e in self.holders(sender.ids) if e.answers_to(sender.name, sender.ids[0])]
        likely += self.holders(f"name:{name}" for name in names)
        for student in (student for name in names for student in self.namesakes(name)):
            ids = (each for each in sender.ids[:1] if kind_of(each) != "name")
            if not any(map(student.contradicts, ids)):
                likely.append(student)
        return list({student.key: student for student in likely}.values())

    def add(self, name: str, ids: Iterable[str] = ()) -> Student:
        """A new student, whose key is their name, with an id after it if that is taken."""
        ids = list(ids)
        taken = {key.casefold() for key in self.students}
        marks = [*(each.partition(":")[2] for each in ids), *range(2, len(taken) + 3)]
        base = file_name(name)
        keys = [base, *(f"{base} ({file_name(str(mark))[:20]})" for mark in marks)]
        key = next(key for key in keys if key.casefold() not in taken)
        self.students[key] = Student(key, printable(name), ids)
        return self.students[key]

    def find(self, text: str) -> Student | None:
        """The student whom the instructor means by a name in the table, an id or a login."""
        text = unicodedata.normalize("NFC", text.strip())
        found = [each for key, each in self.students.items() if key.casefold() == text.casefold()]
        if found and found[0].enrolled and found[0].name.casefold() == text.casefold():
            self._refuse_shared_name(found[0])
        return _only(found or self.holders([f"name:{text}", f"canvas:{text}"]), text)

    def named(self, text: str) -> Student:
        """The same, or else the one whose name it is in another order, as Ada Li is Li, Ada."""
        if student := self.find(text) or _only(self.namesakes(text), text):
            return student
        raise HomeworkError(f"the course has no student {text}: `students` lists them")

    def _refuse_shared_name(self, student: Student) -> None:
        """The first of two namesakes has the bare name as key, but the other may be meant."""
        same = [e.key for e in self.students.values() if e.enrolled and e.name == student.name]
        ids = [value for kind in (*IN_FILE_NAMES, "canvas") for value in student.values(kind)]
        if len(same) > 1 and ids and student.name not in ids:
            others = " or ".join(key for key in same if key != student.key)
            raise HomeworkError(
                f"{len(same)} students are {student.name}: say {ids[0]} or {others}"
            )


def _only(found: list[Student], text: str) -> Student | None:
    if len(found) > 1:
        raise HomeworkError(f"{text} could be {' or '.join(each.key for each in found)}")
    return found[0] if found else None


def kind_of(identifier: str) -> str:
    return identifier.partition(":")[0]


@cache
def canonical(identifier: str) -> str:
    """The same for an id in another case, or with its leading zeros lost to a spreadsheet."""
    return re.sub(r":0+(?=\d+$)", ":", unicodedata.normalize("NFC", identifier).casefold())


def _is_known_otherwise(student: Student, kind: str, value: str) -> bool:
    if student.values(kind):
        return False
    by_file_name = not student.enrolled and student.has(f"name:{value}")
    return by_file_name or (kind in SAME_KIND and student.has(f"{SAME_KIND[kind]}:{value}"))


@cache
def _spellings(name: str) -> frozenset[str]:
    """Without accents and spaces, and starting from each word: Ada Li is also Canvas's liada."""
    words = _words(name)
    return frozenset("".join(words[n:] + words[:n]) for n in range(len(words))) or frozenset([name])


def _words(name: str) -> list[str]:
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", "".join(letters).casefold())
