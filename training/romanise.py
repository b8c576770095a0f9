"""Hindi as people type it in Latin letters. Little labelled text is written so, and most posts are."""

import random
import re
import unicodedata
from dataclasses import replace

from training.examples import Example


def _table(letters: str) -> dict[str, list[str]]:
    """Each letter's spellings, the commonest first."""
    pairs = (pair.split(":") for pair in unicodedata.normalize("NFD", letters).split())
    return {letter: spellings.split(",") for letter, spellings in pairs}


_CONSONANTS = _table(
    "क:k ख:kh ग:g घ:gh ङ:n च:ch छ:ch,chh ज:j झ:jh ञ:n ट:t ठ:th ड:d ढ:dh ण:n त:t थ:th द:d ध:dh न:n प:p फ:f,ph ब:b भ:bh"
    " म:m य:y र:r ल:l व:v,w श:sh ष:sh स:s ह:h क़:k,q ख़:kh ग़:g ज़:z,j ड़:d,r ढ़:dh फ़:f"
)
_VOWELS = _table(
    "अ:a आ:aa,a इ:i ई:i,ee उ:u ऊ:u,oo ए:e,ye ऐ:ai ओ:o औ:au ऋ:ri ऑ:o"
    " ा:a,aa ि:i ी:i,ee ु:u ू:u,oo े:e ै:ai ो:o ौ:au ृ:ri ॉ:o ्:"
)
_WORDS = _table(
    "में:me,mein,mai मैं:main,mai,mein है:hai,h,he हैं:hai,hain,h नहीं:nahi,nhi,nahin हूँ:hu,hoon,hun हूं:hu,hoon,hun"
    " यह:ye,yeh वह:wo,woh वे:wo,ve वो:wo,vo क्यों:kyu,kyon,kyun और:aur,or लिए:liye चाहिए:chahiye,chaiye बहुत:bahut,bohot"
)
_WORD = re.compile("[\u0900-\u0963]+")
_SYLLABLE = re.compile("([\u0915-\u0939]\u093c?)?([\u0905-\u0914\u093e-\u094d])?([\u0901\u0902])?")
_SILENT_A = "\u094d"
_LESS_USUAL = 0.3


def romanised(example: Example, rng: random.Random) -> Example:
    def in_latin(text: str) -> str:
        text = unicodedata.normalize("NFD", text).replace("।", ".")
        return _WORD.sub(lambda word: _spelt(word[0], rng), text)

    parts = [replace(part, text=in_latin(part.text)) for part in example.parts]
    return replace(example, parts=parts, language="hi-Latn")


def _spelt(word: str, rng: random.Random) -> str:
    def chosen(spellings: list[str]) -> str:
        return rng.choice(spellings) if rng.random() < 2 * _LESS_USUAL else spellings[0]

    if word in _WORDS:
        return chosen(_WORDS[word])
    syllables = [list(parts) for parts in _SYLLABLE.findall(word) if any(parts)]
    # A consonant's own "a" is silent at the end of a word, and between two syllables that are sounded.
    for at in range(len(syllables) - 1, 0, -1):
        is_between = all(vowel != _SILENT_A for _, vowel, _ in syllables[at - 1 : at + 2 : 2])
        if not any(syllables[at][1:]) and (is_between or at == len(syllables) - 1):
            syllables[at][1] = _SILENT_A
    letters = ""
    for at, (consonant, vowel, nasal) in enumerate(syllables, 1):
        vowels, is_last = _VOWELS.get(vowel, ["a"]), at == len(syllables)
        letters += chosen(_CONSONANTS.get(consonant, [""])) + chosen(vowels[:1] if is_last and consonant else vowels)
        letters += chosen(["", "n"] if is_last else ["n"]) if nasal else ""
    return letters
