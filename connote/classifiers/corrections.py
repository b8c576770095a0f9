"""A stored label decides its own post, and any post that says the same thing."""

from collections.abc import Iterator, Sequence

from connote.classifiers.verdict import HATE, NOT_HATE, Verdict
from connote.kg.posts import CORRECTIONS, StoredExample, post_key
from connote.kg.store import Store
from connote.retrieval.graph import Graph
from connote.text.copies import content_words, typo_keys, wording_keys
from connote.text.words import is_foreign_word, is_word

_SCORES = {HATE: 0.99, NOT_HATE: 0.01}
_SHORTEST_MISSPELT = 3
_MOST_CANDIDATES = 200  # bounds the work where thousands of examples share half of their wording
_CANDIDATES = (
    "SELECT revision, id, collection, text, label FROM examples WHERE ({}) AND +label IN ('hate', 'not_hate') "
    f"LIMIT {_MOST_CANDIDATES}"
)


def apply_corrections(store: Store, graph: Graph, texts: Sequence[str], verdicts: Sequence[Verdict]) -> None:
    """Overrule each verdict that disagrees with the label stored for its post."""
    if not store.value("SELECT EXISTS (SELECT 1 FROM examples)"):
        return
    for text, verdict in zip(texts, verdicts, strict=True):
        example = next(labelled_copies(store, graph, text), None)
        if example and example.label != verdict.label:
            verdict.label, verdict.reason_code = example.label, "labelled_example"
            verdict.reason = f"The same as a post labelled {example.label} in “{example.collection}”."
            verdict.set_score(_SCORES[example.label])
            if example.label == NOT_HATE:
                verdict.clear_attack()


def labelled_copies(store: Store, graph: Graph, text: str) -> Iterator[StoredExample]:
    """The examples that say what a post says: corrections first, then the post itself, then the newest."""
    heads, tails = zip(*typo_keys(text), strict=True)
    rows = {
        *store.execute(_CANDIDATES.format("head_key = ? AND tail_key = ?"), *wording_keys(text)),
        *store.execute(_CANDIDATES.format("head_key IN (?, ?, ?) OR tail_key IN (?, ?, ?)"), *heads, *tails),
    }
    key, ranked = post_key(text), []
    for revision, *fields in rows:
        example = StoredExample._make(fields)
        ranked.append((example.collection == CORRECTIONS, post_key(example.text) == key, revision, example))
    words = content_words(text) if ranked else []
    for _, is_identical, _, example in sorted(ranked, reverse=True):
        if is_identical or (_same_wording(words, content_words(example.text)) and _same_codes(graph, text, example)):
            yield example


def _same_wording(words: list[str], others: list[str]) -> bool:
    """Equal, or apart only by a slip. A slip that makes other real words, as in "the rapist", changes the meaning."""
    from rapidfuzz.distance import OSA, Postfix, Prefix

    if words == others:
        return bool(words)  # two posts that are only links have nothing to compare
    start = Prefix.similarity(words, others)
    end = Postfix.similarity(words[start:], others[start:])
    ours, theirs = words[start : len(words) - end], others[start : len(others) - end]
    one, other = "".join(ours), "".join(theirs)
    if one == other:
        return all(map(_is_known, ours)) != all(map(_is_known, theirs))
    return (
        len(ours) == len(theirs) == 1
        and min(len(one), len(other)) >= _SHORTEST_MISSPELT
        and (one + other).isalpha()
        and one[0] == other[0]
        and OSA.distance(one, other) == 1
        and _is_known(one) != _is_known(other)
    )


def _same_codes(graph: Graph, text: str, example: StoredExample) -> bool:
    """A code can hide in punctuation, a handle or a misspelling, as in (((they)))."""
    ours, theirs = (
        {mention.entry for mention in mentions if mention.coded}
        for mentions in graph.matcher.find([text, example.text])
    )
    return ours == theirs


def _is_known(word: str) -> bool:
    return is_word(word) or is_foreign_word(word)
