"""Turns a user's question into an action."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace

from kitgen.core import limits
from kitgen.core.problems import Invalid, option, quoted
from kitgen.core.questions import FighterSpec, Question, check_question_size
from kitgen.core.roster import Figure, Weapon
from kitgen.core.words import Vocabulary, comparable_form, key_as_words, list_in_words
from kitgen.editions.polyhedral.actions import BUILDING, Action, Melee, Ram, Shooting, Volley
from kitgen.editions.polyhedral.profile import Fighter, Profile, effects_of, guns_of
from kitgen.editions.polyhedral.roster_words import DEFAULT_TYPE, ProfileWords

_EXAMPLES = {"tier": "elite or d12", "armour": "light or d6"}


@dataclass(frozen=True)
class _ArmedFighter:
    """A fighter in a question with its weapons, and whether its guns are those that its roster gives it."""

    fighter: Fighter
    guns: tuple[Weapon, ...]
    from_roster: bool
    melee_weapons: tuple[Weapon, ...]


def action_for(words: ProfileWords, question: Question) -> Action:
    """Return the action that a question asks about. Raises Invalid if it makes no sense under these rules."""
    if question.action == "melee" and words.weapons.find(question.weapon or "") in words.rules.melee_weapons:
        armed = (replace(spec, words=(*spec.words, str(question.weapon))) for spec in question.attackers)
        question = replace(question, attackers=tuple(armed), weapon=None)
    if question.action in ("melee", "ram") and (question.weapon or question.position):
        weapons = "guns" if words.rules.melee_weapons else "weapons"
        raise Invalid(
            f"{weapons} and cover play no part in {question.action}",
            f"Leave out {option('weapon')} and {option('position')}.",
        )
    if question.action == "melee":
        return _read_melee(words, question)
    return _read_ram(words, question) if question.action == "ram" else _read_shooting(words, question)


def text_only_rules(words: ProfileWords, question: Question) -> tuple[str, ...]:
    """Return the special rules of the question's fighters that change no dice."""
    names = []
    for specs, main_stat in (
        (question.attackers, "tier"),
        (question.targets, "tier" if question.action == "melee" else "armour"),
    ):
        for spec in specs:
            names += [name for figure in spec.figures for name in figure.special_rules]
            names += _classify_words(words, spec.count_and_words()[1], main_stat)[2]
    return words.rules.text_only_rules(names)


def _read_fighters(
    words: ProfileWords,
    specs: tuple[FighterSpec, ...],
    role: str,
    main_stat: str,
    kind: str = "",
    *,
    firing: bool = False,
    fighting: bool = True,
) -> list[_ArmedFighter]:
    """Return one side's fighters.

    `main_stat` is what a lone die stands for, and `kind` is the type if none is named. Melee weapons
    count only if they may be `fighting`.
    """
    if not specs:
        raise Invalid(
            f"no {role} is given", f"Add {option(role)} with its {main_stat}, such as {_EXAMPLES[main_stat]}."
        )
    fighters = []
    for number, spec in enumerate(specs):
        count, typed = spec.count_and_words()
        stats, weapons, specials = _classify_words(words, typed, main_stat)
        guns, blades = (tuple(w for w in weapons if w.melee == melee) for melee in (False, True))
        if firing and blades and not guns and not spec.figures:
            raise _does_not_shoot(words, blades[0].name)
        if count and len(spec.figures) > 1:
            raise Invalid("a count cannot apply to a mixed squad", "Name one of its lines instead.")
        name = role.title() + (f" {chr(ord('A') + number % 26)}" if len(specs) > 1 else "")
        unnamed = kind or _default_type(words, len(guns) if firing else None)
        for figure in spec.figures or (Figure(name, 1, {"type": unnamed}),):
            merged = {**figure.stats, **stats}
            if merged["type"] not in words.rules.types:
                raise Invalid(f"the {role} has no type", f"Add one of {words.types.known_words_text()}.")
            die, save = (
                words.rules.tiers.get(merged.get("tier", ""), 0),
                words.rules.armour.get(merged.get("armour", ""), 0),
            )
            in_hand = (blades or figure.melee_weapons) if fighting else ()
            effects = effects_of(words.rules, (*figure.special_rules, *specials), in_hand)
            profile = Profile(words.rules.types[merged["type"]], die, save, effects=effects)
            fighter = Fighter(profile, count or figure.count, figure.name)
            fighters.append(
                _ArmedFighter(fighter, guns or figure.guns, bool(spec.figures) and not guns, in_hand)
            )
    return fighters


def _does_not_shoot(words: ProfileWords, key: str) -> Invalid:
    gun = key_as_words(next(iter(words.rules.guns)))
    return Invalid(
        f"{key_as_words(key)} is a melee weapon, and does not shoot",
        f"Ask about melee, or name a gun, such as {gun}.",
    )


def _default_type(words: ProfileWords, guns: int | None) -> str:
    """Return the type of a fighter that names none.

    Where house rules remove infantry, any other serves if the choice changes nothing. `guns` is given for a
    firer, whose type decides only whether it fires more than one.
    """
    types = words.rules.types
    if guns is None:
        matters = len(types) != 1
    else:
        matters = guns > 1 and len({kind.fires_all for kind in types.values()}) > 1
    return DEFAULT_TYPE if matters or DEFAULT_TYPE in types else next(iter(types), DEFAULT_TYPE)


def _classify_words(
    words: ProfileWords, typed: list[str], main_stat: str
) -> tuple[dict[str, str], tuple[Weapon, ...], list[str]]:
    """Sort typed words into stats, weapons and special rules. A lone die is taken for `main_stat`."""
    stats: dict[str, str] = {}
    weapons, dice, specials = [], [], []
    kinds = {
        "tier": words.tiers.words,
        "armour": words.armour.words,
        "type": words.types,
        "weapon": words.weapons,
    }
    for word in typed:
        meanings = {stat: key for stat, known in kinds.items() if (key := known.find(word))}
        free = [stat for stat in (main_stat, *kinds) if stat in meanings and stat not in stats]
        if re.fullmatch(r"1?d ?[0-9]+", word, re.IGNORECASE):
            dice.append(word)
        elif not free and (special := words.specials.find(word)):
            specials.append(special)
        elif not meanings and word.isdigit():
            remedy = (
                f"Write a die as d12 and a count as x12, or choose another edition with {option('rules')}."
            )
            raise Invalid(f"a bare number such as {quoted(word)} means nothing under these rules", remedy)
        elif not meanings:
            raise Vocabulary(
                "word",
                dict.fromkeys(w for known in (*kinds.values(), words.specials) for w in known.words),
            ).unknown(word)
        elif not free:
            raise Invalid(f"{quoted(word)} is a second {next(iter(meanings))}", "Give each fighter one.")
        elif free[0] == "weapon":
            key = meanings["weapon"]
            weapons.append(Weapon(key, key, melee=key in words.rules.melee_weapons))
        else:
            stats[free[0]] = meanings[free[0]]
    order = ("tier", "armour") if len(dice) > 1 else (main_stat, "tier", "armour")
    for die in dice:
        stat = next((stat for stat in order if stat not in stats), None)
        if stat is None:
            raise Invalid(f"{quoted(die)} is one die too many", "Give a tier and an armour.")
        stats[stat] = (words.tiers if stat == "tier" else words.armour).choose(die)
    return stats, tuple(weapons), specials


def _require_stat(stat: str, fighter: Fighter) -> Fighter:
    """Return the fighter, or raise Invalid if it lacks this stat, which is tier or armour."""
    if not (fighter.profile.die if stat == "tier" else fighter.profile.save):
        raise Invalid(f"the {fighter.name.lower()} has no {stat}", f"Add one, such as {_EXAMPLES[stat]}.")
    return fighter


def _read_shooting(words: ProfileWords, question: Question) -> Shooting:
    indoors = question.action == BUILDING
    if indoors and question.position:
        raise Invalid(
            "an attack on a building takes no position",
            f"For a bunker, ask about shoot with {option('position')} bunker.",
        )
    position = BUILDING if indoors else words.positions.choose(question.position or "open")
    if (key := words.weapons.find(question.weapon or "")) in words.rules.melee_weapons:
        raise _does_not_shoot(words, str(key))
    firers = _read_fighters(words, question.attackers, "attacker", "tier", firing=True, fighting=False)
    targets = tuple(
        armed.fighter for armed in _read_fighters(words, question.targets, "target", "armour", fighting=False)
    )
    volleys = tuple(
        volley
        for firer in firers
        for volley in _choose_volleys(words, firer, question.weapon, indoors=indoors)
    )
    if not volleys:
        carried = (
            list_in_words(dict.fromkeys(weapon.title for firer in firers for weapon in firer.guns))
            or "no gun"
        )
        wanted = quoted(question.weapon) if question.weapon else "a weapon"
        cause = f"no attacker has {wanted}{' that attacks buildings' if indoors else ''}"
        raise Invalid(
            cause, f"They carry {carried}. Choose another {option('weapon')} or {option('attacker')}."
        )
    for target in targets:
        if any(volley.weapon.harms_large for volley in volleys) or not target.profile.type.large:
            _require_stat("armour", target)
    caught = sum(target.count for target in targets)
    shots = sum(
        v.guns
        * v.weapon.shots.most
        * (
            caught
            if v.weapon.blast or (v.weapon.attacks_buildings and position in ("bunker", BUILDING))
            else 1
        )
        for v in volleys
    )
    check_question_size(sum(firer.fighter.count for firer in firers), [caught])
    if shots > limits.QUESTION_SHOTS:
        raise Invalid(
            f"{shots:,} possible shots are over the limit of {limits.QUESTION_SHOTS:,}",
            "Ask about fewer firers. Each figure that a shot can catch counts as one shot.",
        )
    # A figure that nothing here can harm never rolls, so any save die serves.
    saving = (
        replace(t, profile=replace(t.profile, save=t.profile.save or words.rules.save_dice[0]))
        for t in targets
    )
    return Shooting(volleys, tuple(saving), position)


def _choose_volleys(
    words: ProfileWords, firer: _ArmedFighter, wanted: str | None, *, indoors: bool
) -> list[Volley]:
    """Return what a firer shoots with: the `wanted` weapon, or its own, or else the first in the rules."""
    rules, fighter, weapons = words.rules, _require_stat("tier", firer.fighter), firer.guns
    if wanted and firer.from_roster:
        key = words.weapons.find(wanted)
        weapons = tuple(
            w for w in weapons if w.weapon == key or comparable_form(w.name) == comparable_form(wanted)
        )
    elif wanted:
        key = words.weapons.choose(wanted)
        weapons = (Weapon(key, key),)
        if indoors and not rules.weapons[key].attacks_buildings:
            able = list_in_words(
                (key_as_words(w.key) for w in rules.guns.values() if w.attacks_buildings), "or"
            )
            raise Invalid(
                f"{key_as_words(key)} cannot attack buildings",
                f"Use {able}, or shoot at one occupant in cover.",
            )
    elif not weapons and not firer.from_roster:
        weapons = tuple(
            Weapon(w.key, w.key) for w in rules.guns.values() if w.attacks_buildings or not indoors
        )[:1]
    usable = [(w, rule) for w, rule in guns_of(rules, weapons) if rule.attacks_buildings or not indoors]
    if not fighter.profile.type.fires_all:
        usable = [(replace(weapon, count=1), rule) for weapon, rule in usable[:1]]
    return [
        Volley(fighter.profile, rule, fighter.count * weapon.count, fighter.name) for weapon, rule in usable
    ]


def _asks_for_several(specs: tuple[FighterSpec, ...]) -> bool:
    """Whether a count above one was typed.

    A roster's unit does not count, since one figure may stand for it.
    """
    return any((spec.count_and_words()[0] or 1) > 1 for spec in specs)


def _read_melee(words: ProfileWords, question: Question) -> Melee:
    attackers = tuple(
        _require_stat("tier", p.fighter)
        for p in _read_fighters(words, question.attackers, "attacker", "tier")
    )
    defenders = _read_fighters(words, question.targets, "target", "tier")
    if (
        _asks_for_several(question.targets)
        or len({_way_of_fighting(words, armed) for armed in defenders}) > 1
        or len(question.targets) > 1
    ):
        raise Invalid(
            "a melee has one defender", f"Give one {option('target')}, or name one line of the squad."
        )
    check_question_size(sum(attacker.count for attacker in attackers), [])
    return Melee(attackers, replace(_require_stat("tier", defenders[0].fighter), count=1))


def _way_of_fighting(words: ProfileWords, armed: _ArmedFighter) -> Hashable:
    """Return what the lines of a squad must share, for one of them to stand for all in melee."""
    profile = armed.fighter.profile
    return profile.die, profile.type, effects_of(words.rules, (), armed.melee_weapons)


def _read_ram(words: ProfileWords, question: Question) -> Ram:
    large = words.rules.types_where(large=True)
    if not large:
        raise Invalid("these rules have no large type, so nothing can ram", "Ask about melee instead.")
    path = tuple(armed.fighter for armed in _read_fighters(words, question.targets, "target", "armour"))
    blocked = any(fighter.profile.type.large for fighter in path)
    specs = question.attackers or (() if blocked else (FighterSpec(()),))
    rammers = _read_fighters(words, specs, "attacker", "tier", "" if blocked else large[0].key)
    rammer = replace(rammers[0].fighter, count=1)
    if len(rammers) > 1 or _asks_for_several(specs) or not rammer.profile.type.large:
        kinds = list_in_words((key_as_words(kind.key) for kind in large), "or")
        raise Invalid(
            "a ram is made by one large figure", f"Give one {option('attacker')} whose type is {kinds}."
        )
    for fighter in path:
        if fighter.profile.type.large:
            _require_stat("tier", fighter)
            _require_stat("tier", rammer)
            break
        _require_stat("armour", fighter)
    check_question_size(1, [fighter.count for fighter in path])
    return Ram(rammer, path)
