"""Packs: named parts of the graph, which organisations keep as YAML files and share."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from connote.errors import ConnoteError, NotFoundError
from connote.files.documents import read_document
from connote.files.outputs import OutputKind, refuse_workspace_file
from connote.kg.changes import Change, Intent, Outcome, changing
from connote.kg.claims import Fields, Rank
from connote.kg.credits import credits_of
from connote.kg.entry import TERM_KINDS, Entry, describe_fault, pack_name
from connote.kg.membership import NO_PACK, by_pack, pack_of
from connote.kg.merge import merge_into
from connote.kg.pack_files import SUFFIXES, PackFile, pack_yaml, read_packs
from connote.kg.pack_header import PackHeader
from connote.kg.records import Origin, Record
from connote.kg.sources import Location, source_name
from connote.kg.store import Store

STARTER_FOLDER = Path(__file__).parent.parent / "data" / "packs"
STARTER = Origin("starter packs", Rank.STARTER, exhaustive=True, creates_groups=False)


def import_packs(store: Store, source: Path, intent: Intent, same_as: str = "") -> Outcome:
    """Import one pack, or a folder of them, as one change. A pack that gives its name is one source wherever it is."""
    files = read_packs(source)
    with changing(store, f"import pack {source.resolve().name}", intent) as change:
        records = [_with_source(store, file, record, same_as) for file in files for record in file.records]
        _merge(change, Origin("pack", creates_groups=False), files, records)
    return change.outcome


def import_starter(store: Store, intent: Intent, action: str = "import pack starter") -> Outcome:
    """Install or upgrade the starter packs. Local edits and retirements stay."""
    files = read_packs(STARTER_FOLDER)
    with changing(store, action, intent) as change:
        _merge(change, STARTER, files, [record for file in files for record in file.records])
    return change.outcome


def describe_pack(store: Store, name: str, fields: Fields, intent: Intent) -> Outcome:
    """Set a pack's version, licence or the like. As with entries, no import overrides a curator."""
    try:
        header = PackHeader.model_validate(fields | {"pack": name})
    except ValidationError as error:
        raise ConnoteError(f"{describe_fault(error, PackHeader)}.") from None
    with changing(store, f"describe pack {header.pack}", intent) as change:
        if header.pack not in by_pack(store):
            raise NotFoundError(f"There is no pack '{name}'; add an entry to it first.")
        earlier = store.pack_claims().get((header.pack, Rank.CURATOR), {})
        change.put_pack(header.pack, Rank.CURATOR, earlier | header.model_dump(mode="json", include=set(fields)))
    return change.outcome


def _is_export(path: Path) -> bool:
    """An export has no comments, and spells out each entry's id, kind, name and, for a term, its language."""
    head, *entries = (text := read_document(path).replace("\r\n", "\n")).split("\n\n- ")
    return (
        bool(re.fullmatch(r"format: \d+\npack: .*\nentries:( \[\])?\n?", head, re.DOTALL))
        and not re.search(r"^ *#", text, re.MULTILINE)
        and all(map(_is_exported_entry, entries))
    )


def _is_exported_entry(text: str) -> bool:
    start = re.match(r"id: .+\n  kind: (\w+)\n  name: ", text)
    return start is not None and (start[1] not in TERM_KINDS or "\n  language: " in text)


_EXPORT = OutputKind("a pack export", _is_export)


def export_packs(
    store: Store, target: Path, only: str | None = None, *, credits: bool = True, force: bool = False
) -> dict[Path, int]:
    """Write a .yaml file, or a folder with a file for each pack. Returns each file's number of entries.

    With `credits`, each entry lists who has changed it, when and why.
    """
    with store.snapshot():
        packs = by_pack(store)
        if only is not None:
            group = store.group(only)
            name = pack_name(only) if pack_name(only) in packs or group is None else pack_of(store, group)
            if name not in packs:
                raise NotFoundError(f"There is no pack or group '{only}'; the packs are {', '.join(packs)}.")
            packs = {name: packs[name]}
        if target.suffix.lower() in SUFFIXES:
            name = next(iter(packs)) if len(packs) == 1 else pack_name(target.stem)
            files = {target: (name, [entry for entries in packs.values() for entry in entries])}
        else:
            refuse_workspace_file(target)
            target.mkdir(parents=True, exist_ok=True)
            files = {target / f"{name}.yaml": (name, entries) for name, entries in packs.items()}
        for path in files:
            _EXPORT.check(path, force=force)
        for path, (name, entries) in files.items():
            with _EXPORT.writing(path, force=force) as draft:
                draft.write_bytes(_pack_text(store, name, entries, credits).encode())
    return {path: len(entries) for path, (_, entries) in files.items()}


def header_of(store: Store, name: str) -> PackHeader:
    return PackHeader.model_validate(store.pack_headers().get(name, {}) | {"pack": name})


def _with_source(store: Store, file: PackFile, record: Record, same_as: str) -> Record:
    if same_as or not file.is_named:
        return replace(record, source=source_name(store, "pack", Location.of_file(file.path, same_as)))
    entry = store.get(record.fields.get("id", ""))
    return replace(record, source=f"pack {record.raw}", is_copy=bool(entry and pack_of(store, entry) == record.raw))


def _merge(change: Change, origin: Origin, files: Sequence[PackFile], records: Sequence[Record]) -> None:
    merge_into(change, origin, [_placed(change.store, record) for record in records])
    for header in (file.header for file in files):
        change.put_pack(
            header.pack, origin.rank, header.model_dump(mode="json", exclude_defaults=True, exclude={"pack"})
        )


def _placed(store: Store, record: Record) -> Record:
    """In its file's pack, unless the entry is there already by way of its target."""
    entry = store.get(record.fields["id"]) if record.is_copy else None
    if record.raw == NO_PACK or (entry and not entry.pack):
        return record
    return replace(record, defaults=record.defaults | {"pack": record.raw})


def _pack_text(store: Store, name: str, entries: Sequence[Entry], credits: bool) -> str:
    """Groups first, then by id."""
    blocks = []
    for entry in sorted(entries, key=lambda entry: (entry.kind != "group", entry.id)):
        fields = _written_fields(store, entry)
        if (pack := pack_of(store, entry)) != name:
            fields["pack"] = pack
        if credits and (changes := credits_of(store, entry.id)):
            fields["changes"] = [credit.model_dump(mode="json", exclude_defaults=True) for credit in changes]
        blocks.append(fields)
    return pack_yaml(header_of(store, name), blocks)


def _written_fields(store: Store, entry: Entry) -> Fields:
    # A field that was emptied is written as empty, so that it is emptied where the pack is imported too.
    shown = {"kind", "language", "ambiguity"} if entry.is_term else {"kind"}
    for claim in store.claims(entry.id):
        shown.update(claim.fields.keys() - {"variants"}, claim.removed)
    given = entry.model_dump(mode="json", exclude_defaults=True)
    every = entry.model_dump(mode="json", exclude={"pack"})
    return {name: given.get(name, value) for name, value in every.items() if name in given or name in shown}
