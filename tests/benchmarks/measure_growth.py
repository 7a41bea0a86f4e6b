#!/usr/bin/env python3
"""Print the time and the peak memory of each command, on random tables of growing length and width.

Training runs one epoch of the `fast` preset, so that its work is in proportion to the table. Contributions are
computed for 32 rows, and every other command gets the whole table.
"""

import argparse
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

from command_line import CLI

SIZES = ["100000x20", "1000000x20", "2000x200", "2000x2000"]
EXPLAINED_ROWS = 32


def write_table(path: Path, rows: int, columns: int) -> None:
    """Every fifth column is a category. The target follows from the first three columns."""
    generator = random.Random(0)
    numbers = [f"{generator.gauss(0, 1):.4f}" for _ in range(50_000)]
    with path.open("w", encoding="utf-8") as file:
        file.write(",".join(f"x{column}" for column in range(columns)) + ",outcome\n")
        for _ in range(rows):
            cells = generator.choices(numbers, k=columns)
            cells[4::5] = generator.choices("abcdefgh", k=columns // 5)
            score = float(cells[0]) * float(cells[1]) + float(cells[2]) + generator.gauss(0, 0.5)
            file.write(",".join(cells) + (",yes\n" if score > 0.5 else ",no\n"))


def measure(*arguments: object) -> str:
    start = time.perf_counter()
    process = subprocess.Popen([CLI, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        return "failed"
    return f"{time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 1024:,.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="ROWSxCOLUMNS")
    parser.add_argument("--models", nargs="+", default=["tabnet", "node"])
    options = parser.parse_args()

    print("| table | model | open | train and save | score | masks | contributions | report |\n" + "|---" * 8 + "|")
    with tempfile.TemporaryDirectory() as scratch:
        table, few, model, out = (Path(scratch, name) for name in ("table.csv", "few.csv", "model", "out.csv"))
        for size in options.sizes:
            rows, columns = map(int, size.split("x"))
            write_table(table, rows, columns)
            write_table(few, EXPLAINED_ROWS, columns)
            for kind in options.models:
                training = ["--target", "outcome", "--model", kind, "--preset", "fast", "--set", "epochs=1"]
                results = [
                    measure("inspect", table),
                    measure("train", table, *training, "--out", model),
                    measure("predict", model, table, "--out", out),
                    measure("explain", model, table, "--kind", "masks", "--out", out),
                    measure("explain", model, few, "--kind", "contributions", "--out", out),
                    measure("report", model, table, "--out", Path(scratch, "report.html")),
                ]
                print(f"| {rows:,} × {columns:,} | {kind} | " + " | ".join(results) + " |", flush=True)


if __name__ == "__main__":
    main()
