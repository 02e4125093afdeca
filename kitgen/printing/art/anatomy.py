"""The limbs, armour and gear that pictures share. A figure is posed by its joints, on the ground y = 100."""

from kitgen.printing.art.layers import Picture, arc, bar, cut, disc, limb_between, moved, over, seam, solid
from kitgen.printing.boxes import Point

_THIGH = "-6,-3 5.5,-3 7.4,5 6.8,13 4.8,20 0,23 -4.4,20 -5.8,13 -7.4,4"
_SHIN = "-4.4,-1 4.4,-1 4.8,6 3.8,18 3.8,21 -4,21 -4,16.5 -6.6,6"
_KNEE_PAD = "0.8,-2 5.6,-5.4 7.6,-0.6 5,6.4 1.4,3"
_UPPER_ARM = "-4.2,-2 4.2,-2 4.8,9 3.6,20 0,24 -3.6,20 -4.6,10"
_FOREARM = "-3.4,-2 3.4,-2 4.4,3 3.3,14 2.4,15 3.5,17.5 3,23 -2.6,23 -3.5,18.5 -2.4,15 -3.3,14 -4.4,3"
_PAULDRON = "-7.4,-3 -4,-7.4 3.4,-7.4 6.6,-2.6 6.4,7 0,10 -7,7"
_BOOT = "-3.8,-2 3.6,-2 4.8,0.8 10,2.8 11.2,6 1.6,6 1,5 -0.6,5 -0.8,6 -4.8,6 -4.6,1"


def leg(
    hip: Point, knee: Point, ankle: Point, *, foot: float = 0, girth: float = 1, pad: bool = True
) -> Picture:
    """Draw a booted leg through three joints. `foot` lifts the heel by so many degrees."""
    limb = solid(limb_between(_THIGH, hip, knee, girth), limb_between(_SHIN, knee, ankle, girth))
    limb += moved(solid(_BOOT), *ankle, turn=foot, scale=girth)
    return limb + over(limb_between(_KNEE_PAD, knee, ankle, girth), gap=1) if pad else limb


def braced_legs() -> Picture:
    return leg((-2, 54), (-11, 75), (-24, 94)) + leg((2, 54), (17, 71), (18, 94))


def running_legs() -> Picture:
    return leg((-2, 56), (-11, 77), (-32, 85), foot=68) + leg((2, 55), (21, 70), (17, 94))


def kneeling_legs() -> Picture:
    return leg((-2, 73), (-6, 95), (-28, 87.4), foot=72, pad=False) + leg((2, 73), (24, 71), (23, 94))


def arm(shoulder: Point, elbow: Point, hand: Point, *, girth: float = 1, pad: bool = False) -> Picture:
    """Draw an arm through three joints, with a shoulder plate if `pad`."""
    limb = solid(limb_between(_UPPER_ARM, shoulder, elbow, girth), limb_between(_FOREARM, elbow, hand, girth))
    return limb + over(limb_between(_PAULDRON, shoulder, elbow, girth), gap=1) if pad else limb


def torso(hip: Point, lean: float, *, pack: bool = True) -> Picture:
    """Draw a body that leans forward by `lean` degrees. The neck ends 35 above the hip."""
    body = solid(
        "-8,2 -7.5,-7 -6.5,-11 -10,-22 -10,-30 -6,-35.5 -3,-37 3,-37 6,-32.5 10,-29.5 12.5,-22 10,-14 "
        "7,-11 7.8,-5 7.5,2 0,6"
    )
    body += seam("-9,-7.5 9,-7.5") + over("-11.5,-7 -5,-7 -5,1 -10.5,1", gap=1)
    if pack:
        body += over("-11,-31 -17,-30 -19.5,-26 -18.5,-14 -15.5,-11.5 -9,-12.5 -11.5,-22", gap=1)
    return moved(body, *hip, turn=lean)


def helmet(neck: Point, turn: float = 0) -> Picture:
    shell = over(
        "-7.6,-1.6 -7.2,-8 ~-6.6,-14.4 0.5,-14.4 ~6,-14.4 7.4,-10.4 9.4,-9 7.8,-8 8,-2.6 5.4,1.8 1,1 -2,-1.6"
    )
    return moved(shell + cut("-0.6,-8.6 10,-8.6 10,-5 3,-5"), *neck, turn=turn)


def bare_head() -> Picture:
    """Draw a head whose neck is at the origin."""
    head = over("-4,0 -6.6,-6 ~-7.6,-15 0,-15 ~6.6,-15 6.6,-9 6.2,-7.4 8.2,-4 6.4,-3.4 6,1 3,1.8")
    return head + cut("2.4,-7.8 7,-7.4 3.4,-5.8")


def rifle(grip: Point, turn: float = 0) -> Picture:
    gun = over(
        "-15,-9 -8,-8.5 -6,-10 0,-10 1,-13 10,-13 11,-10 14,-10 15,-9 26,-9 28,-7.6 34,-7.6 34,-8.4 38,-8.4 "
        "38,-4.4 34,-4.4 34,-5.2 28,-5.2 26,-3 12,-2.5 13.5,6 9,7 7,-2 3,-2 1,4 -3,3 -2,-3 -8,-3.5 -15,0"
    )
    return moved(gun + seam("15,-6.2 24,-6.2"), *grip, turn=turn)


def aerial(x: float, y: float) -> Picture:
    """Draw a radio aerial that rises from (x, y)."""
    return bar(1.1, ((x, y), (x - 3, y - 20))) + bar(2.4, ((x, y), (x - 0.9, y - 6)))


def tyre(x: float, y: float, radius: float) -> Picture:
    tread = tuple(
        point
        for angle in range(0, 360, 30)
        for point in arc(x, y, radius, angle - 9, angle + 9, 1)
        + arc(x, y, radius - 1.6, angle + 11, angle + 19, 1)
    )
    rim = arc(x, y, radius * 0.52, 0, 375, 25)
    return (
        cut(disc(x, y, radius + 1.6)) + solid(tread) + seam(rim, width=1.8) + cut(disc(x, y, radius * 0.16))
    )
