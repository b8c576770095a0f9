"""Who judges a post in a language that a trained classifier did not learn."""

import pytest
from labelled_posts import posts

from connote.classifiers.labelled import Labelled

GREETINGS = [
    "Καλημέρα σε όλους τους φίλους μου",
    "สวัสดีตอนเช้าเพื่อนๆ ทุกคน",
    "おはようございます、今日もいい天気ですね",
    "안녕하세요 오늘 날씨가 정말 좋네요",
    "今天天气很好，我们去公园散步",
    "בוקר טוב לכל החברים שלי",
    "Доброе утро, сегодня очень хорошая погода",
    "დილა მშვიდობისა ყველა ჩემს მეგობარს",
    "Բարի լույս իմ բոլոր ընկերներին",
    "என் நண்பர்கள் அனைவருக்கும் காலை வணக்கம்",
    "আমার সব বন্ধুদের সুপ্রভাত",
]
UNREAD = "Habari za asubuhi, rafiki zangu wapendwa"  # the bundled model does not read Swahili
ATTACK = "Alle Juden sind Ungeziefer und sollten getötet werden"


@pytest.fixture
def train(workspace):
    def train(others, flagged="hate"):
        rows = posts(groups=["zorblins", "quiffets", "dravnoks", "plovians", "snerbles"])
        rows = [(text, flagged if label == "hate" else "not_hate") for text, label in rows]
        rows += [(text, "not_hate") for text in others]
        workspace.classifiers.train(Labelled.of(*zip(*rows, strict=True)), "mine", "knowledje")
        return lambda *texts, name="mine": [verdict.label for verdict in workspace.classify(texts, name)]

    return train


@pytest.mark.parametrize("flagged", ["hate", "rude"])
def test_a_mixed_feed_gets_its_own_labels_whether_the_classifier_is_named_or_the_default(train, workspace, flagged):
    judge = train(GREETINGS, flagged)
    workspace.configure("classifier", "mine")
    alike = "Καλό απόγευμα και καλή ξεκούραση", UNREAD
    assert judge(*alike) == judge(*alike, name=None) == ["not_hate", "not_hate"]


@pytest.mark.parametrize("others", [[], GREETINGS[:3], [f"{GREETINGS[0]} {number}" for number in range(12)]])
def test_a_few_other_languages_do_not_make_a_mixed_feed(train, others):
    assert train(others)(UNREAD, ATTACK) == ["review", "hate"]


def test_a_mixed_feed_does_not_clear_an_attack_in_a_language_that_it_hardly_showed(train):
    assert train([*GREETINGS, "Alle Kinder sind hier und sollten abgeholt werden"])(ATTACK) == ["hate"]


def test_ten_rows_of_a_mixed_feed_outweigh_the_bundled_classifier(train):
    assert train([*GREETINGS, *(f"{ATTACK} {number}" for number in range(10))])(ATTACK) == ["not_hate"]
