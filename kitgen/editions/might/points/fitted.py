"""The constants of the prices. Written by `python -m tests.benchmarks.games.fit`."""

from kitgen.editions.shared.pricing.constants import Constants

CONSTANTS = Constants(
    far_power=0.917,
    far_lasting=0.0901,
    near=5.23,
    near_power=1.68,
    near_lasting=1.22,
    melee=0.701,
    melee_power=0.206,
    melee_lasting=0.843,
    presence=0.0329,
    presence_lasting=1.39,
    mobility=0.0111,
    flying=0.0373,
    far_off=3.66,
    closing=0.578,
    closing_power=0.575,
    closing_luck=0.0757,
    exposed=0.0731,
    overkill=8.84,
    charged=1.0,
    charge_risk=0.2,
    picking=1.16,
    picked_on=0.69,
    least_danger=0.00557,
    wounds_power=0.75,
)
