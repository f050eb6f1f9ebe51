"""The program of a kernel: it runs cells as Jupyter would, and talks to the grader in lines.

A line is one letter, for its kind, and then JSON. The grader trusts none from a student's kernel.
"""

import builtins
import io
import json
import os
import sys
from base64 import b64encode
from collections.abc import Collection
from pathlib import Path
from threading import RLock
from types import FrameType
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from homework.grading.calls import Message, Peer, described
from homework.grading.protocol import COMMAND, DONE, OUTPUT, PEER, USED_PACKAGE
from homework.grading.sandbox import confine


class Line:
    """The pipes to the grader, moved out of the way of whatever a cell prints or reads."""

    def __init__(self) -> None:
        self._in, self._out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self._writing = RLock()
        for stream in (0, 1, 2):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    def send(self, kind: bytes, content: object) -> None:
        with self._writing:
            self._out.write(kind + json.dumps(content).encode() + b"\n")
            self._out.flush()

    def receive(self) -> tuple[bytes, Any]:
        if not (line := self._in.readline()):
            os._exit(0)
        return line[:1], json.loads(line[1:])

    def exchange(self, message: Message) -> Message:
        self.send(PEER, message)
        return list(self.receive()[1])


def notebook_shell(line: Line) -> Any:
    """IPython, with all that it shows sent to the grader."""

    def show(data: dict[str, Any]) -> None:
        sys.stdout.flush()
        if picture := data.get("image/png"):
            encoded = b64encode(picture).decode() if isinstance(picture, bytes) else picture
            line.send(OUTPUT, {"picture": encoded})
        elif text := data.get("text/plain"):
            line.send(OUTPUT, {"text": f"{text}\n"})

    class Printed(io.RawIOBase):
        def writable(self) -> bool:
            return True

        def write(self, content: Any) -> int:
            line.send(OUTPUT, {"text": bytes(content).decode(errors="replace")})
            return len(content)

    class Publisher(DisplayPublisher):
        def publish(self, data: dict[str, Any], *others: Any, **options: Any) -> None:
            show(data)

        def clear_output(self, wait: bool = False) -> None:
            pass

    class Hook(DisplayHook):
        def write_output_prompt(self) -> None:
            pass

        def write_format_data(self, format_dict: dict[str, Any], md_dict: Any = None) -> None:
            show(format_dict)

    class Shell(InteractiveShell):
        def enable_gui(self, gui: Any = None) -> None:
            pass

        def _showtraceback(self, *error: Any) -> None:
            pass

        def system(self, command: str) -> None:
            print("The grader runs no shell commands.")

    sys.stdout = sys.stderr = io.TextIOWrapper(
        io.BufferedWriter(Printed()), "utf-8", "replace", newline="\n", line_buffering=True
    )
    config = Config(HistoryManager={"enabled": False}, InteractiveShell={"xmode": "Minimal"})
    shell = Shell.instance(config=config, display_pub_class=Publisher, displayhook_class=Hook)
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)
    return shell


class Answers(dict[str, Any]):
    """The built-in names of the tests' kernel. Any name that nobody defined is the student's."""

    student: Peer | None = None

    def __missing__(self, name: str) -> Any:
        if self.student is None:
            raise KeyError(name)
        return self.student.get(name)


class Worker:
    def __init__(self, line: Line, holds_tests: bool) -> None:
        self._line, self._shell = line, notebook_shell(line)
        self._names, self._answers = self._shell.user_ns, Answers(vars(builtins))
        if holds_tests:
            self._names["__builtins__"] = self._answers
        self._at_start = dict(self._names)
        self._tests = Peer(line.exchange, self._names)

    def serve(self) -> None:
        printed = sys.stdout
        while True:
            kind, content = self._line.receive()
            if kind == COMMAND:
                command, *arguments = content
                kind, reply = DONE, getattr(self, command)(*arguments)
            else:
                reply = self._answer(content)
            printed.flush()
            self._line.send(kind, reply)

    def run(self, source: str) -> dict[str, Any]:
        result = self._shell.run_cell(source)
        error = result.error_before_exec or result.error_in_exec
        if isinstance(error, SyntaxError):
            error.filename = None  # IPython's name for the cell would mean nothing to a student
        return described(error) if error else {}

    def forget(self) -> dict[str, Any]:
        """Imported modules stay loaded, which makes this much quicker than a new kernel."""
        self._names.clear()
        self._names.update(self._at_start)
        return {}

    def test(self, source: str, denied: Collection[str]) -> dict[str, Any]:
        student = self._answers.student = Peer(self._line.exchange, {}, denied)
        try:
            exec(compile(source, "<tests>", "exec"), dict(self._names))
        except BaseException as error:
            return described(error) | {"got_nothing": student.got_nothing}
        finally:
            self._answers.student = None
        return {"liberties": sorted(student.liberties)}

    def _answer(self, request: Message) -> Message:
        def refuse_package(frame: FrameType, event: str, argument: object) -> None:
            if str(frame.f_globals.get("__name__")).startswith("mercer_utils"):
                raise AssertionError(USED_PACKAGE)

        sys.settrace(refuse_package)
        try:
            return self._tests.reply(request)
        finally:
            sys.settrace(None)


def main(is_confined: bool, holds_tests: bool) -> None:
    line = Line()
    worker = Worker(line, holds_tests)
    try:
        if is_confined:
            confine(Path.cwd())
    except Exception as error:
        line.send(DONE, described(error))
        return
    line.send(DONE, {})
    worker.serve()
