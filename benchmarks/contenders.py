"""connote's interfaces and their peers. Each is set up from a workspace, and gives a function of a batch of posts."""

import atexit
import csv
import json
import re
import subprocess
import sys
from http.client import HTTPConnection

from inputs import DATA, column

EXAMPLES = "labelled/latent_hatred/train.csv"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
HTTP_BATCH = 1000


def prepare(folder, with_examples):
    from connote import Workspace

    workspace = Workspace.create(folder)
    workspace.mentions(["compiled once"])
    names = [name for entry in workspace.store.entries() for name, _ in entry.names]
    (folder / "names.json").write_text(json.dumps(names))
    if with_examples:
        command = [sys.executable, "-m", "connote", "import", "examples", DATA / EXAMPLES]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)


def python(folder, feature):
    from connote import Workspace

    return getattr(Workspace(folder), feature)


def http(folder, feature):
    command = [sys.executable, "-m", "connote", "serve", "-w", folder, "--port", "0"]
    server = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    atexit.register(server.terminate)
    port = next(int(found[1]) for line in server.stderr if (found := re.search(r"\.1:(\d+)", line)))
    connection = HTTPConnection("127.0.0.1", port)

    def call(path, body):
        connection.request("POST", f"/v1/{path}", json.dumps(body).encode(), {"Content-Type": "application/json"})
        answer = connection.getresponse()
        assert answer.status == 200, answer.read()
        return json.load(answer)

    def run(posts):
        if len(posts) == 1:
            return call(feature, {"text": posts[0]})
        return [
            call(f"{feature}/batch", {"texts": posts[at : at + HTTP_BATCH]}) for at in range(0, len(posts), HTTP_BATCH)
        ]

    return run


def command_line(folder, feature):
    """A whole `scan`, from the start of the process to a written file."""

    def run(posts):
        with (folder / "posts.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([["text"], *([post] for post in posts)])
        (folder / "out.jsonl").unlink(missing_ok=True)
        flags = ["--classifier", "none"] if feature == "mentions" else []
        command = [sys.executable, "-m", "connote", "scan", "posts.csv", "-o", "out.jsonl", *flags]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    return run


def _names(folder):
    return json.loads((folder / "names.json").read_bytes())


def flashtext(folder, _):
    from flashtext import KeywordProcessor

    keywords = KeywordProcessor()
    keywords.add_keywords_from_list(_names(folder))
    return lambda posts: [keywords.extract_keywords(post, span_info=True) for post in posts]


def spacy(folder, _):
    from spacy.lang.en import English
    from spacy.matcher import PhraseMatcher

    language = English()
    matcher = PhraseMatcher(language.vocab, attr="LOWER")
    matcher.add("names", list(language.tokenizer.pipe(_names(folder))))
    return lambda posts: list(map(matcher, language.tokenizer.pipe(posts)))


def _embedded_examples(folder):
    import numpy as np
    from sentence_transformers import SentenceTransformer

    encoder, saved = SentenceTransformer(MINILM, device="cpu"), folder / "peers.npy"
    if not saved.exists():
        np.save(saved, encoder.encode(column(EXAMPLES), normalize_embeddings=True))
    return encoder, np.load(saved)


def bm25s_faiss(folder, _):
    encoder, vectors = _embedded_examples(folder)
    return _bm25s_faiss(lambda posts: encoder.encode(posts, normalize_embeddings=True), vectors)


def bm25s_faiss_with_our_encoder(folder, _):
    """Beside this, any gain is the index's and not the model's."""
    from connote import Workspace

    embed = Workspace(folder).retriever.encoder().embed
    return _bm25s_faiss(embed, embed(column(EXAMPLES)))


def _bm25s_faiss(embed, vectors):
    import bm25s
    import faiss

    dense, sparse = faiss.IndexFlatIP(vectors.shape[1]), bm25s.BM25()
    dense.add(vectors)
    sparse.index(bm25s.tokenize(column(EXAMPLES), show_progress=False), show_progress=False)

    def run(posts):
        dense.search(embed(posts), 50)
        sparse.retrieve(bm25s.tokenize(posts, show_progress=False), k=50, show_progress=False)

    return run


def rank_bm25(folder, _):
    from rank_bm25 import BM25Okapi
    from sklearn.preprocessing import minmax_scale

    encoder, vectors = _embedded_examples(folder)
    sparse = BM25Okapi([text.lower().split() for text in column(EXAMPLES)])

    def run(posts):
        for post, cosines in zip(posts, encoder.encode(posts, normalize_embeddings=True) @ vectors.T, strict=True):
            (minmax_scale(sparse.get_scores(post.lower().split())) + minmax_scale(cosines)).argpartition(-3)

    return run


def detoxify(*_):
    from transformers import pipeline

    model = pipeline("text-classification", "unitary/toxic-bert", device="cpu")
    return lambda posts: model(sorted(posts, key=len), batch_size=16, truncation=True)
