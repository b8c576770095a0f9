"""Entries by id, each parsed when it is first needed, so that a large graph opens quickly."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from connote.kg.entry import Entry

_MOST_PARSED_AHEAD = 5_000


class LazyEntries(Mapping[str, Entry]):
    def __init__(self, items: Mapping[str, Entry | str]) -> None:
        """Each item is an entry, or one as JSON."""
        self._items = dict(items)
        self._parses_ahead = len(items) < _MOST_PARSED_AHEAD

    def __getitem__(self, entry_id: str) -> Entry:
        item = self._items[entry_id]
        if isinstance(item, str):
            item = self._items[entry_id] = Entry.model_validate_json(item)
        return item

    def __contains__(self, entry_id: object) -> bool:
        return entry_id in self._items

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def parse_ahead(self) -> None:
        """Before a large batch: a small graph is parsed more quickly all at once than in the middle of a search."""
        if self._parses_ahead:
            self._parses_ahead = False
            list(self.values())

    def replaced(self, changed: Collection[str], fresh: Iterable[Entry]) -> "LazyEntries":
        new = LazyEntries(self._items)
        for entry_id in changed:
            new._items.pop(entry_id, None)
        new._items.update((entry.id, entry) for entry in fresh)
        return new
