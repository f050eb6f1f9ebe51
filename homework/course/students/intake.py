"""Give each file of a batch to its student, or leave it waiting for the instructor's word."""

import json
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from homework import HomeworkError
from homework.course.folder import Course, next_number, write
from homework.course.students.delivery import claims_to_be_notebook, deliver
from homework.course.students.register import Register, Student, kind_of
from homework.course.students.undo import checkpoint
from homework.course.students.waiting import Waiting, hold, ticket_of, waiting
from homework.course.students.work import Work
from homework.platforms.inbox import SentFiles, files_by_sender
from homework.platforms.origin import Sender


def receive(course: Course, name: str, submissions: Path, owner: str | None = None) -> list[str]:
    """Take in a batch, and return what the instructor should know of it."""
    register = Register(course)
    batches = course.batch_folder(name)
    batch = next_number(batches)
    by_student: dict[str, SentFiles] = defaultdict(list)
    unmatched, known = {}, set(register.students)
    with files_by_sender(submissions, name) as by_sender:
        if owner and sum(bool(files[0][1].platform) for files in by_sender.values()) > 1:
            raise HomeworkError(f"--student is for one student's files, and {submissions} has more")
        given = _student_meant(register, owner, is_new=False) if owner else None
        for sender, files in by_sender.items():
            shares = {given.key: files} if given else _identify(register, name, sender, files)
            for key, share in shares.items():
                by_student[key] += share
            if not shares:
                unmatched[sender] = files
        register.save()
        about = {"from": submissions.name, "time": f"{datetime.now():%Y-%m-%d %H:%M}"}
        write(batches / f"{batch}.json", json.dumps(about))
        new = [deliver(Work(course, name, key), each, batch) for key, each in by_student.items()]
        new += [hold(course, name, sender, each, batch) for sender, each in unmatched.items()]
    lines = []
    # No id vouches for these, so a folder that was taken for a student must be seen.
    if by_name := [k for k in by_student if k not in known and register.students[k].values("name")]:
        lines.append(f"New students, by the names of files and folders: {'; '.join(by_name)}.")
    if not any(new):
        (batches / f"{batch}.json").unlink()
        return lines
    return [*lines, f"This is batch {batch}: `withdraw {name} {batch}` takes it back."]


def settle(course: Course, name: str) -> None:
    """Deliver the waiting files whose senders have become known."""
    register = Register(course)
    for item in waiting(course, name):
        if shares := _match(register, name, item.sender, item.files):
            for key, share in shares.items():
                deliver(Work(course, name, key), share, item.batch)
            shutil.rmtree(item.folder)


def assign(
    course: Course, name: str, ticket: str, students: Sequence[str], is_new: bool = False
) -> int:
    """Say whose waiting files are. Like every change, this returns the number that undoes it."""
    register = Register(course)
    item = _with_ticket(course, name, ticket)
    owners = [_student_meant(register, student, is_new) for student in students]
    return _confirm(course, name, register, [(item, owner) for owner in owners])


def assign_suggested(course: Course, name: str) -> int:
    """Confirm each suggestion that is the only one for its sender and for its student."""
    register = Register(course)
    offers = [(item, register.suggestions(item.sender)) for item in waiting(course, name)]
    claimants = defaultdict(set)
    for item, students in offers:
        for student in students:
            claimants[student.key].add(item.sender)
    pairs = [(i, s[0]) for i, s in offers if len(s) == 1 and len(claimants[s[0].key]) == 1]
    if not pairs:
        raise HomeworkError(f"nothing that waits for {name} has a single suggestion to itself")
    return _confirm(course, name, register, pairs)


def discard(course: Course, name: str, ticket: str) -> int:
    item = _with_ticket(course, name, ticket)
    number = checkpoint(course, f"discard {name} {item.sender.name}", [], [], [item])
    shutil.rmtree(item.folder)
    return number


def questions(course: Course, name: str) -> list[str]:
    """The waiting files of a set, with what to do about them."""
    register, lines = Register(course), []
    items = waiting(course, name)
    for item in items:
        likely = " or ".join(student.key for student in register.suggestions(item.sender))
        ids = "".join(f" [{each}]" for each in item.sender.ids[:1] if kind_of(each) != "name")
        titles = ", ".join(origin.title for _, origin in item.files)
        line = f"  {item.ticket}  {item.sender.name}{ids}: {titles}"
        holders = register.holders(item.sender.ids) if item.files[0][1].platform == "canvas" else []
        if holders and not likely:
            likely = f"a group with {holders[0].key}"
        lines.append(f"{line}; perhaps {likely}" if likely else line)
    if not items:
        return []
    advice = f"Answer with `assign {name} TICKET STUDENT`, naming every member of a group."
    if register.enrolled:
        advice += " Add --new for someone who is not on the roster."
    if any(register.suggestions(item.sender) for item in items):
        advice += f" `assign {name} --suggested` accepts the suggestions."
    if any(item.files[0][1].platform == "moodle" for item in items):
        advice += f" Or give Moodle's worksheet: `roster FILE --set {name}`."
    return [f"Whose are these? They wait, ungraded, in {items[0].folder.parent}:", *lines, advice]


def _match(register: Register, name: str, sender: Sender, files: SentFiles) -> dict[str, SentFiles]:
    """The files of each student whose they certainly are."""
    labels = [_group_label(sender, files)]
    if files[0][1].platform == "moodle":
        labels.append(sender.name)
    if members := register.members(name, *labels):
        # Feedback under a group's id would go to the whole group, or to a stranger.
        shared = [(file, replace(origin, reply="")) for file, origin in files]
        return {member.key: shared for member in members}
    if student := register.match(sender):
        return {student.key: files}
    confirmed = register.holders([f"files-{name}:{ticket_of(sender, files)}"])
    return {student.key: files for student in confirmed[:1]}


def _group_label(sender: Sender, files: SentFiles) -> str:
    """A platform's name and id last through a set. A name in a folder may be another's next."""
    return f"{sender.name} {sender.ids[0]}" if files[0][1].platform else ticket_of(sender, files)


def _identify(
    register: Register, name: str, sender: Sender, files: SentFiles
) -> dict[str, SentFiles]:
    if shares := _match(register, name, sender, files):
        return shares
    if not register.is_new(sender):
        return {}
    if not (files[0][1].platform or any(claims_to_be_notebook(file, name) for file, _ in files)):
        return {}
    student = register.add(sender.name, sender.ids)
    student.aliases = [sender.name]
    return {student.key: files}


def _student_meant(register: Register, text: str, is_new: bool) -> Student:
    if is_new:
        return register.add(text)
    if register.enrolled:
        return register.named(text)
    return register.find(text) or register.add(text, [f"name:{text}"])


def _with_ticket(course: Course, name: str, ticket: str) -> Waiting:
    for item in waiting(course, name):
        if item.ticket == ticket:
            return item
    raise HomeworkError(f"nothing waits for {name} under {ticket}: `assign {name}` lists what does")


def _confirm(
    course: Course, name: str, register: Register, pairs: list[tuple[Waiting, Student]]
) -> int:
    senders = {item.sender for item, _ in pairs}
    items = [item for item in waiting(course, name) if item.sender in senders]
    what = ", ".join(f"{item.sender.name} to {student.key}" for item, student in pairs)
    keys = [student.key for _, student in pairs]
    number = checkpoint(course, f"assign {name} {what}", keys, [name], items)
    for item, student in pairs:
        sender, platform = item.sender, item.files[0][1].platform
        is_shared = any(other is item and owner is not student for other, owner in pairs)
        if is_shared or (
            platform == "moodle" and not student.answers_to(sender.name, sender.ids[0])
        ):
            student.groups.setdefault(name, []).append(_group_label(sender, item.files))
            continue
        # A name proves nothing next time if another bears it, or if it is a title, as "kernels".
        bearers = register.namesakes(sender.name) or [
            each for each in register.students.values() if each.resembles(sender.name)
        ]
        if platform or bearers == [student]:
            student.learn(each for each in sender.ids if not register.holders([each]))
        if platform and sender.name not in student.aliases:
            student.aliases.append(sender.name)
        if register.match(sender) is not student:
            student.learn([f"files-{name}:{item.ticket}"])
    register.save()
    settle(course, name)
    return number
