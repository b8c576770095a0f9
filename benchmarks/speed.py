"""connote beside its peers: the table of speeds in docs/evidence.md. It takes a few minutes on two idle cores.

    CONNOTE_DATA=FOLDER python benchmarks/speed.py [mentions] [commands] [verdicts] [context]

A figure is the median of three runs, after one that warms up. In Python, both sides take each batch in turn, and never
meet a post twice. A command is timed from its start to its exit, with bytecode cached as it is once installed.
"""

import csv
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import contenders
from inputs import column, long_posts

from connote import Workspace

RUNS = 4
SCANNED_POSTS = 100_000
LIBRARY = """
import json
from connote import Workspace
workspace, posts = Workspace("."), json.load(open("posts.json"))
for start in range(0, len(posts), 1024):
    workspace.mentions(posts[start : start + 1024])
"""


def shuffled(*sets):
    unique = sorted(set().union(*sets))
    return random.Random(0).sample(unique, len(unique))


TWEETS = shuffled(column("labelled/davidson.csv"), column("labelled/echo.csv"))
COMMENTS = shuffled(column("labelled/everyday_reddit.csv"))
CODED = shuffled(column("labelled/silent_signals_model_labelled.csv"))
CHINESE = shuffled(column("labelled/cold/train.csv", "TEXT"))


def seconds(run, *arguments):
    start = time.perf_counter()
    run(*arguments)
    return time.perf_counter() - start


def medians(runs, posts, size):
    """The seconds that each of `runs` takes for a batch."""
    batches = [posts[turn * size : (turn + 1) * size] for turn in range(RUNS)]
    assert len(batches[-1]) == size, "too few posts"
    _warming_up, *timed = [[seconds(run, batch) for run in runs] for batch in batches]
    return list(map(statistics.median, zip(*timed, strict=True)))


def against(ours, peers, posts, size):
    own, *theirs = medians([ours, *peers], posts, size)
    return [f"{each / own:.2f}x ({size / own:,.0f} posts a second)" for each in theirs]


def mentions(folder):
    ours, peer = Workspace(folder).mentions, contenders.flashtext(folder, None)
    sets = {"tweets": (TWEETS, 7000), "Chinese": (CHINESE, 6000), "everyday comments": (COMMENTS, 7000)}
    for name, (posts, size) in sets.items():
        yield f"mentions in {name}, against flashtext with the same names", *against(ours, [peer], posts, size)
    [taken] = medians([lambda posts: [ours([post]) for post in posts]], COMMENTS[::-1], size := 2000)
    yield "one everyday comment a call, mentions", f"{taken / size * 1000:.3f} ms"


def commands(folder):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment["PYTHONPYCACHEPREFIX"] = str(folder.parent / "bytecode")

    def python(*arguments):
        command = [sys.executable, *arguments]
        return lambda _: subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)

    others = column("labelled/latent_hatred/train.csv"), column("labelled/dynahate/train.csv")
    posts = shuffled(TWEETS, COMMENTS, *others)[:SCANNED_POSTS]
    (folder / "posts.json").write_text(json.dumps(posts))
    with (folder / "posts.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(posts)])
    scan = python("-m", "connote", "scan", "posts.csv", "--classifier", "none", "-o", "out.jsonl")
    explain = python("-m", "connote", "explain", "Never trust the skypes")
    scanning, matching, explaining = medians([scan, python("-c", LIBRARY), explain], [], 0)
    yield (
        f"`scan` of {len(posts):,} posts with no classifier, against a program that only calls `mentions`",
        f"{matching / scanning:.0%} ({scanning:.1f} s)",
    )
    yield "cold `explain`", f"{explaining:.2f} s"


def verdicts(folder):
    ours, peer = Workspace(folder).classify, contenders.detoxify()
    sets = {"tweets": (TWEETS, 200), "long posts": (long_posts(COMMENTS), 16), "posts full of codes": (CODED, 96)}
    for name, (posts, size) in sets.items():
        yield f"verdicts on {name}, against Detoxify", *against(ours, [peer], posts, size)


def context(folder):
    peers = [contenders.bm25s_faiss(folder, None), contenders.bm25s_faiss_with_our_encoder(folder, None)]
    usual, same_encoder = against(Workspace(folder).context, peers, TWEETS, 1000)
    yield "context, against sentence-transformers + bm25s + FAISS", usual
    yield "context, against connote's encoder + bm25s + FAISS", same_encoder


FEATURES = {feature.__name__: feature for feature in (mentions, commands, verdicts, context)}

if __name__ == "__main__":
    print("| | measured |\n|---|--:|")
    for feature in [FEATURES[name] for name in sys.argv[1:] or FEATURES]:
        with tempfile.TemporaryDirectory() as scratch:
            contenders.prepare(folder := Path(scratch, "workspace"), with_examples=feature is context)
            for name, figure in feature(folder):
                print(f"| {name} | {figure} |", flush=True)
