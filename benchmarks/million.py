"""A workspace of a million examples: the tables in docs/evidence.md.

    CONNOTE_DATA=FOLDER python benchmarks/million.py [--examples 1000000] [--keep FOLDER]

Encoding a million posts would take a quarter of an hour, so the examples are bred from real posts that the encoder
has read. Each joins the start of one post to the end of another in the same language, and a link of its own. Its
vector mixes theirs in the same shares, plus part of the difference between two more. So words are as unevenly spread
as real ones, and vectors gather by language and topic as real ones do. The queries are other real posts, and they go
through `Workspace.context`, encoder included. Each stage is a process of its own.
"""

import argparse
import csv
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median, quantiles

import numpy as np
import psutil

from connote import Workspace
from connote.builders.examples import add_example, import_examples
from connote.files.read import cell_text, read_table
from connote.models.hate_model import HateModel
from connote.retrieval.search import index_files

# Each language's file, column and number of parents; its share of the examples is its share of the parents.
SOURCES = {
    "English": ("latent_hatred/train.csv", "text", 3200),
    "Somali": ("somali.csv", "text", 400),
    "Chinese": ("toxicn/train.json", "content", 400),
}
QUERIES = 60
ADDED = 100
NOISE = 0.35


def real_posts(language):
    """The parents, and the queries."""
    file, column, parents = SOURCES[language]
    rows = read_table(Path(os.environ["CONNOTE_DATA"], "labelled", file))
    posts = list(dict.fromkeys(cell_text(row.values[column]) for row in rows))
    return posts[:parents], posts[-QUERIES:]


class Bred(HateModel):
    """The examples, and a stand-in for the bundled encoder that knows their vectors."""

    def __init__(self, count):
        super().__init__()
        parents = [real_posts(language)[0] for language in SOURCES]
        self.parents = [post for posts in parents for post in posts]
        self.vectors = super().embed(self.parents)
        chance, sizes = np.random.default_rng(0), np.array(list(map(len, parents)))
        languages = chance.choice(len(sizes), (count, 1), p=sizes / sizes.sum())
        self.chosen = (sizes.cumsum() - sizes)[languages] + chance.integers(sizes[languages], size=(count, 4))
        self.shares = chance.uniform(0.2, 0.8, count).astype(np.float32)

    def texts(self):
        pieces = [[f"{word} " for word in post.split()] if post.isascii() else list(post) for post in self.parents]
        for row, (first, second, share) in enumerate(zip(*self.chosen.T[:2], self.shares.tolist(), strict=True)):
            start, end = pieces[first], pieces[second]
            words = start[: round(len(start) * share)] + end[round(len(end) * share) :]
            yield f"{''.join(words)} https://example.org/{row}"

    def embed(self, texts):
        rows = [int(text.rpartition("/")[2]) for text in texts]
        first, second, third, fourth = self.vectors[self.chosen[rows].T]
        share = self.shares[rows, None]
        mixed = share * first + (1 - share) * second + NOISE * (third - fourth)
        return mixed / np.linalg.norm(mixed, axis=1, keepdims=True)


def timed(call, *arguments, **options):
    start = time.perf_counter()
    call(*arguments, **options)
    return time.perf_counter() - start


def build(folder, count):
    workspace, bred, table = Workspace.create(folder), Bred(count), folder / "bred.csv"
    with table.open("w", newline="", encoding="utf-8") as file:
        labelled = ((text, "not_hate" if row % 3 else "hate") for row, text in enumerate(bred.texts()))
        csv.writer(file).writerows([("text", "label"), *labelled])
    importing = timed(import_examples, workspace.store, table)
    table.unlink()
    indexing = timed(workspace.retriever.examples.files.update, bred)
    return {"Import, and index without the encoding": f"{importing:.0f} s, and {indexing:.0f} s"}


def searches():
    """Each kind of search: its posts and its options."""
    posts = {language: real_posts(language)[1] for language in SOURCES}
    mixed = [post for each in posts.values() for post in each[::3]]
    return {
        **{f"{language} posts": (each, {}) for language, each in posts.items()},
        "Three English words": ([" ".join(post.split()[:3]) for post in posts["English"]], {}),
        "By meaning alone": (mixed, {"alpha": 1}),
        "Only the label `hate`": (mixed, {"labels": ["hate"]}),
    }


def best_ten(workspace):
    return {
        name: [{example.id for example in context.examples} for context in workspace.context(posts, 10, **options)]
        for name, (posts, options) in searches().items()
    }


def exact(folder):
    index_files.MOST_ROWS_FOR_EXACT = sys.maxsize
    return best_ten(Workspace(folder))


def serve(folder, expected):
    workspace = Workspace(folder)
    figures = {"First query of a process": f"{timed(workspace.context, ['a first post']):.1f} s"}
    assert not workspace.retriever.examples.select(workspace.retriever.encoder()).index.is_exact, "too few examples"
    times = {
        name: [1000 * timed(workspace.context, [post], 10, **options) for post in posts]
        for name, (posts, options) in searches().items()
    }
    rows = []
    for name, found in best_ten(workspace).items():
        recall = mean(len(ours & best) / len(best) for ours, best in zip(found, expected[name], strict=True) if best)
        slow = quantiles(times[name], n=10)[-1]
        rows.append(f"| {name} | {recall:.3f} | {median(times[name]):.1f} ms | {slow:.1f} ms |")

    def written():
        return {(path.name, path.stat().st_mtime_ns) for path in (folder / index_files.FOLDER).glob("examples-*.npz")}

    before, posts = written(), [f"{post} {time.time()}" for post in real_posts("English")[0][:ADDED]]
    with workspace.store.transaction():
        for post in posts:
            add_example(workspace.store, post, "hate", "added")
    seconds = timed(workspace.context, posts[:1])
    assert workspace.context(posts[:1])[0].examples[0].text == posts[0]
    names = ", ".join(sorted(f"`{name}`" for name, _ in written() - before))
    figures[f"First query after adding {ADDED}"] = f"{seconds:.1f} s; writes only {names}"
    with workspace.store.transaction():
        workspace.store.execute("DELETE FROM examples WHERE collection = 'added'")
    return rows, figures


def alone(stage, *arguments):
    """A stage's result, and the peak memory of its process."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        process, peak = psutil.Process(pool.submit(os.getpid).result()), 0
        result = pool.submit(stage, *arguments)
        while not result.done():
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        return result.result(), f"{peak / 1e9:.2f} GB"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--examples", type=int, default=1_000_000)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the workspace between runs")
    options = parser.parse_args()
    if not os.environ.get("CONNOTE_DATA"):
        sys.exit("Set CONNOTE_DATA to the folder that holds labelled/latent_hatred, somali.csv and toxicn.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)) / f"examples-{options.examples}-{HateModel().fingerprint}"
        figures = {}
        if not folder.exists():
            figures, figures["Peak memory of that"] = alone(build, folder, options.examples)
        (rows, served), peak = alone(serve, folder, alone(exact, folder)[0])
        size = sum(path.stat().st_size for path in (folder / index_files.FOLDER).iterdir())
        figures |= served | {"Peak memory of all the queries": peak, "Index on disk": f"{size / 1e9:.2f} GB"}
    print("| Queries | Recall@10 | Median | 90% under |\n|---|---|---|---|", *rows, sep="\n")
    print("\n| Step | Cost |\n|---|---|")
    for name, figure in figures.items():
        print(f"| {name} | {figure} |")


if __name__ == "__main__":
    main()
