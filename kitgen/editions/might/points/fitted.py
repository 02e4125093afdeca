"""The constants of the prices. Written by `python -m tests.benchmarks.games.fit`."""

from kitgen.editions.shared.pricing.constants import Constants

CONSTANTS = Constants(
    far_power=0.8,
    far_lasting=0.4,
    near=0.3,
    near_power=0.8,
    near_lasting=1,
    melee=0.3,
    melee_power=0.5,
    melee_lasting=1,
    presence=0.03,
    presence_lasting=1,
    mobility=0.3,
    flying=0.15,
    far_off=3,
    closing=1.5,
    closing_power=0.5,
    closing_luck=0.15,
    exposed=0.2,
    overkill=5,
    charged=1,
    charge_risk=0.2,
    picking=2,
    picked_on=1.5,
    least_danger=0.02,
    wounds_power=0.5,
)
