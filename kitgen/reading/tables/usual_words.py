"""Words that players' own sheets use. They are only hints: a column's cells must bear its heading out."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from kitgen.core.words import comparable_form

_HINTS = {
    "name": (
        "model, figure, character, unit type, troop, einheit, einheitenname, bezeichnung, trupp, nom, "
        "unité, nombre, unidad, nome, unità, unidade, naam, eenheid, nazwa, jednostka, oddział, název, "
        "jméno, jednotka, namn, navn, enhet, nimi, yksikkö, имя, название, отряд, юнит, назва, 名前, 名称"
    ),
    "count": (
        "##, ###, "
        "no, nr, num, n, amount, how many, men, minis, miniatures, bodies, troops, strength, headcount, "
        "squad size, unit strength, anzahl, anz, menge, modelle, figuren, stück, nombre, nb, quantité, "
        "qté, effectif, figurines, cantidad, cant, miniaturas, número, quantità, modelli, quantidade, "
        "qtd, aantal, ilość, liczba, počet, antal, antall, määrä, количество, кол-во, число, кількість, "
        "lukumäärä, fielded, 数, 数量"
    ),
    "weapons": (
        "primary, secondary, main, backup, sidearm, ranged, melee, close combat, arms, gear, kit, armed "
        "with, carries, wpn, weap, primary arm, main gun, waffe, waffen, bewaffnung, ausrüstung, arme, "
        "armement, équipement, arma, armi, armamento, equipo, wapen, broń, uzbrojenie, zbraň, zbraně, "
        "vapen, våben, våpen, ase, aseet, aseistus, оружие, вооружение, зброя, 武器"
    ),
    "points": (
        "price, value, pt, pv, unit cost, unit points, points per unit, cost per unit, punkte, pkt, "
        "kosten, coût, puntos, coste, costo, punti, pontos, custo, punten, punkty, koszt, poäng, очки, "
        "стоимость, цена"
    ),
    "notes": "notizen, notiz, notas, заметки, примечания",
    "copies": "number of units, no of units, number of squads, no of squads, unit count, units taken",
    "faction": ("fraktion, armee, armée, facción, ejército, fazione, frakcja, фракция, армия"),
}
"""For each key, the headings that may stand for it."""
_FIGURE = r"(?:models?|figures?|figs?|minis?|miniatures?|man|modell|figur|figurine|miniatura|модель)"
_COST = r"(?:points?|pts?|costs?|price|punkte|kosten|puntos|punti|очки|цена)"
_COST_EACH = re.compile(
    rf"(?:{_COST} ?)*(?:each|ea|apiece|(?:per|pro|par|por|je|за|/) ?{_FIGURE})"
    rf"|{_FIGURE} {_COST}|ppm|einzelpreis"
)
_SUM = (
    r"(?:totals?|sum|summe|gesamt(?:summe|punkte|kosten)?|insgesamt|totale|totaal|totalt|totaux"
    r"|suma|somme|razem|celkem|yhteensä|итого|всего|合計|合计)"
)
_ANY_TOTAL = rf"(?:(?:grand|sub|army|sous|line|unit|squad)[ -]?|zwischen)?{_SUM}"
_TOTAL_COST = re.compile(rf"(?:{_COST} )?{_ANY_TOTAL}(?: {_COST})?")
_FIGURE_COUNT = re.compile(
    rf"(?:(?:no|nr|num|number|#|count|total|qty)(?: of)? ?{_FIGURE}"
    rf"|{_FIGURE} (?:qty|total|(?:per|in|/) ?(?:unit|squad)))"
)
PLAIN_TOTAL = re.compile(rf"{_ANY_TOTAL} ?[:=]?", re.IGNORECASE)
"""A word such as Total or Subtotal, and nothing more."""
TOTAL = re.compile(
    rf"{PLAIN_TOTAL.pattern}|.{{1,60}} totals?:?|(?:whole army|entire army|all units|overall|altogether):?"
    rf"|{_ANY_TOTAL}(?::| for| of| {_COST}| figures| models| units| army| [0-9(]).{{0,60}}",
    re.IGNORECASE,
)
"""Any caption of a totals row, such as "Total points" or "Infantry total"."""
SUMMARY = re.compile(
    rf"(?:{_COST} )?(?:limit|budget|remaining|left|spent|used|average|max(?:imum)?|summary)(?: {_COST})?:?",
    re.IGNORECASE,
)
"""A caption in a summary that is no total, such as Limit or Points left."""
ARMY_TOTAL = re.compile(rf"(?:{_SUM} (?:{_COST}|{_FIGURE})|(?:{_COST}|{_FIGURE}) {_SUM}):?", re.IGNORECASE)
"""A total that says what it counts, such as "Total points"."""
POINTS_WORD = re.compile(_COST, re.IGNORECASE)
FIGURES_WORD = re.compile(_FIGURE, re.IGNORECASE)
SECTION = re.compile(
    r"(?:hq|headquarters|command(?:er)?|leader|lord|hero(?:es)?|character|troop|core|elite|special(?:ist)?|rare"
    r"|(?:heavy |fire )?support|fast attack|heavy|heavies|infantry|cavalry|artillery"
    r"|(?:heavy |light )?vehicle|tank"
    r"|armou?r|monster|beast|transport|flyer|reserve|allies|veteran|regular|battleline|helden|truppen|kern"
    r"|fahrzeuge|infanterie|troupes|véhicules|tropas|vehículos|пехота|техника|герои)s?"
    r"(?: (?:units?|choices?|section))?(?: ?\(.*\))?(?: [-–] [0-9]+ ?(?:pts|points))?"
    r"|(?:[0-9]+(?:st|nd|rd|th|\.)? |first |second |third )?(?:platoon|detachment|wave|zug)(?: \w)?",
    re.IGNORECASE,
)
"""The title of a group of units, such as HQ or Heavy support."""
# Section words that may as well be a unit's name.
UNIT_LIKE = re.compile(
    r"commander|leader|lord|hero|character|specialist|tank|vehicle|monster|beast|transport|flyer|veteran",
    re.IGNORECASE,
)
IN_ARMY_HEADING = re.compile(
    r"(?:in (?:list|army|use)|included?|taken?|used?|selected|active|fielded|picked)\??", re.IGNORECASE
)
"""The heading of a column of ticks for the units that are in the army."""
WEAPON_COUNT = re.compile(
    r"weapons? ?[0-9]? (?:count|qty|quantity|#)|(?:no\.?|number|#) of weapons", re.IGNORECASE
)
"""The heading of a column that says how many of a weapon there are."""
WEAPON_LIKE = re.compile(
    r"(?:gun|rifle|pistol|carbine|cannon|laser|blaster|bolter|launcher|missile|rocket|grenade|flamer|mortar"
    r"|thrower|musket|repeater|destroyer|small arm|sword|blade|claw|knife|hammer|spear|bayonet"
    r"|halberd|dagger|javelin"
    r"|\b(?:axe|(?:cross|long)?bow|mace|club|sling|pike|flail|lance|[slh]?mg))s?(?: ?\(?x ?[0-9]+\)?)?$",
    re.IGNORECASE,
)
"""Text that ends in a usual word for a weapon."""
ABOUT_WEAPONS = re.compile(
    r"\b(?:range|shots|damage|skill|cost|points|pts|notes?|rules?|stats?|list|options?|painted)\b",
    re.IGNORECASE,
)
"""A word in a heading that describes weapons, rather than listing them."""
PRIVATE_COLUMN = re.compile(
    r"\b(?:paint\w*|primed|built|assembled|based?s?|own\w*|bought|done|status|dates?|games?|role|box|shelf|kills"
    r"|wins|losses|wounds|xp|id|page|range|shots|player|manufacturer|scale|year|bemalt)\b",
    re.IGNORECASE,
)
"""A word in the heading of a column that a player keeps for other ends, such as Painted."""
SUMMARY_LABEL = re.compile(rf"(?:{_FIGURE}|{_COST}|units)(?: count)?:?", re.IGNORECASE)
REFERENCE_SHEET = re.compile(
    r"look-?ups?|ref(?:erence)?s?|data|costs|prices|price list|catalog(?:ue)?|profiles|stats|drop-?downs?",
    re.IGNORECASE,
)
EXAMPLE = re.compile(
    r"\(?(?:e\.g\.|eg[.:]|z\. ?b\.|(?:example|sample|beispiel|exemple|ejemplo)\b)", re.IGNORECASE
)
"""The start of a name on a template's example row."""
PLACEHOLDER = re.compile(
    r"<.{1,40}>|[-–( \[]*(?:please )?(?:select|choose)\b.{0,30}|(?:unit|squad) ?[0-9]{1,2}",
    re.IGNORECASE,
)
"""A template's prompt, such as "<name>" or "Select a unit"."""
COUNT_IN_WORDS = re.compile(rf"([0-9]{{1,3}}) ?(?:[x×]|men|{_FIGURE})|[x×] ?([0-9]{{1,3}})", re.IGNORECASE)
_TRANSLATIONS = {
    "infantry": "infanterie, infantería, fanteria, infantaria, piechota, пехота",
    "vehicle": "fahrzeug, fahrzeuge, véhicule, vehículo, veicolo, veicoli, voertuig, pojazd, "
    "pojazdy, техника",
    "monster": "monstre, monstruo, mostro, mostri, potwór, монстр, монстры",
    "beast": "bestie, bestien, bête, bestia, зверь, звери",
}
TICKS = {
    "x", "х", "×", "✓", "✔", "✔️", "☑", "✅", "☒", "✗", "√", "•", "●", "*", "+", "y", "yes", "true",
    "ja", "oui", "si", "sí", "sim", "tak", "да", "wahr", "vrai",
}  # fmt: skip
NO_TICKS = {
    "0", "n", "no", "false", "nein", "non", "nie", "нет", "falsch", "faux", "☐", "❌", "n/a", ".",
}  # fmt: skip
DITTOS = frozenset(
    (
        '"',
        '""',
        "''",
        "”",
        "“",
        "„",
        "〃",
        "″",
        '-"-',
        "^",
        "↑",
        "ditto",
        "dito",
        "idem",
        "same",
        "as above",
        "same as above",
    )
)


def _hint_form(word: str) -> str:
    """Return a word as hints are compared: squashed, without accents or a final s."""
    return comparable_form(unicodedata.normalize("NFKD", word)).removesuffix("s")


@lru_cache(maxsize=4096)
def is_totals_caption(text: str) -> bool:
    """Whether the text may head a row of totals, or a line of a summary."""
    return len(text) < 100 and bool(TOTAL.fullmatch(text) or SUMMARY.fullmatch(text))


_ENGLISH = {
    _hint_form(word): english for english, words in _TRANSLATIONS.items() for word in words.split(", ")
}


@lru_cache(maxsize=1024)
def in_english(text: str) -> str:
    """Translate the few words that say what type a unit is. Any other text stays as it is."""
    return _ENGLISH.get(_hint_form(text[:40]), text)


class HeadingHints:
    """The keys that the usual headings of players' own sheets may stand for."""

    def __init__(self, stat_hints: Iterable[tuple[str, str]]) -> None:
        """`stat_hints` has each of the editions' stats with its words, which commas separate."""
        self._keys: dict[str, dict[str, None]] = {}
        for key, words in (*_HINTS.items(), *stat_hints):
            for word in words.split(", "):
                self._keys.setdefault(_hint_form(word), {})[key] = None

    def keys_for(self, heading: str) -> tuple[str, ...]:
        """Return the keys that a heading may mean.

        "each" and "total" are the cost of one figure and of the whole row.
        """
        words = " ".join(re.sub(r"[().:_]", " ", heading[:60].lower()).split())
        for pattern, key in ((_COST_EACH, "each"), (_TOTAL_COST, "total"), (_FIGURE_COUNT, "count")):
            if pattern.fullmatch(words):
                return (key,)
        return tuple(
            self._keys.get(_hint_form(words))
            or [key for key in self._keys.get(_hint_form(words.rstrip("0123456789")), ()) if key == "weapons"]
        )
