"""Which encoder a workspace uses."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import cast

from connote.errors import ConnoteError
from connote.files.replacing import drafting, flush
from connote.kg.store import Store
from connote.models.encoder import BUNDLED, MANIFEST, Encoder
from connote.models.hate_model import HateModel, open_encoder
from connote.storage.settings import Settings, change_settings

FOLDER = "encoders"


def shared_encoder(folder: Path = BUNDLED) -> Encoder:
    """The process's one copy of the model that is now in a folder."""
    return _encoder(folder, (folder / MANIFEST).stat().st_mtime_ns)


def bundled_model() -> HateModel:
    return cast(HateModel, shared_encoder())


def encoder_named(store: Store, name: str) -> Encoder:
    """A model that was exported into the workspace; for an empty name, the bundled one."""
    try:
        return shared_encoder(_folder(store, name) if name else BUNDLED)
    except FileNotFoundError:
        raise ConnoteError(f"The encoder's files are missing; run `connote config encoder {name}` again.") from None


def choose_encoder(store: Store, name: str) -> Settings:
    """Make a sentence-transformers model the workspace's encoder."""
    exported_encoder(store, name)
    return change_settings(store, encoder=name or None)


def exported_encoder(store: Store, name: str) -> Encoder:
    """A published model is exported once. One in a local folder may have been retrained, so is exported each time."""
    if name and (Path(name).is_dir() or not _is_usable(_folder(store, name))):
        from connote.models.export import export_encoder

        folder = _folder(store, name)
        folder.parent.mkdir(exist_ok=True)
        with drafting(folder) as scratch:
            export_encoder(name, scratch / "new")
            flush(scratch / "new")
            if folder.exists():
                folder.rename(scratch / "old")
            (scratch / "new").rename(folder)
    return encoder_named(store, name)


@lru_cache(maxsize=4)
def _encoder(folder: Path, _written: int) -> Encoder:
    return open_encoder(folder)


def _folder(store: Store, name: str) -> Path:
    return store.folder / FOLDER / hashlib.blake2b(name.encode(), digest_size=8).hexdigest()


def _is_usable(folder: Path) -> bool:
    with suppress(ConnoteError):
        return bool(open_encoder(folder).embed(["a"]).any())
    return False
