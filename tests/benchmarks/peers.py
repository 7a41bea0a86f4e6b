"""The peers' side of the benchmarks. Each function raises ImportError if its peer is not installed."""

import importlib
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Action = Callable[[], object]


@dataclass(frozen=True)
class Shape:
    """As in model_benchmark.cpp. No classes means regression."""

    columns: int
    classes: int
    batch: int
    width: int = 0
    steps: int = 0
    virtual_batch: int = 0
    layers: int = 0
    trees: int = 0


def seconds(action: Action, at_least: float = 2.0) -> float:
    """The mean time of a call, after one call to warm up."""
    action()
    start, calls = time.perf_counter(), 0
    while calls == 0 or time.perf_counter() - start < at_least:
        action()
        calls += 1
    return (time.perf_counter() - start) / calls


def _batch(shape: Shape, rows: int) -> tuple[Any, Any]:
    torch = importlib.import_module("torch")
    inputs = torch.randn(rows, shape.columns)
    score = inputs[:, 0] * inputs[:, 1]
    return inputs, ((shape.classes - 0.01) * score.sigmoid()).long() if shape.classes else score[:, None]


def _loss(shape: Shape, outputs: Any, targets: Any) -> Any:
    functional = importlib.import_module("torch").nn.functional
    return (functional.cross_entropy if shape.classes else functional.mse_loss)(outputs, targets)


def _predicting(model: Any, inputs: Any) -> Action:
    def predict() -> object:
        with importlib.import_module("torch").no_grad():
            return model.eval()(inputs)

    return predict


def tabnet(shape: Shape) -> tuple[Action, Action]:
    """A training step and the prediction of one batch, by pytorch-tabnet's network, without its data loader."""
    torch = importlib.import_module("torch")
    model = importlib.import_module("pytorch_tabnet.tab_network").TabNet(
        shape.columns,
        shape.classes,
        n_d=shape.width,
        n_a=shape.width,
        n_steps=shape.steps,
        virtual_batch_size=shape.virtual_batch,
        group_attention_matrix=torch.eye(shape.columns),
    )
    optimiser = torch.optim.Adam(model.parameters(), lr=0.02)
    inputs, targets = _batch(shape, shape.batch)

    def step() -> None:
        optimiser.zero_grad()
        outputs, negative_entropy = model.train()(inputs)
        (_loss(shape, outputs, targets) - 0.001 * negative_entropy).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()

    return step, _predicting(model, inputs)


def node(shape: Shape) -> tuple[Action, Action]:
    """The same by Qwicen/node, whose package is called `lib`. Adam stands in for its quasi-hyperbolic Adam."""
    torch = importlib.import_module("torch")
    layers = importlib.import_module("lib.arch")
    maps = importlib.import_module("lib.nn_utils")
    model = layers.DenseBlock(
        shape.columns,
        shape.trees,
        shape.layers,
        tree_dim=max(shape.classes, 1),
        depth=6,
        flatten_output=False,
        choice_function=maps.entmax15,
        bin_function=maps.entmoid15,
    )
    with torch.no_grad():
        model(_batch(shape, 1000)[0])
    optimiser = torch.optim.Adam(model.parameters(), lr=0.001)
    inputs, targets = _batch(shape, shape.batch)

    def step() -> None:
        optimiser.zero_grad()
        _loss(shape, model.train()(inputs).mean(dim=1), targets).backward()
        optimiser.step()

    return step, _predicting(model, inputs)


class CatBoost:
    """CatBoost at its defaults, fitted to a folder's train.csv. `table` is an entry of suite.json."""

    def __init__(self, folder: Path, table: dict[str, Any], threads: int) -> None:
        self.library = importlib.import_module("catboost")
        self.pandas = importlib.import_module("pandas")
        self.table = table
        self.threads = threads
        kind = self.library.CatBoostRegressor if table["task"] == "regression" else self.library.CatBoostClassifier
        start = time.perf_counter()
        rows = self._pool(self.pandas.read_csv(folder / "train.csv"))
        self.model = kind(thread_count=threads, verbose=False, allow_writing_files=False).fit(rows)
        self.training_seconds = time.perf_counter() - start

    def _pool(self, frame: Any) -> Any:
        inputs = frame.drop(columns=[self.table["target"], *self.table["ignore"]])
        categories = list(inputs.select_dtypes(exclude="number"))
        inputs[categories] = inputs[categories].fillna("").astype(str)
        return self.library.Pool(inputs, frame[self.table["target"]], cat_features=categories)

    def score_file(self, source: Path, out: Path) -> None:
        """Writes the table with each class's probability, as `predict` does."""
        frame = self.pandas.read_csv(source)
        probabilities = self.model.predict_proba(self._pool(frame), thread_count=self.threads)
        frame["prediction"] = self.model.classes_[probabilities.argmax(axis=1)]
        frame[[f"probability_{label}" for label in self.model.classes_]] = probabilities.astype("float32")
        frame.to_csv(out, index=False)

    def explain_file(self, source: Path, out: Path) -> None:
        rows = self._pool(self.pandas.read_csv(source))
        values = self.model.get_feature_importance(rows, type="ShapValues", thread_count=self.threads)
        self.pandas.DataFrame(values.reshape(len(values), -1)).to_csv(out, index=False)


def catboost_rate(shape: Shape, threads: int) -> float:
    """Rows a second in prediction by as many oblivious trees of depth 6 as a NODE of this shape has."""
    library = importlib.import_module("catboost")
    inputs = importlib.import_module("numpy").random.default_rng(0).normal(size=(32768, shape.columns))
    rows = library.Pool(inputs, inputs[:, 0] * inputs[:, 1])
    model = library.CatBoostRegressor(
        iterations=shape.layers * shape.trees, depth=6, thread_count=threads, verbose=False, allow_writing_files=False
    ).fit(rows)
    return len(inputs) / seconds(lambda: model.predict(rows, thread_count=threads), 1)
