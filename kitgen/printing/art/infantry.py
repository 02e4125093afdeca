"""Figures on foot, drawn facing right."""

from kitgen.printing.art.layers import Picture, cut, over, solid


def trooper() -> Picture:
    return (
        solid(
            "30,18 46,17 52,26 48,44 49,52 60,68 61,74 58,92 67,97 67,100 50,100 49,80 50,74 38,61 28,76 "
            "14,92 18,98 18,100 5,100 5,91 12,77 20,70 27,50 30,43 26,28"
        )
        + over("38,6 42,1 50,1 55,6 55,14 51,18 44,17 38,12")
        + cut("47,7 56,7 56,10 48,10")
        + over("40,23 78,22 78,24 90,24 90,26 76,28 64,29 63,37 59,36 59,29 40,30")
    )
