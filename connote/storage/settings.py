"""A workspace's settings. Only those that someone set are stored, so the rest follow each release's defaults."""

import hashlib
import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from connote.errors import ConnoteError
from connote.post import language_code
from connote.storage.database import Database

MAX_K = 1000
MAX_FACTS = 1000


class Thresholds(NamedTuple):
    """The scores from which a post is `hate`, goes to `review`, or goes there when a code may stand for people."""

    hate: float
    review: float
    code: float


_THRESHOLD_KEYS = tuple(f"{name}_threshold" for name in Thresholds._fields)


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, str_strip_whitespace=True, allow_inf_nan=False)

    encoder: str = Field(default="", description="A sentence-transformers model; empty for the bundled one.")
    alpha: float = Field(
        default=0.5, ge=0, le=1, description="The weight of meaning against words: 0 is BM25, 1 is cosine."
    )
    k: int = Field(default=3, ge=0, le=MAX_K, description="The most examples in a context.")
    facts: int = Field(default=8, ge=0, le=MAX_FACTS, description="The most facts in a context.")
    classifier: str = Field(
        default="", description="The classifier to use when none is named; empty for the built-in one."
    )
    unreadable_classifier: str = Field(
        default="", description="A trained classifier for the languages that it learnt, bar English."
    )
    language_classifiers: dict[str, str] = Field(
        default={}, description="The classifier for a language: set with --language."
    )
    hate_threshold: float = Field(default=0.5, gt=0, le=1, description="The score from which a post is `hate`.")
    review_threshold: float = Field(
        default=0.4, gt=0, le=1, description="The score from which a post goes to `review`."
    )
    code_threshold: float = Field(
        default=0.2, gt=0, le=1, description="The same, where a code word may stand for people."
    )
    scoped_thresholds: dict[str, dict[str, float]] = Field(
        default={},
        description="Thresholds for a language or a trained classifier: set with --language or --classifier.",
    )
    scan_retention_days: int = Field(
        default=0, ge=0, le=36_500, description="Erase saved scans this old; 0 keeps them."
    )

    def thresholds(self, language: str = "", classifier: str = "") -> Thresholds:
        """Those for a post in this language. `classifier` is a trained one's name."""
        chosen = self.chosen_thresholds(language, classifier)
        hate, review, code = (chosen.get(key, getattr(self, key)) for key in _THRESHOLD_KEYS)
        return Thresholds(hate, min(review, hate), code)

    def chosen_thresholds(self, language: str = "", classifier: str = "") -> dict[str, float]:
        """Only those that someone set. A classifier's outrank a language's, which outrank the general ones."""
        chosen = {key: getattr(self, key) for key in _THRESHOLD_KEYS if key in self.model_fields_set}
        for name in dict.fromkeys(["", classifier]) if self.scoped_thresholds else ():
            for code in ("", language.partition("-")[0], language):
                chosen |= self.scoped_thresholds.get(_scope(code, name), {})
        return chosen

    def thresholds_version(self) -> str:
        """A suffix for a verdict's version, which changes with any threshold. It is empty while none is set."""
        chosen = [self.chosen_thresholds(), self.scoped_thresholds]
        digest = hashlib.sha256(json.dumps(chosen, sort_keys=True).encode()).hexdigest()
        return f" thresholds {digest[:8]}" if any(chosen) else ""

    def overridden(self, thresholds: Mapping[str, float]) -> "Settings":
        """With thresholds by the names of `Thresholds`, which then hold for every language and classifier."""
        values = _checked_thresholds({f"{name}_threshold": value for name, value in thresholds.items()})
        scoped = {
            scope: {key: value for key, value in chosen.items() if key not in values}
            for scope, chosen in self.scoped_thresholds.items()
        }
        return self.model_copy(update={**values, "scoped_thresholds": scoped})

    def replaced(self, **values: Any) -> "Settings":
        """These settings with some values changed, each of them checked. None stands for the default."""
        for key in values:
            require_setting(key)
        settings = _validated(self.model_dump(exclude_unset=True) | values)
        # The reverse is allowed: `thresholds` brings review down with a hate_threshold that was lowered past it.
        if values.get("review_threshold") is not None and settings.review_threshold > settings.hate_threshold:
            raise ConnoteError(
                f"review_threshold ({settings.review_threshold}) cannot be above hate_threshold "
                f"({settings.hate_threshold}); raise that first."
            )
        return settings


def require_setting(key: str) -> None:
    if key not in Settings.model_fields:
        raise ConnoteError(f"There is no setting '{key}'; use one of {', '.join(Settings.model_fields)}.")


def read_settings(store: Database) -> Settings:
    """The current settings, whichever process set them; cheap enough to call for each batch."""
    return _parse(store.meta("settings") or "{}")


def change_settings(store: Database, language: str = "", scope: str = "", **values: Any) -> Settings:
    """Store these values. None puts a setting back to its default.

    Thresholds may be for only one `language`, or only the trained classifier named by `scope`.
    """
    with store.transaction():
        settings = read_settings(store)
        if language or scope:
            key, scoped = _scope(language and language_code(language), scope), settings.scoped_thresholds
            scoped = scoped | {key: _checked_thresholds(scoped.get(key, {}) | values)}
            values = {"scoped_thresholds": {key: chosen for key, chosen in scoped.items() if chosen} or None}
        settings = settings.replaced(**values)
        store.set_meta("settings", settings.model_dump_json(exclude_unset=True))
    return settings


def drop_thresholds_of(store: Database, classifier: str) -> None:
    """Thresholds that were set for a classifier do not suit one that replaces it."""
    with store.transaction():
        scoped = read_settings(store).scoped_thresholds
        kept = {key: chosen for key, chosen in scoped.items() if key.rpartition("/")[0] != classifier}
        if kept != scoped:
            change_settings(store, scoped_thresholds=kept or None)


def _scope(language: str, classifier: str) -> str:
    return f"{classifier}/{language or '*'}" if classifier else language


def _validated(values: Mapping[str, Any]) -> Settings:
    try:
        return Settings(**{key: value for key, value in values.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        advice = fault["msg"].removeprefix("Input ").partition(",")[0]
        raise ConnoteError(f"{fault['loc'][0]} {advice}, not {fault['input']!r}.") from None


def _checked_thresholds(values: Mapping[str, Any]) -> dict[str, float]:
    if unknown := values.keys() - set(_THRESHOLD_KEYS):
        raise ConnoteError(f"There is no threshold '{min(unknown)}'; use one of {', '.join(_THRESHOLD_KEYS)}.")
    return _validated(values).chosen_thresholds()


@lru_cache(maxsize=16)
def _parse(stored: str) -> Settings:
    return Settings(**json.loads(stored))
