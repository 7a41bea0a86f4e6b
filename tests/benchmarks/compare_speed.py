#!/usr/bin/env python3
"""Time training steps and prediction beside pytorch-tabnet, Qwicen/node and CatBoost. Run it on a quiet machine.

A peer is timed if Python can import it, and is otherwise reported as skipped.
"""

import argparse
import importlib
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

import peers
from peers import Shape

BENCHMARK = Path(__file__).resolve().parents[2] / "build/tests/bin/model_benchmark"
SHAPES = {
    "tabnet_small": Shape(14, 2, 1024, width=8, steps=3, virtual_batch=128),
    "tabnet_medium": Shape(54, 7, 1024, width=32, steps=4, virtual_batch=128),
    "tabnet_large": Shape(54, 7, 16384, width=64, steps=5, virtual_batch=512),
    "node_2048": Shape(28, 0, 512, layers=1, trees=2048),
    "node_8x128": Shape(28, 0, 512, layers=8, trees=128),
    "node_26_classes": Shape(16, 26, 512, layers=1, trees=256),
    "node_1000_columns": Shape(1000, 0, 512, layers=1, trees=256),
}


def measure(name: str, threads: int) -> dict[str, Any]:
    """One of our benchmarks in a process of its own, so that its peak memory is its own."""
    flags = [f"--benchmark_filter=^{name}/", "--benchmark_format=json", "--benchmark_min_time=0.7"]
    environment = os.environ | {"TABSCOPE_THREADS": str(threads)}
    done = subprocess.run([BENCHMARK, *flags], env=environment, capture_output=True, check=True, text=True)
    result: dict[str, Any] = json.loads(done.stdout)["benchmarks"][0]
    return result


def gain_over_one_thread(name: str, threads: int) -> float:
    """The median of alternating timings, since a shared machine's speed drifts from one minute to the next."""
    return statistics.median(
        float(measure(name, 1)["real_time"] / measure(name, threads)["real_time"]) for _ in range(7)
    )


def product_operations(shape: Shape) -> float:
    """Of a step's matrix products, as if all were dense: one forward and two backward."""
    if shape.trees:
        components = max(shape.classes, 1)
        inputs = sum(shape.columns + layer * shape.trees * components for layer in range(shape.layers))
        return 6.0 * shape.batch * shape.trees * (6 * inputs + 64 * components * shape.layers)
    width = 2 * shape.width
    transformer = 2 * width * (shape.columns + 3 * width)
    return 6.0 * shape.batch * ((shape.steps + 1) * transformer + shape.steps * shape.width * shape.columns)


def time_peer(shape: Shape, threads: int) -> tuple[float, float]:
    """Milliseconds a step, and rows a second in prediction."""
    importlib.import_module("torch").set_num_threads(threads)
    step, predict = (peers.node if shape.trees else peers.tabnet)(shape)
    return 1000 * peers.seconds(step), shape.batch / peers.seconds(predict, 1)


def print_prediction_beside_catboost(threads: int) -> None:
    try:
        peer_rate = peers.catboost_rate(SHAPES["node_8x128"], threads)
    except ImportError as error:
        print(f"\nSkipped CatBoost ({error}).")
        return
    rate = measure("predict/node_8x128_trained", threads)["items_per_second"]
    print(f"\nA trained 8-layer NODE predicts {rate:,.0f} rows/s, and CatBoost with as many trees {peer_rate:,.0f}.")


def print_slowdown_beside_a_busy_core(threads: int) -> None:
    for name in ("step/tabnet_small", "step/node_2048"):
        quiet = measure(name, threads)["real_time"]
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
            try:
                print(f"\nBeside a busy core, {name} takes {measure(name, threads)['real_time'] / quiet:.2f}× as long.")
            finally:
                busy.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--only", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--busy", action="store_true", help="also time steps beside a busy core")
    options = parser.parse_args()

    peak = measure("peak_rate", options.threads)["items_per_second"]
    print(f"{options.threads} threads multiply matrices at {peak / 1e9:.0f} GFLOP/s.\n")
    print("| shape | step, ms | peer's | ratio | share of rate | over one thread | MB | rows/s | peer's | ratio |")
    print("|---" * 10 + "|")
    skipped = set()
    for name in options.only:
        step = measure(f"step/{name}", options.threads)
        taken = step["real_time"]
        gain = gain_over_one_thread(f"step/{name}", options.threads)
        rate = measure(f"predict/{name}", options.threads)["items_per_second"]
        try:
            peer_step, peer_rate = time_peer(SHAPES[name], options.threads)
            step_ratio = f"{peer_step:,.0f} | {peer_step / taken:.1f}×"
            rate_ratio = f"{peer_rate:,.0f} | {rate / peer_rate:.1f}×"
        except ImportError as error:
            skipped.add(f"{'Qwicen/node' if SHAPES[name].trees else 'pytorch-tabnet'} ({error})")
            step_ratio = rate_ratio = "– | –"
        share = product_operations(SHAPES[name]) / (taken / 1000) / peak
        print(
            f"| {name} | {taken:.3g} | {step_ratio} | {share:.0%} | {gain:.2f}× "
            f"| {step['peak_megabytes']:.0f} | {rate:,.0f} | {rate_ratio} |",
            flush=True,
        )
    for peer in sorted(skipped):
        print(f"\nSkipped {peer}.")
    if "node_8x128" in options.only:
        print_prediction_beside_catboost(options.threads)
    if options.busy:
        print_slowdown_beside_a_busy_core(options.threads)


if __name__ == "__main__":
    main()
