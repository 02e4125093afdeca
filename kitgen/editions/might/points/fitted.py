"""The constants of the prices. Written by `python -m tests.benchmarks.games.fit`."""

from kitgen.editions.shared.pricing.constants import Constants

CONSTANTS = Constants(
    far_power=1.38,
    far_lasting=0.0913,
    near=14.1,
    near_power=2.25,
    near_lasting=1.28,
    melee=0.292,
    melee_power=0.494,
    melee_lasting=1.04,
    presence=0.00685,
    presence_lasting=2.18,
    mobility=0.0178,
    flying=0.0869,
    far_off=3.27,
    closing=2.81,
    closing_power=0.153,
    closing_luck=0.0452,
    exposed=0.0134,
    overkill=16.5,
    charged=1.02,
    charge_risk=0.2,
    picking=2.08,
    picked_on=0.951,
    least_danger=0.0162,
    wounds_power=0.432,
)
