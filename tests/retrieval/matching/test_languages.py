"""Matching in each language. The terms are invented, or are harmless words that stand in for terms."""

import pytest

from connote import ConnoteError, Post, Workspace
from connote.kg.changes import Intent
from connote.kg.entry import Entry
from connote.kg.packs import import_packs
from connote.retrieval.matching.matcher import Matcher
from connote.text.rules import INSTALLED, Rulebook


def found(name, language, text, post_language=None, **fields):
    matcher = Matcher([Entry(**{"id": "term", "name": name, "language": language, "kind": "slur", **fields})])
    return [mention.text for mention in matcher.find([text], [post_language])[0]]


FORMS = [
    ("de", "Glimstück", "Glimstücke Glimstücken Glimstuecke GLIMSTÜCKS Gl1mstücke Glimst*ck"),
    ("de", "Zorblung", "Zorblungen Zorblungsplan Massenzorblung Staatszorblung Massenzorblungspläne"),
    ("de", "grüner Zorbel", "grünen_Zorbeln"),
    ("nl", "zorbaap", "zorbapen zorbaapjes kutzorbaap"),
    ("es", "zorbón", "zorbones zorbona zorbonas zorbon"),
    ("es", "zorbo de barro", "zorbos_de_barro"),
    ("pt", "zorbão", "zorbões zorbona zorboes"),
    ("fr", "zorbal", "zorbaux zorbales"),
    ("it", "zorbone", "zorboni zorbona"),
    ("pl", "zorbak", "zorbaka zorbaki zorbaków zorbakow zorbakami"),
    ("ru", "зорбка", "зорбки зорбкам Зорбками ЗОРБКУ зорбок"),
    ("ru", "зелёный зорб", "зеленых_зорбов зелёным_зорбам"),
    ("tr", "zorbık", "zorbıklar zorbıkları zorbıklardan zorbığı Zorbıklarımızdan"),
    ("ar", "زربلي", "الزربلي والزربليين للزربلية بالزربليه يازربلي زربلى زربليهم"),
    ("ar", "الزرابل", "زرابل للزرابل والزرابل"),
    ("hi", "ज़ोरबटा", "ज़ोरबटे ज़ोरबटों जोरबटों ज़ोरबटोंको"),
    ("hi", "ज़ोरबी", "ज़ोरबियों"),
    ("hi", "zorbta", "zorbte zorbton"),
    ("en", "zorbta", "zorbton"),
    ("id", "zorbong", "zorbongnya dizorbongkan zorbonglah"),
    ("ko", "조블충", "조블충들은 조블충에게는 조블충새끼들 개조블충 한국조블충이다"),
    ("zh", "蓝瓜头", "蓝瓜头们"),
]


@pytest.mark.parametrize(("language", "name", "forms"), FORMS)
def test_regular_forms_are_found(language, name, forms):
    forms = [form.replace("_", " ") for form in forms.split()]
    assert [found(name, language, f"- {form}!") for form in forms] == [[form] for form in forms]


@pytest.mark.parametrize(
    ("language", "name", "text", "written"),
    [
        ("fr", "orblin", "je déteste l'orblin d’ici", "orblin"),
        ("it", "orblino", "parlo dell'orblino", "orblino"),
        ("de", "Zorbländer", "viele Zorbländer in Berlin", "Zorbländer"),
        ("tr", "Zorbi", "Zorbi'nin evi", "Zorbi"),
        ("de", "Zorblung", "#stopptdiezorblung", "zorblung"),
        ("hi", "ज़ोरब", "सब ज़ोरबों।", "ज़ोरबों"),
        ("ar", "إزربل", "هذا ازربل، صح", "ازربل"),
    ],
)
def test_a_name_is_found_beside_its_languages_own_signs(language, name, text, written):
    assert found(name, language, text) == [written]


@pytest.mark.parametrize(
    ("language", "name", "text", "ambiguity"),
    [
        ("de", "Mohr", "eine Mohrrübe bitte", "none"),
        ("de", "Zecke", "ein Zeckenbiss im Wald", "medium"),
        ("de", "Zorblung", "Zorblungxqz", "none"),
        ("tr", "Kürt", "kurtlar ormanda yaşar", "none"),
        ("tr", "Arap", "arabanın kapısı açık kaldı", "none"),
        ("de", "Asylant", "der Asylantrag wurde gestellt", "none"),
        ("es", "moro", "ela mora perto da minha casa", "none"),
        ("tr", "Türk", "wir fliegen im Sommer in die Türkei", "none"),
        ("zh", "蓝瓜", "ya zo gida da lan gua jiya da yamma sosai", "none"),
        ("en", "retard", "les trains ont encore des retards ce matin", "none"),
        ("pl", "icek", "İçki içmek sağlığa çok zararlıdır", "none"),
        ("en", "kopek", "Вчера мы были в городе Корек с друзьями", "none"),
        ("ko", "한남", "한남동에 갔다", "none"),
        ("ar", "زربل", "مزربلات", "none"),
        ("en", "zorblin", "o'zorblin zorblinhaus", "none"),
    ],
)
def test_other_words_that_hold_a_name_are_left_alone(language, name, text, ambiguity):
    assert found(name, language, text, ambiguity=ambiguity) == []


@pytest.mark.parametrize(
    ("language", "name", "elsewhere", "at_home"),
    [
        ("en", "retard", "Le train a encore du retard ce matin", "what a retard"),
        ("en", "slut", "Nu är sommaren slut och det regnar", "slut"),
        ("en", "hoe", "Ik weet niet hoe laat het is", "stupid hoe"),
        ("es", "joto", "Leo kuna joto kali sana mjini", "eres un joto y lo sabes"),
        ("en", "ZOG", "Danach zog er mit seiner Familie nach Berlin", "Das ist alles die Schuld der ZOG hier"),
        ("en", "AAP", "kal aap kahan the, hum ghar par hi the yaar", "they all follow the AAP on this one"),
        ("fr", "melon", "I had a melon for lunch", "encore un sale melon dans le quartier"),
    ],
)
def test_a_term_is_not_found_where_it_is_an_ordinary_word(language, name, elsewhere, at_home):
    assert (found(name, language, elsewhere), found(name, language, at_home)) == ([], [name])


def test_a_long_batch_finds_the_same_longer_words_as_single_posts():
    matcher = Matcher([Entry(id="term", name="Zorblung", language="de", kind="slur")])
    posts = ["Der Zorblungsplan ist da", "Massenzorblung", "ZorblungZorblung", "Zorblungxq", "nichts"]
    singly = [matcher.find([post])[0] for post in posts]
    assert list(map(len, singly)) == [1, 1, 1, 0, 0]
    assert matcher.find(posts * 500) == singly * 500


@pytest.mark.parametrize(
    ("text", "count"), [("国人", 1), ("中国人民", 0), ("我说中国人民好", 0), ("国人民", 0), ("我说，国人", 1)]
)
def test_a_chinese_name_loses_to_a_likelier_word_at_either_end_of_a_post(text, count):
    assert len(found("国人", "zh", text)) == count


def test_a_borrowed_term_is_found_in_any_language():
    assert found("zorblin", "en", "Der Zorblin ist schon wieder hier") == ["Zorblin"]
    assert found("Zorblung", "de", "they call it the Zorblung") == ["Zorblung"]
    assert found("retard", "en", "Tu es vraiment un r3tard mon ami") == ["r3tard"]


def test_a_word_of_another_language_is_no_misspelling():
    assert found("katuba", "en", "Ya ba ni kautba mai kyau sosai a jiya") == []
    assert found("katuba", "en", "they are all kautba and you know it") == ["kautba"]


def test_the_callers_language_wins(workspace, fill):
    fill({"name": "retard", "kind": "slur"})
    posts = [Post("retard", language="fr-CA"), Post("Le train a du retard ce matin", language="en")]
    assert [len(mentions) for mentions in workspace.mentions(posts)] == [0, 1]


def test_a_pack_carries_rules_for_its_language(workspace, tmp_path):
    pack, post = tmp_path / "ours.yaml", ["wale wazorbini", "zorbiler"]
    entries = "entries:\n- {name: zorbi, kind: slur, language: sw}\n"
    pack.write_text(entries, encoding="utf-8")
    import_packs(workspace.store, pack, Intent())
    assert workspace.mentions(post) == [[], []]
    pack.write_text(f"language_rules:\n  sw: {{prefixes: [m, wa], suffixes: [ni]}}\n{entries}", encoding="utf-8")
    import_packs(workspace.store, pack, Intent())
    for each in (workspace, Workspace(workspace.store.folder)):
        assert [[mention.text for mention in found] for found in each.mentions(post)] == [["wazorbini"], []]


def test_a_packs_rules_add_to_the_installed_ones():
    rules = Rulebook({"tr": [{"suffixes": ["cik"], "most_suffixes": "2"}]})["tr-TR"]
    assert {"cik", "lar"} <= set(rules.suffixes) and rules.most_suffixes == 2


def test_wrong_rules_are_named():
    with pytest.raises(ConnoteError, match="language sw are wrong at sufixes"):
        Rulebook({"sw": [{"sufixes": ["ni"]}]})["sw"]


@pytest.mark.parametrize("language", INSTALLED.written)
def test_each_installed_language_has_valid_rules(language):
    assert INSTALLED[language].model_fields_set
