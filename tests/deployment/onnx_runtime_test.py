"""ONNX Runtime against `predict`, for every option that changes inference."""

import contextlib
import json
import tempfile
import unicodedata
import unittest
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import numpy as np
from awkward_table import column_flags, make_odd_rows, make_rows, set_flags, write_csv
from command_line import run
from onnx_agreement import Exported, largest_difference, measure, read_rows

TOLERANCE = 1e-4
SOURCES = Path(__file__).resolve().parents[2]

TABNET_CASES = [
    ("label", "mask_type=entmax scaling=robust"),
    ("grade", "mask_type=sparsemax scaling=quantile encoding_width=3 knots=2 n_steps=5 gamma=1"),
    ("price", "scaling=standard input_norm=true knots=0 encoding_width=1 output_bias=false members=1"),
    ("price", "n_shared=0 n_independent=2 knots=0 encoding_width=2 attention_scale=3"),
    ("grade", "n_shared=1 n_independent=0 n_steps=1 knots=200 encoding_width=16"),
    # With a single unit, many rows have no decision at all.
    ("label", "n_d=1 n_a=1 n_steps=2 mask_type=sparsemax"),
]
NODE_CASES = [
    ("label", "choice=entmax15 trees=300 depth=6 scaling=robust"),
    ("grade", "choice=sparsemax trees=17 depth=1 scaling=standard output_bias=false"),
    ("price", "choice=softmax trees=8 depth=3 scaling=quantile knots=0 encoding_width=1 members=1"),
    ("label", "choice=gumbel trees=8 depth=4 layers=2"),
    ("grade", "choice=entmax alpha=1.02 trees=8 depth=2"),
    ("price", "choice=entmax alpha=1.3 trees=8 depth=3 layers=2 tree_dim=2"),
    ("label", "choice=entmax alpha=1.9 trees=8 depth=3"),
    ("grade", "trees=40 depth=8 layers=2 tree_dim=4 response_deviation=1 output_scale=4 epochs=2"),
    ("price", "trees=5 depth=3 layers=4 tree_dim=3 max_inputs=38 encoding_width=2 response_deviation=1"),
    ("label", "trees=1 depth=10 layers=2 max_inputs=1 output_scale=2"),
]


class OnnxRuntimeTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.training = write_csv(self.folder / "training.csv", make_rows(400, 1))
        self.rows = make_rows(500, 2) + make_odd_rows()
        self.table = write_csv(self.folder / "new.csv", self.rows)
        self.model = self.folder / "model.tsmodel"

    def train(self, *flags: object) -> None:
        run("train", self.training, "--out", self.model, "--test-share", 0, *flags)

    def check(self, name: str, mask: bool) -> None:
        found = measure(self.model, self.table, mask)
        print(f"{name}: {found}")
        self.assertLess(found.error, TOLERANCE)
        self.assertEqual(found.other_classes, 0)
        if found.mask_error is not None:
            self.assertLess(found.mask_error, TOLERANCE)

    def test_options(self) -> None:
        for kind, cases in (("tabnet", TABNET_CASES), ("node", NODE_CASES)):
            for target, settings in cases:
                with self.subTest(kind=kind, settings=settings):
                    self.train("--model", kind, *column_flags(target), *set_flags(settings))
                    self.check(f"{kind} {target} {settings}", mask=kind == "tabnet")

    def test_models_in_place_of_the_network(self) -> None:
        for target, model in (("label", "xgboost"), ("grade", "xgboost"), ("price", "blend"), ("grade", "linear")):
            with self.subTest(target=target, model=model):
                self.train("--export", model, *column_flags(target), *set_flags("scaling=standard"))
                self.check(f"{model} {target}", mask=False)

    def test_losses_and_monotone_columns(self) -> None:
        chance = np.random.default_rng(0)
        rows = [{"a": a, "b": b, "claim": round(np.exp(a + b), 2)} for a, b in chance.normal(size=(400, 2)).round(3)]
        self.training = self.table = write_csv(self.folder / "claims.csv", rows)
        for loss in ("absolute", "log", "poisson", "tweedie"):
            with self.subTest(loss=loss):
                flags = ["--model", "node", "--monotone", "a=up", "--loss", loss, *set_flags("trees=16 depth=3")]
                self.train("--target", "claim", *flags)
                self.check(loss, mask=False)

    def test_several_targets(self) -> None:
        self.train(*column_flags("label"), "--also-target", "price", "--also-target", "grade", *set_flags(""))
        self.check("the first of three targets", mask=True)
        exported = Exported(self.model)
        outputs = exported.score(read_rows(self.table.read_text(encoding="utf-8-sig")))
        expected = read_rows(run("predict", self.model, self.table, "--out", "-", "--raw"))
        prices = [float(row["price_prediction"]) for row in expected]
        self.assertLess(largest_difference(outputs["price_prediction"], prices) / np.std(prices), TOLERANCE)
        classes = json.loads(exported.metadata["other_targets"])[1]["classes"]
        probabilities = [[row[f"grade_probability_{label}"] for label in classes] for row in expected]
        self.assertLess(largest_difference(outputs["grade_probabilities"], probabilities), TOLERANCE)
        self.assertEqual(list(outputs["grade_prediction"]), [row["grade_prediction"] for row in expected])

    def test_lone_columns(self) -> None:
        for kind in ("tabnet", "node"):
            for column in ("probabilities", "prediction", "/1"):
                with self.subTest(kind=kind, column=column):
                    self.train("--model", kind, "--preset", "fast", *column_flags("label", [column]), *set_flags(""))
                    self.check(f"{kind} on {column}", mask=kind == "tabnet")

    def test_many_levels_and_long_cycles(self) -> None:
        def rows(count: int, seed: int) -> list[dict[str, str]]:
            shops = np.random.default_rng(seed).geometric(0.03, count)
            plain = make_rows(count, seed)
            return [
                {"shop_id": str(shop) if shop % 20 else "", "when": row["/1"], "grade": row["grade"]}
                for shop, row in zip(shops, plain, strict=True)
            ]

        write_csv(self.training, rows(4000, 1))
        write_csv(self.table, rows(500, 2))
        self.train("--target", "grade", "--task", "classification", *set_flags("epochs=2"))
        self.check("many levels", mask=True)

    def test_pairs_of_levels(self) -> None:
        def rows(count: int, seed: int, shops: int) -> list[dict[str, str]]:
            chance = np.random.default_rng(seed)
            return [
                {"kind": ["", "a", "b"][kind], "shop": f"s{shop}", "grade": "xyz"[(shop + kind) % 3]}
                for shop, kind in zip(chance.integers(shops, size=count), chance.integers(3, size=count), strict=True)
            ]

        write_csv(self.training, rows(1500, 1, 60))
        write_csv(self.table, rows(500, 2, 70))
        self.train("--target", "grade", "--undo", "copies", *set_flags("epochs=2"))
        self.assertIn(b'"keys"', self.model.read_bytes())
        self.check("pairs of levels", mask=True)

    def test_chosen_among_candidates(self) -> None:
        self.train("--preset", "best", *column_flags("grade"), *set_flags("epochs=2"))
        self.check("best", mask=True)

    def test_readable(self) -> None:
        # The kind decides which number counts, and for the last kind its sign does, so the plan branches on both.
        chance = np.random.default_rng(0)
        rows = []
        for a, b, c, sign in chance.normal(size=(3000, 4)).round(3):
            kind = chance.choice(["p", "q", "r"])
            price = (c if kind != "r" else a if sign < 0 else b) + round(chance.normal(0, 0.3), 3)
            rows.append({"kind": kind, "a": a, "b": b, "c": c, "sign": sign, "price": price})
        self.training = write_csv(self.folder / "regimes.csv", rows)
        self.table = write_csv(self.folder / "new-regimes.csv", rows[:300])
        settings = ["--set", "members=2", "--set", "validation_share=0", "--set", "read_cost=1"]
        self.train("--preset", "readable", "--target", "price", *settings)
        segments = json.loads(run("segments", self.model, self.table, "--json"))["segments"]
        self.assertGreater(len(segments), 2)
        self.check("readable", mask=True)

    def test_pretrained(self) -> None:
        encoder = self.folder / "encoder.tsencoder"
        run("pretrain", self.training, "--out", encoder, *column_flags("label"), "--set", "epochs=3")
        self.train("--pretrained", encoder, *column_flags("label"), *set_flags(""))
        self.check("pretrained", mask=True)

    def test_saved_threshold(self) -> None:
        self.train("--threshold", 0.8, *column_flags("label"), *set_flags(""))
        self.check("threshold", mask=False)
        outputs = Exported(self.model).score(self.rows)
        chances = outputs["probabilities"][:, 1]
        self.assertTrue(np.any((chances > 0.5) & (chances < 0.8)))
        self.assertEqual(list(outputs["prediction"] == "yes"), list(chances >= 0.8))

    def test_only_fine_columns_need_doubles(self) -> None:
        self.train(*column_flags("label"), *set_flags("epochs=1"))
        inputs = Exported(self.model).session.get_inputs()
        self.assertEqual([each.name for each in inputs if each.type == "tensor(double)"], ["/1", "a.b `c`", "serial"])

    def test_other_spellings_of_levels(self) -> None:
        def rows(lifts: list[str], branches: list[str], towns: list[str]) -> list[dict[str, str]]:
            return [
                {"lift": lifts[at % 2], "branch": branches[at % 3], "town": towns[at % 5], "y": str(at % 30)}
                for at in range(120)
            ]

        towns = ["Kraków", "Genève", "Málaga", "Oslo", "Bern"]
        write_csv(self.training, rows(["True", "False"], ["00666", "01234", "0871940634248"], towns))
        self.train("--target", "y", *set_flags(""))
        respelled = [unicodedata.normalize("NFD", town.upper()) for town in towns]
        write_csv(self.table, rows(["1", "FALSE"], ["666", "1234.0", "8.71941E+11"], respelled))
        self.check("spellings", mask=False)

    def run_example_of_the_manual(self) -> Any:
        code = (SOURCES / "docs/guides/onnx.md").read_text("utf-8").split("```python\n")[1].split("```")[0]
        run("export", self.model, "--out", self.folder / "churn.onnx")
        names: dict[str, Any] = {}
        with contextlib.chdir(self.folder):
            exec(code, names)
        return names["probabilities"]

    def test_example_of_the_manual(self) -> None:
        def day_first(rows: list[dict[str, str]]) -> list[dict[str, str]]:
            return [row | {"a.b `c`": f"{datetime.fromisoformat(row['a.b `c`']):%d/%m/%Y}"} for row in rows]

        training = [row | {"/1": row["/1"] and row["/1"] + "+09:00"} for row in day_first(make_rows(400, 1))]
        write_csv(self.training, training)
        self.train(*column_flags("label"), *set_flags(""))
        in_utc = datetime(2001, 2, 3, 20, 30, tzinfo=UTC).isoformat()
        rows = [row | {"a.b `c`": "01/12/1999", "/1": in_utc} for row in make_rows(50, 2)]
        write_csv(self.table, rows)
        expected = read_rows(run("predict", self.model, self.table, "--out", "-"))
        chances = self.run_example_of_the_manual()[:, 1]
        self.assertLess(largest_difference(chances, [row["probability_yes"] for row in expected]), TOLERANCE)
        for name, cell in (("prediction", "45%"), ("prediction", "2 kg"), ("/1", "45099"), ("mask", "north.")):
            write_csv(self.table, [rows[0] | {name: cell}])
            with self.subTest(cell=cell), self.assertRaises(ValueError):
                self.run_example_of_the_manual()

    def test_a_model_of_version_1(self) -> None:
        saved = SOURCES / "tests/fixtures/saved/version-1"
        self.model, self.table = saved / "tabnet.tsmodel", saved / "table.csv"
        self.check("version 1", mask=True)

    def test_any_number_of_rows(self) -> None:
        self.train(*column_flags("grade"), *set_flags(""))
        exported = Exported(self.model, mask=True)
        self.assertEqual(json.loads(exported.metadata["classes"]), ["5", "15", "100"])
        whole = exported.score(self.rows)
        for count in (0, 1, 2, 256, 257, 513):
            part = exported.score(self.rows[:count])
            self.assertEqual(list(part["prediction"]), list(whole["prediction"][:count]))
            for name in ("probabilities", "mask"):
                np.testing.assert_allclose(part[name], whole[name][:count], rtol=0, atol=1e-5, strict=True)


if __name__ == "__main__":
    unittest.main()
