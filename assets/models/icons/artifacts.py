"""Icons that pair an animal with its weapon."""

from ..kit.canvas import Canvas
from ..kit.outlines import oval, scowl, star
from ..kit.shape import Shape, join
from ..kit.solids import cone, lathe, pillow, tube
from ..spirits import beasts, pond
from .parts import arc, bar, blob, bolt, eye, sparkle, stroke


def eel_spark() -> Shape:
    path = arc(0.78, 75, 345)
    body = tube(12, *((x, y, 0, 0.27 * (1 - (i / 24) ** 2.5)) for i, (x, y) in enumerate(path)))
    body = body.paint("spirit", 0.1, 0.8)
    fin = cone(0.15, 0.3, 4).stretch(z=0.3).paint("cyan", 0.3).glowing()
    fins = join(fin.turn(rz=25).at(y=0.95 - 0.015 * i).turn(rz=10 + 26 * i) for i in range(8))
    head = blob("spirit", 0.36, 0.72, 0.1, 0.52, 0.35, 0.32)
    grin = Canvas(head, (0.36, 0.72, 0))
    grin.line([(0.05, -0.08), (0.2, -0.16), (0.46, -0.1)], 0.07, "navy", 0)
    spark = bolt("butter").scale(0.72).turn(rz=-14).at(0.12, -0.2, 0.6)
    return body + fins + head + grin.art + eye(0.48, 0.82, 0.38, 0.1) + spark


def toad_flask() -> Shape:
    head = blob("teal", 0, 0, 0, 1, 0.68, 0.6)
    face = Canvas(head, (0, 0, 0))
    face.line([(x, y + 1.12) for x, y in arc(1.3, 235, 305)], 0.09, "indigo", 0)
    eyes = blob("teal", 0.52, 0.6, 0.1, 0.36, 0.36, 0.3) + eye(0.52, 0.62, 0.48, 0.14)
    eyes += blob("butter", 0.52, 0.62, 0.3, 0.26, 0.26, 0.18)
    throat = blob("cream", 0, -0.48, 0.15, 0.7, 0.36, 0.35)
    flask = pond.bottle(20).scale(2.3).turn(rz=-20).at(0.66, -0.72, 1.3)
    return (head + face.art + eyes.pair() + throat).turn(rz=8) + flask


def beaver_head() -> Shape:
    head = blob("hair", 0, 0, 0, 0.72, 0.62, 0.5)
    side = blob("bark", 0.56, 0.48, 0, 0.18, 0.18, 0.1) + eye(0.3, 0.18, 0.43, 0.095)
    side += blob("cream", 0.17, -0.16, 0.45, 0.25, 0.18, 0.15)
    side += bar([(0.085, -0.32), (0.085, -0.52)], 0.08, 0.5).paint("snow").glowing()
    return head + side.pair() + blob("ink", 0, -0.02, 0.6, 0.14, 0.09, 0.06)


def palisade() -> Shape:
    stake = lathe(10, (0.19, -0.5), (0.19, 0.2), (0, 0.48)).paint("bark", 0.3, 1.2)
    stake = stake.patch("wood", lambda c, _: c.y > 0.2)
    wall = join(stake.at(0.36 * i, 0.05 * abs(i), -0.05 * i * i) for i in range(-2, 3))
    return wall + bar([(-0.86, -0.15), (0, -0.22), (0.86, -0.15)], 0.075, 0.2).paint("blue", 0.6)


def beaver_tower() -> Shape:
    arrow = pond.arrow().shape.turn(rx=-90).scale(1.9).turn(rz=-28).at(0.72, 0.5, -0.6)
    return beaver_head().at(-0.08, 0.5) + palisade().at(0, -0.58, 0.2) + arrow


def hedgehog_quills() -> Shape:
    spine = cone(0.17, 0.62, 6).paint("moon", 0, 1.2)
    coat = join(spine.at(0, 0.6, -0.3).turn(rz=24 * i) for i in range(-5, 6))
    coat += join(spine.paint("mole", 0.2).at(y=0.38).turn(rz=24 * i + 12) for i in range(-5, 5))
    head = blob("mole", 0, 0, -0.2, 0.72, 0.7, 0.3) + blob("cream", 0, -0.2, 0.2, 0.6, 0.52, 0.4)
    side = eye(0.25, -0.1, 0.56, 0.095) + blob("blush", 0.45, 0.24, 0.3, 0.14, 0.14, 0.08)
    side += blob("blush", 0.4, -0.32, 0.48, 0.1, 0.07, 0.05)
    snout = blob("cream", 0, -0.38, 0.55, 0.22, 0.19, 0.25) + eye(0, -0.36, 0.8, 0.09)
    return (coat + head + side.pair() + snout).turn(rz=-8)


def mantis_blades() -> Shape:
    blade = stroke(arc(1.25, -62, 42), 0.22).stretch(z=0.3).at(-0.3, -0.02, -0.4).turn(rz=-14)
    blade = blade.paint("white", 0.5, 1.2)
    skull = pillow([(-0.55, 0.3), (-0.15, -0.52), (0.15, -0.52), (0.55, 0.3), (0, 0.42)], 0.3, 4)
    side = blob("butter", 0.45, 0.25, 0.2, 0.25, 0.3, 0.2) + eye(0.41, 0.2, 0.38, 0.1)
    side += stroke(arc(0.6, 180, 95), 0.045).at(0.7, 0.35).paint("jade", 0.9)
    mouth = bar([(-0.09, -0.33), (0, -0.38), (0.09, -0.33)], 0.03, 0.22).paint("jade", 0, 0)
    return skull.paint("jade", 0.7, 1) + (side + blade).pair() + mouth


def fox_head() -> Shape:
    head = blob("white", 0, 0, 0, 0.7, 0.56, 0.5)
    marks = Canvas(head, (0, 0, 0))
    marks.draw(scowl(oval(0.32, 0.03, 0.19, 0.12, 14, 20), 0.32, 0.1, 0.5), "indigo", 0)
    marks.draw(oval(0.3, 0.01, 0.06, 0.06), "cyan", glow=True)
    marks.draw([(0, 0.45), (0, 0.16), (0.08, 0.28)], "blue", 0.6)
    ear = pillow([(-0.28, 0), (0.28, 0), (0.03, 0.72)], 0.14, 3).paint("white", 0.7)
    ear += pillow([(-0.14, 0.15), (0.15, 0.15), (0.03, 0.52)], 0.04).at(z=0.14).paint("blue", 0.6)
    ruff = cone(0.28, 0.48, 8).turn(rz=-108).at(0.5, -0.1, 0.05).paint("white", 0.6)
    snout = cone(0.3, 0.52, 12).turn(rx=140).at(0, -0.17, 0.35).paint("white", 0.7)
    nose = blob("ink", 0, -0.53, 0.7, 0.09, 0.07, 0.06)
    return head + (marks.art + ear.turn(rz=-18).at(0.36, 0.28) + ruff).pair() + snout + nose


def fox_fire() -> Shape:
    flame = beasts.wisp(16).without(lambda _, n: n.z < 0)
    return fox_head().turn(rz=10).at(-0.15, 0.15) + flame.scale(1.3).at(0.62, -0.55, 1.3)


def firefly_ray() -> Shape:
    lamp = blob("butter", 0, -0.42, 0, 0.42, 0.5, 0.3).glowing()
    body = blob("teal", 0, 0.12, 0.2, 0.3, 0.3, 0.3) + blob("mint", 0, 0.52, 0.3, 0.33, 0.28, 0.3)
    wing = blob("sky", 0.5, 0, 0.2, 0.42, 0.2, 0.05).turn(rz=-14).at(y=0.2)
    feeler = stroke(arc(0.35, 180, 70), 0.04, 0.3).at(0.45, 0.7).paint("moon")
    side = (
        wing
        + feeler
        + blob("snow", 0.15, 0.55, 0.54, 0.12, 0.13, 0.06)
        + eye(0.15, 0.55, 0.6, 0.07)
    )
    halo = pillow(star(0.78, 0.52, 10), 0.02).at(0, -0.42, -0.5).paint("birch", 0.7, 0.7).glowing()
    ray = bar([(0, -0.5), (0, -1.55)], 0.17, -0.3).paint("birch", 1, 1)
    ray += bar([(0, -0.5), (0, -1.55)], 0.08, -0.1).paint("snow")
    return (lamp + body + side.pair() + halo + ray.glowing() + sparkle(0, -1.55, 0.42)).turn(rz=42)
