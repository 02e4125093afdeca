"""The constants of the prices. Written by `python -m tests.benchmarks.games.fit`."""

from kitgen.editions.shared.pricing.constants import Constants

CONSTANTS = Constants(
    far_power=0.785,
    far_lasting=0.243,
    near=0.547,
    near_power=1.54,
    near_lasting=0.909,
    melee=7.13,
    melee_power=1.04,
    melee_lasting=0.0533,
    presence=0.0729,
    presence_lasting=1.06,
    mobility=0.00571,
    flying=0.19,
    far_off=0.841,
    closing=4.37,
    closing_power=0.0547,
    closing_luck=0.0276,
    exposed=0.163,
    overkill=1.29,
    charged=0.125,
    charge_risk=0.2,
    picking=8.61,
    picked_on=0.243,
    least_danger=0.0019,
    wounds_power=1.26,
)
