"""Each feature through Python, HTTP and the command line, on several kinds of post, beside its peers.

    CONNOTE_DATA=FOLDER python benchmarks/interfaces.py [mentions] [context] [classify]

Each contender has a process of its own, and never meets a post twice. A figure is the median of three batches, after
one that warms up. Batches grow until one takes a third of a second or the posts run short.
"""

import multiprocessing
import random
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import contenders
import psutil
from inputs import column, long_posts

INTERFACES = {"Python": contenders.python, "HTTP": contenders.http}
PEERS = {
    "mentions": {"flashtext": contenders.flashtext, "spaCy": contenders.spacy},
    "context": {"bm25s + FAISS": contenders.bm25s_faiss, "rank-bm25": contenders.rank_bm25},
    "classify": {"Detoxify": contenders.detoxify},
}
COMMAND_LINE_POSTS = {"mentions": 200_000, "classify": 10_000}
SECONDS_A_BATCH = 0.33


def inputs():
    comments = column("labelled/everyday_reddit.csv")
    found = {
        "short English": comments[:32_000],
        "long English": long_posts(comments),
        "full of codes": column("labelled/silent_signals_model_labelled.csv"),
        "Somali": column("labelled/somali.csv") + column("labelled/somali_headlines.csv"),
        "Chinese": column("labelled/cold/train.csv", "TEXT"),
        "one post a call": comments[32_000:],
    }
    return {name: random.Random(0).sample(unique := sorted(set(posts)), len(unique)) for name, posts in found.items()}


def seconds(run, posts, singly=False):
    start = time.perf_counter()
    for batch in ([post] for post in posts) if singly else [posts]:
        run(batch)
    return time.perf_counter() - start


def posts_a_second(run, posts, singly):
    """The first posts find the batch's size."""
    seconds(run, posts[:2], singly)
    size, used = 2, 2
    while size * 10 <= len(posts) - used and seconds(run, posts[used : used + size], singly) < SECONDS_A_BATCH:
        size, used = size * 2, used + size
    batches = (posts[-(turn + 1) * size :][:size] for turn in range(3))
    return statistics.median(size / seconds(run, batch, singly) for batch in batches)


def watch_memory(peak):
    """Of the server or the command if there is one, else of this process."""
    while True:
        with suppress(psutil.Error):
            peak[0] = max(
                peak[0], *(each.memory_info().rss for each in psutil.Process().children() or [psutil.Process()])
            )
        time.sleep(0.05)


def measure(contender, folder, feature):
    run, posts = contender(folder, feature), inputs()
    threading.Thread(target=watch_memory, args=(peak := [0],), daemon=True).start()
    if contender is contenders.command_line:
        short = posts["short English"] * 7
        rates = {"short English": (size := COMMAND_LINE_POSTS[feature]) / seconds(run, short[:size])}
        rates["one post a call"] = 1 / min(seconds(run, [post]) for post in short[:3])
    else:
        rates = {name: posts_a_second(run, each, name == "one post a call") for name, each in posts.items()}
    return rates, peak[0] / 1e6


def table(feature, folder):
    ours = INTERFACES | ({"`scan`": contenders.command_line} if feature in COMMAND_LINE_POSTS else {})
    results = {}
    for name, contender in (ours | PEERS[feature]).items():
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            results[name] = process.submit(measure, contender, folder, feature).result()
    yield [f"{feature}, posts a second", *results, *(f"Python ÷ {peer}" for peer in PEERS[feature])]
    yield ["---"] * (1 + len(results) + len(PEERS[feature]))
    for name, rate in results["Python"][0].items():
        rates = [f"{each[name]:,.{int(each[name] < 10)}f}" if name in each else "" for each, _ in results.values()]
        yield [name, *rates, *(f"{rate / results[peer][0][name]:.2f}" for peer in PEERS[feature])]
    yield ["peak MB", *(f"{peak:,.0f}" for _, peak in results.values()), *[""] * len(PEERS[feature])]


if __name__ == "__main__":
    for feature in sys.argv[1:] or PEERS:
        with tempfile.TemporaryDirectory() as scratch:
            contenders.prepare(folder := Path(scratch, "workspace"), feature == "context")
            print(*(f"| {' | '.join(row)} |" for row in table(feature, folder)), "", sep="\n", flush=True)
