"""From a filled-in form to a saved file, by way of the reader that every command uses."""

import json
import re
import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from typing import Generic, TypeVar

import msgspec

from trainer.app import changes
from trainer.app.desk import Desk
from trainer.app.desk.form import Field, FormError, Group, Values
from trainer.app.desk.toml_draft import Draft, as_amount, as_number
from trainer.errors import CroupierError
from trainer.files import LARGEST_TOML, SHELVES, Shelf, Source, names_from
from trainer.language import N_, _
from trainer.reports.page import Page
from trainer.toml_table import FileError, Mistake
from trainer.words import printable

Meaning = TypeVar("Meaning")

_NO_FILE_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


class ChangedError(FormError):
    """The file is not the one that the form was filled in from."""

    def __init__(self, above: list[str], values: Values) -> None:
        super().__init__({}, above)
        self.values = values  # what was typed; and, where nothing was, what has been saved since


class Editor(ABC, Generic[Meaning]):
    """Only what was changed in the form is written, so all else in the file stays as it was."""

    shelf: Shelf

    def __init__(
        self, desk: Desk, base: Source, replaces: Source | None, groups: list[Group]
    ) -> None:
        self.desk = desk
        self.base = base
        self.groups = groups
        self.fields = {field.name: field for group in groups for field in group.fields}
        seen = [base.text, replaces.key, replaces.text] if replaces else [base.text]
        self._digest = sha256(repr(seen).encode()).hexdigest()[:16]

    @property
    def version(self) -> str:
        """What is saved now. A form keeps it, and so can be told what has changed since."""
        return self._digest + json.dumps(self._as_in_use().as_saved)

    @property
    def as_saved(self) -> Values:
        return {name: field.value for name, field in self.fields.items()}

    @property
    def full_labels(self) -> dict[str, str]:
        """By name, in the form's order. A label that several fields share says where it is."""
        uses = Counter(field.label for field in self.fields.values())
        labels = {name: field.label for name, field in self.fields.items()}
        for group in self.groups:
            for row in group.rows:
                place = row.switch.label if row.switch else row.title or group.title
                for field in [*row.fields, *row.below]:
                    if uses[field.label] > 1:
                        labels[field.name] = _("{label} ({place})", label=field.label, place=place)
        return labels

    def values_in(self, typed: Values) -> Values:
        return {name: field.typed_in(typed) for name, field in self.fields.items()}

    def check_version(self, typed: Values, version: str) -> None:
        """`version` is that of the editor which the form came from."""
        if version.startswith(self._digest):
            return
        try:
            before = msgspec.json.decode(version[len(self._digest) :], type=dict[str, str])
        except msgspec.DecodeError:
            before = {}
        in_use, values = self._as_in_use(), dict(self.values_in(typed))
        said = [
            _(
                "This was saved from another tab or window after you opened it, so your changes "
                "are not saved yet. They are still below. Go on only if they should replace it."
            )
        ]
        for name, label in in_use.full_labels.items():
            field = in_use.fields[name]
            if (old := before.get(name, field.value)) != field.value:
                change = N_("{field} was {old}, and is now {new}.")
                old_words, new_words = field.in_words(old), field.in_words(field.value)
                said.append(_(change, field=label, old=old_words, new=new_words))
                if in_use is self and values[name] == old:
                    values[name] = field.value
        raise ChangedError(said, values)

    def preview(self, typed: Values, version: str) -> tuple[Page, changes.Change]:
        """What saving would mean, and what it would change; or a `FormError` with every mistake."""
        source, meaning = self._checked(typed, version)
        return self._preview(meaning), self._change(source, self.values_in(typed))

    def save(self, typed: Values, version: str) -> Meaning:
        source, meaning = self._checked(typed, version)
        revisions = changes.revisions(self.desk.db, self._change(source, self.values_in(typed)))
        self._save_file(source)
        if not self.desk.group:
            self._take_into_use(meaning)
        changes.make(self.desk.db, revisions, self.desk.now())
        return meaning

    def _save_file(self, source: Source) -> None:
        if not self.shelf.is_built_in(source.path):
            self.shelf.add(source)

    def _change(self, source: Source, values: Values) -> changes.Change:
        return changes.Change({(self.shelf.noun, source.key): source}, self.desk.group)

    @abstractmethod
    def _edit(self, draft: Draft, values: Values) -> Iterable[Mistake]:
        """Write the changes. Returns what is wrong that the file could not show."""

    @abstractmethod
    def _key(self, values: Values) -> str: ...

    @abstractmethod
    def _read(self, source: Source) -> Meaning: ...

    @abstractmethod
    def _preview(self, meaning: Meaning) -> Page: ...

    @abstractmethod
    def _take_into_use(self, meaning: Meaning) -> None:
        """For those in no group, who follow the files in use."""

    def _as_in_use(self) -> "Editor[Meaning]":
        """The editor of what a save would replace."""
        return self

    def _field_for(self, key: str, values: Values) -> str:
        """The name of the field that a key of the file comes from."""
        return key

    def _changed(self, values: Values, *names: str) -> bool:
        return any(values[name] != self.fields[name].value for name in names)

    def _write(self, draft: Draft, values: Values, fields: Iterable[Field]) -> None:
        """For fields whose names are their keys. An empty one leaves its key to the default."""
        for field in fields:
            if self._changed(values, field.name):
                draft.put(field.name.split("."), _as_toml(field, values))

    def _checked(self, typed: Values, version: str) -> tuple[Source, Meaning]:
        self.desk.check_open()
        self.check_version(typed, version)
        values, draft = self.values_in(typed), Draft(self.base.text)
        mistakes = list(self._edit(draft, values))
        source = Source(self.shelf.own / f"{self._key(values)}.toml", draft.text)
        if values == self.as_saved and self.shelf.is_built_in(self.base.path):
            source = self.base  # it needs no copy
        if len(source.text.encode()) > LARGEST_TOML:
            raise FormError({}, [_("This is too long to save. Shorten it.")])
        try:
            meaning = self._read(source)
        except FileError as error:
            raise self._placed(mistakes, error.mistakes, values) from None
        except CroupierError as error:
            raise self._placed([*mistakes, Mistake("", str(error))], (), values) from None
        if mistakes:
            raise self._placed(mistakes, (), values)
        return source, meaning

    def _placed(self, own: list[Mistake], read: Iterable[Mistake], values: Values) -> FormError:
        beside = {mistake.key: mistake.message for mistake in own if mistake.key}
        above = [mistake.message for mistake in own if not mistake.key]
        for mistake in read:
            # The reader's own message speaks of the file.
            advice = mistake.advice or _("This cannot be used as it is. Change it.")
            if field := self.fields.get(self._field_for(mistake.key, values)):
                beside.setdefault(field.name, field.advice or advice)
            else:
                above.append(advice)
        return FormError(beside, above)


def new_key(desk: Desk, shelf: Shelf, title: str) -> str:
    """A file's name, made from a title, that is free and is safe on any computer."""
    plain = unicodedata.normalize("NFKD", title.lower()).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall("[a-z0-9]+", plain[:40])) or shelf.noun
    taken = {key for each in SHELVES for key in each.paths()}  # on a stick they share a folder
    taken |= {fact.exam for _at, fact in desk.school.deleted}  # laptops may still have those
    keys = names_from(stem)
    return next(key for key in keys if key not in taken and not _NO_FILE_ON_WINDOWS.fullmatch(key))


def _as_toml(field: Field, values: Values) -> object:
    typed = values[field.name]
    match field.sort:
        case "tick":
            return bool(typed)
        case _ if not typed:
            return None
        case "amount":
            return as_amount(typed, values.get("currency", ""))
        case "number":
            return as_number(typed)
        case "lines":
            return [printable(line).strip() for line in typed.split("\n") if line.strip()]
    return printable(typed)
