"""Troopers with a jump pack, a flamethrower, a flag, a bike or a crewed gun, drawn facing right."""

from kitgen.printing.art.anatomy import arm, braced_legs, helmet, kneeling_legs, leg, rifle, torso, tyre
from kitgen.printing.art.layers import Picture, bar, cut, disc, in_front, moved, over, seam, solid


def _flame() -> Picture:
    """Draw a jet of fire that runs 44 to the right of the origin."""
    outer = solid("0,0 ~10,-12 28,-12 ~23,-9 23,-6 ~34,-8 46,0 ~36,0 31,3 ~33,7 37,10 ~14,15 0,0")
    return outer + cut("6,0 ~12,-6 18,-5 16,-2 26,0 18,2 20,6 ~11,6 6,0")


def jumper() -> Picture:
    pack = over("-8,-12 ~-8,-21 0,-21 ~8,-21 8,-12 8,8 5,11 8,18 -8,18 -5,11 -8,8", "-7,-10 -16,0 -16,9 -7,4")
    pack += seam("-9,-11 9,-11", "-7,10.5 7,10.5") + moved(_flame(), 0, 20, turn=90)
    return (
        leg((0, 54), (-1, 76), (-16, 92), foot=55)
        + leg((2, 53), (24, 61), (15, 81), foot=35)
        + torso((0, 53), 18, pack=False)
        + moved(pack, -12, 26, turn=32)
        + arm((14, 30), (27, 44), (42, 41))
        + helmet((12, 19), 10)
        + rifle((26, 39), 14)
        + in_front(arm((5, 28), (9, 44), (25, 41), pad=True))
    )


def flamer() -> Picture:
    tank = over("-6,-13 ~-6,-19 0,-19 ~6,-19 6,-13 6,12 ~6,17 0,17 ~-6,17 -6,12") + seam(
        "-7,-10 7,-10", "-7,9 7,9"
    )
    gun = over("2,-3 30,-3 32,-5.4 43,-4.4 43,4.4 32,5.4 30,3 26,3 25,11 20,11 21,3 2,3") + seam(
        "35,-6 35,6", "39,-6 39,6"
    )
    return (
        braced_legs()
        + bar(2.4, "-19,46 ~-22,62 -6,56")
        + torso((0, 53), 6, pack=False)
        + moved(tank, -23, 31, turn=6)
        + moved(tank, -14, 31, turn=6)
        + arm((8, 28), (17, 41), (26, 46))
        + helmet((5, 18), 4)
        + moved(gun + moved(_flame(), 44, 0, scale=0.95), 2, 45, turn=-14)
        + in_front(arm((-1, 27), (-4, 42), (10, 47), pad=True))
    )


def standard() -> Picture:
    flag = solid("25,-30 ~10,-37 -6,-30 ~-20,-24 -38,-31 -27,-16 -41,-4 ~-22,3 -8,-3 ~9,-10 25,-3")
    return (
        flag
        + cut("2,-29 5,-22 12,-19.4 5,-16.6 2,-9.6 -1,-16.6 -8,-19.4 -1,-22")
        + bar(2.4, "27.6,100 27.6,-34")
        + solid("27.6,-44 31,-35 27.6,-31 24.2,-35")
        + leg((-2, 53), (-8, 74), (-18, 94))
        + leg((2, 53), (11, 73), (10, 94))
        + torso((0, 52), 0)
        + arm((6, 26), (17, 34), (28, 23))
        + helmet((2, 17), -4)
        + in_front(arm((-3, 26), (7, 41), (28, 42), pad=True))
    )


def biker() -> Picture:
    frame = solid(
        "0,58 8,55 30,59 48,61 ~58,50 76,52 80,44 ~94,44 99,57 88,62 76,88 42,88 36,70 ~22,60 0,63",
        "88,67 ~104,58 120,70 118,72 ~104,63 90,70",
    )
    rider = torso((0, 52), 28, pack=False) + leg((0, 52), (25, 58), (17, 81)) + helmet((20, 21), 6)
    return (
        frame
        + cut("91,50 95,51 97,56 91,56")
        + seam("66,68 78,68", "64,73 76,73", "62,78 74,78")
        + tyre(18, 82, 18)
        + tyre(104, 83, 17)
        + over("81,52 86,50 106,82 102,85")
        + over("4,76 46,82 46,87 3,83")
        + bar(2.6, "84,50 79,38 71,38")
        + in_front(moved(rider, 40, 11, scale=0.86))
        + in_front(moved(arm((10, 29), (22, 38), (39, 32), pad=True), 40, 11, scale=0.86))
    )


def crew() -> Picture:
    gun = over(
        "28,50 32,47 58,47 60,49 86,49 86,51.4 100,51.4 101,49 "
        "108,49 108,57.6 101,57.6 100,55.2 86,55.2 86,58 "
        "60,58 58,61 32,61 28,58",
        "61,31 65,31 70,47 70,70 65,70 65,47",
    )
    tripod = bar(3.4, "52,60 52,72", "38,99 52,72 80,99", "52,72 57,99") + solid(
        disc(52, 71, 4.6), "74,97 86,97 86,100 74,100"
    )
    gunner = kneeling_legs() + torso((0, 72), 14, pack=False) + helmet((10, 37), 4)
    spotter = (
        leg((-2, 54), (-6, 75), (-14, 94))
        + torso((0, 53), 8)
        + helmet((6, 18))
        + over("13,9 20,9 22,7.4 30,7 30,15.6 22,15.2 20,13.6 13,13.6", gap=1)
        + in_front(arm((1, 27), (17, 31), (22, 16), pad=True))
    )
    return (
        moved(spotter, -30, 0)
        + tripod
        + in_front(gunner, 1.8)
        + gun
        + cut(*(disc(x, 53.4, 1.5) for x in (74, 78.6, 83)))
        + seam("36,52 54,52")
        + in_front(arm((3, 47), (12, 61), (28, 55), pad=True))
    )
