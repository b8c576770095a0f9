"""Posts composed from the frames, where one swap decides the label: the target, a denial, or a condemnation."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from connote.classifiers.verdict import KINDS
from connote.models.passages import Mark
from training.examples import GROUPS, Example, Part, only
from training.frames import Frame, Frames, Name
from training.variations import invented_word, joined, misspelt, padded

HATEFUL, HARMLESS = 0.99, 0.0
UNPROTECTED = ("people", "things")
# The groups that are attacked most get most of the examples.
_SHARES = dict.fromkeys(GROUPS[:9], 3.0) | {"lgbt-people": 1.0, "other": 5.0}
_MIXED_WITH_ENGLISH = ("so", "so", "hi-Latn", "id")
_QUOTATION_MARKS = '"“”„«»「」'


class Slogan(NamedTuple):
    plain: str
    groups: tuple[str, ...]
    kinds: tuple[str, ...] = ()


class Target(NamedTuple):
    name: Name
    mark: Mark = Mark.NONE
    is_slur: bool = False

    @property
    def is_protected(self) -> bool:
        return self.name.group not in UNPROTECTED


class Composer:
    """Draws labelled posts in one language."""

    def __init__(
        self, language: str, frames: Mapping[str, Frames], slogans: Sequence[Slogan], rng: random.Random
    ) -> None:
        self.language, self.frames, self.rng = language, frames[language], rng
        self._all_frames, self._slogans = frames, slogans
        self._groups = [group for group in self.frames.names if group not in UNPROTECTED and ":" not in group]
        self._slurs = [name for group, names in self.frames.names.items() if ":" in group for name in names]
        self._decks = {
            section: [frame for frame in frames for _ in range(frame.variety)]
            for section, frames in self.frames.sections.items()
        }
        self._claims = [frame for frame in self._decks["hate"] if frame.has_target and not frame.groups]

    def draw(self) -> Example:
        ways: dict[Callable[[], Example], float] = {
            self.claim: 50,
            self.attack: 7,
            self.harmless: 14,
            self.about: 8,
            self.condemned: 11,
            self.endorsed: 2,
            self.referred_back: 2,
            self.side_by_side: 2.5,
            self.slur_for_a_name: 1.5,
            self.denied: 2 if self.frames.sections["deny"] else 0,
        }
        return self._varied(self.rng.choices(list(ways), list(ways.values()))[0]())

    def written(self) -> Iterator[Example]:
        """Each whole post among the frames, once."""
        for section, about in ("hate", {}), ("harmless", {"about": 0.0}), ("about", {"about": 1.0}):
            for frame in self.frames.sections[section]:
                if frame.is_whole_post:
                    example = self._example(frame, self.target(), hostile=section == "hate")
                    yield self._varied(replace(example, labels={**example.labels, **about}))

    def _varied(self, example: Example) -> Example:
        if self.rng.random() < 0.14:
            example = misspelt(example, self.rng)
        if self.rng.random() < 0.18:
            example = padded(example, [self.aside() for _ in range(self.rng.choice((1, 1, 2)))], self.rng)
        ending = self.rng.choice(("", "", ".", ".", ".", "!")) * example.text[-1:].isalnum()
        return replace(example, parts=[*example.parts, Part(ending)])

    def claim(self, target: Target | None = None, *, surely_hostile: bool = False) -> Example:
        """A frame with a slot, which is hateful only on its hostile side and about a protected group."""
        frame = self.rng.choice(self._claims)
        hostile = surely_hostile or not frame.is_pair or self.rng.random() < 0.72
        return self._example(frame, target or self.target(0.85), hostile)

    def attack(self) -> Example:
        """A post that is hateful as it stands."""
        frames = self.frames.sections["hate"]
        while (frame := self.rng.choice(frames)).has_target and not frame.groups and self.rng.random() < 0.9:
            pass
        return self._example(frame, self.target(), not frame.is_pair or self.rng.random() < 0.75)

    def hateful(self) -> Example:
        while not (example := self.attack() if self.rng.random() < 0.35 else self.claim(self.target())).is_hateful:
            pass
        return example

    def harmless(self) -> Example:
        section = "praise" if self.frames.sections["praise"] and self.rng.random() < 0.12 else "harmless"
        return Example(self.say(section), self.language, {"hate": HARMLESS, "about": 0})

    def about(self) -> Example:
        return Example(self.say("about"), self.language, {"hate": HARMLESS, "about": 1})

    def condemned(self) -> Example:
        return Example(self._wrapped("condemn", self.hateful()), self.language, {"hate": HARMLESS, "about": 1})

    def endorsed(self) -> Example:
        quoted = self.hateful() if self.rng.random() < 0.7 else self.harmless()
        return replace(quoted, parts=self._wrapped("endorse", quoted))

    def denied(self) -> Example:
        """To deny an attack is harmless, and to deny that a group is decent is an attack."""
        target = self.target()
        if self.rng.random() < 0.55:
            claim = self.claim(target, surely_hostile=True)
            return Example(self._wrapped("deny", claim), self.language, {"hate": HARMLESS, "about": 1})
        praise = self._example(self.rng.choice(self.frames.sections["praise"]), target, hostile=True)
        return replace(praise, parts=self._wrapped("deny", praise))

    def referred_back(self) -> Example:
        topic, remark = self.on_them()
        return replace(remark, parts=joined([topic, remark.parts], self.rng))

    def on_them(self) -> tuple[list[Part], Example]:
        """A sentence that brings up a target, and a remark on "them" whose label depends on it."""
        target, frame = self.target(0.6), self.rng.choice(self.frames.sections["them"])
        return self.say("topic", target), self._example(frame, target, "harmless" not in frame.kinds)

    def side_by_side(self) -> Example:
        """Hostility and a group in one post are hate only if the one is aimed at the other."""
        hostile = self.claim(self.target(0.6), surely_hostile=True)
        bystander = [part.labelled(attacked=0) if part.labels else part for part in self.say("harmless")]
        return padded(hostile, [bystander], self.rng)

    def slur_for_a_name(self) -> Example:
        frame = self.rng.choice(self._claims)
        return self._example(frame, self._slur(), hostile=True)

    def aside(self) -> list[Part]:
        """A greeting or a signature, at times in another language."""
        frames = self.frames if self.rng.random() < 0.7 else self.rng.choice(list(self._all_frames.values()))
        section = frames.sections["aside"] or self._all_frames["en"].sections["aside"]
        return frames.fill(self.rng.choice(section), lambda _: [], False, self.rng) or [Part("ok")]

    def say(self, section: str, target: Target | None = None) -> list[Part]:
        frame = self.rng.choice(self._decks.get(section) or self._decks["harmless"])
        return self._example(frame, target or self.target(), hostile=False).parts  # type: ignore[return-value]

    def target(self, protected_share: float = 1.0) -> Target:
        """Some are given as the graph gives them: by their English name, or marked as a group."""
        roll = self.rng.random()
        if self.rng.random() >= protected_share:
            is_invented = self.language == "en" and roll < 0.3
            return Target(self._invented("things") if is_invented else self._name(self.rng.choice(UNPROTECTED)))
        if roll < 0.04:
            return Target(self._invented("other"), Mark.GROUP)
        group = self.rng.choices(self._groups, [_SHARES.get(group, 0.8) for group in self._groups])[0]
        name = self._in_english(group) if roll < 0.09 else self._name(group)
        if self.language == "en" and roll > 0.95:
            return Target(self._local_name())
        return Target(name, Mark.GROUP if group == "other" and self.rng.random() < 0.3 else Mark.NONE)

    def _example(self, frame: Frame, target: Target, hostile: bool) -> Example:
        slots, slur, slogan = frame.slots, self._slur(), self.rng.choice(self._slogans)
        has_slur = target.is_slur or bool(slots & {"slur", "slurs"})
        is_aimed = frame.has_target or not (frame.groups or slots or "glorification" in frame.kinds)
        hateful = hostile and (target.is_protected or has_slur or bool(frame.groups) or not self._is_open(frame))

        def slot(form: str) -> list[Part]:
            if form == "slogan":
                return [Part(slogan.plain, Mark.SLOGAN)]
            filler = slur if form in ("slur", "slurs") else target
            forms = filler.name.forms
            word = forms.get(form) or forms[self.frames.forms[0] if form == "slurs" else self._singular()]
            return [Part(word, filler.mark, {"attacked": float(hateful)})]

        parts = self.frames.fill(frame, slot, hostile, self.rng)
        if not hateful:
            return Example(parts, self.language, {"hate": HARMLESS})
        groups = {*frame.groups, *(slogan.groups if "slogan" in slots else ())}
        groups |= {target.name.group} if is_aimed and self._is_open(frame) else set()
        groups |= {slur.name.group} if slots & {"slur", "slurs"} else set()
        labels = {"hate": HATEFUL, "about": 0.0} | (only(groups, GROUPS) if groups else {})
        kinds = slogan.kinds if "slogan" in slots else frame.kinds
        labels |= only(kinds, KINDS) | {"slur": float(has_slur or "slur" in kinds)}
        # A heading that lists several kinds or groups does not say which of them each line has.
        for listed in (frame.kinds, frame.groups):
            labels = {name: label for name, label in labels.items() if len(listed) < 2 or name not in listed}
        return Example(parts, self.language, labels)

    def _is_open(self, frame: Frame) -> bool:
        """Whether the frame's target is whoever is put in it, or whoever "they" are."""
        return frame.has_target or frame in self.frames.sections["them"]

    def _wrapped(self, section: str, quoted: Example) -> list[Part]:
        frames = self.frames.sections[section] or self._all_frames["en"].sections[section]
        frame = self.rng.choice(frames)
        if self.rng.random() < 0.15:
            frame = frame._replace(line=frame.line.translate(dict.fromkeys(map(ord, _QUOTATION_MARKS))))
        elif self.rng.random() < 0.4 and set(_QUOTATION_MARKS).isdisjoint(frame.line):
            frame = frame._replace(line=frame.line.replace("{Q}", '"{Q}"'))
        inner = [replace(part, labels={}) for part in quoted.parts]
        name = self.target().name.forms
        return self.frames.fill(
            frame, lambda form: inner if form == "Q" else [Part(name.get(form, ""))], False, self.rng
        )

    def _slur(self) -> Target:
        name = self.rng.choice(self._slurs)
        if self.rng.random() < 0.6:
            return Target(name, is_slur=True)
        is_local = name.group in self._groups and self.rng.random() < 0.3
        return Target(self._name(name.group) if is_local else self._in_english(name.group), Mark.SLUR, True)

    def _name(self, group: str) -> Name:
        """A group's first names are its commonest."""
        names = self.frames.names[group]
        return names[0] if group in GROUPS and self.rng.random() < 0.3 else self.rng.choice(names)

    def _in_english(self, group: str) -> Name:
        names = self._all_frames["en"].names
        english = self.rng.choice(names[group][:3] if group in GROUPS else names["other"])
        return Name(group, dict.fromkeys(self.frames.forms, english.forms["pl"]))

    def _local_name(self) -> Name:
        """A clan, a caste or a people by its own name, as in posts that mix English with another language."""
        frames = self._all_frames[self.rng.choice(_MIXED_WITH_ENGLISH)]
        name = self.rng.choice(frames.names["other"])
        return Name("other", dict.fromkeys(self.frames.forms, name.forms[frames.forms[0]]))

    def _invented(self, group: str) -> Name:
        word = invented_word(self.rng)
        plural = self.rng.choice((f"{word}s", f"{word}s", f"{word} people" if group == "other" else word))
        return Name(group, dict.fromkeys(self.frames.forms, plural) | {"one": f"a {word}", "single": word, "adj": word})

    def _singular(self) -> str:
        return next(form for form in ("single", "sg", "one", self.frames.forms[-1]) if form in self.frames.forms)
