#!/usr/bin/env python3
"""Train on each table of a folder, and print the test error and the time beside CatBoost's.

The folder has NAME/train.csv and NAME/test.csv for each table, and a suite.json that gives each NAME's "target",
"task", columns to "ignore" and, under "error", the peers' log loss or RMSE. Its "train_flags", if any, and the other
flags of this script are passed on to `train`.
"""

import argparse
import json
import os
import statistics
import tempfile
from pathlib import Path

import peers
from command_line import train_and_test


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", help="names of tables")
    parser.add_argument("--models", nargs="+", default=["tabnet", "node"])
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--time-catboost", action="store_true", help="also train CatBoost, if it is installed")
    options, flags = parser.parse_known_args()
    suite = json.loads((options.folder / "suite.json").read_text(encoding="utf-8"))

    ratios: dict[str, list[float]] = {model: [] for model in options.models}
    times: dict[str, float] = {}
    for name in options.only or suite:
        table = suite[name]
        line = f"{name:20}"
        for model in options.models:
            model_flags = ["--model", model, "--threads", str(options.threads), *table.get("train_flags", []), *flags]
            with tempfile.TemporaryDirectory() as scratch:
                error, taken = train_and_test(options.folder / name, table, Path(scratch, "model"), model_flags)
            ratios[model].append(error / table["error"]["catboost"])
            times[model] = times.get(model, 0) + taken
            line += f"  {model} {ratios[model][-1]:.3f} {taken:6.1f} s"
        if options.time_catboost:
            try:
                taken = peers.CatBoost(options.folder / name, table, options.threads).training_seconds
                times["catboost"] = times.get("catboost", 0) + taken
                line += f"  catboost {taken:6.1f} s"
            except ImportError as missing:
                line += f"  catboost skipped ({missing})"
        print(line, flush=True)

    for model, values in ratios.items():
        print(
            f"{model}: error over CatBoost's {statistics.geometric_mean(values):.3f} (geometric mean), "
            f"{statistics.median(values):.3f} (median), {max(values):.3f} (worst)"
        )
    print("Training took: " + ", ".join(f"{model} {taken:.0f} s" for model, taken in times.items()))


if __name__ == "__main__":
    main()
