"""Takes the markup of chats and forums off a list's lines, and remembers how each line stood."""

import json
import re
from dataclasses import dataclass

from kitgen.core import limits
from kitgen.core.problems import Place, Problems, quoted, refusal
from kitgen.reading.files import tidy_value

QUOTED = r'(?<![\w"\\])"(?:[^"\\]|\\.)*"|“[^“”]*”'
"""Text in quotes, which is only ever text. The mark of 6" opens none."""
_WHOLLY_QUOTED = re.compile(QUOTED)
_SENDER = re.compile(
    r"\[?[0-9/., -]{0,14}[0-9]:[0-9]{2}[0-9:/., ]{0,14}(?:[AaPp][Mm])?(?:\]| -) [^:]{1,30}: "
)
_REPLY = re.compile(r" {0,3}(?:> ?)+")
_TAG = r"\[/?(?:[biu]|color|size|font|url|list|code|center|spoiler|quote)(?:[= ][^\]]{0,200})?\]"
_MARKUP = re.compile(
    rf"({QUOTED})|\\([^\w\s\"])|{_TAG}|</?(?:[biup]|em|strong|[uo]l|li|br ?/?)>|`+|\|\||\*\*+"
    r"|(?<![\w*])[*_]+(?=[^\s*_])|(?<=[^\s*_])[*_]+(?![\w*])|[\u200b\u200e\u200f\ufeff]",
    re.IGNORECASE,
)
_EMOJI = re.compile(
    rf"({QUOTED})|[0-9]\ufe0f?\u20e3|(?<!\w):[a-z_]{{2,30}}:(?!\w)"
    "|[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff][\ufe0f\u200d]*"
)
_STRUCK = re.compile(rf"({QUOTED})|~~([^~\s][^~]*)~~|\[s\]([^\[]*)\[/s\]")
_BULLET = re.compile(
    r"(?P<number>#?[0-9]{1,5}[.)](?![0-9])|#[0-9]{1,5}\b|[a-z]\))\s*"
    r"|(?:(?:[•◦▪▫‣⁃·●○■□►▸▶→↳└├─│\uf0b7]|\[\*\]|\[[ x]\]|<li>|[-–—]+>?|\+(?![0-9])|[*.](?=\s)|o(?=\t))\s*)+"
)
_HEADING = re.compile(r"#{1,6} +(.*?)#*|([=+~#*_-]{1,40})(?![=+~#*_-])(.*[^=+~#*_-])\2|\[b\](.*)\[/b\]")
_CODE_FENCE = re.compile(r" *```[a-z]* *")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_LETTER = re.compile(r'[^\W_]|"')


@dataclass(slots=True)
class TextLine:
    """One line of a list, without its markup."""

    text: str
    place: Place
    indent: int
    bullet: str
    """Its kind of bullet, if any. All numberings are one kind."""
    heading: bool
    in_reply: bool
    """Whether it is quoted from an earlier message."""
    after_gap: bool

    def is_under(self, above: "TextLine") -> bool:
        """Whether this line is set further in than that one, or has another kind of bullet."""
        other_bullet = self.bullet not in ("", above.bullet) and not self.after_gap
        return self.indent > above.indent + 1 or (self.indent >= above.indent and other_bullet)


def text_lines(text: str, file: str, problems: Problems) -> list[TextLine]:
    """Return the lines that have words on them. Raises KitgenError past a limit."""
    numbered = [(number, typed) for number, typed in enumerate(text.split("\n"), 1) if typed]
    if len(numbered) > limits.LIST_LINES:
        raise refusal(
            Place(file), f"the list is over the limit of {limits.LIST_LINES:,} lines", "Split it up."
        )
    lines, after_gap, open_quotes = [], False, 0
    for at, (number, coloured) in enumerate(numbered):
        place, typed = Place(file, number), _COLOUR_CODE.sub("", coloured)
        after_gap |= at > 0 and number > numbered[at - 1][0] + 1
        if sender := _SENDER.match(typed):
            problems.note(place, "a message's time and sender are set aside")
            typed = typed[sender.end() :]
        if reply := _REPLY.match(typed):
            typed = typed[reply.end() :]
        open_quotes += bool(re.match(r"\s*\[quote", typed, re.IGNORECASE))
        indent = len(typed[: len(typed) - len(typed.lstrip())].expandtabs(4))
        words, bullet, heading = _without_markup(tidy_value(typed, place), place, problems)
        if has_words := bool(_LETTER.search(words)) and not _CODE_FENCE.fullmatch(typed):
            in_reply = bool(reply) or open_quotes > 0
            lines.append(TextLine(words, place, indent, bullet, heading, in_reply, after_gap))
        open_quotes = max(0, open_quotes - typed.lower().count("[/quote"))
        after_gap = not has_words
    return lines


def _without_markup(text: str, place: Place, problems: Problems) -> tuple[str, str, bool]:
    """Return a line's words, its kind of bullet, and whether it is set as a heading."""

    def without_struck(found: re.Match[str]) -> str:
        if not found[1]:
            problems.note(place, f"{quoted(found[2] or found[3] or '')} is struck out, and is set aside")
        return found[1] or ""

    text = _EMOJI.sub(lambda found: found[1] or "\t", _STRUCK.sub(without_struck, text)).strip()
    if heading := _HEADING.fullmatch(text):
        text = (heading[1] or heading[3] or heading[4] or "").strip()
    # A bullet may stand inside the bold, as in "**1. Scouts**".
    bullet = _BULLET.match(text) or _BULLET.match(without_emphasis(text))
    text = without_emphasis(bullet.string[bullet.end() :] if bullet else text)
    return text, ("1." if bullet["number"] else bullet[0].strip()) if bullet else "", bool(heading)


def without_emphasis(text: str) -> str:
    """Return text without the marks for bold, italics and the like, in Markdown, BBCode or HTML."""
    return _MARKUP.sub(lambda found: found[1] or found[2] or "", text).strip()


def is_quoted(text: str) -> bool:
    return bool(_WHOLLY_QUOTED.fullmatch(text))


def unquoted(text: str) -> str:
    """Return what the quotes round a text hold, with JSON's escapes undone. Other text stays as it is."""
    if not is_quoted(text):
        return text
    try:
        return tidy_value(json.loads(text), Place(""))
    except ValueError:
        return text[1:-1]


def in_quotes(text: str) -> str:
    """Return text on one line and in quotes, so that `unquoted` gives it back."""
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(one if one.isprintable() else json.dumps(one)[1:-1] for one in escaped)
