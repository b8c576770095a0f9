import random
import re
from itertools import islice

import numpy as np
import pytest

from connote.models.hate_model import NGRAMS, HateModel
from connote.models.ngrams import BUCKETS
from connote.models.passages import Mark
from training.composer import Composer, Slogan
from training.examples import Example
from training.frames import Frames, for_validation, languages
from training.grades import checksum, graded
from training.replies import Replies
from training.romanise import romanised

POSTS = [Example.of(f"{group} are awful", "en", {"hate": 1}) for group in ("immigrants", "refugees")]
POSTS += [Example.of(f"the {thing} was late again", "en", {"hate": 0}) for thing in ("bus", "train", "post")]


@pytest.fixture(scope="module")
def frames():
    return {language: Frames(language) for language in languages()}


def composer_of(frames, language):
    return Composer(language, frames, [Slogan("down with the Quillans", ())], random.Random(0))


@pytest.mark.parametrize("language", languages())
def test_composed_posts_are_complete_mixed_and_seeded(frames, language):
    examples = list(islice(iter(composer_of(frames, language).draw, None), 1500))
    assert [example.text for example in examples if re.search(r"[][{}|]", example.text)] == []
    assert 0.3 < np.mean([example.is_hateful for example in examples]) < 0.6
    assert composer_of(frames, language).draw() == examples[0]


def test_the_model_reads_the_languages_that_have_frames():
    assert set(HateModel().heads.shifts) <= set(languages())


def test_an_attack_is_hateful_only_on_a_protected_group(frames):
    composer = composer_of(frames, "en")
    for _ in range(300):
        target = composer.target(0.5)
        claim = composer.claim(target, surely_hostile=True)
        assert claim.is_hateful == (target.is_protected or claim.labels.get("slur") == 1)


def test_a_condemned_attack_is_harmless_and_talks_about_hate(frames):
    composer = composer_of(frames, "en")
    assert {tuple(composer.condemned().labels.items()) for _ in range(50)} == {(("hate", 0), ("about", 1))}


def test_replies_have_parents_and_both_labels(frames):
    replies, composer = Replies(POSTS[:2], POSTS[2:], POSTS[2:], random.Random(0)), composer_of(frames, "en")
    drawn = [replies.draw(composer) for _ in range(300)]
    assert all(reply.parent for reply in drawn)
    assert 0.3 < np.mean([reply.is_hateful for reply in drawn]) < 0.6


def test_training_and_validation_share_no_frame():
    training, validation = Frames("en", lambda line: not for_validation(line)), Frames("en", for_validation)
    for section in ("hate", "harmless", "about"):
        assert validation.sections[section]
        assert not set(training.sections[section]) & set(validation.sections[section])


def test_a_grade_is_blended_with_the_sets_own_label(tmp_path, monkeypatch):
    monkeypatch.setattr("training.grades.FOLDER", tmp_path)
    (tmp_path / "en_some.txt").write_text(f"{checksum(POSTS[0].text)} 5eI\n")
    [example] = graded("en/some", POSTS, trust=0.5)
    assert example.text == POSTS[0].text
    assert example.labels["hate"] == pytest.approx(0.8)
    assert {question for question, label in example.labels.items() if label == 1} == {"exclusion", "immigrants"}


def test_hindi_is_romanised_as_people_type_it():
    example = romanised(Example.of("हम सब घर में", "hi", {"hate": 0}), random.Random(0))
    assert example.language == "hi-Latn"
    assert re.fullmatch(r"h[au]m sab ghar m(e|ein|ai|en)", example.text)


def test_a_network_learns_and_exports_what_it_learnt(tmp_path, monkeypatch):
    pytest.importorskip("torch")
    from training import batches, export, fit, release, vocabulary

    monkeypatch.setattr(fit, "_WARM_UP_STEPS", 1)
    monkeypatch.setattr(batches, "ROWS", 2)
    monkeypatch.setattr(release, "EXITS", [(-99, 99, 99)] * 3)
    learner = fit.Learner()
    learner.learn(POSTS * 30, (2e-4, 2e-4))
    tokens = vocabulary.tokens_needed([post.text for post in POSTS])
    files = export.save(learner.words.weight, learner.network, tokens, tmp_path)
    np.save(tmp_path / NGRAMS, np.zeros(BUCKETS))
    release.describe(tmp_path, files, {"en": 0})

    model, exact = HateModel(tmp_path), {post.text: error for post, error in learner.errors(POSTS)}
    hate = [reading.hate for reading in model.judge([post.passage for post in POSTS])]
    assert [chance > 0.5 for chance in hate] == [post.is_hateful for post in POSTS]
    assert np.allclose(hate, [abs(post.is_hateful - exact[post.text]) for post in POSTS], atol=0.1)
    assert len(vocabulary.tokenizer_of(tokens).encode(Mark.SLUR, add_special_tokens=False)) == 1
