"""The constants of the prices. Written by `python -m tests.benchmarks.games.fit`."""

from kitgen.editions.shared.pricing.constants import Constants

CONSTANTS = Constants(
    far_power=1.12,
    far_lasting=0.771,
    near=0.357,
    near_power=0.784,
    near_lasting=0.138,
    melee=0.0583,
    melee_power=0.204,
    melee_lasting=0.623,
    presence=0.0219,
    presence_lasting=0.988,
    mobility=0.0981,
    flying=0.0431,
    far_off=3.17,
    closing=2.09,
    closing_power=0.301,
    closing_luck=0.0773,
    exposed=0.0548,
    overkill=5.77,
    charged=0.328,
    charge_risk=0.2,
    picking=2.47,
    picked_on=0.339,
    least_danger=0.00379,
    wounds_power=1.04,
)
