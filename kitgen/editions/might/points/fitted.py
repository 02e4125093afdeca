"""The constants of the prices. Written by `python -m tests.benchmarks.games.fit`."""

from kitgen.editions.shared.pricing.constants import Constants

CONSTANTS = Constants(
    far_power=0.645,
    far_lasting=0.128,
    near=2.85,
    near_power=1.05,
    near_lasting=0.95,
    melee=0.426,
    melee_power=0.125,
    melee_lasting=0.965,
    presence=0.0595,
    presence_lasting=1.15,
    mobility=0.0152,
    flying=0.0923,
    far_off=3.08,
    closing=0.893,
    closing_power=0.537,
    closing_luck=0.0406,
    exposed=0.0195,
    overkill=5.65,
    charged=1.0,
    charge_risk=0.2,
    picking=0.661,
    picked_on=0.9,
    least_danger=0.00525,
    wounds_power=1.0,
)
