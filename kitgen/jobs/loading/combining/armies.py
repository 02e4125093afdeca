"""Puts armies that meet under one set of rules, which has what each one's house rules add."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitgen.core.edition import Edition
from kitgen.core.problems import KitgenError, Place, Problem, Problems, option, quoted, refusal
from kitgen.core.schema.rule_tree import RuleTree, Tree
from kitgen.core.schema.values import Entries
from kitgen.core.words import comparable_form, count_with_noun, key_as_words, list_in_words
from kitgen.editions.registry import EDITIONS
from kitgen.editions.shared.rulebook import differences_in_play
from kitgen.jobs.loading.armies import Army
from kitgen.jobs.loading.auto_points import check_limit, check_muster, with_points
from kitgen.jobs.loading.combining.account import Account
from kitgen.jobs.loading.combining.merging import Merge, Side
from kitgen.jobs.loading.combining.phases import with_exact_neighbours
from kitgen.jobs.loading.combining.renaming import Renaming, entries_used

SIDES = ("first", "second")
_WHEN_COMBINED = Place("house rules")
_LONGEST_TAG = 12
_MOST_NAMES_IN_AN_IMPRINT = 3


@dataclass(frozen=True)
class Combined:
    """Armies under the rules that they meet by, in the order in which they were named."""

    armies: tuple[Army, ...]
    renamings: tuple[Renaming, ...]
    account: Account | None = None
    """None if their own rules were the same."""

    @property
    def edition(self) -> Edition:
        return self.armies[0].edition

    @property
    def is_undecided(self) -> bool:
        """Whether their rules differ on something shared, and nobody has said whose to use."""
        return bool(self.account and self.account.differences and self.account.chosen is None)


def have_same_rules(one: Army, other: Army) -> bool:
    """Whether two armies' rules come to the same numbers and texts, whatever they are called."""
    ours, theirs = one.edition, other.edition
    return ours.key == theirs.key and not differences_in_play(ours.rules.values, theirs.rules.values)


def under_one_rules(armies: Sequence[Army], whose: str | int | None, problems: Problems) -> Combined:
    """Combine the armies' rules, and note in `problems` what is whose.

    `whose` is first, second, or an army's name or place. Raises KitgenError if it is needed and not given,
    or if the armies are of different editions.
    """
    if all(have_same_rules(armies[0], army) for army in armies[1:]):
        return combine(armies, None, problems)
    _check_editions(armies)
    found = Problems()
    combined = combine(armies, side_named(whose, armies) if isinstance(whose, str) else whose, found)
    assert combined.account
    if combined.is_undecided:
        raise _question(combined.account)
    for sentence in combined.account.sentences():
        problems.note(_WHEN_COMBINED, sentence)
    problems.add(*found)
    return combined


def combine(armies: Sequence[Army], chosen: int | None, problems: Problems) -> Combined:
    """Merge the rules of armies of one edition. Where they differ, the `chosen` army's hold.

    Warnings go to `problems`. If the result `is_undecided`, only its account is of use.
    """
    if all(have_same_rules(armies[0], army) for army in armies[1:]):
        same = tuple(replace(army, edition=armies[0].edition) for army in armies)
        return Combined(same, (Renaming(),) * len(armies))
    names, rules = _distinct([army.roster.name for army in armies]), [army.edition.rules for army in armies]
    tags = _tags(names)
    # In an order of their own, so that the order in which they are named cannot matter.
    order = sorted(range(len(armies)), key=lambda at: (armies[at].roster.name, repr(rules[at].values)))
    sides = [
        Side(tags[at], with_exact_neighbours(one), {*entries_used(armies[at].roster)})
        for at, one in enumerate(rules)
    ]
    source, usual = EDITIONS[armies[0].edition.key], rules[0].edition_values
    merge = Merge(source, usual, [sides[at] for at in order])
    if merge.differences and chosen is not None:
        order.sort(key=lambda at: at != chosen)
        merge = Merge(source, usual, [sides[at] for at in order])
    places = [order.index(at) for at in range(len(armies))]
    account = Account(
        names,
        tuple(tags),
        tuple(one.imprint for one in rules),
        tuple(one._replace(sides=tuple(order[at] for at in one.sides)) for one in merge.additions),
        tuple(
            one._replace(values={order[at]: value for at, value in one.values.items()})
            for one in merge.differences
        ),
        chosen,
    )
    edition = _edition_with(merge.values, [armies[at] for at in order])
    renamings = tuple(
        Renaming(merge.new_names[at], one.values) for at, one in zip(places, rules, strict=True)
    )
    moved = tuple(_moved(*pair, edition, problems) for pair in zip(armies, renamings, strict=True))
    _warn_of_spared(account, armies, problems)
    return Combined(moved, renamings, account)


def _warn_of_spared(account: Account, armies: Sequence[Army], problems: Problems) -> None:
    """Warn of each weapon or the like that the chosen rules remove, and that an army has."""
    for one in account.additions:
        for roster in (armies[at].roster for at in one.sides if one.spared):
            cause = f"the rules for this game remove the {one.noun} {quoted(key_as_words(one.path[-1]))}"
            problems.warn(roster.place, cause, f"It stays for the figures of {roster.name} that have it.")


def side_named(whose: str, armies: Sequence[Army]) -> int:
    """Return the place of the army that `whose` means. Raises KitgenError if it means none."""
    names = _distinct([army.roster.name for army in armies])
    for known, same in ((SIDES, comparable_form), (names, str), (names, comparable_form)):
        fitting = [at for at, name in enumerate(known) if same(name) == same(whose)]
        if len(fitting) == 1:
            return fitting[0]
    choices = list_in_words([*SIDES, *map(quoted, names)], "or")
    raise refusal(Place(option("whose")), f"{quoted(whose)} names none of the armies", f"Give {choices}.")


def _check_editions(armies: Sequence[Army]) -> None:
    first = armies[0]
    for other in armies:
        if other.edition.key != first.edition.key:
            cause = (
                f"{other.roster.name} follows {quoted(other.edition.rules.imprint)} and {first.roster.name} "
                f"follows different rules, {quoted(first.edition.rules.imprint)}: one is for the "
                f"{first.edition.key} edition and one for the {other.edition.key} edition"
            )
            remedy = "Give both armies the stats of one edition, and name it in each roster or with "
            raise refusal(other.roster.place, cause, f"{remedy}{option('rules')}.")


def _question(account: Account) -> KitgenError:
    """Return the error that lists each difference, and asks whose rules to use."""
    lines, whose = account.differences_in_words(), option("whose")
    cause = f"{list_in_words(account.armies)} differ on {count_with_noun(len(lines), 'shared rule')}"
    answers = f"{whose} and an army's name"
    if len(account.armies) == len(SIDES):
        sides = zip(SIDES, account.armies, strict=True)
        answers = ", or ".join(f"{whose} {side} for {name}" for side, name in sides)
    remedy = (
        f"Whose should hold? Add {answers}. What each one adds is kept either way. "
        f"Or choose one set of rules for all with {option('rules')}."
    )
    listed = (Problem(_WHEN_COMBINED, line) for line in lines)
    return KitgenError([*listed, Problem(_WHEN_COMBINED, cause, remedy)])


def _distinct(names: Sequence[str]) -> tuple[str, ...]:
    """Return the names, with a number after each that another has too, as a battle pack has them."""
    total, seen, found = Counter(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        found.append(f"{name} {seen[name]}" if total[name] > 1 else name)
    return tuple(found)


def _tags(names: Sequence[str]) -> list[str]:
    """Return each army's name as it follows a rule's: short, and without marks that a rule's cannot have."""
    each = [re.findall(r"[^\W_]+(?:['’.-][^\W_]+)*", name) or ["Army"] for name in names]
    whole = [" ".join(words) for words in each]
    brief = [("".join(word[0] for word in words) if words[1:] else words[0])[:_LONGEST_TAG] for words in each]
    mixed = [full if len(full) <= _LONGEST_TAG else short for full, short in zip(whole, brief, strict=True)]
    # Initials for one army go best with initials for all.
    for tags in (whole if mixed == whole else brief, mixed):
        if len({*map(comparable_form, tags)}) == len(tags):
            return tags
    return [f"{tag} {number}" for number, tag in enumerate(mixed, 1)]


def _edition_with(values: Tree, armies: Sequence[Army]) -> Edition:
    """Return the rules that have these merged values: one army's own, if they come to the same."""
    for army in armies:
        if not differences_in_play(with_exact_neighbours(army.edition.rules), values):
            return army.edition
    source, problems = EDITIONS[armies[0].edition.key], Problems()
    standalone = all(army.edition.rules.values.get("standalone") for army in armies)
    tree = RuleTree(values | {"name": _joint_name(armies), "version": None, "standalone": standalone})
    # This gives the tree a place, for a fault that the rules have only when they are together.
    tree.lay_over(source.shape, Entries([], armies[0].roster.place), problems)
    edition = source.bind(tree, armies[0].edition.rules.edition_values, problems)
    problems.raise_errors()
    return edition


def _joint_name(armies: Sequence[Army]) -> str:
    """Return the name to print for the rules of all these armies together."""
    names = list(dict.fromkeys(army.edition.rules.imprint for army in armies))
    if 1 < len(names) <= _MOST_NAMES_IN_AN_IMPRINT:
        return " + ".join(names)
    return f"{names[0]}, combined"


def _moved(army: Army, renaming: Renaming, edition: Edition, problems: Problems) -> Army:
    """Return the army under other rules, and warn if their prices or muster make it break its limit."""
    roster, before, after = with_points(renaming.roster(army.roster), edition), Problems(), Problems()
    for checked, rules, found in ((army.roster, army.edition, before), (roster, edition, after)):
        check_limit(checked, roster.place, found)
        check_muster(checked, rules, roster.place, found)
    for one in after:
        if one not in before:
            problems.add(replace(one, cause=f"{roster.name}, by the rules for this game: {one.cause}"))
    return replace(army, roster=roster, edition=edition)
