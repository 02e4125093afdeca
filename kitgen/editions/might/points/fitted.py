"""The constants of the prices. Written by `python -m tests.benchmarks.games.fit`."""

from kitgen.editions.shared.pricing.constants import Constants

CONSTANTS = Constants(
    far_power=1.12,
    far_lasting=0.107,
    near=7.69,
    near_power=1.9,
    near_lasting=1.33,
    melee=2.19,
    melee_power=0.754,
    melee_lasting=0.323,
    presence=0.0208,
    presence_lasting=2.37,
    mobility=0.0139,
    flying=0.0298,
    far_off=2.74,
    closing=1.64,
    closing_power=0.197,
    closing_luck=0.198,
    exposed=0.0103,
    overkill=12.3,
    charged=0.289,
    charge_risk=0.2,
    picking=2.47,
    picked_on=0.606,
    least_danger=0.0169,
    wounds_power=0.395,
)
