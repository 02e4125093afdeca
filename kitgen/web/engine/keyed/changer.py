"""Makes one action's edits to a file's text, and keeps the ids of its lists' items in step."""

from contextlib import suppress

from kitgen.web.engine.keyed.item_ids import ItemIds
from kitgen.web.engine.keyed.parts import Part
from kitgen.web.engine.messages import Arguments, Gone, malformed
from kitgen.web.engine.rules.edits.respelling import with_key_renamed
from kitgen.web.engine.saving.documents import Document
from kitgen.web.engine.saving.plain import KeyPath, Plain, value_at
from kitgen.web.engine.saving.splicing import TextEdit


class Changer:
    """A document that is being changed. Paths are as the file spells them."""

    def __init__(self, document: Document, ids: ItemIds) -> None:
        self.document, self.ids = document, ids
        self.label = ""
        """The action's name, for Undo."""

    def value_at(self, path: KeyPath) -> Plain:
        """Return the value at a path, or None."""
        with suppress(LookupError, TypeError):
            return value_at(self.document.values, path)
        return None

    def index_of(self, listed: str, item_id: object) -> int:
        """Return an item's place in its list. Raises Gone if it is not surely there."""
        if item_id not in self.ids[listed]:
            raise Gone("it was deleted or changed elsewhere first", "Look at it as it is now.")
        return self.ids[listed].index(str(item_id))

    def put(self, path: KeyPath, value: Plain) -> None:
        """Set a value, and make any headings that are missing above it. None removes it."""
        if value == self.value_at(path):
            return
        if value is None:
            self._edit(TextEdit("drop", path))
        elif isinstance(self.value_at(path[:-1]), dict if isinstance(path[-1], str) else list):
            self._edit(TextEdit("put", path, value))
        else:
            self.put(path[:-1], {path[-1]: value})

    def put_keys(self, part: Part, values: dict[str, Plain]) -> None:
        """Set some keys of a record, and then remove those that are None."""
        for key, value in sorted(values.items(), key=lambda pair: pair[1] is None):
            self.put(part.path_to(key), value)

    def rename(self, path: KeyPath, key: str) -> None:
        """Give a key another name, in its place."""
        self.document = with_key_renamed(self.document, path, key)

    def append(self, path: KeyPath, value: Plain) -> None:
        """Add an item to the end of a list. A lone value becomes the list's first."""
        found = self.value_at(path)
        if isinstance(found, list) and found:
            self._edit(TextEdit("insert", (*path, len(found)), value))
        else:
            self.put(path, [found, value] if found and found not in ("null", "~", "-") else [value])

    def note_added(self, listed: str, change: Arguments) -> None:
        """Give the item that was added last to a list the id that the page chose."""
        if (item_id := change.text("id")) in self.ids[listed]:
            raise malformed("id")
        self.ids[listed].append(item_id)

    def remove(self, path: KeyPath, up_to: KeyPath) -> None:
        """Remove a value, with whatever that leaves empty as far up as the path `up_to`."""
        self.put(path, None)
        while len(path := path[:-1]) >= len(up_to) and not self.value_at(path):
            self.put(path, None)

    def mend_key(self, part: Part, key: str, meant: str | None) -> None:
        """Take an unknown key out of a record, or give it the name that was meant."""
        if key not in part.keys or (meant and part.written(meant) is not None):
            raise Gone("this was changed elsewhere first", "Look at it as it is now.")
        if meant:
            self.rename((*part.path, key), meant)
        else:
            self.put((*part.path, key), None)
        self.label = f"Mend “{key}”"

    def _edit(self, edit: TextEdit) -> None:
        self.document = self.document.with_edit(edit)
