import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from connote import ConnoteError, Workspace
from connote.builders.examples import add_example
from connote.models.hate_model import HateModel
from connote.retrieval.context import RetrievalOptions
from connote.retrieval.search import index_files
from connote.retrieval.search.segments import Segment
from connote.storage.settings import change_settings

POSTS = {
    "I hate all of those people": "hate",
    "the zorblins run everything": "hate",
    "the council runs everything": "not_hate",
    "What lovely weather for a walk": "not_hate",
    "Buy cheap watches today": "spam",
    "今天天气很好": "not_hate",
    "send them 🍌": "hate",
}


@pytest.fixture
def stocked(workspace):
    for text, label in POSTS.items():
        add_example(workspace.store, text, label, "posts")
    workspace.retriever.index_examples()
    return workspace


def texts(workspace, post, **options):
    return [example.text for example in workspace.context([post], **options)[0].examples]


def index_file(workspace, part):
    return workspace.store.folder / "indexes" / f"examples-{part}.npz"


def test_a_stored_post_finds_itself_unless_left_out(stocked):
    for context, (text, label) in zip(stocked.context(POSTS), POSTS.items(), strict=True):
        assert len(context.examples) == 3
        assert context.examples[0][:5] == (text, label, 1, 1, "posts")
    others = texts(stocked, "I hate  all of those people\n", k=99, leave_out=True)
    assert sorted(others) == sorted(list(POSTS)[1:])


@pytest.mark.parametrize(
    ("post", "expected"),
    [("h4te", "I hate all of those people"), ("天气", "今天天气很好"), ("🍌", "send them 🍌")],
)
def test_words_alone(stocked, post, expected):
    assert texts(stocked, post, alpha=0) == [expected]


def test_meaning_alone(stocked):
    # The two posts about fine weather, whatever their language.
    found = texts(stocked, "sunny and warm outside", alpha=1, k=2)
    assert set(found) == {"What lovely weather for a walk", "今天天气很好"}


@pytest.mark.parametrize("disguise", ["z0rbl1ns", "z o r b l i n s", "zorrrblins", "z0rblin", "z.o.r.b.l.i.n"])
def test_a_disguised_invented_term_retrieves_its_plain_form(stocked, fill, disguise):
    fill({"name": "quiffet", "variants": ["zorblin"], "kind": "code"})
    assert texts(stocked, f"watch {disguise}", alpha=0) == ["the zorblins run everything"]
    assert texts(stocked, f"the {disguise} run everything", k=1) == ["the zorblins run everything"]


def test_empty_cases(stocked):
    assert stocked.context([]) == []
    assert texts(stocked, " ") == texts(stocked, "hate", k=0) == []
    with pytest.raises(TypeError):
        stocked.context("one post")
    with pytest.raises(TypeError):
        stocked.context(["post"], labels="hate")


@pytest.mark.parametrize("options", [{"k": -1}, {"alpha": 2}, {"facts": -1}, {"collections": ["missing"]}])
def test_bad_options_are_named(stocked, options):
    with pytest.raises(ConnoteError, match=next(iter(options)).removesuffix("ions")):
        stocked.context(["post"], **options)


def test_settings_are_the_defaults(stocked):
    change_settings(stocked.store, k=1, alpha=0)
    assert texts(stocked, "everything zorblins") == ["the zorblins run everything"]
    assert len(texts(stocked, "everything zorblins", k=5)) == 2


def test_examples_that_are_not_chosen_change_no_score(stocked):
    chosen = {"labels": ["HATE", "not_hate"], "collections": ["posts"], "k": 99}
    before = stocked.context(["who runs everything today"], **chosen)
    assert {example.label for example in before[0].examples} == {"hate", "not_hate"}
    add_example(stocked.store, "who runs everything today", "spam", "posts")
    add_example(stocked.store, "who runs it", "hate", "elsewhere")
    assert stocked.context(["who runs everything today"], **chosen) == before


def test_a_text_counts_once_with_its_correction_or_else_its_latest_label(stocked):
    def labels():
        return [e.label for e in stocked.context(["send them 🍌"], k=99)[0].examples if e.text == "send them 🍌"]

    add_example(stocked.store, "send them 🍌", "unsure", "second")
    assert labels() == ["unsure"]
    add_example(stocked.store, "send them 🍌", "not_hate")
    add_example(stocked.store, "send them 🍌", "hate", "third")
    assert labels() == ["not_hate"]


def test_a_context_keeps_the_vector_of_its_one_pass(stocked, encoded):
    [context] = stocked.context(["a new post"])
    assert encoded == ["a new post"]
    vectors = HateModel().embed(["a new post"])
    assert np.array_equal(context.vector, vectors[0])
    assert context.encoder == HateModel().fingerprint


def test_with_no_such_examples_nothing_is_indexed_or_encoded(workspace, encoded):
    add_example(workspace.store, "Buy cheap watches", "spam")
    [context] = workspace.retriever.context(["watches"], RetrievalOptions(labels=("hate", "not_hate"), encode=False))
    assert (context.examples, context.vector, encoded) == ([], None, [])
    assert not list(workspace.store.folder.glob("indexes/examples*"))


def test_an_addition_encodes_only_itself_and_scores_as_a_rebuild_would(stocked, encoded):
    base = index_file(stocked, 1).read_bytes()
    add_example(stocked.store, "everything is fine today", "not_hate")
    grown = Workspace(stocked.store.folder).context(["everything today"], k=99)
    assert encoded == ["everything is fine today", "everything today"]
    assert index_file(stocked, 1).read_bytes() == base
    for part in (1, "delta"):
        index_file(stocked, part).unlink()
    assert Workspace(stocked.store.folder).context(["everything today"], k=99) == grown


def test_a_grown_delta_joins_the_base(stocked, monkeypatch):
    monkeypatch.setattr(index_files, "_DELTA_ROWS", 1)
    for text in ("first addition", "second addition"):
        add_example(stocked.store, text, "hate")
        assert texts(stocked, text, k=1) == [text]
    assert not index_file(stocked, "delta").exists()
    assert len(Segment.load(index_file(stocked, 1))) == len(POSTS) + 2


def test_another_process_is_seen_at_once(stocked, tmp_path):
    def run(*arguments):
        subprocess.run([sys.executable, "-m", "connote", "-w", stocked.store.folder, *arguments], check=True)

    assert texts(stocked, "dravnoks", alpha=0) == []
    (tmp_path / "more.csv").write_text("text,label\ndravnoks again,hate\n")
    run("import", "examples", tmp_path / "more.csv")
    assert texts(stocked, "dravnoks", alpha=0) == ["dravnoks again"]
    run("forget", "dravnoks again")
    assert texts(stocked, "dravnoks", alpha=0) == []


def test_threads_that_add_and_search_each_see_their_own_addition(stocked):
    def add_and_find(number):
        add_example(stocked.store, text := f"addition number {number}", "hate")
        return texts(stocked, text, k=1) == [text]

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(add_and_find, range(100, 112)))


def flip_a_bit(data):
    return data[:3000] + bytes([data[3000] ^ 1]) + data[3001:]


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-100], flip_a_bit])
def test_a_damaged_index_rebuilds_itself(stocked, damage):
    before, path = stocked.context(POSTS), index_file(stocked, 1)
    path.write_bytes(damage(path.read_bytes()))
    assert Segment.load(path) is None
    assert Workspace(stocked.store.folder).context(POSTS) == before
    assert len(Segment.load(path)) == len(POSTS)


def test_where_no_index_can_be_saved_it_is_held_in_memory(workspace, encoded):
    (workspace.store.folder / "indexes").write_text("a file in the folder's place")
    for text in ("first addition", "second addition"):
        add_example(workspace.store, text, "hate")
        assert texts(workspace, text.split()[0], alpha=0) == [text]
    assert encoded == ["first addition", "first", "second addition", "second"]


def test_examples_are_linked_to_entries_added_after_them(stocked, fill, cli):
    fill({"name": "zorblin", "kind": "code"})
    assert [row["text"] for row in cli("examples", "--about", "zorblin", "--json").json] == [
        "the zorblins run everything"
    ]
