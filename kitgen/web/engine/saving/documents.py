"""Parses a YAML or JSON file for editing, and applies edits to its text."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from kitgen.core import limits
from kitgen.core.problems import Place, Problems, refusal
from kitgen.reading.files import decode_text
from kitgen.reading.formats.json_text import parse_json
from kitgen.web.engine.messages import Arguments, Unconfirmed
from kitgen.web.engine.recent import RecentCache
from kitgen.web.engine.saving import by_units, splicing
from kitgen.web.engine.saving.layout.source import Source
from kitgen.web.engine.saving.layout.styles import json_style_of, yaml_style_of
from kitgen.web.engine.saving.plain import KeyPath, Plain, Style, parse_plain, plain_from_node
from kitgen.web.engine.saving.splicing import SPLICE_FAILURES, TextEdit
from kitgen.web.engine.saving.text_form import TextForm

_LAID_OUT_AFRESH = "The file will be laid out afresh, with any comments gathered at the top."
_COMMENTS_LEFT_OUT = "What is put in will be without its comments."
_DOCUMENTS = RecentCache(8)
"""The last documents that were read or saved, by their file and bytes. A call reads one several times."""


@dataclass(frozen=True)
class Document:
    """A YAML or JSON file's text and parsed values. The values are shared, and must not be changed."""

    file: str
    text: str
    values: list[Plain]
    """The parsed contents: one value for each YAML document in the file."""
    form: TextForm = field(default_factory=TextForm)
    edit_losses: tuple[str, ...] = ()

    @staticmethod
    def from_bytes(file: str, data: bytes) -> "Document":
        """Decode and parse a file. Raises KitgenError if it is too large or cannot be parsed."""
        if len(data) > limits.FILE_BYTES:
            cause = f"the file is over the limit of {limits.FILE_BYTES >> 20} MB"
            raise refusal(Place(file), cause, "Split it up.")
        return _DOCUMENTS.get((file, data), lambda: _read_afresh(file, data))

    def comments_lost_to(self, other: "Document") -> list[str]:
        """Return a sentence for each comment that would go if another document took this one's place."""
        own, kept = ([one.text for one in Source(text, Style()).comments] for text in (self.text, other.text))
        return [f"Your comment “{one}” goes." for one in own if one not in kept]

    @property
    def data(self) -> bytes:
        """The bytes to save: UTF-8, in the file's own form. Reading them again will cost nothing."""
        data = self.form.encode(self.text)
        saved = Document(self.file, self.text, self.values, replace(self.form, losses=()))
        _DOCUMENTS.get((self.file, data), lambda: saved)
        return data

    @property
    def losses(self) -> tuple[str, ...]:
        """What saving this would cost the file, such as an alias or its encoding, each as a sentence."""
        return tuple(dict.fromkeys((*self.form.losses, *self.edit_losses)))

    def confirm_losses(self, arguments: Arguments) -> None:
        """Raise Unconfirmed if saving would cost the file something, unless the player has agreed."""
        if self.losses and not arguments.confirmed:
            raise Unconfirmed(
                f"This change cannot leave the rest of “{self.file}” as it was typed.", self.losses
            )

    def top_paths(self) -> list[KeyPath]:
        """Return the path of each top-level entry, such as an army. A list at the top holds several."""
        return [
            path
            for number, value in enumerate(self.values)
            for path in (
                [(number, index) for index in range(len(value))] if isinstance(value, list) else [(number,)]
            )
        ]

    def item_text(self, path: KeyPath) -> str:
        """Return a list's item as its writer had it, with its own comments, for `TextEdit.text`."""
        return by_units.item_text(Source(self.text, self._style()), path)

    def with_edit(self, edit: TextEdit) -> "Document":
        """Return the document with one edit made, and the rest of its text as it was, but for `losses`."""
        text, values, losses = self._edited(edit, edit.applied_to(self.values))
        return replace(self, text=text, values=values, edit_losses=(*self.edit_losses, *losses))

    def _style(self) -> Style:
        return json_style_of(self.text) if _is_json(self.file) else yaml_style_of(self.text)

    def _edited(self, edit: TextEdit, wanted: list[Plain]) -> tuple[str, list[Plain], list[str]]:
        """Return the text, values and losses of the gentlest way to make an edit that reads back rightly."""
        style = self._style()
        cautious = replace(style, cautious=True)
        for splice, own_style, own_edit in (
            (by_units.spliced, style, edit),
            (splicing.spliced, style, edit),
            (splicing.spliced, cautious, edit),
            (splicing.spliced, cautious, replace(edit, text="")),
        ):
            with suppress(*SPLICE_FAILURES):
                text, losses = splice(Source(self.text, own_style), own_edit)
                if (values := _parse(self.file, text)) == wanted:
                    has_lost_comments = "#" in edit.text and not own_edit.text
                    return text, values, [*losses, _COMMENTS_LEFT_OUT] if has_lost_comments else losses
        return _written_afresh(Source(self.text, style), wanted), wanted, [_LAID_OUT_AFRESH]


def _is_json(file: str) -> bool:
    return file.lower().endswith(".json")


def _read_afresh(file: str, data: bytes) -> Document:
    text = decode_text(data, Place(file), Problems())
    whole_lines = text if text.endswith("\n") else f"{text}\n"
    return Document(file, whole_lines, _parse(file, whole_lines), TextForm.of(data, text))


def _parse(file: str, text: str) -> list[Plain]:
    if _is_json(file):
        return [plain_from_node(node) for node in parse_json(text, file)]
    return by_units.parse_by_units(text) or parse_plain(text, file)


def _written_afresh(old: Source, documents: list[Plain]) -> str:
    """Write the documents whole, below the old text's comments."""
    style = old.style
    if old.is_json:
        return style.in_brackets(documents[0], spread=True) + "\n"
    lines = [comment.text for comment in old.comments]
    for number, document in enumerate(documents):
        lines += ["---"] if number else []
        if document and isinstance(document, dict):
            lines += style.mapping_lines(document)
        elif document and isinstance(document, list):
            lines += [line for item in document for line in style.item_lines(item, spread=True)]
        else:
            lines.append(style.inline(document))
    return "\n".join(lines) + "\n"
