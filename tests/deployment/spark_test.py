"""The Spark job against `predict`, in local mode on the loopback interface."""

import importlib.util
import os
import statistics
import subprocess
import sys
import tempfile
import unittest
from datetime import date, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import pyspark
from awkward_table import Row, column_flags, make_odd_rows, make_rows, set_flags, write_csv
from command_line import run
from onnx_agreement import largest_difference, read_rows

JOB = Path(__file__).resolve().parents[2] / "scripts/score_with_spark.py"
FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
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
LOCAL_ENVIRONMENT = {
    "SPARK_LOCAL_IP": "127.0.0.1",
    "SPARK_LOCAL_HOSTNAME": "localhost",
    # These jobs end before Java's optimising compiler would pay off.
    "SPARK_SUBMIT_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
}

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
    "/1": ["2024-02-30", "2024-03-09T21:15:00+09:00", "2024/3/9 9:15 PM", "2024年3月9日", "20240105", "soon"],
}


# For each column: how training spells the number `at`, the cells that the job must read, and those that it may refuse.
COLUMNS: dict[str, tuple[Any, list[str], list[str]]] = {
    "lift": (lambda at: str(at % 2 == 0), ["1", "0.0", "YES", "n", "2", ""], []),
    "flag": (lambda at: str(at % 3 // 2), ["True", "no", "1.0", "maybe"], ["はい"]),
    "branch": (lambda at: f"{at % 7 * 111:05}", ["666", "0", "111.0", "0222", "9"], ["\u200b00333", "caf\ufffd"]),
    "barcode": (lambda at: str(2004711683055 + at % 4 * 10**11), ["2104711683055"], ["2.10471E+12"]),
    "points": (lambda at: str(at % 60), ["45%", "12 %", "30"], ["<5", ">50", "$ -", "40,-", "5²", "1.2K", "BDL", "5-"]),
    "share": (lambda at: f"{at % 60}%", ["45", "12%", "0"], ["-$4"]),
    "mass": (lambda at: f"{at / 10} kg", ["2.5 kg", "7", "3kg"], ["800 g", "5 lb", "3 m", "$4"]),
    "sales": (lambda at: f"{at * 9}K" if at % 2 else f"{at / 100}M", ["850K", "1.2M", "90000"], ["5万", "2 m", "007M"]),
    "opens": (lambda at: f"{at % 24}:{at % 60:02}", ["14:30", "9:05:30", "7.5"], ["2:30 PM", "1h 30m"]),
    "refund": (lambda at: f"${at}.50" if at % 3 else "$ -", ["$4.50", "($2.00)", "$1,250"], ["$ -", "-"]),
    "zoned": (
        lambda at: f"{datetime(2024, 1, 1) + timedelta(hours=31 * at):%Y-%m-%dT%H:%M}+09:00",
        ["2024-03-09T21:15:00Z", "2024-03-09T21:15-0530", "2024-03-09 21:15", "20240105", "9999-12-31"],
        [
            "45360",
            "Mar-24",
            "9 March 2024",
            "1710018900",
            "2024-03-09 10:00-11:00",
            "2024-03-09 21:15 EST",
            "2024-03-09 24:00",
        ],
    ),
    "born": (
        lambda at: f"{date(1935, 1, 1) + timedelta(days=97 * at):%d/%m/%y}",
        ["01/02/38", "25/12/99", "03/04/1960", "1900-01-01"],
        ["12/25/1960", "2024-03-09 9:30 pmZ"],
    ),
}


def load_job() -> Any:
    spec = importlib.util.spec_from_file_location("score_with_spark", JOB)
    assert spec and spec.loader
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def score_without_spark(model: Path, rows: list[Row]) -> list[Any]:
    """The job's added columns, from the functions that its executors run."""
    job = load_job()
    session = job.open_session(model.read_bytes())
    inputs = job.read_inputs(session.get_modelmeta().custom_metadata_map)
    cells = [pa.array([row[each.column] for row in rows]) for each in inputs]
    survey = job.Survey()
    survey.add(cells, dict(enumerate(inputs)))
    flags = {"number": None, "date": None}
    settled = [survey.settled(place, each, flags, False) for place, each in enumerate(inputs)]
    return [column.to_pylist() for column in job.score_batch(session, settled, cells)]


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
        environment = {"SPARK_HOME": str(home), "PYSPARK_PYTHON": sys.executable} | LOCAL_ENVIRONMENT
        if (java := Path(sys.prefix, "lib/jvm")).is_dir():  # A conda environment has its own.
            environment["JAVA_HOME"] = str(java)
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

    def test_every_cell_is_read_as_predict_does_or_refused(self) -> None:
        rows = [{name: spell(at) for name, (spell, _, _) in COLUMNS.items()} | {"y": str(at % 17)} for at in range(240)]
        uses = [word for name in COLUMNS for word in ("--use", name)]
        training = write_csv(self.folder / "training.csv", rows)
        run("train", training, "--out", self.model, "--target", "y", "--task", "regression", *uses, *set_flags(""))
        run("export", self.model, "--out", self.exported)
        changes = [({name: cell}, cell in read) for name, (_, read, rest) in COLUMNS.items() for cell in read + rest]
        # These tables prove another decimal mark or date order than training had.
        tables = [changes, [({"points": cell}, True) for cell in ("1,5", "2,25", "7,250", "1.250")]]
        tables.append([({"born": cell}, True) for cell in ("12/25/60", "01/30/61", "01/02/62")])
        for table in tables:
            new = [rows[5] | change for change, _ in table]
            predictions, warnings = score_without_spark(self.exported, new)
            expected = read_rows(run("predict", self.model, write_csv(self.folder / "new.csv", new), "--out", "-"))
            for (change, is_read), ours, warning, theirs in zip(table, predictions, warnings, expected, strict=True):
                with self.subTest(change=change):
                    if is_read or ours is not None:
                        self.assertAlmostEqual(ours, float(theirs["prediction"]), delta=TOLERANCE)
                    else:
                        self.assertIn(f"{next(iter(change))}: not scored", warning)

    def test_exports_of_every_version(self) -> None:
        saved = FIXTURES / "saved/version-1"
        rows = read_rows((saved / "table.csv").read_text("utf-8-sig"))
        expected = [row["tabnet"] for row in read_rows((saved / "predictions.csv").read_text("utf-8-sig"))]
        for version in load_job().METADATA_VERSIONS:
            _, _, chances, _ = score_without_spark(FIXTURES / f"exported/version-{version}.onnx", rows)
            self.assertLess(largest_difference(pa.array(chances).to_numpy(), expected), TOLERANCE)

    def test_csv_as_people_write_it(self) -> None:
        self.train(make_rows(400, 1), "grade", "tabnet")
        spelt = [make_rows(9, 4)[-1] | {name: cell} for name, cells in SPELLINGS.items() for cell in cells]
        rows = numbered(make_rows(500, 2) + make_odd_rows() + spelt)
        table = write_csv(self.folder / "new.csv", rows)
        scored = self.score(table, "scored.csv", "--raw")
        expected = self.compare(scored, table, ["probability_5", "probability_15", "probability_100"])
        self.assertEqual(list(scored[0]), list(expected[0]))
        self.assertEqual([row["prediction"] for row in scored], [row["prediction"] for row in expected])
        self.assertEqual([list(row.values())[: len(rows[0])] for row in scored], [list(row.values()) for row in rows])
        warnings = {(row["年齢 (歳)"], row["warning"]) for row in scored}
        self.assertLessEqual({("many", "年齢 (歳): not a number"), ("unknown", ""), ("12%", "")}, warnings)

    def test_typed_parquet(self) -> None:
        self.train(make_rows(400, 1), "price", "node")
        rows = numbered(make_rows(500, 2))
        types: dict[str, Any] = {"年齢 (歳)": float, "prediction": float, "prediction_input": int, "serial": Decimal}
        types |= {"longitude": Decimal}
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

    def test_a_japanese_export_of_pandas(self) -> None:
        self.train(make_rows(100, 1), "label", "tabnet")
        notes = ["=1+2", "-low", "-5", "①"]
        rows = [{"": str(at)} | row | {"@note": notes[at % 4], "again": "x"} for at, row in enumerate(make_rows(20, 2))]
        rows[0]["/1"] = "45099"
        table = write_csv(self.folder / "new.csv", numbered(rows))
        table.write_bytes(table.read_text("utf-8").replace("again", "@note").encode("cp932"))
        scored = self.score(table, "scored.csv", "--encoding", "Shift-JIS")
        expected = read_rows(run("predict", self.model, table, "--out", "-", "--encoding", "Shift-JIS"))
        self.assertEqual(list(scored[0]), list(expected[0]))
        self.assertEqual([row["'@note"] for row in scored[:4]], ["'=1+2", "'-low", "-5", "①"])
        self.assertEqual(scored[0]["prediction"], "")
        for ours, theirs in zip(scored[1:], expected[1:], strict=True):
            self.assertEqual(ours["probabilities"], theirs["probabilities"])
            self.assertAlmostEqual(float(ours["probability_no"]), float(theirs["probability_no"]), delta=TOLERANCE)

    def test_a_missing_column_is_named(self) -> None:
        self.train(make_rows(100, 1), "label", "tabnet")
        rows = [{name: cell for name, cell in row.items() if name != "serial"} for row in make_rows(5, 2)]
        done = self.submit(write_csv(self.folder / "new.csv", rows), self.folder / "scored")
        self.assertEqual(done.returncode, 1)
        self.assertIn("lacks these columns of the model: “serial”", done.stdout + done.stderr)
        self.assertFalse((self.folder / "scored").exists())


if __name__ == "__main__":
    unittest.main()
