import json

import pytest
from labelled_posts import posts, written

from connote import Workspace

HATEFUL, KIND = "never trust the filthy dravnoks, they are vermin", "the dravnoks baked bread and came to tea"
CHINESE = [(f"{who}都是垃圾，滚出去{end}", "骂") for who in ("甲村人", "乙村人", "丙村人") for end in "吧啊了呀"] + [
    (f"{who}做的菜很好吃，欢迎来玩{end}", "好") for who in ("甲村人", "乙村人", "丙村人") for end in "吧啊了呀"
]


@pytest.fixture
def file(tmp_path):
    return written(tmp_path / "posts.csv", posts())


def labels(workspace, texts, name=None):
    return [verdict.label for verdict in Workspace(workspace.store.folder).classify(texts, name)]


def test_a_classifier_answers_in_its_own_labels_and_records_what_it_saw(cli, workspace, file):
    card = cli("train", file, "--name", "mine", "--json").json
    assert labels(workspace, [HATEFUL, KIND], "mine") == ["hate", "fine"]
    assert (card["method"], card["source"], card["labels"]) == ("stack", "posts.csv", {"fine": 30, "hate": 30})
    assert card["graph"] == workspace.retriever.graph().version
    assert set(card["encoders"].values()) == {workspace.retriever.encoder().fingerprint}
    assert cli("classifiers", "mine", "--json").json == card
    saved = {path.name for path in (workspace.store.folder / "classifiers/mine").rglob("*.*")}
    assert saved == {"classifier.json", "rows.json", "weights.npz"}


def test_several_classes(cli, workspace, tmp_path):
    cli("train", written(tmp_path / "three.csv", posts(("hate", "fine", "spam"))), "--name", "mine")
    assert labels(workspace, [HATEFUL, KIND, "click for cheap watches"], "mine") == ["hate", "fine", "spam"]


@pytest.mark.parametrize("layout", ["joined", "columns"])
def test_multi_label(cli, workspace, tmp_path, layout):
    hate, spam, fine = ([text for text, _ in posts([label])] for label in ("hate", "spam", "fine"))
    rows = [(t, 1, 0) for t in hate] + [(t, 0, 1) for t in spam] + [(t, 0, 0) for t in fine]
    rows += [(f"{first}. {second}", 1, 1) for first, second in zip(hate, spam, strict=True)]
    if layout == "columns":
        given = written(tmp_path / "p.csv", rows, ("text", "hate", "spam")), "--label", "hate", "--label", "spam"
    else:
        given = (written(tmp_path / "p.csv", [(t, ";".join(["hate"] * h + ["spam"] * s)) for t, h, s in rows]),)
    assert cli("train", *given, "--name", "mine", "--json").json["multi_label"]
    said = labels(workspace, [HATEFUL, KIND, f"{HATEFUL}. cheap loans, click now"], "mine")
    assert said == [["hate"], [], ["hate", "spam"]]


def test_missing_values_are_no_label_and_whole_numbers_have_no_point(cli, tmp_path):
    rows = [(text, {"hate": "1.0", "fine": "0"}[label]) for text, label in posts()]
    rows += [(f"unlabelled {at}", cell) for at, cell in enumerate(["NaN", "n/a", "#DIV/0!", "NULL", ""] * 2)]
    file = written(tmp_path / "p.csv", rows)
    card = cli("train", file, "--name", "mine", "--method", "knowledje", "--map", "1=hate", "--json").json
    assert card["labels"] == {"0": 30, "hate": 30}
    assert "no label: 10" in card["notes"][0]


def test_shots_are_stratified_and_seeded(cli, tmp_path):
    file = written(tmp_path / "p.csv", posts(["fine"]) + posts(["hate"])[:15] + posts(["spam"])[:3])
    first, same, other = (
        cli("train", file, "--name", name, "--shots", 14, "--seed", seed, "--method", "knowledje", "--json").json
        for name, seed in (("a", 1), ("b", 1), ("c", 2))
    )
    assert first["labels"] == other["labels"] == {"fine": 8, "hate": 4, "spam": 2}
    assert first["data_digest"] == same["data_digest"] != other["data_digest"]


def test_a_method_gets_a_further_column_only_when_told(cli, workspace, tmp_path):
    file = written(tmp_path / "p.csv", [(*row, row[0][:3]) for row in posts()], ("text", "label", "domain"))
    cli("train", file, "--name", "plain", "--method", "knowledje")
    cli("train", file, "--name", "told", "--method", "knowledje", "--domain", "domain", "--shots", 12)
    assert workspace.classifiers.registry.trained("plain").rows.domains is None
    told = workspace.classifiers.registry.trained("told").rows
    assert told.domains == [text[:3] for text in told.texts]


def test_the_default_for_all_posts_and_for_unreadable_ones(cli, workspace, file, tmp_path):
    both = ["What a lovely morning it is", "丁村人都是垃圾，滚出去"]
    cli("train", written(tmp_path / "zh.csv", CHINESE), "--name", "zh", "--default", "unreadable")
    assert labels(workspace, both) == ["not_hate", "骂"]
    cli("train", file, "--name", "en", "--default", "all")
    assert labels(workspace, [KIND, both[1]]) == ["fine", "骂"]
    listed = {card["name"]: card["default_for"] for card in cli("classifiers", "--json").json}
    assert listed == {"en": "all posts", "zh": "unreadable posts"}
    assert cli("classifiers", "en", "--delete", "--json").json["settings_reset"] == ["classifier"]
    assert labels(workspace, both) == ["not_hate", "骂"]
    cli("classifiers", "zh", "--delete")
    assert not list(workspace.store.folder.rglob("*.onnx"))


def test_a_classifier_never_clears_a_language_that_it_did_not_learn(cli, workspace, tmp_path):
    rows = [(text, "hate" if label == "骂" else "not_hate") for text, label in CHINESE]
    card = cli("train", written(tmp_path / "zh.csv", rows), "--name", "zh", "--default", "unreadable", "--json").json
    assert card["languages"] == ["zh"]
    swahili = ["Habari za asubuhi, rafiki zangu wapendwa", "Watu hao wote ni takataka na lazima waondoke nchini"]
    for name in (None, "zh"):
        assert "not_hate" not in [verdict.label for verdict in workspace.classify(swahili, name)]


def test_a_name_is_replaced_only_when_asked_and_only_by_a_finished_training(cli, file, tmp_path):
    first = cli("train", file, "--name", "mine", "--method", "knowledje", "--json").json
    assert "--replace" in cli("train", file, "--name", "mine").err
    assert cli("train", written(tmp_path / "one.csv", posts(["hate"])), "--name", "mine", "--replace").code == 1
    assert cli("classifiers", "mine", "--json").json == first
    assert cli("train", file, "--name", "mine", "--method", "knowledje", "--replace", "--json").json != first


@pytest.mark.parametrize(
    ("rows", "flags", "message"),
    [
        (posts(["hate"]), [], "only one label, 'hate'"),
        (posts()[27:33], [], "too few rows: 6"),
        ([*posts(), ("odd one out", "spam")], [], "too few rows labelled 'spam'"),
        (posts(), ["--label", "verdict"], "verdict"),
        (posts(), ["--domain", "topic"], "--domain"),
        (posts(), ["--shots", 61], "only 60"),
        (posts(), ["--method", "magic"], "no method 'magic'"),
        (posts(), ["-O", "depth=3"], "no option 'depth'"),
        (posts(), ["-O", "neighbours=many"], "valid integer"),
        (posts(), ["-O", "neighbours"], "KEY=VALUE"),
        (posts(), ["--method", "rag"], "--llm"),
        (posts(), ["--name", "../up"], "cannot name"),
        (posts(), ["--name", "none"], "cannot name"),
    ],
)
def test_bad_input_gets_one_line_and_saves_nothing(cli, tmp_path, rows, flags, message):
    run = cli("train", written(tmp_path / "p.csv", rows), "--name", "mine", *flags)
    assert (run.code, len(run.err.splitlines())) == (1, 1)
    assert message in run.err
    assert cli("classifiers", "--json").json == []


@pytest.mark.parametrize(("method", "is_refitted"), [("stack", True), ("fusion", True), ("knowledje", False)])
def test_format_2_is_refitted_where_its_features_have_changed(cli, workspace, file, method, is_refitted):
    card = cli("train", file, "--name", "mine", "--method", method, "--json").json
    path = workspace.store.folder / "classifiers/mine/classifier.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"format": 2}))
    assert workspace.classify([KIND], "mine")[0].label == "fine"
    assert (workspace.classifiers["mine"].id != card["id"]) == is_refitted


def test_damaged_and_newer_files_are_refused(cli, workspace, file):
    cli("train", file, "--name", "mine", "--method", "knowledje")
    folder = workspace.store.folder / "classifiers/mine"
    next(folder.rglob("weights.npz")).write_bytes(b"PK broken")
    assert "damaged" in cli("explain", KIND, "--classifier", "mine").err
    card = json.loads((folder / "classifier.json").read_bytes())
    (folder / "classifier.json").write_text(json.dumps(card | {"format": 99}))
    assert "newer connote" in cli("classifiers", "mine").err
    assert cli("classifiers", "mine", "--delete").code == 0


def test_a_default_for_named_languages(cli, workspace, tmp_path):
    both = ["What a lovely morning it is", "丁村人都是垃圾，滚出去"]
    assert "no language code" in cli("train", "unread.csv", "--name", "zh", "--default", "chinese").err
    cli("train", written(tmp_path / "zh.csv", CHINESE), "--name", "zh", "--default", "ZH,ja")
    assert labels(workspace, both) == ["not_hate", "骂"]
    cli("config", "classifier", "--reset", "--language", "ja")
    assert workspace.classifiers.defaults() == {"all": "bundled", "zh": "zh"}
    assert workspace.classifiers.delete("zh") == ["language_classifiers"]
