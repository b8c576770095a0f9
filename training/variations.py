"""Changes to an example that leave its label as it is."""

import random
from collections.abc import Sequence
from dataclasses import replace

from connote.models.passages import Mark
from training.examples import Example, Part

_STOPS, _GAPS = (*[". "] * 6, ", ", ", "), (*[" "] * 5, " - ", " - ", " ~ ")
_LEET = str.maketrans("aeios", "43105")
_SYLLABLES = ("bl br cr d dr f fl g gl h k kr l m n p pl r s sh sk t tr v w y z".split(), "aeiou")  # noqa: SIM905
_ENDINGS = ("b", "ck", "mp", "nd", "rt", "x", "ll", "ng", "ri", "ver", "ble", "m", "n", "ni", "sh", "nian", "k")


def padded(example: Example, padding: Sequence[Sequence[Part]], rng: random.Random) -> Example:
    """The example among harmless sentences, which neither excuse an attack nor carry it."""
    sentences = [[part.labelled(span=0) if example.is_hateful else part for part in parts] for parts in padding]
    own = [part.labelled(span=1) if example.is_hateful else part for part in example.parts]
    sentences.insert(rng.randint(0, len(sentences)), own)
    return replace(example, parts=joined(sentences, rng), translation="")


def joined(sentences: Sequence[Sequence[Part]], rng: random.Random) -> list[Part]:
    parts = list(sentences[0])
    for sentence in sentences[1:]:
        is_open = parts[-1].text[-1:].isalnum()
        parts += [Part(rng.choice(_STOPS + _GAPS if is_open else _GAPS)), *sentence]
    return parts


def misspelt(example: Example, rng: random.Random) -> Example:
    """One word with a slip or a disguise in it."""
    parts = list(example.parts)
    part = parts[place := rng.randrange(len(parts))]
    words = part.text.split(" ")
    word = words[index := max(rng.choices(range(len(words)), k=2), key=lambda at: len(words[at]))]
    if len(word) < 4 or part.mark is not Mark.NONE:
        return example
    at = rng.randrange(1, len(word) - 1)
    before, letter, after = word[:at], word[at], word[at + 1 :]
    slips = (before + after[0] + letter + after[1:], before + after, f"{before} {letter}{after}", " ".join(word[:9]))
    words[index] = rng.choice((*slips, before + letter.translate(_LEET) + after, word.translate(_LEET)))
    text = " ".join(words) if rng.random() < 0.88 else "".join(part.text.rsplit(" ", 1))
    parts[place] = replace(part, text=text)
    return replace(example, parts=parts, translation="")


def invented_word(rng: random.Random) -> str:
    return "".join(rng.choice(sounds) for sounds in _SYLLABLES * rng.randint(1, 2)) + rng.choice(_ENDINGS)
