"""Where trained classifiers are kept: a folder each, beside one shared copy of each encoder that they read with.

A classifier's card names the subfolder that holds its files, so writing the card is the one step that saves it.
"""

import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from connote.errors import ConnoteError, NotFoundError
from connote.files.replacing import drafting, erase_abandoned, flush, make_private, replacing
from connote.post import Picture, Post

FORMAT = 3
NONE, BUNDLED = "none", "bundled"
CARD, ROWS, WEIGHTS, ENCODERS = "classifier.json", "rows.json", "weights.npz", ".encoders"

_NAME = re.compile(r"[^\W_][\w-]{0,63}")
_UNUSED = ".unused-"
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no folder on Windows can have these names


@dataclass(frozen=True)
class Card:
    """What a classifier is, and what it saw."""

    format: int
    name: str
    id: str  # differs for each training
    method: str
    options: dict[str, Any]
    labels: dict[str, int]  # with the number of rows of each
    multi_label: bool
    source: str
    rows: int
    data_digest: str
    encoders: dict[str, str]  # fingerprints, by the names under which the method asked for them
    graph: str
    seed: int
    trained: str
    connote: str
    notes: list[str]
    languages: list[str] = field(default_factory=list)  # those that it learnt; format 1 did not record them


class SavedClassifiers:
    """The classifiers of one workspace."""

    def __init__(self, workspace: Path) -> None:
        self.folder = workspace / "classifiers"

    def names(self) -> list[str]:
        return sorted(path.parent.name for path in self.folder.glob(f"[!.]*/{CARD}"))

    def path(self, name: str) -> Path:
        if not (_NAME.fullmatch(name) and (self.folder / name / CARD).is_file()):
            known = ", ".join([*self.names(), BUNDLED, NONE])
            raise NotFoundError(
                f"There is no classifier '{name}'; use one of {known}, or make it with `connote train`."
            )
        return self.folder / name

    def card(self, name: str) -> Card:
        with intact(name):
            fields = json.loads((self.path(name) / CARD).read_bytes())
            if fields["format"] > FORMAT:
                raise ConnoteError(f"The classifier '{name}' was trained by a newer connote; upgrade connote.")
            return Card(**fields | {"name": name})

    def files(self, card: Card) -> Path:
        return self.folder / card.name / card.id

    def rows(self, card: Card) -> dict[str, list[Any]]:
        """The frozen copy of its training rows: `texts`, `pictures` by digest, and `labels` by number."""
        with intact(card.name):
            rows: dict[str, list[Any]] = json.loads((self.files(card) / ROWS).read_bytes())
        return rows

    def require_free(self, name: str, *, replace: bool) -> None:
        if not _NAME.fullmatch(name) or _DEVICES.fullmatch(name.lower()) or name.lower() in (NONE, BUNDLED):
            raise ConnoteError(
                f"'{name}' cannot name a classifier. Use up to 64 letters, digits, - and _; not {NONE} or {BUNDLED}."
            )
        for other in self.names():
            if other.casefold() == name.casefold() and not (replace and other == name):
                raise ConnoteError(f"The classifier '{other}' exists; choose another name, or give it with --replace.")

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """A folder to train in, so that a failure leaves nothing behind."""
        self.folder.mkdir(0o700, exist_ok=True)
        with drafting(self.folder / "classifier") as scratch:
            (folder := scratch / "new").mkdir()
            yield folder

    def publish(self, draft: Path, card: Card, encoders: Iterable[tuple[str, Path]], *, replace: bool) -> None:
        """Put a finished draft in place, with a copy of each encoder, given as its fingerprint and its folder."""
        make_private(draft)
        flush(draft)
        with self.lock():
            self.require_free(card.name, replace=replace)
            try:
                for fingerprint, source in encoders:
                    self._keep_encoder(fingerprint, source, draft.with_name(fingerprint))
                (self.folder / card.name).mkdir(exist_ok=True)
                draft.rename(self.files(card))
                with replacing(self.folder / card.name / CARD) as new_card:
                    new_card.write_text(json.dumps(asdict(card), indent=2) + "\n", encoding="utf-8")
            finally:
                self._drop_unused()

    def delete(self, name: str) -> None:
        with self.lock():
            folder = self.path(name)
            (folder / CARD).unlink()
            self._drop_unused()
            shutil.rmtree(folder, ignore_errors=True)  # whatever a damaged or newer one has besides

    def tidy(self) -> None:
        """Erase what a killed process left behind, since training rows are users' posts."""
        if self.folder.is_dir():
            with self.lock():
                self._drop_unused()

    def encoder(self, fingerprint: str) -> Path:
        return self.folder / ENCODERS / fingerprint

    def lock(self, purpose: str = "") -> AbstractContextManager[object]:
        """While the one with no purpose is held, no classifier is saved or deleted."""
        from filelock import FileLock

        return FileLock(self.folder / f".{purpose}lock")

    def _keep_encoder(self, fingerprint: str, source: Path, draft: Path) -> None:
        if not self.encoder(fingerprint).is_dir():
            draft.mkdir()
            for file in filter(Path.is_file, source.iterdir()):
                shutil.copyfile(file, draft / file.name)
            flush(draft)
            (self.folder / ENCODERS).mkdir(exist_ok=True)
            draft.rename(self.encoder(fingerprint))

    def _drop_unused(self) -> None:
        erase_abandoned(self.folder)
        cards, unread = [], set(self.names())
        for name in self.names():
            with suppress(ConnoteError):
                cards.append(self.card(name))
                unread.remove(name)
        # A classifier that cannot be read here may need any of its files, and any encoder.
        held = {rows.parent for rows in self.folder.glob(f"[!.]*/*/{ROWS}") if rows.parent.parent.name not in unread}
        if not unread:
            held.update(self.folder.glob(f"{ENCODERS}/*"))
        used = {*map(self.files, cards), *(self.encoder(pinned) for card in cards for pinned in card.encoders.values())}
        for folder in held - used:
            with suppress(OSError):
                folder.rename(self.folder / f"{_UNUSED}{os.urandom(4).hex()}")  # half of one must not pass for whole
                folder.parent.rmdir()  # if that was all it held
        for folder in list(self.folder.glob(f"{_UNUSED}*")):
            shutil.rmtree(folder, ignore_errors=True)


def stored_posts(rows: dict[str, list[Any]]) -> list[Post]:
    """A classifier keeps no pictures, only enough to know them again."""
    pairs = zip(rows["texts"], rows["pictures"], strict=True)
    return [Post(text, picture=Picture(digest) if digest else None) for text, digest in pairs]


@contextmanager
def intact(name: str) -> Iterator[None]:
    from zipfile import BadZipFile

    try:
        yield
    except (OSError, ValueError, TypeError, LookupError, EOFError, BadZipFile) as error:
        raise ConnoteError(
            f"The files of the classifier '{name}' are damaged; train it again with --replace."
        ) from error
