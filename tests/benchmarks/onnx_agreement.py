"""Measures how far ONNX Runtime is from `predict`, on a CSV file with plain numbers and ISO dates.

usage: onnx_agreement.py MODEL TABLE
"""

import csv
import io
import json
import math
import statistics
import sys
import tempfile
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from command_line import run

Row = dict[str, str]


@dataclass
class Agreement:
    error: float
    """The largest, of a probability; or for regression, as a share of the standard deviation of the table's target."""
    other_classes: int
    """Rows with another predicted class."""
    mask_error: float | None


def read_rows(text: str) -> list[Row]:
    return list(csv.DictReader(io.StringIO(text)))


def parse(cell: str, kind: str) -> float:
    try:
        return datetime.fromisoformat(cell).replace(tzinfo=UTC).timestamp() if kind == "date" else float(cell)
    except ValueError:
        return math.nan


class Exported:
    """A model in ONNX Runtime, fed by what its metadata says."""

    def __init__(self, model: Path, mask: bool = False) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "model.onnx"
            run("export", model, "--format", "onnx", "--out", path, *(["--mask"] if mask else []))
            self.session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
        self.metadata: dict[str, str] = self.session.get_modelmeta().custom_metadata_map

    def feed(self, rows: list[Row]) -> dict[str, Any]:
        tensors = {}
        for column in json.loads(self.metadata["inputs"]):
            cells = [row[column["column"]].strip() for row in rows]
            if column["type"] == "category":
                values = np.array(cells, dtype=object)
            else:
                values = np.array([parse(cell, column["type"]) for cell in cells], dtype=column["dtype"])
            tensors[column["input"]] = values.reshape(len(rows), 1)
        return tensors

    def score(self, rows: list[Row]) -> dict[str, Any]:
        names = [output.name for output in self.session.get_outputs()]
        return dict(zip(names, self.session.run(names, self.feed(rows)), strict=True))


def largest_difference(actual: Any, expected: Any) -> float:
    assert np.shape(actual) == np.shape(expected)
    return float(np.max(np.nan_to_num(np.abs(actual - np.array(expected, dtype=float)), nan=math.inf)))


def measure(model: Path, table: Path, mask: bool = False) -> Agreement:
    exported = Exported(model, mask)
    rows = read_rows(table.read_text(encoding="utf-8-sig"))
    outputs = exported.score(rows)
    expected = read_rows(run("predict", model, table, "--out", "-", "--raw"))
    predictions = [row["prediction"] for row in expected]

    mask_error = None
    if mask:
        _, *lines = csv.reader(io.StringIO(run("explain", model, table, "--kind", "masks", "--out", "-")))
        mask_error = largest_difference(outputs["mask"], [line[4:] for line in lines])
    if exported.metadata["task"] == "regression":
        deviation = statistics.pstdev(float(row[exported.metadata["target"]]) for row in rows)
        return Agreement(largest_difference(outputs["prediction"], predictions) / deviation, 0, mask_error)
    classes = json.loads(exported.metadata["classes"])
    probabilities = [[row[f"probability_{label}"] for label in classes] for row in expected]
    others = sum(ours != theirs for ours, theirs in zip(outputs["prediction"], predictions, strict=True))
    return Agreement(largest_difference(outputs["probabilities"], probabilities), others, mask_error)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    found = measure(Path(sys.argv[1]), Path(sys.argv[2]))
    print(f"largest error {found.error:.1e}; rows with another class: {found.other_classes}")
