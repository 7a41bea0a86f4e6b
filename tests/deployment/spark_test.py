"""The Spark job against `predict`, in local mode on the loopback interface."""

import os
import statistics
import subprocess
import sys
import tempfile
import unittest
from datetime import date, datetime
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import pyspark
from awkward_table import Row, column_flags, make_odd_rows, make_rows, set_flags, write_csv
from command_line import run
from onnx_agreement import largest_difference, read_rows

JOB = Path(__file__).resolve().parents[2] / "scripts/score_with_spark.py"
TOLERANCE = 1e-4
LOCAL_MODE = [
    "--master=local[2]",
    "--conf=spark.driver.host=127.0.0.1",
    "--conf=spark.driver.bindAddress=127.0.0.1",
    "--conf=spark.ui.enabled=false",
    # Several partitions, of several batches each.
    "--conf=spark.sql.files.maxPartitionBytes=30000",
    "--conf=spark.sql.execution.arrow.maxRecordsPerBatch=100",
]

SPELLINGS = {
    "年齢 (歳)": [
        "NA",
        "?",
        "unknown",
        "many",
        "１.５",
        "−0.5",
        "(0.25)",
        "+.5",
        "12%",
        "$1.50",
        "-$1",
        "1e-1",
        "1e300",
    ],
    "serial": ["1,700,000,050.5", "1 700 000 010"],
    "probabilities": ["RED", " red ", "ｒｅｄ", "red.", "2.50", "+2.5", "7", "N/A", "-", "none", "Nan"],
    "/1": ["2024-02-30", "2024-03-09T21:15:00+09:00", "2024/3/9 9:15 PM", "2024年3月9日", "3/9/2024", "soon"],
}


def numbered(rows: list[Row]) -> list[Row]:
    return [row | {"id": f"{index:04}"} for index, row in enumerate(rows)]


class SparkTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.model = self.folder / "model.tsmodel"
        self.exported = self.folder / "model.onnx"

    def train(self, rows: list[Row], target: str, kind: str, *export_flags: str) -> None:
        table = write_csv(self.folder / "training.csv", rows)
        run("train", table, "--out", self.model, "--model", kind, *column_flags(target), *set_flags(""))
        run("export", self.model, "--out", self.exported, *export_flags)

    def submit(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        home = Path(pyspark.__file__).parent
        environment = {"SPARK_HOME": str(home), "SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
        command = [home / "bin/spark-submit", *LOCAL_MODE, JOB, self.exported, *arguments]
        return subprocess.run(
            list(map(str, command)), env=os.environ | environment, cwd=self.folder, capture_output=True, text=True
        )

    def score(self, table: Path, out: str, *flags: str) -> list[dict[str, Any]]:
        done = self.submit(table, self.folder / out, *flags)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        if out.endswith(".csv"):
            rows = [row for part in (self.folder / out).glob("*.csv") for row in read_rows(part.read_text("utf-8"))]
        else:
            rows = pq.read_table(self.folder / out).to_pylist()
        return sorted(rows, key=lambda row: row["id"])

    def compare(self, scored: list[dict[str, Any]], table: Path, names: list[str], unit: float = 1) -> list[Row]:
        expected = read_rows(run("predict", self.model, table, "--out", "-", "--raw"))
        actual = pa.array([float(row[name]) for row in scored for name in names]).to_numpy()
        error = largest_difference(actual, [row[name] for row in expected for name in names]) / unit
        print(f"{self.id()}: {len(scored)} rows, largest error {error:.1e}")
        self.assertLess(error, TOLERANCE)
        return expected

    def test_csv_as_people_write_it(self) -> None:
        self.train(make_rows(400, 1), "grade", "tabnet")
        spelt = [make_rows(9, 4)[-1] | {name: cell} for name, cells in SPELLINGS.items() for cell in cells]
        rows = numbered(make_rows(500, 2) + make_odd_rows() + spelt)
        table = write_csv(self.folder / "new.csv", rows)
        scored = self.score(table, "scored.csv")
        expected = self.compare(scored, table, ["probability_5", "probability_15", "probability_100"])
        self.assertEqual(list(scored[0]), list(expected[0]))
        self.assertEqual([row["prediction"] for row in scored], [row["prediction"] for row in expected])
        self.assertEqual([list(row.values())[: len(rows[0])] for row in scored], [list(row.values()) for row in rows])
        warnings = {(row["年齢 (歳)"], row["warning"]) for row in scored}
        self.assertLessEqual({("many", "年齢 (歳): not a number"), ("unknown", ""), ("12%", "")}, warnings)

    def test_typed_parquet(self) -> None:
        self.train(make_rows(400, 1), "price", "node")
        rows = numbered(make_rows(500, 2))
        types: dict[str, Any] = {"年齢 (歳)": float, "prediction": float, "prediction_input": int, "serial": float}
        types |= {"/1": datetime.fromisoformat, "a.b `c`": date.fromisoformat}
        typed = [{name: types.get(name, str)(cell) if cell else None for name, cell in row.items()} for row in rows]
        pq.write_table(pa.Table.from_pylist(typed), self.folder / "new.parquet", row_group_size=200)
        scored = self.score(self.folder / "new.parquet", "scored.parquet")
        deviation = statistics.pstdev(float(row["price"]) for row in rows)
        self.compare(scored, write_csv(self.folder / "new.csv", rows), ["prediction"], deviation)
        self.assertEqual([row["/1"] for row in scored], [row["/1"] for row in typed])

    def test_formats_of_training(self) -> None:
        def european(rows: list[Row]) -> list[Row]:
            for row in rows:
                for name in ("年齢 (歳)", "prediction", "serial", "longitude", "price"):
                    row[name] = row[name].replace(".", ",")
                row["/1"] = row["/1"] and datetime.fromisoformat(row["/1"]).strftime("%d.%m.%Y %H:%M:%S")
                row["a.b `c`"] = date.fromisoformat(row["a.b `c`"]).strftime("%d/%m/%Y")
            return rows

        self.train(european(make_rows(400, 1)), "label", "tabnet", "--mask")
        # Neither cell says how it is to be read.
        unsettled = {"prediction": "1,250", "a.b `c`": "01/12/1999", "note": "two\nlines"}
        table = write_csv(
            self.folder / "new.csv", numbered([row | unsettled for row in european(make_rows(50, 2))]), ";"
        )
        scored = self.score(table, "scored", "--delimiter", ";", "--multiline")
        self.compare(scored, table, ["probability_no", "probability_yes"])
        self.assertAlmostEqual(sum(value for name, value in scored[0].items() if name.startswith("mask_")), 1, 5)

    def test_a_missing_column_is_named(self) -> None:
        self.train(make_rows(100, 1), "label", "tabnet")
        rows = [{name: cell for name, cell in row.items() if name != "serial"} for row in make_rows(5, 2)]
        done = self.submit(write_csv(self.folder / "new.csv", rows), self.folder / "scored")
        self.assertEqual(done.returncode, 1)
        self.assertIn("lacks these columns of the model: “serial”", done.stdout + done.stderr)
        self.assertFalse((self.folder / "scored").exists())


if __name__ == "__main__":
    unittest.main()
