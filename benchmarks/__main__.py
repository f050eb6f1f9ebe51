"""Run the benchmarks, and print the figures behind docs/performance.md."""

import argparse
import os
import platform
import time
from importlib.metadata import version

from .growth import GROWTHS, Growth
from .measure import Clock, Run, in_turns
from .peers import COMPARISONS, Comparison
from .small import SMALL
from .wide import WIDE

TABLES = {"large": COMPARISONS, "wide": WIDE, "small": SMALL}
COMPARISON_COLUMNS = (
    "Job", "Peer", "Time", "Peer's time", "Speed-up", "Memory", "Peer's memory", "Answers",
)  # fmt: skip
GROWTH_COLUMNS = "Job", "n", "Time", "Growth", "Required", "Memory", "Growth", "Required"


def comparison_cells(
    row: Comparison, rounds: int | None, clock: Clock = time.perf_counter
) -> list[str]:
    ours, *others = in_turns([row.ours, *row.peers.values()], rounds or row.rounds, clock)
    name, peer = min(zip(row.peers, others, strict=True), key=lambda pair: pair[1].seconds)
    return [
        row.job,
        name,
        _time(ours),
        _time(peer),
        f"{peer.seconds / ours.seconds:.{1 if peer.seconds > 2 * ours.seconds else 2}f}×",
        _memory(ours),
        _memory(peer) if row.peer_memory_is_traced else "not measured",
        row.agreement(ours.answer, peer.answer),
    ]


def growth_cells(row: Growth, rounds: int | None, clock: Clock = time.perf_counter) -> list[str]:
    jobs = row.at_size(row.size), row.at_size(10 * row.size)
    small, large = in_turns(jobs, rounds or row.rounds, clock)
    return [
        row.job,
        f"{row.size:,} → {10 * row.size:,}",
        f"{_time(small)} → {_time(large)}",
        f"{large.seconds / small.seconds:.1f}×",
        f"{10**row.time_power:,}×",
        f"{_memory(small)} → {_memory(large)}",
        f"{large.megabytes / small.megabytes:.1f}×",
        f"{10**row.memory_power:,}×",
    ]


def setting() -> str:
    libraries = ", ".join(f"{name} {version(name)}" for name in ("numpy", "scipy", "scikit-learn"))
    return (
        f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores, "
        f"`OMP_NUM_THREADS` {os.environ.get('OMP_NUM_THREADS', 'unset')}; "
        f"Python {platform.python_version()}, {libraries}."
    )


def _time(run: Run) -> str:
    return f"{run.seconds:.3g} s" if run.seconds >= 0.1 else f"{1000 * run.seconds:.3g} ms"


def _memory(run: Run) -> str:
    return f"{run.megabytes:,.{0 if run.megabytes >= 10 else 1}f} MB"


def _print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def _print_heading(columns: tuple[str, ...]) -> None:
    print()
    _print_row(*columns)
    _print_row(*["---"] * len(columns))


def main() -> None:
    groups = {name: list(table) for name, table in TABLES.items()} | {"growth": list(GROWTHS)}
    known = [name for group, rows in groups.items() for name in (group, *rows)]
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument(
        "rows", nargs="*", help=f"rows or tables; by default all: {', '.join(known)}"
    )
    parser.add_argument("--rounds", type=int, help="how often to run each job")
    parser.add_argument("--cpu", action="store_true", help="count processor time, not wall time")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(known):
        parser.error(f"no row is named {min(unknown)}; the rows are {', '.join(known)}")
    if arguments.rounds is not None and arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    wanted = {row for name in arguments.rows or groups for row in groups.get(name, [name])}
    clock = time.process_time if arguments.cpu else time.perf_counter

    print(setting())
    for table in TABLES.values():
        if comparisons := [table[name] for name in table if name in wanted]:
            _print_heading(COMPARISON_COLUMNS)
        for prepare in comparisons:
            _print_row(*comparison_cells(prepare(), arguments.rounds, clock))
    if growths := [GROWTHS[name] for name in GROWTHS if name in wanted]:
        _print_heading(GROWTH_COLUMNS)
    for growth in growths:
        _print_row(*growth_cells(growth, arguments.rounds, clock))


if __name__ == "__main__":
    main()
