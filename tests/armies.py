"""Armies' cards, for the tests of several layers."""

from kitgen.jobs.render import parts


def cards_of(army, options, units=()):
    return parts.cards_of(parts.Request(army.edition, options, (army.roster,), units=tuple(units)))
