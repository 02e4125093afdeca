"""The constants of the prices. Written by `python -m tests.benchmarks.games.fit`."""

from kitgen.editions.shared.pricing.constants import Constants

CONSTANTS = Constants(
    far_power=0.983,
    far_lasting=0.0532,
    near=9.66,
    near_power=1.77,
    near_lasting=1.75,
    melee=2.0,
    melee_power=0.808,
    melee_lasting=0.132,
    presence=0.0296,
    presence_lasting=2.71,
    mobility=0.00567,
    flying=0.00974,
    far_off=0.618,
    closing=0.682,
    closing_power=0.329,
    closing_luck=0.558,
    exposed=0.0284,
    overkill=11.7,
    charged=0.511,
    charge_risk=0.2,
    picking=1.74,
    picked_on=0.365,
    least_danger=0.0258,
    wounds_power=0.379,
)
