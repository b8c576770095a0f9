"""Draws each stage's examples from the public sets, the frames and the graph."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from training.composer import Composer
from training.examples import Example, held_out
from training.frames import Frames, for_validation, languages
from training.grades import graded
from training.mentions import Found, Marker
from training.public_sets import POSTS, Scale, Sets, read_sets, read_translations
from training.recipe import HELD_OUT_SETS, VALIDATION_ONE_IN, Stage
from training.replies import Replies
from training.romanise import romanised
from training.variations import padded

_SHORT = 130  # characters
_ANCHORED_SHARE = 0.04
_PADDED_SHARE = 0.18
_ROMANISED_SHARE = 0.6
_BLUNT_SETS = ("en/dynahate", "en/dynahate_extra", "en/toxigen", "en/implied")


class Curriculum:
    """With `validation`, it gives only what training never sees: held-out posts, frames and entries."""

    def __init__(self, data: Path, *, validation: bool = False) -> None:
        self._data, self._rng = data, random.Random(validation)
        self._keeps_line: Callable[[str], bool] = lambda line: for_validation(line) == validation
        self.sets, self.graded = Sets(), list[Example]()
        for name, examples in read_sets(data).items():
            is_held_out = name in HELD_OUT_SETS
            ours = [each for each in examples if (is_held_out or held_out(each.text, VALIDATION_ONE_IN)) == validation]
            better = {each.text: each for each in graded(name, ours, POSTS.get(name, Scale()).trust)}
            self.graded += better.values()
            # Validation is judged by people's labels alone.
            self.sets[name] = [each for each in ours if each.labels and (validation or each.text not in better)]
        self.marker = Marker(self._rng)
        frames = {language: Frames(language, self._keeps_line) for language in languages()}
        self.composers = {language: Composer(language, frames, self.marker.slogans, self._rng) for language in frames}
        self._sources: dict[str, Iterator[Example]] = {}

    def examples(self, stage: Stage) -> list[Example]:
        posts = [
            example
            for name, counts in stage.posts.items()
            for hateful, count in zip((True, False), counts, strict=True)
            for example in islice(self._posts(name, hateful), count)
        ]
        posts += self.graded
        hateful = self.marker.find([example for example in posts if example.is_hateful])
        posts = [*map(self.marker.with_targets, hateful), *(example for example in posts if not example.is_hateful)]
        drawn = [*map(self._varied, posts), *self.written(), *self.drawn(stage.made)]
        return [self.at_times_romanised(example) for example in drawn]

    def written(self) -> list[Example]:
        return [example for composer in self.composers.values() for example in composer.written()]

    def drawn(self, counts: Mapping[str, int]) -> list[Example]:
        return [example for name, count in counts.items() for example in islice(self.made(name), count)]

    def made(self, name: str) -> Iterator[Example]:
        """An endless supply from one maker, or from one language's frames."""
        if name not in self._sources:
            composer = self.composers.get(name)
            source = iter(composer.draw, None) if composer else getattr(self, f"_{name}")()
            self._sources[name] = map(self._at_times_padded, source) if name == "en" else source
        return self._sources[name]

    def _posts(self, name: str, hateful: bool) -> Iterator[Example]:
        if (key := f"{name} {hateful}") not in self._sources:
            self._sources[key] = _dealt([example for example in self.sets[name] if example.is_hateful == hateful], key)
        return self._sources[key]

    def _varied(self, post: Example) -> Example:
        if post.language == "en" and self._rng.random() < _ANCHORED_SHARE:
            return replace(post, translation=post.text)
        return self._at_times_padded(post)

    def at_times_romanised(self, example: Example) -> Example:
        is_chosen = example.language == "hi" and self._rng.random() < _ROMANISED_SHARE
        return romanised(example, self._rng) if is_chosen else example

    def _at_times_padded(self, post: Example) -> Example:
        """Real comments pad a post in English, and up to a window's worth of them."""
        if self._rng.random() > _PADDED_SHARE or len(post.text) > _SHORT:
            return post
        composer, is_real = self.composers[post.language], post.language == "en" and self._rng.random() < 0.7
        count = self._rng.choice((1, 1, 1, 2, 2, 3, 4, 5) if len(post.text) < _SHORT / 2 else (1, 1, 2))
        padding = [self._rng.choice(self._everyday).parts if is_real else composer.aside() for _ in range(count)]
        return padded(post, padding, self._rng)

    def _translations(self) -> Iterator[Example]:
        return _dealt(read_translations(self._data, set(self.composers) - {"so"}), "translations")

    def _hindi_translations(self) -> Iterator[Example]:
        short = (example for example in read_translations(self._data, {"hi"}) if len(example.text) < _SHORT)
        return (romanised(example, self._rng) for example in _dealt(short, "hindi_translations"))

    def _somali_translations(self) -> Iterator[Example]:
        return _dealt(read_translations(self._data, {"so"}), "somali_translations")

    def _testimony(self) -> Iterator[Example]:
        """English talk about hate, at times two lines run together as speech runs."""
        composer = self.composers["en"]
        while True:
            example = composer.about()
            yield padded(example, [composer.about().parts], self._rng) if self._rng.random() < 0.15 else example

    def _retargeted(self) -> Iterator[Example]:
        short = [example for name in _BLUNT_SETS for example in self.sets[name] if len(example.text) < _SHORT]
        return self._from_posts(short, lambda found: self.marker.retargeted(found, self.composers["en"]))

    def _decoded_posts(self) -> Iterator[Example]:
        return self._from_posts(self._real, self.marker.with_terms_decoded)

    def _marked_groups(self) -> Iterator[Example]:
        news = read_translations(self._data, set(self.composers))
        return self._from_posts(self._real + news, self.marker.with_groups_marked)

    def _real_senses(self) -> Iterator[Example]:
        return self._from_posts(self._real, self.marker.real_senses)

    def _labelled_senses(self) -> Iterator[Example]:
        return _dealt(self.marker.labelled_senses(self._data, self._keeps_line), "labelled_senses")

    def _written_senses(self) -> Iterator[Example]:
        return _dealt(self.marker.written_senses(self._keeps_line), "written_senses")

    def _codes_for_names(self) -> Iterator[Example]:
        attacks = [example for example in self._english if example.labels["hate"] > 0.9]
        real = self._from_posts(attacks, self.marker.code_in_a_real_attack)
        while True:
            yield next(real)
            yield self.marker.word_for_a_name(self._any_composer())
            yield from (self.marker.code_for_a_name(self._any_composer()) for _ in range(4))

    def _false_markers(self) -> Iterator[Example]:
        translations = self.made("translations")
        while True:
            post = next(translations) if self._rng.random() < 0.6 else self._rng.choice(self._everyday)
            yield from filter(None, [self.marker.false_marker(post)])

    def _replies(self) -> Iterator[Example]:
        short = [example for example in self._english if len(example.text) < _SHORT]
        hateful = [example for example in short if example.labels["hate"] > 0.9]
        rebuttals = [example for example in self.sets["about/crowdcounter"] if len(example.text) < _SHORT]
        replies = Replies(hateful, self._everyday, rebuttals, self._rng)
        return iter(lambda: replies.draw(self._any_composer()), None)

    def _any_composer(self) -> Composer:
        return self.composers["en" if self._rng.random() < 0.7 else self._rng.choice(list(self.composers))]

    def _from_posts(self, posts: list[Example], make: Callable[[Found], Example | None]) -> Iterator[Example]:
        dealt = _dealt(posts, str(self._rng.random()))
        while True:
            yield from filter(None, map(make, self.marker.find(list(islice(dealt, 2000)))))

    @cached_property
    def _real(self) -> list[Example]:
        return [example for examples in (*self.sets.values(), self.graded) for example in examples]

    @cached_property
    def _english(self) -> list[Example]:
        return [example for example in self._real if example.language == "en"]

    @cached_property
    def _everyday(self) -> list[Example]:
        return [example for example in self.sets["en/everyday"] if len(example.text) < 90]


def _dealt(examples: Iterable[Example], seed: str) -> Iterator[Example]:
    """The examples over and over in a shuffled order, so that none comes twice before all have come once."""
    deck, rng = list(examples), random.Random(seed)
    while deck:
        yield from rng.sample(deck, len(deck))
