"""Writes the spreadsheet to start from, with drop-down lists of the rules' words.

People type over its examples, so these fill only the first columns: a value further right would be
inherited unseen, or lost with its row.
"""

import io
from collections.abc import Mapping
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from kitgen.core.appearance.colours import INKS, text_colour_on
from kitgen.core.appearance.icons import SILHOUETTES
from kitgen.core.roster import Figure, Weapon, column_letters
from kitgen.core.schema.fields import Field, Schema
from kitgen.core.words import key_as_words, title
from kitgen.jobs.loading.armies import Army
from kitgen.reading.roster.fields import unit_records

_WEAPON_COLUMNS = ("weapon 1", "weapon 2", "weapon 3")
_ROWS_WITH_LISTS = 500
_HELP = {
    "faction": "The army's name, on its first row. Default: the file's. A new name starts another army.",
    "colour": "On the army's first row: a colour's name, or a code such as #1d4f91.",
    "rules": "On the army's first row: your house-rules file. Leave it empty for the usual rules.",
    "squad": "Rows with the same squad name share one card. Leave it empty for a plain unit.",
    "special_rules": "Names from your house rules, with commas between. They hold for the whole squad.",
    "figure_rules": "Special rules for this row of a squad alone.",
    **dict.fromkeys(_WEAPON_COLUMNS, "What each figure carries, such as 2x repeater or Sword (melee)."),
}

_Row = dict[str, Any]


def army_workbook(army: Army, house_rules: str) -> bytes:
    """Return an xlsx file with this army as its examples, and `house_rules` among the rules on offer.

    The army's units must be plain, with one weapon each, so that typing over a row leaves nothing of it
    behind.
    """
    words = army.edition.roster_words()
    fields = unit_records(words, {})[0].fields
    stats = [stat.key for stat in words.stats]
    needed = [stat.key for stat in words.stats if stat.required or words.defaults.get(stat.key)]
    columns = ["name", "count", *needed, *_WEAPON_COLUMNS, *(key for key in stats if key not in needed)]
    columns += [
        "squad",
        "copies",
        "points",
        "special_rules",
        "figure_rules",
        "notes",
        "photo",
        "icon",
        "faction",
        "colour",
        "rules",
    ]
    lists = {
        "colour": list(INKS),
        "icon": list(SILHOUETTES),
        "rules": [army.edition.key, house_rules],
        **{key: _words_offered(fields[key].kind.schema()) for key in stats},
        **{
            key: [key_as_words(word) for word in words.weapons.words]
            for key in _WEAPON_COLUMNS
            if words.weapons
        },
    }
    faction = army.roster.faction
    rows = [_example_row(unit.figures[0], needed) for unit in army.roster.units]
    rows[0] |= {"faction": faction.name, "colour": faction.colour}

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Army", "A2"
    sheet.append([title(key) for key in columns])
    for row in rows:
        sheet.append([row.get(key) for key in columns])
    for index, key in enumerate(columns):
        letter = column_letters(index)
        heading = sheet[f"{letter}1"]
        heading.font = Font(bold=True, color=text_colour_on(faction.colour)[1:])
        heading.fill = PatternFill("solid", fgColor=faction.colour[1:])
        heading.alignment = Alignment(horizontal="left")
        texts = [key, *lists.get(key, ()), *(str(row.get(key) or "") for row in rows)]
        sheet.column_dimensions[letter].width = max(map(len, texts)) + 3
        sheet.add_data_validation(_column_guidance(key, letter, lists.get(key), fields))
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _words_offered(schema: Schema) -> list[str]:
    return [word for option in schema.get("anyOf", ()) for word in option.get("enum", ())]


def _column_guidance(
    key: str, letter: str, words: list[str] | None, fields: Mapping[str, Field]
) -> DataValidation:
    """Return a column's help text, and its drop-down list if it has `words`.

    The list refuses nothing, since dice, a user's own names and house rules are all allowed.
    """
    return DataValidation(
        type="list" if words else None,
        formula1=f'"{",".join(words)}"' if words else None,
        allow_blank=True,
        showErrorMessage=False,
        showInputMessage=True,
        prompt=_HELP.get(key) or fields[key].help,
        sqref=f"{letter}2:{letter}{_ROWS_WITH_LISTS}",
    )


def _example_row(figure: Figure, keys: list[str]) -> _Row:
    stats = {
        key: key_as_words(value) if isinstance(value := figure.stats[key], str) else value for key in keys
    }
    return {
        "name": figure.name,
        "count": figure.count,
        **stats,
        "weapon 1": _weapon_as_typed(figure.weapons[0]),
    }


def _weapon_as_typed(weapon: Weapon) -> str:
    name = (
        key_as_words(weapon.name) if weapon.name == weapon.weapon else weapon.name + weapon.kind_in_brackets
    )
    return f"{weapon.count}x {name}" if weapon.count > 1 else name
