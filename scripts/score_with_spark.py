#!/usr/bin/env python3
"""Scores a CSV or Parquet table on Apache Spark, with a model from `tabscope-cli export`.

    spark-submit score_with_spark.py model.onnx customers.parquet scored.parquet

The driver and the executors need onnxruntime, pyarrow and pandas. All else comes from the model's metadata.

The job reads the common spellings of a cell as `tabscope-cli predict` does. It refuses a row with any other spelling:
the row gets no prediction, and its warning says why.
"""

import argparse
import json
import math
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
import onnxruntime
import pyarrow as pa
import pyarrow.compute as pc
from pyspark.errors import AnalysisException
from pyspark.sql import SparkSession
from pyspark.sql.types import DoubleType, StringType, StructField, StructType

METADATA_VERSIONS = ("1", "2")
REFUSED = "not scored"

NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {0x2212: ord("-")}
NARROW |= dict.fromkeys([0xA0, 0x2007, 0x2009, 0x202F, 0x3000], ord(" "))
CURRENCY = re.compile(r"^(US\$|[$€£¥₹₩]|USD|EUR|GBP|JPY|CHF) ?| ?([$€£¥₹₩円元]|USD|EUR|GBP|JPY|CHF)$")
POINT_CURRENCIES = "$£¥₩円元"
MAGNITUDES = {
    mark: re.compile(
        rf"(\d*|[1-9]\d{{0,2}}([{groups}])\d{{3}}(?:\2\d{{3}})*)(?:[{mark}](\d+))?([eE][-+]?\d+)?", re.ASCII
    )
    for mark, groups in ((".", ",' _"), (",", ".' _"))
}
MULTIPLIERS = {"K": 1e3, "k": 1e3, "M": 1e6, "B": 1e9, "bn": 1e9}
CLOCK = re.compile(r"(\d{1,2}):([0-5]\d)(?::([0-5]\d))?", re.ASCII)
ZONE = r"Z|UTC|[-+](?:0\d|1[0-3])(?::?[0-5]\d)?"
TIME = rf"(?:[ T](\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? ?([AP]M\b)? ?({ZONE})?)?"
DATES = [
    re.compile(date + TIME, re.ASCII | re.IGNORECASE)
    for date in (
        r"(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?",
        r"(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})",
        r"(\d{1,2})/(\d{1,2})/(\d{2})",
        r"(\d{2})[-.](\d{2})[-.](\d{2})",
        r"((?:19|20)\d{2})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])",
    )
]
ORDERS = ("dmy", "mdy", "ymd")
PLAIN_DECIMAL = re.compile(r"(?:\+|(-))?(\d+)(?:(?:\.|,(?!\d{3}$))(?=\d)(\d*?)0*)?", re.ASCII)
ROUNDED_CODE = re.compile(r"\d([.,]\d+)?e\+?\d\d", re.ASCII | re.IGNORECASE)
WORDS = re.compile(r"[A-Za-z ]+|[-+][Ii]nf(inity)?")

Evidence = Counter[str]


class Refusal(Exception):
    """The job cannot be sure how `predict` would read a cell."""


def folded(text: str) -> str:
    visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible.casefold()).casefold().split())


def level_key(text: str) -> str:
    """Equal for spellings of one level: "Yes" and "yes ", "1" and "1.0". Leading zeros count."""
    key = unguarded(folded(text))
    if len(key.encode()) > 2 and not key.endswith(".."):
        key = key.removesuffix(".")
    number = PLAIN_DECIMAL.fullmatch(key)
    return f"{number[1] or ''}{number[2]}.{number[3] or ''}".removesuffix(".") if number else key


def alias_key(text: str) -> str:
    """The same for 00666, 666 and 666.0."""
    return re.sub(r"^0+(?=\d+$)", "", level_key(text), flags=re.ASCII)


def number_readings(text: str) -> dict[str, float]:
    """The cell's value under each decimal mark that can read it. 12% is 0.12, and (5) is -5."""
    if len(text) > 2 and text[0] + text[-1] == "()":
        text = "-" + text[1:-1]
    sign = text[:1] if text[:1] in "+-" else ""
    text, currencies = CURRENCY.subn("", original := text.removeprefix(sign), count=1)
    if not sign and text[:1] in "+-":
        sign, text = text[:1], text[1:]
    digits = text if currencies else text.removesuffix("%").rstrip()
    readings = {}
    for mark, pattern in MAGNITUDES.items():
        parts = pattern.fullmatch(digits)
        if parts and (parts[1] or parts[3]):
            whole = parts[1].replace(parts[2] or " ", "")
            readings[mark] = float(f"{sign}{whole}.{parts[3] or ''}{parts[4] or ''}") / (1 if digits == text else 100)
    if "." in readings and any(currency in original for currency in POINT_CURRENCIES):
        readings[","] = readings["."]
    return readings


def is_formula(text: str) -> bool:
    """Whether a spreadsheet would run the text. It never runs a number such as -5, nor a lone sign."""
    plain = text.strip().translate(NARROW)
    is_signed = plain[:1] in ("-", "+", "‐", "‑", "‒", "–") and len(text) > 1 and not number_readings(plain)
    return text[:1] in ("\t", "\r") or plain.lstrip("\u200b\ufeff")[:1] in ("=", "@") or is_signed


def guarded(text: str) -> str:
    return "'" + text if is_formula(text) else text


def unguarded(text: str) -> str:
    """Undoes `guarded`, so that an exported table can be scored."""
    return re.sub(r"^'(?=[-=+@])", "", text)


def date_readings(text: str, rules: dict[str, Any]) -> dict[str, float] | None:
    """Seconds since 1970 in each order that gives a date. None if the cell is not of a form that the job knows."""
    parts = next(filter(None, (pattern.fullmatch(text) for pattern in DATES)), None)
    if not parts or int(parts[4] or 0) > (12 if parts[7] else 23):
        return None
    if (parts[8] or "").startswith("-") and not parts[6] and not re.search(r"\dT", text):
        return None  # 10:00-11:00 may be a period.
    hour = int(parts[4] or 0)
    if parts[7]:
        hour = hour % 12 + (12 if parts[7].upper() == "PM" else 0)
    time = hour * 3600 + int(parts[5] or 0) * 60 + float(parts[6] or 0)
    if parts[8] and rules.get("utc_offset") is not None:
        zone = re.sub(r"\D", "", parts[8]).ljust(4, "0")
        minutes = (int(zone[:2]) * 60 + int(zone[2:])) * (-1 if parts[8].startswith("-") else 1)
        time += (rules["utc_offset"] - minutes) * 60
    readings = {}
    last_short_year = rules.get("last_short_year", 2049)
    for order in ORDERS:
        letters = "ymd" if len(parts[1]) == 4 else order
        year, month, day = (parts[letters.index(letter) + 1] for letter in "ymd")
        full_year = last_short_year - (last_short_year - int(year)) % 100 if len(year) == 2 else int(year)
        try:
            start = datetime(full_year, int(month), int(day))
        except ValueError:
            continue
        if full_year >= 1000 and len(day) <= 2:
            is_date = rules.get("missing_until_year", 0) < full_year < rules.get("missing_from_year", 10_000)
            readings[order] = (start - datetime(1970, 1, 1)).total_seconds() + time if is_date else math.nan
    return readings


def format_evidence(text: str) -> list[str]:
    """What a cell shows of its column's decimal mark or date order."""
    if dates := date_readings(text, {}):
        return ["value"] if re.match(r"\d{4}", text) else ["value", *dates]
    numbers = number_readings(text) or number_readings(re.sub(r"^[<>]|[^\d.,]+$", "", text))  # Such as 1,5 kg.
    if not numbers:
        return ["label"] if re.search(r"\w", text) and folded(text) not in ("na", "n/a", "nan", "null") else []
    if len(numbers) == 1:
        return ["value", *numbers]
    return ["value"] if numbers["."] == numbers[","] else ["value", "ambiguous"]


def leaders(evidence: Evidence, choices: tuple[str, ...]) -> tuple[list[str], int]:
    """The choices that most cells allow, and by how many cells the best leads the next."""
    first, second, *_ = sorted((evidence[choice] for choice in choices), reverse=True)
    return [choice for choice in choices if evidence[choice] == first], first - second


def is_typed_number(cells: Any) -> bool:
    return bool(pa.types.is_integer(cells.type) or pa.types.is_floating(cells.type) or pa.types.is_decimal(cells.type))


def distinct_texts(cells: Any) -> tuple[list[str], Any]:
    """Each distinct spelling, and each row's place among them."""
    encoded = pc.dictionary_encode(cells.cast(pa.string()).fill_null(""))
    return encoded.dictionary.to_pylist(), encoded.indices.to_numpy()


def counted_texts(cells: Any) -> Iterator[tuple[str, int]]:
    texts, places = distinct_texts(cells)
    return zip((text.strip().translate(NARROW) for text in texts), np.bincount(places).tolist(), strict=True)


@dataclass(frozen=True)
class Input:
    """One entry of the metadata's `inputs`. It turns a column of any type into the tensor that the graph takes."""

    column: str
    name: str
    kind: str
    dtype: str
    gaps: frozenset[str]
    levels: frozenset[str]
    levels_by_key: dict[str, str]
    aliases: dict[str, Any]
    long_codes: bool
    rules: dict[str, Any]
    percent: dict[str, Any] | None
    choice: str | None
    """The decimal mark or the date order; None if it is unknown."""
    rescales: bool = False
    """Whether the table has percent signs that training had not, or the reverse, for numbers of the same size."""

    def read_level(self, text: str) -> tuple[str, str]:
        level = text if text in self.levels else self.levels_by_key.get(level_key(text))
        if level is not None:
            return level, ""
        if folded(text) in self.gaps and text not in ("Na", "Nan"):  # Sodium, and a name.
            return "", ""
        if (level := self.aliases.get(alias_key(text))) is not None:
            return level, ""
        if "\ufffd" in text:
            raise Refusal("is not in the encoding that --encoding names")
        if self.long_codes and ROUNDED_CODE.fullmatch(text):
            raise Refusal("is a rounded code")
        return text, f"{self.column}: rare or unseen level"

    def chosen(self, readings: dict[str, float], flag: str) -> float:
        if self.choice is None and len({repr(value) for value in readings.values()}) > 1:
            raise Refusal(f"can be read in several ways; give {flag}")
        return readings[self.choice] if self.choice in readings else next(iter(readings.values()))

    def read_date(self, text: str) -> float | None:
        readings = date_readings(text, self.rules)
        if readings and len(readings) < len(ORDERS) and self.choice not in readings:
            raise Refusal("does not fit the date order of the other cells; give --date-order")
        return self.chosen(readings, "--date-order") if readings else None

    def plain_number(self, text: str) -> float | None:
        readings = number_readings(text)
        both_marks = self.rules.get("both_marks", "differ")
        if len(readings) == 2 and both_marks != "differ":
            return (min if both_marks == "decimal" else max)(readings.values(), key=abs)
        return self.chosen(readings, "--decimal-mark") if readings else None

    def read_number(self, text: str) -> float | None:
        if self.long_codes and ROUNDED_CODE.fullmatch(text):
            raise Refusal("is a rounded code")
        if re.fullmatch(r"0\d+ ?[^\d.,:%]+", text):
            return None  # 007K is more likely a code.
        unit, clock = self.rules.get("unit"), self.rules.get("clock", "none")
        if clock != "none" and (parts := CLOCK.fullmatch(text)) and not (parts[3] and clock == "minutes"):
            return int(parts[1]) + int(parts[2]) / 60 + int(parts[3] or 0) / 3600
        if unit or clock != "none":
            text = text.removesuffix(unit or "").rstrip()
            return self.plain_number(text) if re.fullmatch(r"-?[\d.,]+", text) else None
        if self.rules.get("multipliers") and (parts := re.fullmatch(r"(.*\d)(K|k|M|B|bn)", text)):
            value = self.plain_number(parts[1])
            return None if value is None else value * MULTIPLIERS[parts[2]]
        value = self.plain_number(text)
        return value * self.percent_factor(text) if value is not None and self.rescales else value

    def percent_factor(self, text: str) -> float:
        """What the cell's value is multiplied by if it is read with the percent sign, or without, as in training."""
        if self.percent is None or CURRENCY.search(text.lstrip("+-")):
            return 1
        if self.percent["signs"]:
            return 0.01 if text[-1:].isdigit() else 1
        return 100 if text.endswith("%") else 1

    def percent_evidence(self, value: Any, factor: float) -> Any:
        """How much closer `factor` brings a value that is not 0 to the size of the training values."""
        assert self.percent is not None
        distance = np.log(np.abs(value) / self.percent["typical_size"])
        return np.abs(distance) - np.abs(distance + math.log(factor))

    def read_value(self, original: str) -> tuple[float, str]:
        text = original.translate(NARROW)
        if self.rules.get("zero_dashes") == "all" and text and not any(each.isalnum() for each in text):
            if text == "-":
                return 0, ""
        elif folded(original) in self.gaps:
            return math.nan, ""
        value = self.read_date(text) if self.kind == "date" else self.read_number(text)
        if value is None:
            value = self.aliases.get(alias_key(text))
        if value is not None and not math.isinf(value):
            return value, ""
        if value is not None or WORDS.fullmatch(text) or (self.kind == "date" and date_readings(text, {}) == {}):
            return math.nan, f"{self.column}: not a {self.kind}"
        raise Refusal("is a spelling that only TabScope itself can read")

    def read_text(self, text: str) -> tuple[Any, str, bool]:
        read: Callable[[str], tuple[Any, str]] = self.read_level if self.kind == "category" else self.read_value
        try:
            return *read(text.strip()), False
        except Refusal as refusal:
            return read("")[0], f"{self.column}: {REFUSED}, because “{text[:60]}” {refusal}", True

    def read(self, cells: Any) -> tuple[Any, Any, Any]:
        """The rows x 1 tensor, and for each row a warning or an empty string, and whether it is refused."""
        if self.kind == "number" and is_typed_number(cells):
            values = cells.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False)
            values = values * (self.percent_factor("1") if self.rescales else 1)
            warnings = np.where(np.isinf(values), f"{self.column}: not a number", "")
            refused = np.zeros(len(cells), dtype=bool)
        else:
            texts, places = distinct_texts(cells)
            read = np.array([self.read_text(text) for text in texts], dtype=object)
            values, warnings, refused = read.reshape(-1, 3)[places].T
        if self.kind != "category":
            # A huge number must not overflow into infinity, which is a gap.
            values, largest = values.astype(np.float64), np.finfo(self.dtype).max
            values = np.where(np.isfinite(values), values.clip(-largest, largest), np.nan).astype(self.dtype)
        return values.reshape(-1, 1), warnings, refused.astype(bool)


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
            gaps=gaps if entry["type"] == "category" else gaps_in_numbers,
            levels=frozenset(levels),
            levels_by_key={level_key(level): level for level in reversed(levels)},
            aliases=entry.get("aliases", {}),
            long_codes=entry.get("long_codes", False),
            rules=entry.get("rules", {}),
            percent=entry.get("percent"),
            choice=entry.get("decimal_mark") or entry.get("date_order"),
        )

    return [described_by(entry) for entry in json.loads(metadata["inputs"])]


@dataclass
class Survey:
    """What a table's cells show about how they are written. As in `predict`, that outranks the training table."""

    formats: dict[int, Evidence] = field(default_factory=dict)
    """By the column's place in the table."""
    percents: dict[int, float] = field(default_factory=dict)

    def add(self, columns: list[Any], inputs: dict[int, Input]) -> None:
        for place, cells in enumerate(columns):
            own = inputs.get(place)
            if pa.types.is_string(cells.type) or pa.types.is_large_string(cells.type):
                # The other columns only hint at the file's conventions, and a few rows are enough for that.
                is_value = own is not None and own.kind != "category"
                evidence = self.formats.setdefault(place, Counter())
                for text, rows in counted_texts(cells if is_value else cells[:200]):
                    evidence.update(dict.fromkeys(format_evidence(text), rows))
                    if own and (factor := own.percent_factor(text)) != 1:
                        readings = number_readings(text)
                        value = readings.get(own.choice or ".", next(iter(readings.values()), 0))
                        self.add_percents(place, own, np.full(rows, value), factor)
            elif own and is_typed_number(cells) and (factor := own.percent_factor("1")) != 1:
                values = cells.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False)
                self.add_percents(place, own, values, factor)

    def add_percents(self, place: int, own: Input, values: Any, factor: float) -> None:
        evidence = own.percent_evidence(values[np.isfinite(values) & (values != 0)], factor)
        self.percents[place] = self.percents.get(place, 0) + float(evidence.sum())

    def merge(self, other: dict[str, Any]) -> None:
        """From another Survey's fields, as JSON gives them."""
        for place, evidence in other["formats"].items():
            self.formats.setdefault(int(place), Counter()).update(evidence)
        for place, total in other["percents"].items():
            self.percents[int(place)] = self.percents.get(int(place), 0) + total

    def choice(self, place: int, own: Input, semicolons: bool) -> str | None:
        """The column's own decimal mark or date order if it proves one, or training's if nothing speaks against it."""
        choices = ORDERS if own.kind == "date" else (".", ",")
        evidence = self.formats.get(place, Counter())
        best, lead = leaders(evidence, choices)
        if min(evidence["."], evidence[","]) > lead / 10:
            return None  # The column has both marks.
        if lead >= max(2, evidence["ambiguous"] // 10):
            return best[0]
        others = [leaders(other, choices) for other in self.formats.values() if other["value"] >= other["label"]]
        shown = {other_best[0] for other_best, other_lead in others if other_lead > 0}
        if semicolons and own.kind == "number":
            shown = shown or {","}
        return own.choice if own.choice in best and shown <= {own.choice} else None

    def settled(self, place: int, own: Input, flags: dict[str, str | None], semicolons: bool) -> Input:
        if own.kind == "category":
            return own
        rescales = own.percent is not None and self.percents.get(place, 0) > own.percent["evidence_needed"]
        return replace(own, choice=flags[own.kind] or self.choice(place, own, semicolons), rescales=rescales)


def survey_table(table: Any, inputs: dict[int, Input]) -> Survey:
    def survey_partition(batches: Iterator[Any]) -> Iterator[Any]:
        part = Survey()
        for batch in batches:
            if batch.num_rows > 0:
                part.add(batch.columns, inputs)
        yield pa.RecordBatch.from_pydict({"survey": [json.dumps(vars(part))]})

    survey = Survey()
    if any(each.kind != "category" for each in inputs.values()):
        for row in table.mapInArrow(survey_partition, "survey string").collect():
            survey.merge(json.loads(row.survey))
    return survey


def open_session(model: bytes) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Spark runs a task on each core.
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def score_batch(session: Any, inputs: list[Input], cells: list[Any]) -> list[Any]:
    """The columns that `added_fields` describes."""
    read = [each.read(column) for each, column in zip(inputs, cells, strict=True)]
    tensors, warnings, refusals = zip(*read, strict=True)
    refused = np.any(refusals, axis=0)
    prediction, *matrices = session.run(None, {each.name: tensor for each, tensor in zip(inputs, tensors, strict=True)})
    numbers = [pa.array(column.astype(np.float64), mask=refused) for matrix in matrices for column in matrix.T]
    joined = ["; ".join(filter(None, row)) for row in zip(*warnings, strict=True)]
    prediction_type = pa.string() if prediction.dtype == object else pa.float64()
    return [pa.array(prediction, prediction_type, mask=refused), *numbers, pa.array(joined, pa.string())]


def guard_column(cells: Any) -> Any:
    """Puts an apostrophe before each text that a spreadsheet would run as a formula."""
    if not pa.types.is_string(cells.type):
        return cells
    encoded = pc.dictionary_encode(cells)
    texts = [text if text[:1].isalnum() else guarded(text) for text in encoded.dictionary.to_pylist()]
    return pa.array(texts, pa.string()).take(encoded.indices)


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


def distinct_names(header: list[str | None]) -> list[str]:
    """As TabScope names columns: an empty name becomes "column 1", and a repeated "a" becomes "a (2)"."""
    names = [re.sub(r" ?[\r\n]+", " ", unguarded((name or "").removeprefix("\ufeff").strip())) for name in header]
    taken = set(names)
    uses: Counter[str] = Counter()
    for index, name in enumerate(names):
        uses[name] += 1
        if name and uses[name] == 1:
            continue
        stem, copy = (name, uses[name] - 1) if name else (f"column {index + 1}", 1)
        names[index] = stem
        while names[index] in taken:
            copy += 1
            names[index] = f"{stem} ({copy})"
        taken.add(names[index])
    return names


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


def score(
    table: Any,
    model: bytes,
    decimal_mark: str | None = None,
    date_order: str | None = None,
    *,
    semicolons: bool = False,
    guard: bool = False,
    refusals: Any = None,
) -> Any:
    """The DataFrame `table`, with the model's predictions after its own columns.

    `guard` escapes formulas, for CSV. `refusals` is a Spark accumulator that counts the rows without a prediction.
    """
    session = open_session(model)
    metadata = session.get_modelmeta().custom_metadata_map
    if metadata.get("tabscope_metadata") not in METADATA_VERSIONS:
        raise SystemExit("The model was not exported by this version of TabScope or an earlier one. Export it again.")
    trained = read_inputs(metadata)
    places = find_columns(trained, table.columns)
    # Spark reads dots and backticks in a name as syntax.
    plain = table.toDF(*(f"_{index}" for index in range(len(table.columns))))
    survey = survey_table(plain, dict(zip(places, trained, strict=True)))
    flags = {"number": decimal_mark, "date": date_order}
    inputs = [survey.settled(place, each, flags, semicolons) for place, each in zip(places, trained, strict=True)]

    added = added_fields(session, metadata, inputs)
    added_names = [each.name for each in added]
    schema = StructType([*plain.schema.fields, *added])
    schema_names = schema.names
    shipped = table.sparkSession.sparkContext.broadcast(model)

    def score_partition(batches: Iterator[Any]) -> Iterator[Any]:
        own_session = open_session(shipped.value)
        for batch in batches:
            if batch.num_rows > 0:
                scored = score_batch(own_session, inputs, [batch.column(place) for place in places])
                if refusals is not None:
                    refusals.add(scored[0].null_count)
                columns = [*batch.columns, *scored]
                yield pa.RecordBatch.from_arrays(list(map(guard_column, columns)) if guard else columns, schema_names)

    names = [*without_clashes(table.columns, added_names), *added_names]
    return plain.mapInArrow(score_partition, schema).toDF(*(map(guarded, names) if guard else names))


def format_of(path: str, chosen: str | None) -> str:
    return chosen or ("csv" if re.search(r"\.(csv|tsv|txt)(\.\w+)?/*$", path, re.IGNORECASE) else "parquet")


def read_csv(spark: Any, arguments: argparse.Namespace) -> Any:
    """All as text, so that 007 keeps its zeros. A row that does not fit the header stops the job."""
    # What Windows calls Shift-JIS has more characters than the standard's.
    is_japanese = re.sub("[-_]", "", arguments.encoding.lower()) in ("shiftjis", "sjis", "cp932")
    options = {
        "escape": '"',
        "sep": arguments.delimiter,
        "encoding": "windows-31j" if is_japanese else arguments.encoding,
        # Spark can split a file into lines only if a line break is one byte.
        "multiLine": arguments.multiline or arguments.encoding.lower().startswith(("utf-16", "utf-32")),
        "mode": "FAILFAST",
    }

    def header_of(path: str) -> list[str | None]:
        return list(spark.read.options(**options).csv(path).first() or [])

    table = spark.read.options(**options, header=True, enforceSchema=False).csv(arguments.table)
    files = [unquote(path) for path in table.inputFiles()]
    header = next(filter(None, map(header_of, files)), [])
    if header != table.columns:
        # Spark has renamed empty or repeated names, and would then find that they differ from the header's.
        if any(header_of(path) not in (header, []) for path in files[1:]):
            raise SystemExit(f"The files of {arguments.table} do not all have the same header.")
        table = spark.read.options(**options, header=True).csv(arguments.table)
    return table.toDF(*distinct_names(header))


def run_job(spark: Any, arguments: argparse.Namespace, model: bytes) -> None:
    reads_csv = format_of(arguments.table, arguments.format) == "csv"
    writes_csv = format_of(arguments.out, arguments.out_format) == "csv"
    guard = writes_csv and not arguments.raw
    refusals = spark.sparkContext.accumulator(0)
    writer = score(
        read_csv(spark, arguments) if reads_csv else spark.read.parquet(arguments.table),
        model,
        arguments.decimal_mark,
        arguments.date_order,
        semicolons=reads_csv and arguments.delimiter == ";",
        guard=guard,
        refusals=refusals,
    ).write
    if writes_csv:
        # With every cell in quotes, a spreadsheet that splits on another delimiter finds no formula after it.
        writer = writer.options(header=True, escape='"', sep=arguments.delimiter, quoteAll=guard)
        writer.options(ignoreLeadingWhiteSpace=False, ignoreTrailingWhiteSpace=False).csv(arguments.out)
    else:
        writer.parquet(arguments.out)
    if refusals.value > 0:
        print(f"Rows without a prediction: {refusals.value}. The column “warning” says why.", file=sys.stderr)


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
    parser.add_argument("--decimal-mark", choices=[".", ","], help="default: as the table shows, or as in training")
    parser.add_argument("--date-order", choices=ORDERS, help="default: as the table shows, or as in training")
    parser.add_argument("--raw", action="store_true", help="in CSV, do not escape text that a spreadsheet would run")
    arguments = parser.parse_args()
    try:
        model = arguments.model.read_bytes()
        open_session(model)
    except Exception as error:  # ONNX Runtime's errors have no base class of their own.
        raise SystemExit(f"{arguments.model} cannot be read as an ONNX model: {error}") from None

    builder = SparkSession.builder.appName("TabScope scoring")
    builder.config("spark.sql.caseSensitive", "true")  # A table may have both "Age" and "age".
    builder.config("spark.sql.legacy.javaCharsets", "true")  # Otherwise Spark knows only Unicode and Latin-1.
    spark = builder.getOrCreate()
    try:
        run_job(spark, arguments, model)
    except AnalysisException as error:
        raise SystemExit(str(error)) from None
    finally:
        spark.stop()


if __name__ == "__main__":
    main()
