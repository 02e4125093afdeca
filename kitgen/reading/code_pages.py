"""Guesses the code page of text that is not Unicode, from the alphabet that its words would then be in.

A roster has a few foreign names among English words. That is too little for charset-normalizer, which
takes short Russian lists for Polish or Hebrew.
"""

import re
from typing import NamedTuple


class CodePage(NamedTuple):
    codec: str
    name: str
    words: tuple[str, ...]
    """For each of its languages, a pattern that a word in small letters fits."""
    common: str = ""
    """Letters that make up over half of any text, where other scripts would fit the pattern too."""


def _latin(*alphabets: str) -> tuple[str, ...]:
    return tuple(f"(?!.*[^a-z]{{4}})(?![^a-z]{{3}}$)[a-z{letters}]+" for letters in alphabets)


_WEST = _latin("äöüßé", "àâæçéèêëîïôœùûüÿ", "áéíóúñüªº", "áàâãçéêíóôõúªº", "åäöæøé", "áéíóúýþæöð")
# One army may take its names from several of these languages.
_WEST = ("|".join((*_WEST, "[a-z]*[àèéìòù]")),)
_RUSSIAN, _COMMON_RUSSIAN = ("[а-яёіїєґўђјљњћџ]+",), "[оеаинтсрвлкі]"
WESTERN = CodePage("cp1252", "Windows-1252", _WEST)
_CODE_PAGES = (
    WESTERN,
    CodePage("cp1251", "Windows-1251", _RUSSIAN, _COMMON_RUSSIAN),
    CodePage(
        "cp1250", "Windows-1250", _latin("ąćęłńóśźż", "áäčďéěíľňóôřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
    ),
    CodePage("cp1254", "Windows-1254", _latin("çğıöşüâ\u0307")),
    CodePage("cp1257", "Windows-1257", _latin("ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž")),
    CodePage("cp1253", "Windows-1253", ("[ΐά-ώ]+",), "[αάοόιίεέτσςνηήυρ]"),
    CodePage("koi8_r", "KOI8-R", _RUSSIAN, _COMMON_RUSSIAN),
    CodePage("cp866", "DOS Cyrillic", _RUSSIAN, _COMMON_RUSSIAN),
    CodePage("cp1255", "Windows-1255", ("[א-ת]+",), "[יוהמלארתבשם]"),
    CodePage("cp1256", "Windows-1256", ("[ء-يپچژکگ]+",), "[اليمونرتبة]"),
    CodePage("mac_roman", "Mac Roman", _WEST),
    CodePage("cp850", "DOS Latin", _WEST),
    CodePage("euc_kr", "EUC-KR", ("[가-힣]+",)),
    CodePage("gb2312", "GB 2312", ("[一-鿿]+",)),
    CodePage("cp932", "Shift JIS", ("[ぁ-ー一-鿿々]+",)),
    CodePage("big5", "Big5", ("[一-鿿]+",)),
)
# What stands between words: ASCII but its letters, and the marks that people do type.
_BETWEEN = re.compile(r"[\x00-@\[-`{-\x7f\xa0‘’“”„–—…•·×°½¼¾€«»™®©№、。・，（）]+|(?<![^\W\d])[£¡¿§]")
_BYTES_JUDGED = 100_000


def foreign_words(text: str) -> list[str]:
    return list(dict.fromkeys(word for word in _BETWEEN.split(text[:_BYTES_JUDGED]) if not word.isascii()))


def guess_code_page(data: bytes) -> tuple[CodePage, bool] | None:
    """The likeliest, and whether every word fits it. None if no code page can hold these bytes."""
    best: tuple[float, CodePage] | None = None
    for page in _CODE_PAGES:
        try:
            fit = _fit(foreign_words(data.decode(page.codec))[:200], page)
        except UnicodeDecodeError:
            continue
        if fit == 1:
            return page, True
        # The usual code page gives way only to a much better one.
        fit += 0.3 * (page is WESTERN)
        if best is None or fit > best[0]:
            best = fit, page
    return (best[1], False) if best and best[0] > 0 else None


def _fit(words: list[str], page: CodePage) -> float:
    if not words:
        return 1
    letters = "".join(words).lower()
    if page.common and len(re.findall(page.common, letters)) < 0.45 * len(letters):
        return 0
    cased = [word.lower() for word in words if word.isupper() or word[1:] == word[1:].lower()]
    return max(sum(bool(re.fullmatch(shape, word)) for word in cased) for shape in page.words) / len(words)
