"""A small table with every kind of column, under names that are hard on a graph or a query."""

import csv
import random
from datetime import datetime, timedelta
from pathlib import Path

Row = dict[str, str]

TARGETS = ["label", "grade", "price"]
LEVELS = ["red", "緑", 'say "hi", twice', "=1+1", "007", "2.5"]


def make_rows(count: int, seed: int) -> list[Row]:
    draw = random.Random(seed)

    def with_gaps(cell: str) -> str:
        return "" if draw.random() < 0.1 else cell

    rows = []
    for index in range(count):
        x, z, level = draw.gauss(0, 1), draw.lognormvariate(0, 1), draw.randrange(len(LEVELS))
        when = datetime(1965, 1, 1) + timedelta(seconds=draw.randrange(2_000_000_000))
        ticks = draw.randrange(1000)
        signal = (
            x + (level % 3 - 1) * min(z, 2) + (when.month > 6) + (when.weekday() > 4) - when.hour / 12 + ticks / 999
        )
        rows.append(
            {
                "年齢 (歳)": with_gaps(f"{x:.2f}"),
                "prediction": repr(z),
                "prediction_input": str(draw.randrange(4)),
                "probabilities": with_gaps(LEVELS[level]),
                "mask": f"rare {index}" if index < 3 else draw.choice(["north", "south"]),
                "/1": with_gaps(when.isoformat(sep=" ")),
                "a.b `c`": when.date().isoformat(),
                "serial": f"{1_700_000_000 + ticks / 8:.3f}",
                # A float can tell these apart, but is off by up to a quarter of their step.
                "longitude": f"{-122 - ticks % 40 / 50_000:.5f}",
                "label": "yes" if signal > 0.3 else "no",
                "grade": "100" if signal > 1 else "15" if signal > 0 else "5",
                "price": f"{1e9 + signal:.4f}",
            }
        )
    return rows


def make_odd_rows() -> list[Row]:
    """Rows with a cell that training never saw the like of."""
    numbers = ["", "inf", "-inf", "1e30", "-1e30", "1e-30", "0"]
    labels = ["", "unseen", "rare 1", "NA", "?", "null", "NaN"]
    dates = ["", "1000-01-01", "1900-02-28 23:59:59", "1900-03-01", "1969-12-31 23:59:59", "2000-02-29", "9999-12-31"]
    odd = {name: numbers for name in ["年齢 (歳)", "prediction", "prediction_input", "serial"]}
    odd["longitude"] = ["", "-122.00001"]
    odd |= {"probabilities": labels, "mask": labels, "/1": dates, "a.b `c`": dates}
    changes = [{name: cell} for name, cells in odd.items() for cell in cells] + [dict.fromkeys(odd, "")]
    return [row | change for row, change in zip(make_rows(len(changes), 3), changes, strict=True)]


def write_csv(path: Path, rows: list[Row], delimiter: str = ",") -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return path


def column_flags(target: str, inputs: list[str] | None = None) -> list[str]:
    """For `train`. By default all but the targets are inputs."""
    names = [name for name in make_rows(1, 0)[0] if name != target]
    used = inputs or [name for name in names if name not in TARGETS]
    return ["--target", target, *(word for name in names for word in ("--use" if name in used else "--ignore", name))]


def set_flags(settings: str) -> list[str]:
    """From "key=value key=value", for a quick run."""
    return [word for setting in f"members=2 epochs=8 batch_size=32 {settings}".split() for word in ("--set", setting)]
