#!/usr/bin/env python3
"""Scores a CSV or Parquet table on Apache Spark, with a model from `tabscope-cli export`.

    spark-submit score_with_spark.py model.onnx customers.parquet scored.parquet

The driver and the executors need onnxruntime, pyarrow and pandas. All else comes from the model's metadata.
"""

import argparse
import json
import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import pyarrow as pa
import pyarrow.compute as pc
from pyspark.errors import AnalysisException
from pyspark.sql import SparkSession
from pyspark.sql.types import DoubleType, StringType, StructField, StructType

METADATA_VERSION = "1"
CURRENCY = re.compile(r"^(US\$|[$€£¥₹₩]|USD|EUR|GBP|JPY|CHF) ?| ?([$€£¥₹₩円元]|USD|EUR|GBP|JPY|CHF)$")
POINT_CURRENCIES = "$£¥₩円元"
MAGNITUDES = {
    mark: re.compile(
        rf"(\d*|[1-9]\d{{0,2}}([{groups}])\d{{3}}(?:\2\d{{3}})*)(?:[{mark}](\d*))?([eE][-+]?\d+)?", re.ASCII
    )
    for mark, groups in ((".", ",' _"), (",", ".' _"))
}
DATE = re.compile(
    r"(\d{1,4})[-/.年](\d{1,2})[-/.月](\d{1,4})日?"
    r"(?:[ T](\d{1,2}):(\d{2})(?::(\d{2}(?:\.\d+)?))? ?([AP]M)? ?(?:Z|UTC|[-+]\d{2}(?::?\d{2})?)?)?",
    re.ASCII | re.IGNORECASE,
)
PLAIN_DECIMAL = re.compile(r"(?:\+|(-))?(\d+)(?:(?:\.|,(?!\d{3}$))(?=\d)(\d*?)0*)?", re.ASCII)


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def level_key(text: str) -> str:
    """Equal for spellings of one level: "Yes" and "yes ", "1" and "1.0". Leading zeros count."""
    key = folded(text)
    if len(key.encode()) > 2 and not key.endswith(".."):
        key = key.removesuffix(".")
    number = PLAIN_DECIMAL.fullmatch(key)
    return f"{number[1] or ''}{number[2]}.{number[3] or ''}".removesuffix(".") if number else key


def parse_number(text: str, decimal_mark: str | None) -> float | None:
    """A spelling with only one reading gives it, whatever the mark. 12% is 0.12, and (5) is -5."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    if len(text) > 2 and text[0] + text[-1] == "()":
        text = "-" + text[1:-1]
    sign = text[:1] if text[:1] in "+-" else ""
    if any(currency in text for currency in POINT_CURRENCIES):
        decimal_mark = "."
    text = CURRENCY.sub("", text.removeprefix(sign), count=1)
    if not sign and text[:1] in "+-":
        sign, text = text[:1], text[1:]
    for mark in ",." if decimal_mark == "," else ".,":
        parts = MAGNITUDES[mark].fullmatch(text.removesuffix("%").rstrip())
        if parts and (parts[1] or parts[3]):
            whole = parts[1].replace(parts[2] or " ", "")
            value = float(f"{sign}{whole}.{parts[3] or ''}{parts[4] or ''}") / (100 if text.endswith("%") else 1)
            return value if math.isfinite(value) else None
    return None


def parse_date(text: str, order: str | None) -> float | None:
    """Seconds since 1970. A time zone is dropped and the local time kept."""
    parts = DATE.fullmatch(unicodedata.normalize("NFKC", text))
    if not parts:
        return None
    hour, minute, second = int(parts[4] or 0), int(parts[5] or 0), float(parts[6] or 0)
    if parts[7]:
        hour = hour % 12 + (12 if parts[7].upper() == "PM" else 0)
    for letters in ["ymd"] if len(parts[1]) == 4 else [order] if order else ["mdy", "dmy"]:
        year, month, day = (parts[letters.index(letter) + 1] for letter in "ymd")
        full_year = int(year) + (0 if len(year) != 2 else 2000 if int(year) < 50 else 1900)
        if full_year >= 1000 and second < 61:
            try:
                start = datetime(full_year, int(month), int(day), hour, minute)
            except ValueError:
                continue
            return (start - datetime(1970, 1, 1)).total_seconds() + second
    return None


@dataclass(frozen=True)
class Input:
    """One entry of the metadata's `inputs`. It turns a column of any type into the tensor that the graph takes."""

    column: str
    name: str
    kind: str
    dtype: str
    levels: frozenset[str]
    levels_by_key: dict[str, str]
    gaps: frozenset[str]
    decimal_mark: str | None
    date_order: str | None

    def read_level(self, text: str) -> tuple[str, str]:
        level = text if text in self.levels else self.levels_by_key.get(level_key(text))
        if level is not None:
            return level, ""
        if folded(text) in self.gaps and text not in ("Na", "Nan"):  # Sodium, and a name.
            return "", ""
        return text, f"{self.column}: rare or unseen level"

    def read_value(self, text: str) -> tuple[float, str]:
        value = parse_date(text, self.date_order) if self.kind == "date" else parse_number(text, self.decimal_mark)
        if value is not None:
            return value, ""
        return math.nan, "" if folded(text) in self.gaps else f"{self.column}: not a {self.kind}"

    def read(self, cells: Any) -> tuple[Any, Any]:
        """The rows x 1 tensor, and a warning or an empty string for each row."""
        if self.kind == "number" and (pa.types.is_integer(cells.type) or pa.types.is_floating(cells.type)):
            values = cells.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False)
            warnings = np.full(len(cells), "", dtype=object)
            warnings[np.isinf(values)] = f"{self.column}: not a number"
        else:
            # Each distinct spelling is read once.
            encoded = pc.dictionary_encode(cells.cast(pa.string()).fill_null(""))
            read: Callable[[str], tuple[Any, str]] = self.read_level if self.kind == "category" else self.read_value
            pairs = np.array([read(text.strip()) for text in encoded.dictionary.to_pylist()], dtype=object)
            values, warnings = pairs.reshape(-1, 2)[encoded.indices.to_numpy()].T
        if self.kind != "category":
            # A huge number must not overflow into infinity, which is a gap.
            values, largest = values.astype(np.float64), np.finfo(self.dtype).max
            values = np.where(np.isfinite(values), values.clip(-largest, largest), np.nan).astype(self.dtype)
        return values.reshape(-1, 1), warnings


def read_inputs(metadata: dict[str, str]) -> list[Input]:
    gaps = frozenset(json.loads(metadata["gaps"]))
    gaps_in_numbers = gaps.union(json.loads(metadata["gaps_among_numbers"]))

    def described_by(entry: dict[str, Any]) -> Input:
        levels = entry.get("levels", []) + entry.get("rare_levels", [])
        return Input(
            column=entry["column"],
            name=entry["input"],
            kind=entry["type"],
            dtype=entry["dtype"],
            levels=frozenset(levels),
            levels_by_key={level_key(level): level for level in reversed(levels)},
            gaps=gaps if entry["type"] == "category" else gaps_in_numbers,
            decimal_mark=entry.get("decimal_mark"),
            date_order=entry.get("date_order"),
        )

    return [described_by(entry) for entry in json.loads(metadata["inputs"])]


def open_session(model: bytes) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Spark runs a task on each core.
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def score_batch(session: Any, inputs: list[Input], cells: list[Any]) -> list[Any]:
    """The columns that `added_fields` describes."""
    tensors, warnings = zip(*(each.read(column) for each, column in zip(inputs, cells, strict=True)), strict=True)
    feed = {each.name: tensor for each, tensor in zip(inputs, tensors, strict=True)}
    prediction, *matrices = session.run(None, feed)
    numbers = [pa.array(column.astype(np.float64)) for matrix in matrices for column in matrix.T]
    joined = ["; ".join(filter(None, row)) for row in zip(*warnings, strict=True)]
    return [pa.array(prediction), *numbers, pa.array(joined, pa.string())]


def added_fields(session: Any, metadata: dict[str, str], inputs: list[Input]) -> list[Any]:
    classes = json.loads(metadata.get("classes", "[]"))
    numbers = [f"probability_{label}" for label in classes]
    if any(output.name == "mask" for output in session.get_outputs()):
        numbers += [f"mask_{each.column}" for each in inputs]
    return [
        StructField("prediction", StringType() if classes else DoubleType()),
        *(StructField(name, DoubleType()) for name in numbers),
        StructField("warning", StringType()),
    ]


def find_columns(inputs: list[Input], names: list[str]) -> list[int]:
    """Letter case, spaces and underscores may differ, if only one column fits."""

    def loose(name: str) -> str:
        return re.sub("[ _]", "", folded(name))

    exact = {each.column for each in inputs}
    places, missing = [], []
    for each in inputs:
        fitting = [name for name in names if name == each.column]
        fitting = fitting or [name for name in names if name not in exact and loose(name) == loose(each.column)]
        if len(fitting) == 1:
            places.append(names.index(fitting[0]))
        else:
            missing.append(f"“{each.column}”")
    if missing:
        raise SystemExit(f"The table lacks these columns of the model: {', '.join(missing)}.")
    return places


def without_clashes(names: list[str], fixed: list[str]) -> list[str]:
    taken = {*names, *fixed}
    renamed = []
    for name in names:
        if name in fixed:
            while name in taken:
                name += "_input"
            taken.add(name)
        renamed.append(name)
    return renamed


def score(table: Any, model: bytes, decimal_mark: str | None = None, date_order: str | None = None) -> Any:
    """The DataFrame `table`, with the model's predictions after its own columns."""
    session = open_session(model)
    metadata = session.get_modelmeta().custom_metadata_map
    if metadata.get("tabscope_metadata") != METADATA_VERSION:
        raise SystemExit("The model was not exported by this version of TabScope. Export it again.")
    inputs = [
        replace(each, decimal_mark=decimal_mark or each.decimal_mark, date_order=date_order or each.date_order)
        for each in read_inputs(metadata)
    ]
    places = find_columns(inputs, table.columns)
    added = added_fields(session, metadata, inputs)
    added_names = [field.name for field in added]
    # Spark reads dots and backticks in a name as syntax.
    plain = table.toDF(*(f"_{index}" for index in range(len(table.columns))))
    schema = StructType([*plain.schema.fields, *added])
    schema_names = schema.names
    shipped = table.sparkSession.sparkContext.broadcast(model)

    def score_partition(batches: Iterator[Any]) -> Iterator[Any]:
        own_session = open_session(shipped.value)
        for batch in batches:
            if batch.num_rows > 0:
                scored = score_batch(own_session, inputs, [batch.column(place) for place in places])
                yield pa.RecordBatch.from_arrays([*batch.columns, *scored], schema_names)

    return plain.mapInArrow(score_partition, schema).toDF(*without_clashes(table.columns, added_names), *added_names)


def format_of(path: str, chosen: str | None) -> str:
    return chosen or ("csv" if re.search(r"\.(csv|tsv|txt)(\.\w+)?/*$", path, re.IGNORECASE) else "parquet")


def run_job(spark: Any, arguments: argparse.Namespace, model: bytes) -> None:
    csv = {"header": True, "escape": '"', "sep": arguments.delimiter}
    if format_of(arguments.table, arguments.format) == "csv":
        # All as text, so that 007 keeps its zeros. A row that does not fit the header stops the job.
        reader = spark.read.options(**csv, encoding=arguments.encoding, multiLine=arguments.multiline)
        table = reader.csv(arguments.table, mode="FAILFAST", enforceSchema=False)
    else:
        table = spark.read.parquet(arguments.table)
    writer = score(table, model, arguments.decimal_mark, arguments.date_order).write
    if format_of(arguments.out, arguments.out_format) == "csv":
        writer.options(**csv, ignoreLeadingWhiteSpace=False, ignoreTrailingWhiteSpace=False).csv(arguments.out)
    else:
        writer.parquet(arguments.out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", type=Path, help="an ONNX file on the driver's disk")
    parser.add_argument("table", help="a file or folder that Spark can read")
    parser.add_argument("out", help="a folder to write, which must not exist yet")
    for flag, subject in (("--format", "table"), ("--out-format", "result")):
        parser.add_argument(flag, choices=["csv", "parquet"], help=f"of the {subject} (default: by its name's ending)")
    parser.add_argument("--delimiter", default=",", help="of CSV (default: a comma)")
    parser.add_argument("--encoding", default="UTF-8", help="of a CSV table (default: UTF-8)")
    parser.add_argument("--multiline", action="store_true", help="cells hold line breaks; a file is then not split")
    parser.add_argument("--decimal-mark", choices=[".", ","], help="default: as in training")
    parser.add_argument("--date-order", choices=["dmy", "mdy", "ymd"], help="default: as in training")
    arguments = parser.parse_args()
    try:
        model = arguments.model.read_bytes()
        open_session(model)
    except Exception as error:  # ONNX Runtime's errors have no base class of their own.
        raise SystemExit(f"{arguments.model} cannot be read as an ONNX model: {error}") from None

    # A table may have both "Age" and "age".
    spark = SparkSession.builder.appName("TabScope scoring").config("spark.sql.caseSensitive", "true").getOrCreate()
    try:
        run_job(spark, arguments, model)
    except AnalysisException as error:
        raise SystemExit(str(error)) from None
    finally:
        spark.stop()


if __name__ == "__main__":
    main()
