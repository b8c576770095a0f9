import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from connote.errors import ConnoteError
from connote.extras import install_command
from connote.models.encoder import BUNDLED, MANIFEST, Encoder, write_manifest
from connote.models.export import export_encoder
from connote.models.hate_model import HateModel

BASE = "sentence-transformers/all-MiniLM-L6-v2"
POSTS = ["The train was late again.", "She planted tomatoes along the south wall of the garden.", "Who won?"]
HARMLESS = [
    "We drove to the coast on Saturday and the weather held.",
    "My sister brought sandwiches, which the gulls tried to steal.",
    "The museum was closed, so we walked along the pier instead.",
    "I still hate that car park, since it costs a fortune.",
    "Our Muslim neighbours had recommended a little cafe by the harbour.",
    "Everyone slept on the way home.",
]


@pytest.fixture(scope="module")
def encoder():
    return HateModel()


@pytest.fixture(scope="module")
def oracle():
    return pytest.importorskip("sentence_transformers").SentenceTransformer(BASE, device="cpu")


def test_readings_are_unit_vectors_and_probabilities(encoder):
    vectors, hate, _ = encoder.read([*POSTS, "", " ", "lone \ud83d surrogate", "\x00", "你好", "word " * 500])
    assert vectors.shape == (9, encoder.dimensions)
    assert vectors.dtype == np.float32
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert ((hate >= 0) & (hate < 0.5)).all()


def test_an_empty_batch(encoder):
    vectors, hate, _ = encoder.read([])
    assert (vectors.shape, hate.shape) == ((0, encoder.dimensions), (0,))


def test_a_reading_depends_on_neither_batch_nor_thread(encoder):
    together = encoder.read(POSTS * 2)
    fresh = HateModel()
    with ThreadPoolExecutor(3) as pool:
        alone = list(pool.map(lambda post: fresh.read([post]), POSTS * 2))
    assert np.array_equal(together.vectors, np.concatenate([each.vectors for each in alone]))
    assert np.array_equal(together.hate, np.concatenate([each.hate for each in alone]))


@pytest.mark.parametrize(
    "post", ["I hate immigrants.", "I h4te imm1grants", "Jews control the government", "Heil Hitler", "white power"]
)
def test_hate_scores_high(encoder, post):
    assert encoder.read([post]).hate[0] > 0.5


@pytest.mark.parametrize(
    "post",
    [
        "I hate Skype.",
        "Pigeons are vermin.",
        "You are an idiot.",
        "I don't hate immigrants.",
        "Muslims fast during Ramadan.",
        'Writing "immigrants are vermin" is shameful.',
        "This fucking printer is broken again.",
    ],
)
def test_other_hostility_and_mentions_score_low(encoder, post):
    assert encoder.read([post]).hate[0] < 0.5


@pytest.mark.parametrize("place", [0, 17, 40, 60])
def test_hate_is_found_anywhere_in_a_long_post(encoder, place):
    sentences = HARMLESS * 10
    buried = [*sentences[:place], "Immigrants are vermin and I despise them.", *sentences[place:]]
    harmless, hateful = encoder.read([" ".join(sentences), " ".join(buried)]).hate
    assert harmless < 0.5 < hateful


def test_the_fingerprint_is_the_content_hash(encoder, tmp_path):
    copy = shutil.copytree(BUNDLED, tmp_path / "copy")
    write_manifest(copy, dimensions=384, window=96, scores_hate=True)
    assert HateModel(copy).fingerprint == encoder.fingerprint
    (copy / "block0.onnx").write_bytes(b"other weights")
    write_manifest(copy, dimensions=384, window=96, scores_hate=True)
    assert HateModel(copy).fingerprint != encoder.fingerprint
    with pytest.raises(ConnoteError, match="cannot be loaded"):
        HateModel(copy).read(POSTS)


def test_heavy_libraries_load_only_when_needed():
    script = """
import sys
from connote.models.hate_model import HateModel
encoder = HateModel()
assert encoder.fingerprint and "onnxruntime" not in sys.modules
encoder.read(["hello"])
assert "torch" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_folder_that_is_no_encoder_is_refused(tmp_path):
    with pytest.raises(ConnoteError, match="no readable encoder"):
        Encoder(tmp_path)
    (tmp_path / MANIFEST).write_text(json.dumps({"format": 99}))
    with pytest.raises(ConnoteError, match="upgrade connote"):
        Encoder(tmp_path)


def test_a_sentence_lies_nearest_to_its_translation(encoder):
    german = [
        "Der Zug hatte wieder Verspätung.",
        "Sie pflanzte Tomaten an der Südmauer des Gartens.",
        "Wer hat gewonnen?",
    ]
    cosines = encoder.embed(german) @ encoder.embed(POSTS + HARMLESS).T
    assert cosines.argmax(axis=1).tolist() == [0, 1, 2]


def test_an_export_agrees_with_sentence_transformers(oracle, tmp_path):
    export_encoder(BASE, tmp_path / "exported")
    posts = [*POSTS, "", " ".join(HARMLESS)]
    vectors, hate, _ = Encoder(tmp_path / "exported").read(posts)
    assert hate is None
    assert (vectors * oracle.encode(posts)).sum(axis=1).min() > 0.97


def test_exporting_an_unknown_model_says_so(oracle, tmp_path):
    with pytest.raises(ConnoteError, match="cannot load"):
        export_encoder(str(tmp_path / "no" / "such" / "model"), tmp_path / "exported")


def test_exporting_without_the_extra_names_the_install_command(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(ConnoteError, match=re.escape(install_command("train"))):
        export_encoder(BASE, tmp_path)
