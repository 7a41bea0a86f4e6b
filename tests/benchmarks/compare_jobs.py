#!/usr/bin/env python3
"""Time scoring a large file, and computing contributions, beside pandas with CatBoost. Run it on a quiet machine.

The folder is laid out as for compare_accuracy.py. Every model is trained at its defaults. TabScope's times are those
of whole commands. The peer's leave out starting Python and loading its model.
"""

import argparse
import itertools
import json
import os
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import peers
from command_line import run, train_and_test

SCORED_ROWS = 500_000
EXPLAINED_ROWS = 5_000


def repeat_rows(source: Path, rows: int, to: Path) -> Path:
    header, *lines = source.read_text(encoding="utf-8").splitlines(keepends=True)
    with to.open("w", encoding="utf-8") as file:
        file.write(header)
        file.writelines(itertools.islice(itertools.cycle(lines), rows))
    return to


def best_time(action: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("table", help="the name of a classification table in the folder")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--repeats", type=int, default=3, help="the fastest of these counts")
    options = parser.parse_args()
    table = json.loads((options.folder / "suite.json").read_text(encoding="utf-8"))[options.table]
    folder = options.folder / options.table
    threads = ["--threads", str(options.threads)]

    with tempfile.TemporaryDirectory() as scratch:
        scored = repeat_rows(folder / "train.csv", SCORED_ROWS, Path(scratch, "scored.csv"))
        explained = repeat_rows(folder / "train.csv", EXPLAINED_ROWS, Path(scratch, "explained.csv"))
        out = Path(scratch, "out.csv")
        peer = peers.CatBoost(folder, table, options.threads)
        peer_times = {
            "scoring": best_time(partial(peer.score_file, scored, out), options.repeats),
            "contributions": best_time(partial(peer.explain_file, explained, out), options.repeats),
        }
        print("| model | job | seconds | CatBoost's | ratio |\n" + "|---" * 5 + "|")
        for kind in ("tabnet", "node"):
            model = Path(scratch, kind)
            train_and_test(folder, table, model, ["--model", kind, *threads])
            commands: dict[str, list[object]] = {
                "scoring": ["predict", model, scored],
                "contributions": ["explain", model, explained, "--kind", "contributions"],
            }
            for job, command in commands.items():
                taken = best_time(partial(run, *command, "--out", out, *threads), options.repeats)
                print(f"| {kind} | {job} | {taken:.2f} | {peer_times[job]:.2f} | {taken / peer_times[job]:.2f} |")


if __name__ == "__main__":
    main()
