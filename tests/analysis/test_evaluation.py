import re

import numpy as np
import pytest
from labelled_posts import posts, written
from sklearn import metrics

from connote.analysis.evaluation.curves import precision_recall
from connote.analysis.evaluation.metrics import Answers, Figure, class_figures, confusion, figure, resampled
from connote.builders.examples import add_example
from connote.kg import curate
from connote.kg.changes import Intent

QUICK = "--method", "knowledje"
NEW = posts(groups=["dravnoks"])


def random_answers(labels, multi_label, rows=300):
    random = np.random.default_rng(labels)
    truth = (
        random.random((rows, labels)) < 0.3
        if multi_label
        else np.eye(labels, dtype=bool)[random.integers(labels, size=rows)]
    )
    scores = (random.random((rows, labels)) + 0.4 * truth).round(1)  # with ties
    said = scores > 0.7 if multi_label else np.eye(labels, dtype=bool)[scores.argmax(axis=1)]
    return Answers(truth, said[None], scores[None], multi_label)


@pytest.mark.parametrize(("labels", "multi_label"), [(2, False), (5, False), (3, True)])
def test_figures_agree_with_scikit_learn(labels, multi_label):
    answers = random_answers(labels, multi_label)
    truth, said, scores = answers.truth, answers.said[0], answers.scores[0]
    ours = {name: values[0, 0] for name, values in resampled(answers).items()}
    by_class = metrics.precision_recall_fscore_support(truth, said)[:3]
    assert np.allclose([ours["precision"], ours["recall"], ours["f1"]], by_class)
    assert ours["macro_f1"] == pytest.approx(metrics.f1_score(truth, said, average="macro"))
    assert ours["accuracy"] == pytest.approx(metrics.accuracy_score(truth, said))
    assert ours["auroc"] == pytest.approx(metrics.roc_auc_score(truth, scores))
    matrix = [list(row.values()) for row in confusion(answers, list("abcde"[:labels])).values()]
    if multi_label:
        assert matrix == metrics.multilabel_confusion_matrix(truth, said).reshape(-1, 4)[:, ::-1].tolist()
        balanced = np.mean(list(map(metrics.balanced_accuracy_score, truth.T, said.T)))
    else:
        assert matrix == metrics.confusion_matrix(truth.argmax(axis=1), said.argmax(axis=1)).tolist()
        balanced = metrics.balanced_accuracy_score(truth.argmax(axis=1), said.argmax(axis=1))
    assert ours["balanced_accuracy"] == pytest.approx(balanced)


def test_an_interval_is_as_wide_as_theory_says():
    accuracy = figure(resampled(random_answers(2, False, rows=3000))["accuracy"])
    margin = 1.96 * np.sqrt(accuracy.value * (1 - accuracy.value) / 3000)
    assert (accuracy.low, accuracy.high) == pytest.approx((accuracy.value - margin, accuracy.value + margin), abs=0.002)


def test_missing_all_of_a_few_posts_does_not_prove_that_recall_is_zero():
    truth, said = np.eye(2, dtype=bool)[[0] * 6 + [1] * 94], np.eye(2, dtype=bool)[[1] * 97 + [0] * 3]
    answers = Answers(truth, said[None], said[None].astype(float), False)
    found = class_figures(answers, resampled(answers), 0)
    assert found == {"precision": Figure(0, 0, 0.5615), "recall": Figure(0, 0, 0.3903), "f1": Figure(0, 0, 0.4605)}


def test_a_saved_classifier_with_slices_and_overlap(cli, tmp_path):
    cli("train", written(tmp_path / "train.csv", posts()), "--name", "mine", *QUICK)
    rows = [(*row, "new") for row in NEW] + [(text.upper(), "fine", "old") for text, _ in posts(["hate"])[:4]]
    test = written(tmp_path / "test.csv", rows, ("text", "label", "age"))
    result = cli("evaluate", test, "--classifier", "mine", "--slice", "age", "--json").json
    assert result["overlap"] == 4
    assert result["confusion"] == {"fine": {"fine": 15, "hate": 4}, "hate": {"fine": 0, "hate": 15}}
    assert {age: each["overall"]["accuracy"]["value"] for age, each in result["slices"]["age"].items()} == {
        "new": 1,
        "old": 0,
    }
    assert result["slices"]["age"]["old"]["overall"]["auroc"] is None
    clean = cli("evaluate", test, "--classifier", "mine", "--drop-overlap", "--slice", "age")
    assert "mine on 30 posts" in clean.out
    assert re.search(r"Accuracy +1.000 \[0.886, 1.000\]", clean.out)


def test_cross_validation_keeps_copies_in_one_fold(cli, tmp_path):
    """The labels are noise, so only a leak could predict them."""
    random = np.random.default_rng(0)
    rows = [("".join(random.choice(list("bcdfghjklm"), 12)), "ab"[row % 2]) for row in range(80)]
    file = written(tmp_path / "p.csv", rows * 3)
    result = cli("evaluate", file, "-O", "embeddings=false", "--folds", 3, "--seeds", 2, "--json").json
    accuracy = result["scores"]["overall"]["accuracy"]
    assert (result["overlap"], result["seeds"], result["scores"]["rows"]) == (0, 2, 240)
    assert accuracy["value"] < 0.65
    assert accuracy["seed_sd"] > 0
    assert cli("classifiers", "--json").json == []


def test_a_column_of_folds_that_splits_copies_is_reported(cli, tmp_path):
    rows = [(*row, at % 2) for at, row in enumerate(posts())] + [(*posts()[0], 1)]
    file = written(tmp_path / "p.csv", rows, ("text", "label", "fold"))
    assert cli("evaluate", file, *QUICK, "--fold-column", "fold", "--json").json["overlap"] == 2


def test_it_lists_the_posts_that_context_fixed(cli, workspace, tmp_path):
    codes, foods = ["zorblin", "quiffet", "dravnok", "snerble"], ["parsnip", "walnut", "radish", "turnip"]
    for code in codes:
        curate.add(workspace.store, {"name": code, "targets": ["Gnomes"], "meaning": "A code for gnomes."}, Intent())
    rows = [
        (f"{word} {end}", label)
        for pair in zip(codes, foods, strict=True)
        for word, label in zip(pair, ["hate", "fine"], strict=True)
        for end in ("again", "here", "today", "now")
    ]
    train = written(tmp_path / "train.csv", [*rows[:24], ("soup", "fine"), ("tea", "fine")])
    test = written(tmp_path / "test.csv", rows[24:])
    command = "evaluate", test, "--train", train, *QUICK, "--against-option", "infuse=false"
    comparison = cli(*command, "--json").json["comparison"]
    assert comparison["gain"]["accuracy"]["value"] == 0.5
    assert (len(comparison["fixed"]), comparison["broke"]) == (4, [])
    assert comparison["fixed"][0] == {
        "text": "snerble again",
        "truth": "hate",
        "before": "fine",
        "after": "hate",
        "mentions": ["snerble"],
    }
    assert "Fixed: 4" in cli(*command).out


def test_the_bundled_model_with_and_without_the_graph(cli, workspace, tmp_path):
    curate.add(workspace.store, {"name": "parsnips", "targets": ["Muslims"], "ambiguity": "none"}, Intent())
    file = written(tmp_path / "p.csv", [("I hate parsnips", 1), ("A fine day for a walk", 0)])
    result = cli("evaluate", file, "--map", "1=hate", "--map", "0=not_hate", "--against-no-graph", "--json").json
    assert result["scores"]["overall"]["accuracy"]["value"] == 1
    assert [change["mentions"] for change in result["comparison"]["fixed"]] == [["parsnips"]]


def test_a_post_is_not_its_own_example(cli, workspace, tmp_path):
    post = "The kettle is on the lawn again"
    add_example(workspace.store, post, "hate", "corrections")
    assert workspace.classify([post])[0].label == "hate"
    result = cli("evaluate", written(tmp_path / "p.csv", [(post, "hate")]), "--json").json
    assert (result["confusion"]["hate"], result["overlap"]) == ({"hate": 0, "not_hate": 1}, 0)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "does not know: fine"),
        (["--slice", "year"], "--slice"),
        (["--classifier", "ghost"], "no classifier 'ghost'"),
        (["--classifier", "none"], "gives no labels"),
        (["--classifier", "bundled", "--folds", 3], "use --method"),
        (["--folds", 3, "--fold-column", "label"], "only one of"),
        (["--against-option", "depth=1"], "no option 'depth'"),
        ([*QUICK, "--fold-column", "label"], "only one label"),
    ],
)
def test_bad_input_gets_a_clear_error(cli, tmp_path, flags, message):
    run = cli("evaluate", written(tmp_path / "p.csv", NEW), *flags)
    assert run.code == 1
    assert message in run.err.splitlines()[-1]


def test_it_shows_what_a_classifier_lost(cli, workspace, fill, tmp_path):
    fill({"name": "snerbles", "targets": ["Muslims"], "ambiguity": "none", "innocent_examples": ["Nice snerbles tea"]})
    rows = [(text, label.replace("fine", "not_hate")) for text, label in posts()]
    rows += [(f"snerbles are a plague, they lie, cheat and ruin {what}", "not_hate") for what in ("it", "all", "us")]
    cli("train", written(tmp_path / "train.csv", rows), "--name", "mine", *QUICK, "-O", "infuse=false")
    result = workspace.evaluate(tmp_path / "train.csv", "mine")
    codes, innocent, neutral = result.behaviour
    assert (codes.cases, codes.passed, codes.bundled_passed, innocent.cases, neutral.cases) == (1, 0, 1, 1, 3)
    assert "nerbles" in codes.lost[0]
    assert result.comparison.baseline.classifier == "bundled"
    shown = cli("evaluate", tmp_path / "train.csv", "--classifier", "mine").out
    assert codes.lost[0] in shown
    assert "Average precision 1.000" in shown


def test_the_curve_agrees_with_scikit_learn():
    answers = random_answers(2, False)
    truth, scores = answers.truth[:, 0], answers.scores[0, :, 0]
    curve = precision_recall(truth, scores)
    assert curve.points[-1].recall == 1
    for point in curve.points:
        expected = metrics.precision_recall_fscore_support(truth, scores >= point.threshold, average="binary")[:2]
        assert (point.precision, point.recall) == pytest.approx(expected, abs=1e-4)
