"""The command line's speed and memory beside the library's, for each format of output.

    CONNOTE_DATA=FOLDER python benchmarks/scan.py [ROWS]

Each run is its own process, timed in processor seconds from start to exit, so start-up counts on both sides.
"""

import json
import os
import random
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL

import psutil

from connote.files.read import read_table
from connote.files.write import write_table

SETS = ("everyday_reddit.csv", "davidson.csv", "echo.csv")
# The library is handed its posts in the cheapest way there is, and writes nothing.
LIBRARY = """
import json, sys
from connote import Workspace
workspace, posts = Workspace(), json.load(open(sys.argv[1], encoding="utf-8"))
for start in range(0, len(posts), 1024):
    workspace.classify(posts[start : start + 1024], sys.argv[2] or None)
"""


def measure(*arguments: object) -> tuple[float, float]:
    """A Python process's processor seconds and peak megabytes."""
    process = psutil.Popen([sys.executable, *map(str, arguments)], stdout=DEVNULL, stderr=DEVNULL)
    seconds = peak = 0.0
    while process.poll() is None:
        with suppress(psutil.Error):
            seconds, peak = sum(process.cpu_times()[:2]), max(peak, process.memory_info().rss)
        time.sleep(0.02)
    if process.returncode:
        sys.exit(f"Failed: {arguments}")
    return seconds, peak / 1e6


def compare(folder: Path, posts: list[str], classifier: str, formats: list[str]) -> None:
    rows = ({"id": number, "time": 1_717_164_000 + number, "text": text} for number, text in enumerate(posts))
    write_table(folder / "posts.csv", ["id", "time", "text"], rows)
    (folder / "posts.json").write_text(json.dumps(posts))
    flags = ["--classifier", classifier] if classifier else []
    runs = {"library": measure("-c", LIBRARY, folder / "posts.json", classifier)}
    for suffix in formats:
        runs[suffix] = measure("-m", "connote", "scan", folder / "posts.csv", "-o", folder / f"out{suffix}", *flags)
    for name, (seconds, peak) in runs.items():
        figures = f"{seconds:.1f} | {len(posts) / seconds:,.0f} | {runs['library'][0] / seconds:.0%} | {peak:.0f}"
        print(f"| {classifier or 'default'} | {len(posts):,} | {name} | {figures} |", flush=True)


def main() -> None:
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    labelled = Path(os.environ["CONNOTE_DATA"]) / "labelled"
    texts = [row.values["text"] for name in SETS for row in read_table(labelled / name)]
    chance = random.Random(0)
    measure("-m", "connote", "scan", Path(__file__).parents[1] / "examples" / "posts.csv")  # compiles the packs
    print("| classifier | posts | output | seconds | posts a second | of the library's | peak MB |")
    with tempfile.TemporaryDirectory() as folder:
        compare(Path(folder), chance.sample(texts, size // 20), "", [".jsonl", ".csv"])
        compare(Path(folder), chance.choices(texts, k=size), "none", [".jsonl", ".csv", ".parquet", ".xlsx"])
        compare(Path(folder), chance.choices(texts, k=size * 10), "none", [".jsonl"])


if __name__ == "__main__":
    main()
