"""Every weight in a commander's judgement. `python -m tests.benchmarks.games.commander tune` tunes them."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Weights:
    """How much each consideration counts. Harm is measured in worth, and each army's worth adds up to 1."""

    strength: float
    """How much a figure's cost counts towards its worth, for each 1 that its loss counts for victory."""
    caution: float
    """How much harm taken counts against harm done."""
    patience: float
    """How much more cautious it is when the game begins than when it ends."""
    closing_caution: float
    """Its caution for a team that is closing in because it can do no harm from afar."""
    swarm: float
    """The share of the army that must be closing in for that to hold in full."""
    staying: float
    """How much of this turn's exchange of fire is expected again in each turn to come."""
    drive: float
    """How much the harm that it could do in later turns, once it has closed in, counts."""
    idle_drive: float
    """The same, for a unit that can do little harm from where it is."""
    time_to_fight: float
    """The turns that such a unit wants to have left when it gets there. With fewer, it hurries."""
    dread: float
    """How much the fire that awaits it there takes from that."""
    daring: float
    """How much the gains of a charge or ram count."""
    seeking_melee: float
    """The same, for one that it must first set out for. On the way, it gives up its cover."""
    flanking: float
    """How likely an enemy that has yet to move is to find a view of a hidden unit."""
    flanking_later: float
    """How much that counts for an enemy that has already moved."""
    fired_on_later: float
    """How much the fire counts of an enemy that cannot fire again until the next turn."""
    charged_later: float
    """How much a charge counts that the enemy cannot make until the next turn."""
    dying_once: float
    """How much less it fears each further gun, since a team can be killed only once."""
    holding: float
    """How much more cautious it grows when it is winning."""
    desperation: float
    """How much less cautious it grows when it is losing."""
    pressing: float
    """How much more drive it has when it is losing, and how much less when it is winning."""
    clear_lead: float
    """The lead, as a share of an army, that makes it fairly sure of winning."""
    effort: float
    """What a move must gain, as a share of a turn's harm. It keeps units from wandering."""
    idle_effort: float
    """The same, for a unit that has no target and is looking for one."""
    turning_back: float
    """What more it must gain to go back to the place that it has just left. It keeps units from dithering."""
    crowding: float
    """What it gives up, as a share of a turn's harm, to keep out of a friend's place."""
    cohesion: float
    """What a figure gives up, as a share of a turn's harm, to stand in its place in the unit."""
    spreading: float
    """How much it fears standing within a blast of a friend."""
    objective: float
    """What winning the scenario's objectives is worth."""
    time_in_hand: float
    """The turns by which it means to reach an objective early."""
    setting_out: float
    """How much it values nearing an objective while there is still time."""
    denial: float
    """How much more it is worth to kill an enemy that is near an objective."""
    beating_to_it: float
    """How much its fire is expected to take from that of an enemy that fires in a later step."""
    first_strike: float
    """How much more it is worth to hit an enemy that fires in a later step. Might has no steps."""
    haste: float
    """How much sooner it activates a unit that the enemy may otherwise shoot first."""
    onslaught: float
    """The share of the enemy that a rush must promise to kill in a turn, for each move that it takes."""
    abandon: float
    """How many times bolder a team is in that rush."""

    def in_a_rush(self) -> "Weights":
        """Return the weights for a team that is rushing the enemy."""
        times = self.abandon
        return replace(
            self,
            caution=self.caution / times,
            closing_caution=self.closing_caution / times,
            drive=self.drive * times,
            idle_drive=self.idle_drive * times,
            daring=self.daring * times,
            # A rush has given up its cover already, so a later charge counts as much as one made now.
            seeking_melee=self.daring * times,
        )

    def in_style(self, tactics: str) -> "Weights":
        """Return the weights for one of the styles of TACTICS."""
        if tactics == "cautious":
            return replace(
                self,
                caution=self.caution * 2.5,
                closing_caution=self.closing_caution * 2.5,
                drive=self.drive / 2,
                daring=self.daring / 2,
                seeking_melee=self.seeking_melee / 2,
                onslaught=self.onslaught * 1.5,
            )
        return self


POLYHEDRAL = Weights(
    strength=0.55, caution=2.2, patience=0.65, closing_caution=0.5, swarm=0.36, staying=0.95, drive=0.34,
    idle_drive=0.5, time_to_fight=4.2, dread=0.54, daring=1.1, seeking_melee=1.1, flanking=0.58,
    flanking_later=0.28, fired_on_later=0, charged_later=0.28, dying_once=0.17, holding=0.55, desperation=1.4,
    pressing=1.5, clear_lead=0.14, effort=0.22, idle_effort=0.07, turning_back=0.6, crowding=0.2,
    cohesion=0.33, spreading=0.3, objective=2.6, time_in_hand=0.7, setting_out=0.035, denial=2.2,
    beating_to_it=0.65, first_strike=0.19, haste=0, onslaught=0, abandon=0,
)  # fmt: skip
MIGHT = Weights(
    strength=1.1, caution=1.45, patience=0, closing_caution=0.5, swarm=0.35, staying=0.52, drive=0.17,
    idle_drive=0.29, time_to_fight=3.6, dread=0.42, daring=0.46, seeking_melee=0.23, flanking=0.56,
    flanking_later=0.3, fired_on_later=0.62, charged_later=0.27, dying_once=0.5, holding=0.55,
    desperation=0.65, pressing=0.4, clear_lead=0.11, effort=0.25, idle_effort=0.04, turning_back=0.4,
    crowding=0.5, cohesion=0.26, spreading=0, objective=2.6, time_in_hand=0.35, setting_out=0.04, denial=1.8,
    beating_to_it=0, first_strike=0, haste=6, onslaught=0.21, abandon=4.5,
)  # fmt: skip
"""A weight of 0 is one that the edition has no use for."""
