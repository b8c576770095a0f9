import numpy as np
import pytest
from scipy.sparse import csr_array

from connote.classifiers.labelled import read_labelled
from connote.classifiers.methods.shared.chinese_words import segments
from connote.classifiers.methods.shared.ngrams import character_counts, consonant_counts, shape_counts, stem_counts
from connote.classifiers.methods.stack.base_learners import LEARNERS
from connote.classifiers.methods.stack.blending import decision_offsets, discount_seen_rows
from connote.classifiers.methods.stack.kernel import KernelRidge
from connote.classifiers.training.pretraining_overlap import seen_by_bundled


def test_hashes_never_change():
    """Every saved classifier's weights are tied to them."""
    assert character_counts(["字"]).indices.tolist() == [440912, 647465, 770128, 2598593, 3590401]


def test_spellings_that_differ_in_vowels_and_doubles_have_the_same_consonants():
    one, same, other = (consonant_counts([text]).indices.tolist() for text in ("Zorblinn", "zooorblen", "quiffet"))
    assert one == same != other


def test_inflected_forms_share_their_stems():
    stems, longer = (set(stem_counts([word]).indices) for word in ("zorrbin", "Zorbinyaasha"))
    assert len(stems) == 4
    assert stems < longer


def test_a_shape_has_the_punctuation_and_not_the_words_or_links():
    texts = "Ask (((them))) 12 times", "Tell (((anyone))) 7 things https://example.org", "Ask them 12 times"
    one, same, other = (shape_counts([text]).indices.tolist() for text in texts)
    assert one == same != other


def test_the_kernel_learns_what_no_line_separates_and_never_sees_a_held_out_label():
    random = np.random.default_rng(0)
    points, folds = random.normal(size=(400, 2)), np.arange(400) % 5
    inside = (points**2).sum(axis=1, keepdims=True) < 1.4
    fitted, unseen = KernelRidge.fit(points, inside, folds, 0)
    assert ((unseen > 0) == inside).mean() > 0.9
    assert np.array_equal(KernelRidge.stored(fitted.weights).margins(points), fitted.margins(points))
    shuffled = inside.copy()
    shuffled[folds == 0] = random.permutation(inside[folds == 0])
    assert KernelRidge.fit(points, shuffled, folds, 0)[1][folds == 0] == pytest.approx(unseen[folds == 0])


def test_chinese_is_cut_into_words():
    assert segments("今天天氣很好，我们去KTV唱歌!") == ["今天天气", "很", "好", ",", "我们", "去", "ktv", "唱歌", "!"]


def test_a_peak_is_not_diluted_by_the_rest_of_a_post():
    model = np.array([[3.0], [1.0], [-0.5], [-0.5], [0]])
    short, long, empty = LEARNERS["peaks"].read(csr_array([[1, 1, 0, 0], [0.1, 0.1, 0.7, 0.7], [0, 0, 0, 0]]), model)
    assert short == long == pytest.approx(3 + np.exp(-1 / 20))
    assert empty == 0


def test_seen_rows_are_made_as_hard_as_new_ones():
    target, seen = np.arange(20_000) % 2 == 0, np.arange(20_000) < 10_000
    margins = np.random.default_rng(0).normal(target * np.where(seen, 4, 1))
    fair = discount_seen_rows(margins[:, None], target[:, None], seen, True)[:, 0]
    assert fair[seen & target].mean() - fair[seen & ~target].mean() == pytest.approx(1, abs=0.15)
    assert np.array_equal(fair[~seen], margins[~seen])


def test_the_line_moves_towards_a_rare_label():
    target = np.arange(5000) % 20 == 0
    logits = 2 * np.random.default_rng(0).normal(2 * target) - 2 + np.log(1 / 19)  # the true log-odds
    assert 0.3 < decision_offsets(logits[:, None], target[:, None], False, False)[0] < 1.5


def test_the_bundled_models_training_posts_are_known(data):
    train, test = (read_labelled(data / f"labelled/latent_hatred/{part}.csv").texts for part in ("train", "test"))
    assert 0.93 < seen_by_bundled(train).mean() < 0.97  # a twentieth was kept for validation
    assert seen_by_bundled(test).mean() < 0.01
