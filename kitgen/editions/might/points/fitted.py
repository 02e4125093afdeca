"""The constants of the prices. Written by `python -m tests.benchmarks.games.fit`."""

from kitgen.editions.shared.pricing.constants import Constants

CONSTANTS = Constants(
    far_power=1.01,
    far_lasting=0.0297,
    near=0.664,
    near_power=0.824,
    near_lasting=0.875,
    melee=3.98,
    melee_power=0.825,
    melee_lasting=0.0685,
    presence=0.0334,
    presence_lasting=1.07,
    mobility=0.00969,
    flying=0.0096,
    far_off=1.47,
    closing=2.03,
    closing_power=0.141,
    closing_luck=0.216,
    exposed=0.0515,
    overkill=6.26,
    charged=0.136,
    charge_risk=0.2,
    picking=2.01,
    picked_on=0.266,
    least_danger=0.00241,
    wounds_power=0.95,
)
