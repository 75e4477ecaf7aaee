"""Icons of items: what the merchant sells and what pots drop."""

from math import cos, radians, sin

from .. import pickups
from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import heart, star
from ..toolkit.primitives import bevelled_box, inflate, lathe, tube
from .emblems import shield, snowflake
from .parts import arc, ellipsoid, orient, polyline, ring, sparkle, tapered_stroke
from .relief import blob, layers, limb, line, petal, place, relief
from .rewards import coin


def _neck(y: float) -> Mesh:
    rows = [(0.28, y - 0.25), (0.26, y + 0.2), (0.38, y + 0.24), (0.38, y + 0.36), (0, y + 0.38)]
    cork = lathe(16, (0.22, y + 0.3), (0.27, y + 0.62), (0, y + 0.65)).paint("nut", 0, 0.7)
    return lathe(20, *rows).paint("sky", 0.5) + cork


def healing_potion() -> Mesh:
    bulb = ellipsoid("red", 0, 0, 0, 0.95, 0.9, 0.9).paint_faces("sky", lambda c, _: c.y > 0.62)
    emblem = inflate(heart(0.48), 0.1, 3).translate(0, -0.05, 0.95).paint("snow").emissive()
    return (bulb + _neck(0.9) + emblem).rotate(rz=-12) + sparkle(-0.78, 1, 0.26)


def attack_potion() -> Mesh:
    rows = [(0, -0.9), (0.88, -0.9), (1, -0.76), (0.98, -0.6), (0.48, 0.48), (0.27, 0.85)]
    flask = lathe(24, *rows).paint("slime", 0.2, 1.1).paint_faces("sky", lambda c, _: c.y > 0.5)
    blade = inflate([(-0.14, -0.35), (0.14, -0.35), (0.15, 0.26), (0, 0.52), (-0.15, 0.26)], 0.05)
    hilt = polyline([(-0.29, -0.38), (0.29, -0.38)], 0.075) + polyline(
        [(0, -0.4), (0, -0.7)], 0.075
    )
    sword = (blade.paint("snow") + hilt.paint("butter", 0.4)).translate(z=1.1).emissive()
    return (flask + _neck(0.9) + sword).rotate(rz=-12) + sparkle(-0.7, 0.8, 0.28)


def charm() -> Mesh:
    half = [(0.72, 0.52), (0.72, -0.1), (0.46, -0.62)]
    outline = [(0, 0.72), *half, (0, -0.98), *((-x, y) for x, y in reversed(half))]
    gem = inflate(outline, 0.3).with_shading("flat").paint("teal", 0.2, 1)
    setting = (polyline([*outline, outline[0]], 0.1) + ring(0.14, 0.06).translate(y=0.88)).paint(
        "white", 0.4
    )
    beads = join(
        ellipsoid("berry" if i % 2 else "cream", x * 1.5, y + 1.32, -0.3, 0.13, 0.13, 0.13)
        for i, (x, y) in enumerate(arc(0.38, -90, 270)[:24:2])
    )
    return (gem + setting + beads + sparkle(0, -0.05, 0.45)).rotate(rz=-14)


def bomb() -> Mesh:
    shell = ellipsoid("slate", 0, 0, 0, 1, 1, 1).paint("slate", -0.2, 0.8)
    cap = lathe(16, (0.32, 0.9), (0.32, 1.2), (0, 1.2)).paint("stone", 0.7)
    fuse = polyline([(0, 1.2), (0.03, 1.42), (0.2, 1.55), (0.42, 1.5)], 0.075).paint("wood", 0.5)
    flare = inflate(star(0.46, 0.2, 7), 0.05).paint("gold", 0.4, 0.8)
    flare += flare.scale(0.55).translate(z=0.1).paint("snow")
    shine = (
        ellipsoid("snow", 0, 0, 0, 0.11, 0.26, 0.03)
        .rotate(rz=-38)
        .translate(-0.48, 0.44, 1)
        .emissive()
    )
    return shell + shine + (cap + fuse + flare.translate(0.6, 1.42, 0.3).emissive()).rotate(rz=-22)


def frost_jar() -> Mesh:
    rows = [(0, -1), (0.72, -1), (0.88, -0.84), (0.88, 0.42), (0.68, 0.68), (0.68, 0.8)]
    jar = lathe(24, *rows).paint("blue", 0.45, 1.3)
    lid = lathe(24, (0.8, 0.68), (0.82, 0.94), (0.6, 1.08), (0, 1.14)).paint("white", 0.7, 1.2)
    icicles = join(
        tube(8, (x, 0.8, z, 0.17), (x, 0.76 - length, z + 0.2, 0))
        for x, z, length in ((-0.68, 0.6, 0.6), (-0.36, 0.8, 0.34), (0.68, 0.6, 0.48))
    ).paint("ghost", 0.6)
    flake = place(snowflake(), 0, -0.24, 0.64).translate(z=1).emissive()
    return ((jar + lid + icicles).rotate(rx=8) + flake).rotate(rz=8)


def wolf_whistle() -> Mesh:
    knuckles = join(blob("ivory", -0.9, y, 0.3, 0.28) for y in (-0.22, 0.22))
    shaft = limb("ivory", (-0.85, 0, 0.32), (-0.1, 0, 0.26), (0.8, 0, 0.36))
    holes = join(blob("ink", x, 0, 0.11, 0.12) for x in (-0.18, 0.2))
    mouth = blob("ivory", 0.92, 0, 0.26, 0.42), blob("ink", 0.97, 0, 0.13, 0.28)
    binding = join(
        line("leather", 0.065, (x, -0.28), (x + 0.04, 0), (x, 0.28)) for x in (-0.6, -0.48)
    )
    bone = relief(knuckles + shaft, holes, binding, *mouth)
    call = join(tapered_stroke(arc(r, -42, 42), 0.085) for r in (0.62, 0.92))
    toes = ((-0.4, 0.2, 25), (-0.15, 0.44, 8), (0.15, 0.44, -8), (0.4, 0.2, -25))
    paw = blob("ghost", 0, -0.06, 0.28, 0.23) + join(
        blob("ghost", x, y, 0.11, 0.16, tilt) for x, y, tilt in toes
    )
    whistle = bone + call.translate(0.78).paint("ghost", 0.5).emissive()
    return whistle.rotate(rz=40) + place(paw, -0.56, 0.76, 0.95, 20).emissive()


def bark_salve() -> Mesh:
    rows = [(0, -0.7), (0.84, -0.7), (1, -0.5), (1, 0.3)]
    pot = lathe(28, *rows, notch=0.09).paint("bark", 0.4, 1.3).with_shading("flat")
    rim = ring(0.95, 0.12).rotate(rx=90).translate(y=0.32).paint("wood", 0.3)
    balm = ellipsoid("butter", 0, 0.34, 0, 0.88, 0.2, 0.88)
    twig = limb("bark", (0.2, 0.5, 0.1), (0.42, 0.85, 0.09), (0.56, 1.2, 0.07))
    leaves = join(petal("moss", 0.48, 1, angle, 0.62, 0.19) for angle in (10, 150))
    salve = (pot + rim + balm).rotate(rx=24) + (leaves + twig).translate(z=0.5)
    return layers(salve, place(shield(), 0, -0.55, 0.52))


def nettle_tea() -> Mesh:
    rows = [(0.36, -0.7), (0.66, -0.5), (0.84, -0.1), (0.9, 0.3)]
    cup = lathe(24, *rows).paint("white", 0.6, 1.2)
    rim = ring(0.88, 0.07).rotate(rx=90).translate(y=0.3).paint("white", 0.9)
    tea = lathe(24, (0.86, 0.3), (0, 0.31)).paint("grass", 0.4, 0.4)
    handle = ring(0.3, 0.09).translate(0.96, -0.1).paint("white", 0.6)
    saucer = lathe(24, (0.9, -0.72), (1.05, -0.6), (0.9, -0.6), (0, -0.7)).paint("blue", 0.6)
    steam = join(
        limb(
            "sky",
            (x, y, 0.04),
            (x - 0.11, y + 0.24, 0.11),
            (x + 0.09, y + 0.52, 0.09),
            (x, y + 0.78, 0),
        )
        for x, y in ((-0.48, 0.52), (0, 0.66), (0.48, 0.52))
    ).paint("sky", 1, 0.7)
    sprig = join(petal("leaf", 0, -0.72, angle, 0.62, 0.17) for angle in (35, 145, 90))
    crockery = (cup + rim + tea + handle + saucer).rotate(rx=24)
    return crockery + steam.translate(z=1).emissive() + sprig.translate(z=0.9)


def contract() -> Mesh:
    sheet = bevelled_box((0.72, 0.9, 0.03)).paint("cream", 0.5)
    roll = tube(14, (-0.84, 0, 0, 0.19), (0.84, 0, 0, 0.19)).paint("cream", 0, 0.9)
    roll += ellipsoid("leather", 0.9, 0, 0, 0.12, 0.13, 0.13).symmetrize()
    rows = ((0.5, 0.48), (0.24, 0.48), (-0.02, 0), (-0.28, -0.2))
    writing = join(polyline([(-0.48, y), (end, y)], 0.042, 0.05) for y, end in rows).paint(
        "bark", 0.2
    )
    tail = (
        bevelled_box((0.11, 0.34, 0.02))
        .translate(y=-0.42)
        .rotate(rz=22)
        .symmetrize()
        .paint("red", 0, 0.4)
    )
    edge = [(0.37 + 0.02 * cos(radians(90 * i)), radians(10 * i)) for i in range(36)]
    wax = inflate([(r * cos(a), r * sin(a)) for r, a in edge], 0.12, 3).paint("red", 0.2, 0.8)
    stamp = inflate(star(0.22, 0.1), 0.05).translate(z=0.13).paint("gold", 0.7)
    seal = (tail + wax + stamp).translate(0.3, -0.44, 0.35)
    return (
        sheet + roll.translate(0, 0.92, 0.1) + roll.translate(0, -0.92, 0.1) + writing + seal
    ).rotate(rz=-10)


def food() -> Mesh:
    return orient(pickups.food().mesh, 0, 30)


def magnet() -> Mesh:
    pull = (
        join(tapered_stroke(arc(r, 55, 125), 0.025) for r in (0.2, 0.32))
        .translate(0.27, 0.38)
        .symmetrize()
    )
    horseshoe = orient(pickups.magnet().mesh.translate(y=-0.38), 0, 52)
    return (horseshoe + pull.paint("cyan", 0.7).emissive()).rotate(rz=-35)


def amber() -> Mesh:
    return orient(pickups.amber().mesh, 0, 50, -12) + sparkle(0.3, 0.62, 0.15)


def coins() -> Mesh:
    rows = [(0, -0.8), (0.6, -0.76), (0.88, -0.45), (0.86, 0), (0.58, 0.4), (0.3, 0.58)]
    purse = lathe(24, *rows, (0.56, 0.92), (0, 0.8), notch=0.05).paint("leather", 0.3, 1.1)
    cord = ring(0.34, 0.07).rotate(rx=90).translate(y=0.56).paint("cream", 0.6)
    spilt = coin().scale(0.72).rotate(rx=70, ry=-16)
    return (
        (purse + cord).rotate(rx=14)
        + spilt.translate(0.72, -0.42, 1)
        + spilt.translate(0.05, -0.56, 1.3)
    )
