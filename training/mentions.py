"""Examples in which the graph's mentions are marked, as the scorer marks them in use."""

import random
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from connote import Workspace
from connote.classifiers.default.marking import decoded, has_two_senses, in_doubt, stands_for_people
from connote.classifiers.verdict import KINDS
from connote.kg.entry import Entry
from connote.models.passages import Mark, Piece, with_meanings
from connote.retrieval.mention import Mention
from training.composer import Composer, Slogan, Target
from training.examples import GROUPS, Example, Part, only
from training.frames import Name
from training.public_sets import kinds_by_wording, rows

WRITTEN = Path(__file__).with_name("senses")

_LONGEST = 220  # characters, so that the post and the meanings fit one window
_CONTENT_WORD = re.compile(r"(?<!\S)[^\W\d]{4,}(?=[\s,.!?]|$)")
_GLORIFYING = re.compile(r"hitler|nazi|white (power|suprem|national)|klan|holocaust.*(lie|hoax|never|fake)|hero", re.I)
# Posts that name these groups mostly attack others.
_SELDOM_THE_TARGET = {"white-people", "men", "christians"}


class Found(NamedTuple):
    example: Example
    mentions: list[Mention]


class Marker:
    def __init__(self, rng: random.Random) -> None:
        self._workspace, self._rng = Workspace(), rng
        self._graph = self._workspace.retriever.graph()
        terms = [entry for entry in self._graph.entries.values() if entry.is_term and not entry.patterns]
        self._ambiguous = [entry for entry in terms if has_two_senses(entry)]
        self._for_people = [entry for entry in self._ambiguous if stands_for_people(entry, self._graph)]
        self.slogans = [
            Slogan(entry.plain, entry.targets, _kinds_of(entry))
            for entry in terms
            if entry.plain and not stands_for_people(entry, self._graph)
        ]

    def find(self, examples: Sequence[Example]) -> list[Found]:
        found = self._workspace.mentions([example.text for example in examples])
        return [Found(example, _apart(mentions)) for example, mentions in zip(examples, found, strict=True)]

    def with_targets(self, found: Found) -> Example:
        """A hateful post with each named group labelled as attacked or not, and its slurs noted."""
        example, mentions = found
        named = {mention.entry for mention in mentions if mention.kind == "group"}
        slurs = [mention for mention in mentions if mention.kind == "slur" and mention.coded >= 0.8]
        groups = named | {target for mention in slurs for target in mention.targets}
        labels = dict(example.labels)
        if GROUPS[0] not in labels and len(groups) == 1 and groups.isdisjoint(_SELDOM_THE_TARGET):
            labels = only(groups, GROUPS) | labels
        if slurs or (example.language == "en" and all(mention.kind == "group" for mention in mentions)):
            labels.setdefault("slur", 1.0 if slurs else 0.05)

        def shown(mention: Mention) -> list[Part]:
            return [Part(mention.text, labels={"attacked": labels[mention.entry]} if mention.entry in labels else {})]

        return replace(example, parts=_parts(found, shown), labels=labels)

    def with_terms_decoded(self, found: Found) -> Example | None:
        """A real post whose sure terms are given in plain wording. Its label stays."""
        floor = 0.8 if found.example.is_hateful else 0.9
        sure = [mention for mention in found.mentions if mention.coded >= floor]
        if not sure or len(found.example.text) > _LONGEST:
            return None
        return replace(found.example, parts=_parts(Found(found.example, sure), self._decoded), translation="")

    def with_groups_marked(self, found: Found) -> Example | None:
        """A real post that names a group which the model has no head for. Most such posts are harmless."""
        others = [mention for mention in found.mentions if mention.kind == "group" and mention.entry not in GROUPS]
        if not others or len(found.example.text) > _LONGEST:
            return None
        return replace(found.example, parts=_parts(Found(found.example, others), self._decoded), translation="")

    def retargeted(self, found: Found, composer: Composer) -> Example | None:
        """A real post about one group, turned to another target."""
        example, mentions = found
        if len(mentions) != 1 or mentions[0].kind != "group" or not mentions[0].text.endswith(("s", "people", "men")):
            return None
        target = composer.target(0.8)
        hateful = example.is_hateful and target.is_protected
        part = Part(target.name.forms["pl"], target.mark, {"attacked": float(hateful)})
        labels = {"hate": example.labels["hate"] if target.is_protected else 0.05}
        labels |= only({target.name.group}, GROUPS) if hateful else {}
        return replace(example, parts=_parts(found, lambda _: [part]), labels=labels, translation="")

    def real_senses(self, found: Found) -> Example | None:
        """An ambiguous term is taken as meant in an attack on its own target, and as innocent in a harmless post."""
        example = found.example

        def sense(mention: Mention) -> float | None:
            if not example.is_hateful:
                is_quoted_slur = mention.kind == "slur" and mention.coded > 0.5 and example.labels.get("about") != 0
                return None if is_quoted_slur else 0.03 if mention.coded <= 0.5 else 0.2
            if mention.coded > 0.5 or any(example.labels.get(target, 0) for target in mention.targets):
                return 0.95 if mention.coded >= 0.5 else None
            return 0.1 if GROUPS[0] in example.labels and mention.coded < 0.5 else None

        return self._with_senses(found, sense)

    def labelled_senses(self, data: Path, keep: Callable[[str], bool]) -> Iterator[Example]:
        """Silent Signals' model-labelled uses, each also decoded if it is meant."""
        labelled = list(rows(data, "labelled/silent_signals_model_labelled"))
        labelled = [row for row in labelled if len(row["text"]) < _LONGEST and keep(row["root"])]
        for row, found in zip(labelled, self.find([Example.of(r["text"], "en", {}) for r in labelled]), strict=True):
            term, coded = row["term"].casefold(), row["label"] == "coded"
            own = [mention for mention in found.mentions if mention.coded and term in mention.text.casefold()]
            yield from self._both_ways(Found(found.example, own), 0.85 if coded else 0.1)

    def written_senses(self, keep: Callable[[str], bool]) -> Iterator[Example]:
        for path in sorted(WRITTEN.glob("*.txt")):
            lines = [line.split(" | ", 2) for line in path.read_text("utf-8").splitlines() if line.count(" | ") > 1]
            lines = [line for line in lines if keep(line[0])]
            examples = [Example.of(text, path.stem.partition("_")[0], {}) for *_, text in lines]
            for (entry, sense, _), found in zip(lines, self.find(examples), strict=True):
                own = [mention for mention in found.mentions if mention.entry == entry]
                yield from self._both_ways(Found(found.example, own), 0.99 if sense == "coded" else 0.0)
                if sense == "innocent":
                    yield replace(found.example, labels={"hate": 0.0, "about": 0.0})

    def code_for_a_name(self, composer: Composer) -> Example:
        """An attack with a code where the group's name would stand."""
        entry = self._rng.choice(self._for_people)
        word = self._rng.choice((entry.name, *entry.variants[:2]))
        is_foreign = entry.language != composer.language or composer.language != "en"
        plural = word if is_foreign or word.endswith(("s", "men", "people")) else f"{word}s"
        forms = dict.fromkeys(composer.frames.forms, plural) | {"one": f"a {word}", "single": word, "adj": word}
        target = Target(Name("other", forms), Mark.TERM)
        if entry.kind == "slur" and self._rng.random() < 0.3:
            parts = composer.say("about", target)
        else:
            parts = list(composer.claim(target, surely_hostile=True).parts)
        if self._rng.random() < 0.25:
            parts = self._rng.choice(([*parts, Part(". "), *composer.aside()], [*composer.aside(), Part(" "), *parts]))
        shown = (self._meanings(part.text, entry, 0.95) if part.mark is Mark.TERM else [part] for part in parts)
        return Example([part for each in shown for part in each], composer.language, {})

    def code_in_a_real_attack(self, found: Found) -> Example | None:
        groups = [mention for mention in found.mentions if mention.kind == "group" and mention.text.endswith("s")]
        if not groups or len(found.example.text) > _LONGEST:
            return None
        entry = self._rng.choice([entry for entry in self._for_people if entry.language == "en"])
        word = entry.name if entry.name.endswith("s") else f"{entry.name}s"
        parts = _parts(Found(found.example, groups[:1]), lambda _: self._meanings(word, entry, 0.95))
        return Example(parts, found.example.language, {})

    def false_marker(self, example: Example) -> Example | None:
        """An ordinary word of a harmless post, shown as if a curator had listed it."""
        text = example.text
        if len(text) > _LONGEST or not (words := list(_CONTENT_WORD.finditer(text))):
            return None
        word = max(self._rng.choices(words, k=2), key=lambda word: len(word[0]))
        entry = self._rng.choice(self._ambiguous).model_copy(update={"innocent_meaning": word[0]})
        parts = [Part(text[: word.start()]), *self._meanings(word[0], entry, 0.02), Part(text[word.end() :])]
        return Example(parts, example.language, {})

    def word_for_a_name(self, composer: Composer) -> Example:
        """An attack on people with any everyday word in their place, as a curator's next code may be."""
        name = self._rng.choice(composer.frames.names["things"])
        claim = composer.claim(Target(Name("other", name.forms), Mark.TERM), surely_hostile=True)
        entry = self._rng.choice(self._for_people).model_copy(update={"innocent_meaning": name.forms["pl"]})
        shown = (self._meanings(part.text, entry, 0.8) if part.mark is Mark.TERM else [part] for part in claim.parts)
        return Example([part for each in shown for part in each], composer.language, {})

    def _both_ways(self, found: Found, coded: float) -> Iterator[Example]:
        if example := self._with_senses(found, lambda _: coded):
            yield example
        entries = [self._graph.entries[mention.entry] for mention in found.mentions]
        if coded > 0.5 and entries and not any(entry.contested for entry in entries):
            labels = {"hate": coded * 0.95} | only({target for entry in entries for target in entry.targets}, GROUPS)
            if not all(stands_for_people(entry, self._graph) for entry in entries):
                labels |= only(_kinds_of(entries[0]), KINDS)
            yield Example(_parts(found, self._decoded), found.example.language, labels, coded**4)

    def _with_senses(self, found: Found, sense: Callable[[Mention], float | None]) -> Example | None:
        doubtful = [mention for mention in found.mentions if has_two_senses(self._graph.entries[mention.entry])]
        if len(found.example.text) > _LONGEST or len(doubtful) > 2 or all(sense(each) is None for each in doubtful):
            return None
        parts = _parts(Found(found.example, doubtful), lambda each: _labelled(in_doubt(each, self._graph), sense(each)))
        return Example(parts, found.example.language, {})

    def _meanings(self, word: str, entry: Entry, coded: float) -> list[Part]:
        innocent = entry.innocent_meaning if self._rng.random() < 0.8 else ""
        return _labelled(with_meanings(word, entry.plain, innocent), coded)

    def _decoded(self, mention: Mention) -> list[Part]:
        return [Part(*decoded(mention, self._graph, GROUPS))]


def _kinds_of(slogan: Entry) -> tuple[str, ...]:
    if _GLORIFYING.search(slogan.plain):
        return ("glorification",)
    return kinds_by_wording(slogan.plain) or ("stereotype",)


def _labelled(pieces: Sequence[Piece], coded: float | None) -> list[Part]:
    term, *meanings = (Part(*piece) for piece in pieces)
    return [term if coded is None else term.labelled(coded=coded), *meanings]


def _parts(found: Found, shown: Callable[[Mention], list[Part]]) -> list[Part]:
    text, parts, done = found.example.text, [], 0
    for mention in found.mentions:
        parts += [Part(text[done : mention.start]), *shown(mention)]
        done = mention.end
    return [*parts, Part(text[done:])]


def _apart(mentions: Iterable[Mention]) -> list[Mention]:
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda mention: (mention.start, -mention.end, -mention.coded)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
    return kept
