#!/usr/bin/env python3
"""The NODE paper's ablation: the same trees in 1 to 8 layers, under each choice function.

The folder is as for compare_accuracy.py. Prints the test error over CatBoost's, and each layer's role.
"""

import argparse
import csv
import json
import tempfile
from pathlib import Path

from command_line import run, train_and_test

LAYERS = (1, 2, 4, 8)
CHOICES = ("softmax", "gumbel", "sparsemax", "entmax15")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tables", nargs="+")
    parser.add_argument("--trees", type=int, default=128, help="in all layers together")
    options = parser.parse_args()
    suite = json.loads((options.folder / "suite.json").read_text(encoding="utf-8"))

    for name in options.tables:
        print(f"\n| {name} | " + " | ".join(map(str, LAYERS)) + " |\n" + "|---" * (len(LAYERS) + 1) + "|")
        with tempfile.TemporaryDirectory() as scratch:
            model = Path(scratch, "model")
            for choice in CHOICES:
                ratios = []
                for layers in LAYERS:
                    settings = {"members": 1, "depth": 6, "choice": choice, "layers": layers}
                    settings["trees"] = options.trees // layers
                    flags = ["--model=node", *(f"--set={key}={value}" for key, value in settings.items())]
                    error, _ = train_and_test(options.folder / name, suite[name], model, flags)
                    ratios.append(f"{error / suite[name]['error']['catboost']:.3f}")
                print(f"| {choice} | " + " | ".join(ratios) + " |", flush=True)
            roles = run("explain", model, options.folder / name / "test.csv", "--kind", "layers", "--out", "-")
        print(f"\nThe {LAYERS[-1]} layers under {CHOICES[-1]}:")
        for role in csv.DictReader(roles.splitlines()):
            print(", ".join(f"{key} {float(value):.2g}" for key, value in role.items() if key != "member"))


if __name__ == "__main__":
    main()
