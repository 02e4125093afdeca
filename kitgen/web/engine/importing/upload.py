"""Holds the files that a player offers for import, and finds among them those that an army names."""

import posixpath
import re
import unicodedata
from dataclasses import replace
from functools import cached_property

from kitgen.core.problems import Invalid, KitgenError, Place, Problem
from kitgen.reading.bundles import is_bundle, unpack_zip
from kitgen.reading.files import ROSTER_SUFFIXES, TEXT_SUFFIXES
from kitgen.reading.plain_text import is_own_format
from kitgen.web.engine.armies.drafts import Draft, drafts_in_file
from kitgen.web.engine.armies.exchange import base_name
from kitgen.web.engine.importing.typed_text import TypedText
from kitgen.web.engine.messages import Arguments, Json, problem_json
from kitgen.web.engine.scanning import PICTURE_SUFFIXES, scan
from kitgen.web.engine.session import Session, resolve_name
from kitgen.web.engine.workspace import MemoryWorkspace, revision_of

_COPY_MARK = re.compile(r"(?: ?\([0-9]+\)| (?:- )?copy(?: [0-9]+)?)+(?=\.[^.]*$)")
"""Not a bare number, since tank-2.jpg is likely to be another tank."""


class Upload:
    """The files and text of one import, with zips unpacked, as a workspace of their own."""

    def __init__(self, session: Session, arguments: Arguments) -> None:
        self._files: dict[str, bytes] = {}
        self._given_names: dict[str, str] = {}
        """For a file that is held under another name, the player's name for it. Empty for pasted text."""
        self.problems: list[Problem] = []
        self.revisions: set[str] = set()
        """Those of the zips and texts, which may have come from the editor's own folder."""
        given = [(one.text("name"), one.data()) for one in arguments.objects("files")]
        given += [(posixpath.basename(file), session.read(file)) for file in arguments.list_of("stored", str)]
        if text := arguments.optional("text", str):
            is_rules = re.search("^extends:", text, re.MULTILINE)
            self._add_text("Pasted rules" if is_rules else "Pasted army", text.encode(errors="replace"), "")
        elif not given:
            raise Invalid("there is nothing to read", "Choose a file, or paste a list.")
        for typed, data in given:
            parts = (part.lstrip(".") for part in typed.replace("\\", "/").split("/"))
            self._add("/".join(filter(None, parts)), data)
        self._drop_repeats()
        self.session = Session(MemoryWorkspace(self._files))
        self.texts = {
            file: TypedText(session, self.session, file, arguments)
            for file in self._given_names
            if file.endswith(".txt") and file in self._files
        }
        """What was pasted or came as plain text, unless it is in kitgen's own keys."""

    def _add(self, name: str, data: bytes) -> None:
        stem, suffix = posixpath.splitext(name)
        if is_bundle(name):
            self.revisions.add(revision_of(data))
            try:
                self._files |= {f"{name}/{at}": held for at, held in unpack_zip(data, Place(name)).items()}
            except KitgenError as error:
                self.problems += error.problems
        elif suffix.lower() in (*ROSTER_SUFFIXES, *PICTURE_SUFFIXES):
            self._files[name] = data
        elif "/" in name:
            return  # A folder may hold anything.
        elif suffix.lower() in ("", *TEXT_SUFFIXES):
            self.revisions.add(revision_of(data))
            self._add_text(stem, data, name)
        else:
            remedy = "Give a spreadsheet (xlsx, ods or csv), a list as text, or an army that kitgen saved."
            self.problems.append(Problem(Place(name), f"kitgen does not read {suffix} files", remedy))

    def _add_text(self, stem: str, data: bytes, given_name: str) -> None:
        """Hold text under an ending that fits it, by which the readers know it."""
        is_yaml = is_own_format(data.replace(b"\0", b"").decode("utf-8-sig", "replace"))
        name = stem + (".yaml" if is_yaml else ".txt")
        self._files[name], self._given_names[name] = data, given_name

    def _drop_repeats(self) -> None:
        """Forget a file that was chosen by itself, and then again with its folder."""
        in_folders = {(base_name(name), data) for name, data in self._files.items() if "/" in name}
        self._files = {name: data for name, data in self._files.items() if (name, data) not in in_folders}

    @cached_property
    def drafts(self) -> list[Draft]:
        """The armies, and an empty draft for each file that cannot be read.

        A file that was chosen by itself is read whatever it seems to be, so that its owner learns why not.
        """
        return [draft for text in self.texts.values() for draft in text.drafts] + [
            draft
            for file, finding in scan(self.session.workspace).items()
            if not is_bundle(file)
            and file not in self.texts
            and (finding.contents == "roster" or "/" not in file)
            for draft in drafts_in_file(self.session, file)
        ]

    @property
    def pictures(self) -> list[str]:
        return [name for name in self._files if name.lower().endswith(PICTURE_SUFFIXES)]

    def find(self, file: str, typed: str) -> str | None:
        """Return the uploaded file that `file` names, in whichever folder and letter case it came.

        One that came in another army's folder or zip is that army's.
        """
        if (wanted := resolve_name(file, typed)) in self._files:
            return wanted
        own = self._army_folder(file)
        return self.best_match(wanted, [name for name in self._files if self._army_folder(name) in ("", own)])

    def best_match(self, wanted: str, names: list[str]) -> str | None:
        """Return the file whose path ends most like `wanted`. None if none does, or two that differ do."""
        likeness = {name: _likeness(wanted, name) for name in names}
        most = max(likeness.values(), default=0)
        best = [name for name in names if most and likeness[name] == most]
        return best[0] if len({self._files[name] for name in best}) == 1 else None

    def _army_folder(self, file: str) -> str:
        """Return the innermost folder above a file that has an army in it, or nothing for the top."""
        return max((one for one in self._army_folders if file.startswith(f"{one}/")), key=len, default="")

    @cached_property
    def _army_folders(self) -> set[str]:
        return {posixpath.dirname(draft.file) for draft in self.drafts if draft.top}

    def shown(self, problem: Problem) -> Json:
        """Return a problem with its place as the player knows it: a pasted row has no file."""
        file, line, _ = problem.place
        if self._given_names.get(file) == "":
            is_table = file in self.texts and not self.texts[file].is_list
            place = Place(f"{'Row' if is_table else 'Line'} {line}" if line else "")
        else:
            place = problem.place._replace(file=self._given_names.get(file, file))
        return problem_json(replace(problem, place=place)) | ({"line": line} if file in self.texts else {})


def _likeness(wanted: str, name: str) -> int:
    """Score how alike two paths end. It is 0 unless their last parts are alike, but for a copy's mark."""
    ours, theirs = (unicodedata.normalize("NFC", one).casefold().split("/")[::-1] for one in (wanted, name))
    if ours[0] != theirs[0]:
        return 1 if ours[0] == _COPY_MARK.sub("", theirs[0]) else 0
    return 1 + len(posixpath.commonprefix([ours, theirs]))
