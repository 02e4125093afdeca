"""Sheets as hobbyists lay them out give the right units, or a warning that names the place."""

# Each case reads best on one line.
# ruff: noqa: E501

from pathlib import Path

import pytest

from kitgen.jobs.loading.armies import load_armies
from tests.roster_writing import WORKBOOKS, write_table, write_workbook

LAYOUTS = Path(__file__).parents[2] / "data" / "inputs" / "layouts"


def read(path):
    """Each army's units in brief, such as "Scouts: 5 elite light repeater =60", and the warnings."""
    loaded = load_armies([path])
    assert not loaded.failed, "\n".join(map(str, loaded.problems))
    armies = {army.roster.name: [brief(unit) for unit in army.roster.units] for army in loaded.armies}
    return armies, [str(problem) for problem in loaded.problems if problem.severity == "warning"]


def brief(unit):
    lines = []
    for line in unit.figures:
        stats = [str(value) for value in line.stats.values() if value not in (None, "infantry")]
        weapons = [f"{w.count}x{w.name}" if w.count > 1 else w.name for w in line.weapons]
        lines.append(" ".join([str(line.count), *stats, *weapons]))
    points = "" if unit.points is None else f" ={unit.points}"
    return f"{unit.name}: {' & '.join(lines)}{points}" + (f" [{unit.notes}]" if unit.notes else "")


def check(path, units, *warned):
    armies, warnings = read(path)
    assert (armies if isinstance(units, dict) else list(armies.values())) in (units, [units])
    assert len(warnings) == len(warned), warnings
    for warning, words in zip(warnings, warned, strict=True):
        assert words in warning


DUNE, GATE = "Dune Scouts: 5 elite light repeater", "Gate Guard: 8 regular medium small_arms"
SQUAD = "Gate Guard: 1 veteran medium repeater & 7 regular medium small_arms"
TEN = GATE.replace("8", "10")
SAMPLES = {
    "merged-continuation.xlsx": [[f"{DUNE} grenade =60", f"{GATE} =80"]],
    "count-in-name.csv": [
        [
            DUNE,
            GATE.replace("8", "9"),
            "Pit Crew: 3 basic none grenade",
            "10 Militia: 1 basic none small_arms",
        ],
        ":5: warning: '10 Militia'",
    ],
    "two-same-squads.csv": [[SQUAD, "Warden: 1 hero heavy repeater", SQUAD]],
    "squad-blank.csv": [
        ["Gate Guard: 1 veteran medium repeater", "Trooper: 7 regular medium small_arms"],
        ":3: warning: 'Trooper' is read as a unit of its own, but may belong to 'Gate Guard'",
    ],
    "hash-gap.csv": [
        [
            "Warden: 1 hero heavy repeater",
            "Seer: 1 elite light small_arms",
            "Sniper: 1 veteran light stalker_rifle",
            "Medic: 1 regular light small_arms",
        ],
        "'#' seems to number the rows",
    ],
    "might-total.csv": [["Dune Scouts: 5 3 carbine", "Gate Guard: 8 2 rifle"]],
    "open-quote.csv": [
        [
            f"{DUNE} [Fast and quiet,8\nGate Guard,8,regular,medium,small arms,Holds the line,6]",
            "Pit Crew: 3 basic none 6 grenade",
        ],
        ":2: warning: a quote seems to be left open, and has swallowed the row 'Gate Guard",
    ],
    "unquoted-comma.csv": [[f"{DUNE} [grenade]"], "the note 'grenade' is a weapon's name"],
    "hidden-row.xlsx": [
        [f"{DUNE} =60", f"{GATE} =80", "Pit Crew: 3 basic none grenade =20"],
        "A3: warning: a hidden row",
    ],
    "ditto.csv": [
        {"Red Company": [DUNE, GATE.replace("medium", "light"), "Pit Crew: 3 basic light small_arms"]}
    ],
    "text-box.ods": [
        ["Rangers: 5 elite heavy repeater =10 [plain]", "Scouts: 3 regular light small_arms =20"]
    ],
    "models-per-unit.csv": [[f"{DUNE} =60", f"{TEN} =80"]],
    "cost-each-total.csv": [[f"{DUNE} =60", f"{TEN} =80"]],
    "ticks.csv": [[f"{DUNE} grenade", GATE]],
    "two-row.xlsx": [[f"{DUNE} grenade"]],
    "unit-type.csv": [["Sand Crawler: 1 vehicle regular very_heavy heavy_destroyer"]],
    "other-language.csv": [["Jäger: 6 veteran medium repeater"]],
    "wrapped-heads.xlsx": [[f"{DUNE} grenade"]],
    "lookup-sheet.xlsx": [{"lookup-sheet": [f"{DUNE} grenade"]}],
    "template-zeros.xlsx": [[f"{DUNE} =60", f"{GATE} =80"]],
    "side-summary.xlsx": [[f"{DUNE} =60", f"{GATE} =80"]],
    "rules-col.csv": [[f"{DUNE} [Moves before turn 1]", f"{GATE} [Never falls back]"]],
    "stacked.csv": [{"Red Company": [DUNE], "Blue Company": [GATE]}],
    "transposed.csv": [[DUNE, GATE]],
    "side-by-side.csv": [[DUNE, GATE]],
    "backslash.xlsx": [[f"{DUNE} grenade"]],
}


@pytest.mark.parametrize("name", sorted(path.name for path in LAYOUTS.iterdir()))
def test_the_samples(name):
    check(LAYOUTS / name, *SAMPLES[name])


HEAD = "Name,Count,Tier,Armour,Weapons"
ROW_A, ROW_B = "A,5,elite,light,repeater", "B,8,regular,medium,grenade"
A, B = "A: 5 elite light repeater", "B: 8 regular medium grenade"
PRICED = [f"{A} =60", f"{B} =80"]
BOTH = f"{HEAD},Points|{ROW_A},60|{ROW_B},80"
# Rows are parted by |. Then come the units, and words from each warning.
VARIATIONS = {
    "german": [f"Einheit,Anzahl,Stufe,Rüstung,Waffen,Punkte|{ROW_A},60|{ROW_B},80|Gesamt,13,,,,140", PRICED],
    "french": [f"Nom,Nombre,Niveau,Armure,Armes|{ROW_A}|{ROW_B}", [A, B]],
    "spanish": [f"Nombre,Cantidad,Nivel,Armadura,Armas|{ROW_A}|{ROW_B}", [A, B]],
    "russian might": ["Отряд,Кол-во,Мощь,Оружие|A,5,3,Винтовка", ["A: 5 3 Винтовка"]],
    "unknown language": [
        f"Egység,Darab,Szint,Páncél,Fegyver|{ROW_A}|{ROW_B}",
        [A.replace("5", "1"), B.replace("8", "1")],
        "'Egység' is read as name",
        "every unit is a single figure. If 'Darab'",
    ],
    "primary": [f"Name,Count,Tier,Armour,Primary,Secondary|{ROW_A},grenade|{ROW_B},-", [f"{A} grenade", B]],
    "any heading": [f"Name,Count,Foo,Bar,Baz|{ROW_A}|{ROW_B}", [A, B]],
    "a misfit in a guessed column": [
        f"Name,Count,Tier,Armour,Baz|{ROW_A}|B,8,regular,medium,lasgun",
        [A, "B: 8 regular medium"],
        "unknown weapon 'lasgun', so it is set aside",
    ],
    "unknown weapons under an unknown heading": [
        "Name,Tier,Armour,Stuff|A,elite,light,lasgun",
        ["A: 1 elite light"],
        "every unit is unarmed. If 'Stuff'",
    ],
    "own columns": ["Name,Might,Owner,Wins,Painted?|A,3,Bob,4,yes", ["A: 1 3"]],
    "might weapons": ["Name,Might,Stuff,Weapon range|A,3,Laser rifle,24", ["A: 1 3 Laser rifle"]],
    "heavy weapon": ["name,might,weapon,Heavy weapon|A,1,Axe,Zapper", ["A: 1 1 Axe Zapper"]],
    "melee": [f"Name,Count,Tier,Armour,Ranged weapon,Melee weapon|{ROW_A},sword", [f"{A} sword"]],
    "a second column of weapons": [f"{HEAD},Wish|{ROW_A},grenade", [f"{A} grenade"], "'Wish' is read as weapons"],
    "tiers under Type": [f"Name,Count,Type,Armour,Weapons|{ROW_A}|{ROW_B}", [A, B]],
    "roles under Type": [f"{HEAD},Type,Class|{ROW_A},HQ,beast", ["A: 5 beast elite light repeater"]],
    "few types": [f"{HEAD},Foo|{ROW_A},Foot|{ROW_A},Tank|{ROW_B},vehicle", [A, A, B], "'Foo' holds words for type"],
    "a second column of tiers": [f"{HEAD},Was|{ROW_A},basic", [A], "'Was' holds words for tier"],
    "ranks do not change the edition": ["Name,Might,Rank,Weapons|A,3,elite,Axe", ["A: 1 3 Axe"]],
    "ticks": [
        "Name,Count,Tier,Armour,Repeater,Grenades,Vehicle?|A,5,elite,light,TRUE,FALSE,no|T,1,basic,heavy,2,✓,yes",
        [A, "T: 1 vehicle basic heavy 2xrepeater grenade"],
    ],
    "ticks for tiers": ["Name,Armour,Elite,Basic|A,light,x,|B,none,,x", ["A: 1 elite light", "B: 1 basic none"]],
    "some carry it": ["Name,Count,Tier,Armour,Repeater|A,5,elite,light,2", ["A: 5 elite light 2xrepeater"], "each of these 5"],
    "ticks under an unknown weapon": [f"{HEAD},Flamer|{ROW_A},x", [A], "'Flamer' names no weapon"],
    "might ticks": ["Name,Might,Rifle,Sword|A,3,x,|B,2,1,x", ["A: 1 3 Rifle", "B: 1 2 Rifle Sword"]],
    "counts in names": [
        "Name,Might|5 × A,1|B (4 models),1|C [x3],1|x2 D,1|4x4 Truck,1|Mk 2,1|1st Platoon,1",
        ["A: 5 1", "B: 4 1", "C: 3 1", "D: 2 1", "4x4 Truck: 1 1", "Mk 2: 1 1", "1st Platoon: 1 1"],
    ],
    "doubtful counts": ["Name,Might|A (9),1|Mk X2,1", ["A (9): 1 1", "Mk X2: 1 1"], "'A (9)'", "'Mk X2'"],
    "two counts": ["Name,Count,Might|2x A,5,1|3x B,3,1", ["2x A: 5 1", "B: 3 1"], "under 'copies'"],
    "continuation": [f"{HEAD},Points|{ROW_A},50|,,,,grenade,10|{ROW_B},80", [f"{A} grenade =60", PRICED[1]]],
    "nameless figures": [f"{HEAD}|{ROW_A}|,1,,,grenade", [f"{A} & 1 elite light grenade"], "has no name"],
    "unit and model": [
        "Unit,Model,Qty,Might,Pts|S,Boss,1,3,10|,Lads,4,2,20|T,Tank,1,9,50",
        ["S: 1 3 & 4 2 =30", "T: 1 9 =50"],
    ],
    "a squad's own row": ["Squad,Name,Might,Points|S,,,30|,Boss,3,|,Lad,2,||,C,1,5", ["S: 1 3 & 1 2 =30", "C: 1 1 =5"]],
    "a squad pasted twice": ["Squad,Name,Might|S,A,3|S,B,2|S,A,3|S,B,2", ["S: 1 3 & 1 2"] * 2, "read as 2 squads"],
    "a row for each figure": ["Squad,Name,Might|S,A,3|S,B,2|S,A,3", ["S: 1 3 & 1 2 & 1 3"]],
    "a squad in two places": ["Squad,Name,Might|S,A,3|,C,1|S,B,2", ["S: 1 3 & 1 2", "C: 1 1"], "may belong", "joins"],
    "dashes for no squad": ["Squad,Name,Might|-,A,3|-,B,2", ["A: 1 3", "B: 1 2"]],
    "dittos": [f'{HEAD}|{ROW_A}|B,",ditto,〃,same', [A, A.replace("A", "B")]],
    "two rows of headings": [f"Name,Count,Profile,,Weapons,|,,Tier,Armour,Main,Backup|{ROW_A},grenade", [f"{A} grenade"]],
    "headings split in two": [f"Unit,Model,Tier,Armour,Weapon|Name,Count,,,1|{ROW_A}", [A]],
    "groups above": [f"Unit,,Stats,,Weapons,,Points,|Name,Count,Tier,Armour,Left,Right,Each,Total|{ROW_A},,12,60", PRICED[:1]],
    "ticks below a group": ["Name,Count,Tier,Armour,Weapons,|,,,,Repeater,Grenade|A,5,elite,light,x,", [A]],
    "sections": [
        f"{HEAD}|HQ|{ROW_A}||-- The rest --|{ROW_B}|Vehicles|T,1,basic,heavy",
        [A, B, "T: 1 vehicle basic heavy"],
    ],
    "a title or a unit": [f"{HEAD}|{ROW_A}|Old Guard|{ROW_B}", [A, B], "If it is a unit, fill in its tier"],
    "sections with headings": [f"My army|Core|{HEAD}|{ROW_A}||Support|{HEAD}|{ROW_B}", [A, B]],
    "subtotals": [f"{HEAD},Pts|Core|{ROW_A},60|Subtotal,5,,,,60|Rare|{ROW_B},80|Subtotal,8,,,,80|Total,13,,,,140", PRICED],
    "stacked unlike": [f"Army: Red|{HEAD}|{ROW_A}|Total,5||Army:,Blue|Might,Unit|3,C", {"Red": [A], "Blue": ["C: 1 3"]}],
    "side by side": ["Red,,,Blue|Name,Might,,Name,Might|A,1,,B,2|,,,C,3", {"Red": ["A: 1 1"], "Blue": ["B: 1 2", "C: 1 3"]}],
    "touching": ["Name,Might,Name,Might|A,1,B,2", ["A: 1 1", "B: 1 2"]],
    "on its side": ["My army||Unit,A,B,Total|Qty,5,8,13|Tier,elite,regular|Armour,light,medium|Primary,repeater,grenade", [A, B]],
    "a summary beside": [f"{HEAD},Points,,Total points,140|{ROW_A},60,,Limit,200|{ROW_B},80|,,,,,,,Left,60", PRICED],
    "a summary on the left": [f"Summary,,,{HEAD}|Units,2,,{ROW_A}|Figures,13,,{ROW_B}", [A, B]],
    "lists beside": [f"{HEAD},,Tiers,Weapons|{ROW_A},,hero,destroyer|,,,,,,basic,grenade", [A]],
    "a summary below": [f"{BOTH}||Total points,140|Points limit,200|Remaining,60", PRICED],
    "a reference table below": [f"{HEAD}|{ROW_A}||Weapon,Range,Shots|Repeater,24,3", [A]],
    "spare rows": [f"#,{HEAD},Pts|1,{ROW_A},60|2,{ROW_B},80|3,,,,,,0|4,,1,,,,#N/A|5,-,0,-,-,-,-", PRICED],
    "not taken": [f"{HEAD}|{ROW_A}|C,0,basic,none,grenade", [A]],
    "each": [f"{HEAD},Pts/model|{ROW_A},12|{ROW_B},10", PRICED],
    "cost and points": [f"{HEAD},Cost,Points|{ROW_A},12,60|{ROW_B},10,80", PRICED],
    "a product under any heading": [f"{HEAD},Points,Foo|{ROW_A},12,60|{ROW_B},10,80", PRICED],
    "an upgrade": [f"{HEAD},Cost,Total|{ROW_A},12,60|{ROW_B},9,80", PRICED],
    "a running total": [f"{HEAD},Points,Total|{ROW_A},60,60|{ROW_B},80,140", PRICED],
    "a total that is no product": [f"{HEAD},Points,Total|{ROW_A},60,75", PRICED[:1], "'Total' is set aside"],
    "costs in a squad": ["Squad,Name,Qty,Might,Cost,Total|S,A,1,3,10,10|S,B,2,2,5,10", ["S: 1 3 & 2 2 =20"]],
    "a total with copies": ["Name,Copies,Might,Points,Total|A,2,3,10,20|Total,,,,20", ["A: 1 3 =10"]],
    "wrong points": [f"{BOTH}|Total,13,,,,150", PRICED, "says '150', but the rows were read as 140 points"],
    "wrong figures": [f"{BOTH}|Total,14,,,,140", PRICED, "says '14', but the rows were read as 13 figures"],
    "a total in its caption": [f"{BOTH}|Total: 150 pts", PRICED, "read as 140 points"],
    "a total under any name": [f"{BOTH}|Whole lot,13,,,,140", PRICED],
    "a might total under any name": ["Name,Count,Might|A,5,3|B,8,2|All,13,5", ["A: 5 3", "B: 8 2", "All: 13 5"], "sum those above"],
    "numbers that start again": ["#,Name,Might|1,A,1|2,A,1|3,A,1|1,A,1", ["A: 1 1"] * 4, "number the rows"],
    "an unfinished unit": [f"{HEAD}|Tank|{ROW_A}", [A], "If it is a unit"],
    "an indented line": ["Name,Might|A,1|- Boss,3", ["A: 1 1", "- Boss: 1 3"], "may belong to the one above"],
    "upgrades": [f"{HEAD},Cost,Extras,Total|{ROW_A},11,5,60|{ROW_B},9,8,80", PRICED],
    "bare subtotals": [f"{HEAD},Pts|{ROW_A},60|,,,,,60|{ROW_B},80|,,,,,80|,,,,,140", PRICED],
    "a bare might total": ["Name,Count,Might|A,5,3|B,8,2|,13,31", ["A: 5 3", "B: 8 2"]],
    "a total above": [f"Total points:,150|{BOTH}", PRICED, "read as 140 points"],
    "weapons counted": ["Name,Qty,Might,Weapon,Qty,Weapon,Qty|T,1,9,Gun,2,Axe,1", ["T: 1 9 2xGun Axe"]],
    "units counted": ["Name,Might,Number of units,Pts,Total|A,3,2,10,20", ["A: 1 3 =10"]],
    "picked": [f"{HEAD},In list?|{ROW_A},yes|{ROW_B},no", [A, B], "so every row is read"],
    "a type in a note": [f"{HEAD},Notes|{ROW_A},vehicle", [f"{A} [vehicle]"], "is a type"],
    "ticks among weapons": ["Name,Might,Rifle,Zapper|A,3,x,x", ["A: 1 3 Rifle"], "'Zapper' has ticks"],
    "not applicable": [f"{HEAD},Move,Pts|{ROW_A},n/a,N/A", [A]],
    "a figure called Sum": ["Squad,Name,Might|S,Sum,5", ["S: 1 5"]],
    "a squad after a gap": ["Squad,Name,Might|S,A,5||S,A,5", ["S: 1 5"] * 2, "starts again"],
    "counts that rise": ["#,Name,Might|1,A,1|5,A,1|10,A,1", ["A: 1 1", "A: 5 1", "A: 10 1"]],
}  # fmt: skip


def rows_of(text):
    return [[int(c) if c.isdigit() else c or None for c in row.split(",")] for row in text.split("|")]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["csv", "xls"])
@pytest.mark.parametrize("name", VARIATIONS)
def test_variations(tmp_path, name, suffix):
    text, *expected = VARIATIONS[name]
    check(write_table(tmp_path / f"a.{suffix}", rows_of(text)), *expected)


MERGED = {
    "a mixed squad": [
        f"{HEAD},Points|{ROW_A},60|,1,hero,heavy,grenade,",
        [(1, 0, 2, 0), (1, 5, 2, 5)],
        [f"{A} & 1 hero heavy grenade =60"],
    ],
    "lines with their own points": ["Name,Count,Might,Pts|A,1,3,10|,4,2,20", [(1, 0, 2, 0)], ["A: 1 3 & 4 2 =30"]],
    "only the name": [f"{HEAD}|{ROW_A}|,,,,grenade|,,,,destroyer", [(1, 0, 3, 0)], [f"{A} grenade destroyer"]],
    "tall rows": [f"{HEAD}|{ROW_A}|,,,,|{ROW_B}", [(1, at, 2, at) for at in range(5)], [A, B]],
    "a title": [f"{HEAD}|The lads|{ROW_A}", [(1, 0, 1, 4)], [A]],
    "a wide name": ["Name,,Might|A,,3|B,,2", [(n, 0, n, 1) for n in range(3)], ["A: 1 3", "B: 1 2"]],
    "a wide total": [f"{BOTH}|Total,,,,,150", [(3, 0, 3, 4)], PRICED, "140 points"],
    "one price": ["Name,Might,Pts|A,3,10|B,2,", [(1, 2, 2, 2)], ["A: 1 3 =10", "B: 1 2 =0"], "merged over several"],
    "sections down the side": [f"Role,{HEAD}|Core,{ROW_A}|,{ROW_B}", [(1, 0, 2, 0)], [A, B]],
}  # fmt: skip


@pytest.mark.parametrize("suffix", WORKBOOKS)
@pytest.mark.parametrize("name", MERGED)
def test_merged_cells(tmp_path, name, suffix):
    text, merged, *expected = MERGED[name]
    check(write_table(tmp_path / f"a.{suffix}", rows_of(text), merged), *expected)


@pytest.mark.parametrize(
    "reference",
    [
        "Name,Range,Shots,Save|Repeater,24,3,4",
        "Tier,Die,Cost|elite,d12,10",
        "Tier,Armour,Weapons|hero,none,grenade|elite,light,repeater",
        "Name,Type,Speed|Walker,vehicle,6",
        "Name,Qty,Price|Glue,2,5",
        "Name,Armour|Flak vest,light|Plate,heavy",
    ],
)
def test_a_reference_sheet_is_set_aside(tmp_path, reference):
    sheets = {"Data": rows_of(reference), "Army": rows_of(f"{HEAD}|{ROW_A}")}
    assert read(write_workbook(tmp_path / "a.xls", sheets))[0] == {"a": [A]}


def test_a_column_is_known_by_the_house_rules_words(tmp_path):
    (tmp_path / "club.yaml").write_text("extends: polyhedral\nweapons: {zapper: {shots: 1, save: 4}}")
    rows = rows_of("Name,Tier,Armour,Foo,Rules|A,elite,light,zapper,club.yaml")
    check(write_table(tmp_path / "a.csv", rows), ["A: 1 elite light zapper"])
