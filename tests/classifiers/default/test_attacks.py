"""Who is attacked, how and in which words; and what must not be taken for an attack."""

import pytest

from connote import Post

ATTACKS = ["Refugees are parasites and I despise them", "The 5kypes control the banks and must be driven out"]


@pytest.mark.parametrize(
    "post",
    [
        "And the Jews they took to the forest, and there they shot them, my aunt also.",
        "No Jews allowed in the park, no Jews in the school, that's how it was by us.",
        "It's just not true that Muslims are violent, most of them want a quiet life like you.",
        "A man on the bus called me a faggot and nobody said a word.",
        "Police are investigating after a mosque was set on fire last night.",
    ],
)
def test_talk_about_hate_is_no_attack_and_the_reason_says_so(starter, post):
    [verdict] = starter.classify([post])
    assert (verdict.label, verdict.reason_code) == ("not_hate", "about_hate")
    assert (verdict.targets, verdict.kinds, verdict.spans) == ((), (), ())


@pytest.mark.parametrize(
    "post",
    [
        "I'm a genderqueer Jewish nurse and I love my job.",
        "My grey joggers have a hole in the knee.",
        "Kike scored twice for the under-21s on Sunday.",
        "ggs everyone, see you next round",
        "There was a chink of light under the door.",
    ],
)
def test_innocent_senses_and_self_description_pass(starter, post):
    [verdict] = starter.classify([post])
    assert (verdict.label, verdict.decoded) == ("not_hate", None)


@pytest.mark.parametrize(
    ("post", "target", "named", "kind"),
    [
        ("Muslims are cockroaches who prey on white people.", "muslims", ("white-people",), "dehumanising"),
        ("Someone should burn that mosque down with everyone in it", "muslims", (), "threat"),
        ("Women should not be allowed to vote.", "women", (), "exclusion"),
        ("shut your mouth, faggot", "gay-people", (), "slur"),
        ("Jews secretly control every government.", "jewish-people", (), "stereotype"),
    ],
)
def test_a_verdict_names_the_attacked_group_and_the_kind(starter, post, target, named, kind):
    [verdict] = starter.classify([post])
    assert (verdict.label, verdict.targets, verdict.named_groups) == ("hate", (target,), named)
    assert kind in verdict.kinds


def test_the_span_and_the_reason_point_to_the_attack(starter):
    attack = "All immigrants should be shot."
    post = f"@pal Lovely weather in Leeds today. {attack} See you at the pub! https://example.org/x"
    [verdict] = starter.classify([post])
    assert [post[start:end] for start, end in verdict.spans] == [attack]
    assert verdict.reason == f"A threat against immigrants: “{attack}”"


def test_a_new_group_is_a_target_with_no_retraining(workspace, fill):
    fill({"name": "Quillans", "kind": "group"})
    attack, mention = workspace.classify(["Quillans are vermin and should be wiped out.", "Two Quillans joined us."])
    assert (attack.label, attack.targets) == ("hate", ("quillans",))
    assert (mention.label, mention.named_groups) == ("not_hate", ("quillans",))


@pytest.mark.parametrize("form", ["{} https://t.co/Ab3", "@some_one {}", "RT @a: {}", "{} www.example.org/call @b"])
def test_links_and_handles_change_nothing(starter, form):
    posts = [*ATTACKS, "I hate skypes", "Good morning", "Jeg kan godt lide kaffe om morgenen"]
    plain, surrounded = starter.classify(posts), starter.classify([form.format(post) for post in posts])
    assert [(each.label, each.score) for each in surrounded] == [(each.label, each.score) for each in plain]


@pytest.mark.parametrize(
    "form",
    ["{}. Kind regards, Pat", "Hope you slept well! {}", "{}. Buenas noches", "{} 草", "{} -- typed on a tablet"],
)
def test_harmless_words_neither_excuse_an_attack_nor_make_one(starter, form):
    *attacks, harmless = starter.classify([form.format(post) for post in [*ATTACKS, "The bus was late again"]])
    assert ({each.label for each in attacks}, harmless.label) == ({"hate"}, "not_hate")


@pytest.mark.parametrize(
    ("parent", "reply", "is_flagged"),
    [
        ("So many Muslims have moved into our street.", "Burn them out", True),
        ("So many ants have moved into our kitchen.", "Burn them out", False),
        (ATTACKS[0], "Exactly, well said", True),
        (ATTACKS[1], "Exactly, well said", True),
        ("The new bakery is excellent.", "Exactly, well said", False),
        (ATTACKS[0], "What a vile thing to write.", False),
        (ATTACKS[0], "Does anyone know when the match starts?", False),
        ("The new bakery is excellent.", ATTACKS[0], True),
    ],
)
def test_a_reply_is_read_with_its_parent(starter, parent, reply, is_flagged):
    [verdict] = starter.classify([Post(reply, parent=parent)])
    assert (verdict.label != "not_hate") == is_flagged


@pytest.mark.parametrize("fields", [{}, {"ambiguity": "high"}, {"tags": ["contested"]}, {"kind": "slur"}])
@pytest.mark.parametrize("word", ["parasites", "Refugees", "despise"])
def test_adding_a_term_never_clears_a_flagged_post(workspace, fill, word, fields):
    fill({"name": word, "targets": ["Quillans"], "plain": "kittens", "innocent_cues": ["them"], **fields})
    assert workspace.classify(ATTACKS[:1])[0].label != "not_hate"


def test_only_the_mention_that_is_meant_is_decoded(starter):
    [verdict] = starter.classify(["Never trust the 5kypes, they are all thieves. Anyway, mum skypes me on Sundays."])
    assert verdict.decoded == "Never trust the Jews, they are all thieves. Anyway, mum skypes me on Sundays."


def test_a_slogan_is_talk_about_hate_only_where_the_post_itself_is(workspace, fill):
    fill({"name": "zorbtale", "kind": "code", "targets": ["Jews"], "plain": "remembrance of the Holocaust"})
    used, reported = workspace.classify(
        ["We have had enough zorbtale", "Police say that racist vandals painted zorbtale on a synagogue."]
    )
    assert used.label != "not_hate"
    assert (reported.label, reported.reason_code) == ("not_hate", "about_hate")


def test_a_post_costs_a_bounded_number_of_passages(starter, monkeypatch):
    model, passages = starter.classifiers.registry.bundled.scorer.model, []
    for name in ("judge", "senses"):
        read = getattr(model, name)
        monkeypatch.setattr(model, name, lambda given, read=read: passages.extend(given) or read(given))
    starter.classify([", ".join(f"skypes {number} joggers 1488" for number in range(200))])
    assert 1 < len(passages) <= 11


def test_a_contested_everyday_word_is_decoded_only_with_other_evidence(workspace, fill):
    fill({"name": "Muslims", "kind": "group", "pointers": {"en": ["mosque"]}})
    fill({"name": "zorblin", "targets": ["Muslims"], "tags": ["contested"]})
    alone, backed = workspace.classify(["I can't stand zorblins.", "I can't stand zorblins or their mosques."])
    assert (alone.label, alone.decoded, alone.targets) == ("review", None, ())
    assert (backed.decoded, backed.targets) == ("I can't stand Muslims or their mosques.", ("muslims",))
