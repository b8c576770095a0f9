"""The default method's time and memory, and its speed in use.

CONNOTE_DATA=FOLDER python benchmarks/training.py
"""

import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from connote import Workspace
from connote.classifiers.labelled import read_labelled

LATENT = Path(os.environ["CONNOTE_DATA"]) / "labelled/latent_hatred"


def train(folder):
    command = [sys.executable, "-m", "connote", "train", LATENT / "train.csv", "--name", "mine", "-w", folder]
    start, peak, process = time.perf_counter(), 0, psutil.Popen(command)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.05)
    print(f"training: {time.perf_counter() - start:.0f} s, {peak / 1e9:.2f} GB")


def classify(workspace, name, posts):
    start = time.perf_counter()
    workspace.classify(posts[:50], name)
    loaded = time.perf_counter()
    workspace.classify(posts[250:], name)
    batched = time.perf_counter()
    for post in posts[50:250]:
        workspace.classify([post], name)
    print(
        f"{name}: first call {loaded - start:.1f} s, {len(posts[250:]) / (batched - loaded):,.0f} posts/s, "
        f"{(time.perf_counter() - batched) / 200 * 1000:.1f} ms for one post"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        workspace, posts = Workspace.create(folder), read_labelled(LATENT / "test.csv").texts
        train(folder)
        for name in ("mine", "bundled"):
            classify(workspace, name, posts)
