"""The constants of the prices. Written by `python -m tests.benchmarks.games.fit`."""

from kitgen.editions.shared.pricing.constants import Constants

CONSTANTS = Constants(
    far_power=0.751,
    far_lasting=0.129,
    near=1.31,
    near_power=0.936,
    near_lasting=0.895,
    melee=0.203,
    melee_power=0.233,
    melee_lasting=0.825,
    presence=0.0715,
    presence_lasting=1.26,
    mobility=0.0365,
    flying=0.0859,
    far_off=3.1,
    closing=0.924,
    closing_power=0.581,
    closing_luck=0.118,
    exposed=0.0333,
    overkill=4.09,
    charged=0.953,
    charge_risk=0.2,
    picking=3.28,
    picked_on=0.543,
    least_danger=0.00726,
    wounds_power=0.697,
)
