"""Run the chapters that draw random numbers under other seeds: every check must still hold."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from booktools.checks.replay import SEED_LINE, replay
from booktools.pages import listed_notebooks
from launch.paths import typed_path

SEEDS = range(101, 121)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m booktools.checks.seeds", description=__doc__)
    parser.add_argument("pages", nargs="*", type=typed_path, help="by default, all in _toc.yml")
    pages = parser.parse_args().pages or listed_notebooks(Path.cwd())
    pages = [page for page in pages if SEED_LINE.search(page.read_text(encoding="utf-8"))]
    if not pages:
        parser.error("there is nothing to run: no page has a line `SEED = number`")

    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for page, outcomes in zip(pages, pool.map(lambda p: replay(p, SEEDS), pages), strict=True):
            held = sum(outcome.ending == "passed" for outcome in outcomes)
            failed += len(SEEDS) - held
            print(f"{page.stem}: holds under {held} of {len(SEEDS)} seeds", flush=True)
            for seed, outcome in zip(SEEDS, outcomes, strict=True):
                if outcome.ending != "passed":
                    print(f"    SEED = {seed}: {outcome.ending}: {outcome.message}", flush=True)
    print(f"{len(pages) * len(SEEDS) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
