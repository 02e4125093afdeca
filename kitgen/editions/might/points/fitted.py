"""The constants of the prices. Written by `python -m tests.benchmarks.games.fit`."""

from kitgen.editions.shared.pricing.constants import Constants

CONSTANTS = Constants(
    far_power=1.35,
    far_lasting=0.782,
    near=0.309,
    near_power=0.668,
    near_lasting=0.423,
    melee=0.224,
    melee_power=0.267,
    melee_lasting=0.609,
    presence=0.0171,
    presence_lasting=1.22,
    mobility=0.045,
    flying=0.116,
    far_off=3.17,
    closing=1.02,
    closing_power=0.352,
    closing_luck=0.156,
    exposed=0.0526,
    overkill=5.19,
    charged=0.995,
    charge_risk=0.2,
    picking=2.71,
    picked_on=0.599,
    least_danger=0.00307,
    wounds_power=0.859,
)
