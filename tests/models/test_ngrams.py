import numpy as np
import pytest

from connote.models.ngrams import BUCKETS, buckets_of, evidence


def test_a_misspelt_word_shares_runs_with_its_word_and_not_with_another():
    word, misspelt, other = (set(buckets_of(text)) for text in ("zorblins", "zorblnis", "quaffet"))
    assert len(word & misspelt) > len(word) / 3
    assert not word & other


@pytest.mark.parametrize("text", ["", "a", "草", "\U0001f600 ok"])
def test_any_text_has_buckets(text):
    assert 0 <= buckets_of(text).max() < BUCKETS


def test_repeating_a_word_adds_no_evidence():
    weights = np.zeros(BUCKETS, np.float16)
    weights[buckets_of("zorblins")] = 1
    assert evidence("zorblins " * 20, weights) <= evidence("zorblins", weights) > evidence("quaffet", weights) == 0
