"""How often a post's three nearest examples share its label, and what the search costs: docs/evidence.md.

    CONNOTE_DATA=FOLDER python benchmarks/retrieval.py [WORKSPACE]

With a workspace, its graph and encoder are used in place of the starter packs and the bundled model.
"""

import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean

import numpy as np

from connote import Workspace
from connote.files.read import cell_text, read_table
from connote.retrieval.context import RetrievalOptions
from connote.retrieval.retriever import Retriever
from connote.retrieval.search.hybrid import HybridIndex

ALPHAS = {"BM25": 0.0, "Cosine": 1.0, "Hybrid": 0.5}
TIMED_POSTS = 500

Rows = list[tuple[str, str]]
Split = tuple[Rows, Rows]  # the examples, and the posts that ask for neighbours


def columns(path: Path, *names: str) -> list[tuple[str, ...]]:
    return [tuple(cell_text(row.values[name]) for name in names) for row in read_table(path)]


def labelled(path: Path, text: str = "text", label: str = "label") -> Rows:
    return [(row[0], row[1]) for row in columns(path, text, label)]


def folds(path: Path) -> Iterator[Split]:
    rows = columns(path, "text", "label", "fold")
    for fold in sorted({row[2] for row in rows}):
        yield [(r[0], r[1]) for r in rows if r[2] != fold], [(r[0], r[1]) for r in rows if r[2] == fold]


def index_of(retriever: Retriever, examples: Rows) -> HybridIndex:
    texts = [text for text, _ in examples]
    return HybridIndex.build(texts, retriever.encoder().embed(texts))


def agreement(retriever: Retriever, index: HybridIndex, examples: Rows, posts: Rows) -> dict[str, list[bool | float]]:
    """For each method, whether each neighbour that it gave has its post's label."""
    contexts = retriever.context([text for text, _ in posts], RetrievalOptions(k=0))
    words, vectors = retriever.search_words(contexts), np.array([context.vector for context in contexts])
    counts = Counter(label for _, label in examples)
    agreed: dict[str, list[bool | float]] = {"Chance": [counts[label] / len(examples) for _, label in posts]}
    for method, alpha in ALPHAS.items():
        found = zip(posts, index.search(words, vectors, 3, alpha), strict=True)
        agreed[method] = [examples[hit.row][1] == label for (_, label), hits in found for hit in hits]
    return agreed


def costs(retriever: Retriever, index: HybridIndex, texts: list[str]) -> list[str]:
    """Processor time for a post, summed over all threads."""
    contexts = retriever.context(texts, RetrievalOptions(k=0))
    vectors = np.array([context.vector for context in contexts])
    steps: dict[str, Callable[[slice], object]] = {
        "Mentions, senses and facts": lambda part: retriever.context(texts[part], RetrievalOptions(k=0, encode=False)),
        "Encoder": lambda part: retriever.encoder().embed(texts[part]),
        "Hybrid search": lambda part: index.search(retriever.search_words(contexts[part]), vectors[part]),
    }

    def cost(step: Callable[[slice], object], batch: int) -> str:
        start = time.process_time()
        for first in range(0, len(texts), batch):
            step(slice(first, first + batch))
        return f"{(time.process_time() - start) * 1000 / len(texts):.2f} ms"

    rows = [f"| {name} | {cost(step, len(texts))} | {cost(step, 1)} |" for name, step in steps.items()]
    return [f"| Step | In a batch of {len(texts)} | Alone |", "|---|---|---|", *rows]


def main() -> None:
    if not os.environ.get("CONNOTE_DATA"):
        sys.exit("Set CONNOTE_DATA to the folder that holds labelled/latent_hatred, somali.csv and toxicn.")
    data, retriever = Path(os.environ["CONNOTE_DATA"]) / "labelled", Workspace(*sys.argv[1:2]).retriever
    english, chinese = data / "latent_hatred", data / "toxicn"
    sets: dict[str, list[Split]] = {
        "English: Latent Hatred": [(labelled(english / "train.csv"), labelled(english / "test.csv"))],
        "Somali: SECSHSD, five folds": list(folds(data / "somali.csv")),
        "Chinese: ToxiCN": [
            (labelled(chinese / "train.json", "content", "toxic"), labelled(chinese / "test.json", "content", "toxic"))
        ],
    }
    methods, timings = ["Chance", *ALPHAS], list[str]()
    print(f"| Set | Examples | Posts | {' | '.join(methods)} |\n|---|---|---|{'---|' * len(methods)}")
    for name, splits in sets.items():
        results = []
        for examples, posts in splits:
            index = index_of(retriever, examples)
            results.append(agreement(retriever, index, examples, posts))
            timings = timings or costs(retriever, index, [text for text, _ in posts[:TIMED_POSTS]])
        sizes = f"{len(splits[0][0]):,} | {sum(len(posts) for _, posts in splits):,}"
        shares = [f"{mean(each for result in results for each in result[method]):.1%}" for method in methods]
        print(f"| {name} | {sizes} | {' | '.join(shares)} |", flush=True)
    print("", *timings, sep="\n")


if __name__ == "__main__":
    main()
