#!/usr/bin/env python3
"""Train on each table of a folder, and print the test error and the time beside CatBoost's.

The folder has NAME/train.csv and NAME/test.csv for each table, and a suite.json that gives each NAME's "target",
"task", columns to "ignore" and, under "error", the peers' log loss or RMSE. Other flags are passed on to `train`.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import peers

CLI = Path(__file__).resolve().parents[2] / "build/bin/tabscope-cli"


def run(*arguments: object) -> dict[str, Any]:
    done = subprocess.run([CLI, *map(str, arguments), "--json"], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(done.stderr)
    result: dict[str, Any] = json.loads(done.stdout)
    return result


def train_and_test(folder: Path, table: dict[str, Any], flags: list[str]) -> tuple[float, float]:
    """The test error, and the seconds that the whole `train` command took."""
    ignored = [word for column in table["ignore"] for word in ("--ignore", column)]
    task = ["--target", table["target"], "--task", table["task"], "--test-share", "0"]
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(scratch, "model")
        start = time.perf_counter()
        run("train", folder / "train.csv", "--out", model, *task, *ignored, *flags)
        taken = time.perf_counter() - start
        metrics = run("evaluate", model, folder / "test.csv")["metrics"]
    return metrics["rmse" if table["task"] == "regression" else "log_loss"], taken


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
            model_flags = ["--model", model, "--threads", str(options.threads), *flags]
            error, taken = train_and_test(options.folder / name, table, model_flags)
            ratios[model].append(error / table["error"]["catboost"])
            times[model] = times.get(model, 0) + taken
            line += f"  {model} {ratios[model][-1]:.3f} {taken:6.1f} s"
        if options.time_catboost:
            try:
                taken, rate = peers.catboost(options.folder / name, table, options.threads)
                times["catboost"] = times.get("catboost", 0) + taken
                line += f"  catboost {taken:6.1f} s, predicts {rate:,.0f} rows/s"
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
