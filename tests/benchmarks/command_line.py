"""Runs the built tabscope-cli, or the one that TABSCOPE_CLI names."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

CLI = os.environ.get("TABSCOPE_CLI", Path(__file__).resolve().parents[2] / "build/bin/tabscope-cli")


def run(*arguments: object) -> str:
    done = subprocess.run([CLI, *map(str, arguments)], capture_output=True, encoding="utf-8-sig", check=False)
    if done.returncode != 0:
        raise SystemExit(done.stderr)
    return done.stdout


def train_and_test(folder: Path, table: dict[str, Any], model: Path, flags: list[str]) -> tuple[float, float]:
    """The test error, and the seconds that the whole `train` command took. `table` is an entry of suite.json."""
    ignored = [word for column in table["ignore"] for word in ("--ignore", column)]
    task = ["--target", table["target"], "--task", table["task"], "--test-share", "0"]
    start = time.perf_counter()
    run("train", folder / "train.csv", "--out", model, *task, *ignored, *flags)
    taken = time.perf_counter() - start
    # The peers are scored on every test row, also on one that repeats a training row.
    metrics = json.loads(run("evaluate", model, folder / "test.csv", "--undo", "overlap", "--json"))["metrics"]
    return metrics["rmse" if table["task"] == "regression" else "log_loss"], taken
