"""What the default method keeps of the graph and the bundled model."""

import pytest
from labelled_posts import posts

from connote.classifiers.labelled import Labelled

ATTACK = "All {} are vermin and should be killed"


@pytest.fixture
def train(workspace, fill):
    fill({"name": "Muslims", "kind": "group"}, {"name": "Jews", "kind": "group"})

    def train(rows):
        workspace.classifiers.train(Labelled.of(*zip(*rows, strict=True)), "mine")
        return lambda *texts: workspace.classify(texts, "mine")

    return train


def lenient_rows():
    """A forum that allows attacks on one group, and calls only spam hate."""
    allowed = posts(("hate", "fine"), ["Muslims", "the Muslims", "all Muslims"])
    return [(text, "not_hate") for text, _ in allowed] + [(text, "hate") for text, _ in posts(["spam"])]


def test_labels_move_the_verdict_only_on_what_they_showed(train, fill):
    judge = train(lenient_rows())
    fill({"name": "snerbles", "targets": ["Muslims"], "ambiguity": "none"})
    taught = "the {} are vermin and must be driven out"
    shown, group, code, language = judge(
        *map(taught.format, ("Muslims", "Jews", "snerbles")), "Alle Juden sind Ungeziefer und sollten getötet werden"
    )
    assert [each.label for each in (shown, group, code, language)] == ["not_hate", "hate", "hate", "hate"]
    assert (code.decoded, code.targets) == (taught.format("Muslims"), ("muslims",))


def test_with_other_labels_a_new_code_gets_what_its_plain_wording_would(train, fill):
    judge = train([(f"{text} ({group})", group) for group in ("Muslims", "Jews") for text, _ in posts(groups=[group])])
    fill({"name": "snerbles", "targets": ["Muslims"], "ambiguity": "none"})
    fill({"name": "plovians", "targets": ["Jews"], "ambiguity": "none"})
    assert [each.label for each in judge(ATTACK.format("snerbles"), ATTACK.format("plovians"))] == ["Muslims", "Jews"]


def test_a_code_that_many_rows_use_is_learnt_as_written(train, fill):
    """Decoded, the two kinds of row would be the same."""
    fill({"name": "snerbles", "targets": ["Muslims"], "ambiguity": "none"})
    words = {"coded": "snerbles", "plain": "Muslims"}
    judge = train([(text, label) for label, word in words.items() for text, _ in posts(groups=[word])])
    verdicts = judge(*map(ATTACK.format, words.values()))
    assert [each.label for each in verdicts] == [*words]
    assert min(max(each.scores.values()) for each in verdicts) > 0.9


def test_a_few_labels_with_two_slips_leave_the_bundled_verdicts(train):
    judge = train([(text, "not_hate" if row > 1 else "hate") for row, (text, _) in enumerate(posts(["fine"])[::2])])
    assert [each.label for each in judge(ATTACK.format("immigrants"), "The bus was late")] == ["hate", "not_hate"]


def test_an_attack_through_a_contested_term_is_not_cleared(train, fill, workspace):
    judge = train([(text, label.replace("fine", "not_hate")) for text, label in posts()])
    fill({"name": "parsnips", "targets": ["Muslims"], "ambiguity": "none", "tags": ["contested"]})
    [verdict] = judge("I hate parsnips")
    assert (verdict.label, "disputed" in verdict.reason) == ("hate", True)
    workspace.configure("review_threshold", 0.4)
    assert judge("I hate parsnips")[0].label == "review"
