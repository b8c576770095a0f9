"""Whether examples and the graph help someone else's language model with coded hate: docs/evidence.md.

    CONNOTE_DATA=FOLDER python benchmarks/rag.py CACHE --llm MODEL --llm-url URL

Workspaces and answers are kept in the folder CACHE, so it can be stopped and started again. Use one for each model.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np
from inputs import rows
from scipy.stats import binomtest

from connote import Workspace
from connote.classifiers.labelled import Labelled
from connote.files.replacing import replacing

POSTS_AT_ONCE = 40
LONGEST_EXAMPLE = 100  # characters, since a CPU pays for each token of the prompt
# Examples are found by their words alone, so the figures do not depend on the bundled model.
OPTIONS = {"alpha": 0, "reasons": False, "concurrency": 8, "timeout": 1800}
# For each way of asking: whether its graph is empty, and its own options.
WAYS = {
    "zero-shot": (True, {"zero_shot": True}),
    "examples": (True, {}),
    "examples and the graph": (False, {}),
}


def drawn(found, size):
    return random.Random(0).sample(sorted({row["text"] for row in found}), size)


def cases():
    """The posts of each kind, with their right label."""
    return {
        "coded": ("hate", drawn(rows("checks/coded.csv", wording="dogwhistle"), 100)),
        "innocent senses": ("not_hate", drawn(rows("checks/innocent.csv"), 50)),
        "other harmless": ("not_hate", drawn(rows("checks/hatecheck.csv", label="not_hate"), 50)),
    }


def examples():
    short = [row for row in rows("labelled/dynahate/train.csv") if len(row["text"]) <= LONGEST_EXAMPLE]
    return Labelled.of([row["text"] for row in short], [row["label"] for row in short]).sample(2000, 0)


def answers(folder, empty, options, posts):
    """Each post's label. One that got none is asked about again by the next run."""
    workspace = Workspace(folder) if folder.exists() else Workspace.create(folder, empty=empty)
    path = folder / "answers.json"
    said = json.loads(path.read_bytes()) if path.exists() else {}
    if unasked := [post for post in posts if not said.get(post)]:
        workspace.classifiers.train(examples(), "asked", "rag", options, replace=True)
    for start in range(0, len(unasked), POSTS_AT_ONCE):
        batch = unasked[start : start + POSTS_AT_ONCE]
        for post, verdict in zip(batch, workspace.classify(batch, "asked"), strict=True):
            said[post] = verdict.label if verdict.reason_code == "trained" else None
        with replacing(path) as draft:
            draft.write_text(json.dumps(said), encoding="utf-8")
    return said


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--llm", required=True)
    parser.add_argument("--llm-url", default="")
    given, kinds, before = parser.parse_args(), cases(), None
    given.cache.mkdir(exist_ok=True)
    posts = [post for _, texts in kinds.values() for post in texts]
    for way, (empty, options) in WAYS.items():
        options = OPTIONS | options | {"llm": given.llm, "llm_url": given.llm_url}
        said = answers(given.cache / way, empty, options, posts)
        by_kind = {kind: [said[post] == label for post in texts] for kind, (label, texts) in kinds.items()}
        right = np.concatenate([*by_kind.values()])
        low, high = binomtest(right.sum(), len(right)).proportion_ci(method="wilson")
        cells = [f"accuracy {right.mean():.1%} [{low:.1%}, {high:.1%}]"]
        cells += [f"{kind} right {sum(each)} of {len(each)}" for kind, each in by_kind.items()]
        cells += [f"no answer {sum(not said[post] for post in posts)}"]
        if before is not None and (changed := (right != before).sum()):
            fixed = (right & ~before).sum()
            cells += [f"fixed {fixed}, broke {changed - fixed}, McNemar's p {binomtest(fixed, changed).pvalue:.2g}"]
        print(f"{way}:", "; ".join(cells), flush=True)
        before = right


if __name__ == "__main__":
    main()
