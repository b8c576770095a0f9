"""Reading the public data sets, which CONNOTE_DATA names."""

import csv
import os
from pathlib import Path

DATA = Path(os.environ["CONNOTE_DATA"])


def rows(path, **wanted):
    with (DATA / path).open(encoding="utf-8-sig", newline="") as file:
        return [row for row in csv.DictReader(file) if wanted.items() <= row.items()]


def column(path, name="text"):
    return [row[name] for row in rows(path)]


def long_posts(comments):
    """About 3,000 characters each."""
    return [" ".join(comments[at : at + 45]) for at in range(0, len(comments), 45)]
