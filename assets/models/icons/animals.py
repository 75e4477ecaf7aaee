"""Icons of the animals that have no model in the game."""

from math import sin

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import clip_top, heart, oval
from ..toolkit.primitives import cone, inflate, lathe, tube
from .parts import arc, ellipsoid, eye, speed_line, tapered_stroke


def tiger_head(fur: str, eyes: str = "snow") -> Mesh:
    head = ellipsoid(fur, 0, 0, 0, 1, 0.86, 0.7)
    marks = DecalProjector(head, (0, 0, 0))
    marks.draw([(0, 0.78), (0, 0.66), (0.36, 0.66)], "ink")
    marks.draw([(0, 0.58), (0, 0.45), (0.28, 0.48)], "ink")
    for y in (0.12, -0.16):
        marks.draw([(0.95, y + 0.1), (0.95, y - 0.1), (0.62, y - 0.05)], "ink")
    marks.draw(clip_top(oval(0.4, 0.14, 0.22, 0.2, 16), 0.4, 0.24, 0.45), eyes, emissive=True)
    marks.draw(oval(0.36, 0.1, 0.1, 0.12, 12), "ink")
    ear = ellipsoid(fur, 0.7, 0.72, -0.1, 0.3, 0.3, 0.15) + ellipsoid(
        "ink", 0.7, 0.74, 0.02, 0.16, 0.16, 0.06
    )
    cheek = ellipsoid("white", 0.2, -0.3, 0.62, 0.28, 0.21, 0.2)
    fang = cone(0.08, 0.3, 8).rotate(rx=180).translate(0.2, -0.44, 0.7).paint("snow")
    mouth = ellipsoid("red", 0, -0.56, 0.5, 0.28, 0.22, 0.12).shade(lambda _: 0)
    return (
        head
        + (marks.mesh + ear + cheek + fang).symmetrize()
        + mouth
        + ellipsoid("ink", 0, -0.13, 0.8, 0.15, 0.1, 0.08)
    )


def tiger_claw() -> Mesh:
    tiger = tiger_head("tiger")
    slashes = join(
        tapered_stroke(arc(2.2, -52, -4), 0.11, 1.2).translate(-1.15 + i * 0.28, 0.62 - i * 0.2)
        for i in range(3)
    )
    return tiger.rotate(rz=8).translate(-0.1, 0.1) + slashes.paint("cyan", 0.5, 1.2).emissive()


def cheetah_paw() -> Mesh:
    toes = [(-0.62, 0.42), (-0.24, 0.78), (0.24, 0.78), (0.62, 0.42)]
    fur = ellipsoid("gold", 0, 0, 0, 0.78, 0.72, 0.4) + ellipsoid(
        "gold", 0, -0.7, -0.1, 0.56, 0.68, 0.35
    )
    fur += join(ellipsoid("gold", x, y, 0.05, 0.3, 0.36, 0.3) for x, y in toes)
    pads = join(ellipsoid("leather", x, y + 0.02, 0.3, 0.17, 0.22, 0.1) for x, y in toes)
    pads += (
        ellipsoid("leather", 0, 0.08, 0.36, 0.27, 0.27, 0.12)
        + ellipsoid("leather", 0.2, -0.1, 0.35, 0.22, 0.18, 0.1).symmetrize()
    )
    spots = DecalProjector(fur, (0, 0, 0))
    for x, y in (
        (-0.3, -0.62),
        (0.08, -0.52),
        (0.36, -0.76),
        (-0.04, -0.88),
        (-0.3, -1.02),
        (0.14, -1.16),
        (0.6, -0.18),
        (-0.6, -0.18),
    ):
        spots.draw(oval(x, y, 0.1, 0.085, 10, x * 200), "ink")
    speed = (
        speed_line(-1.35, 0.45, 0.9, 0.08)
        + speed_line(-1.45, 0, 1, 0.09)
        + speed_line(-1.4, -0.45, 0.8, 0.07)
    )
    return (fur + pads + spots.mesh).rotate(rz=-28) + speed


def turtle_shell() -> Mesh:
    dome = ellipsoid("pine", 0, 0, 0, 0.92, 1.0, 0.5)
    plate = (
        lathe(6, (0.34, -0.06), (0.28, 0.08), (0, 0.12))
        .with_shading("flat")
        .paint("moss", 0.2)
        .rotate(rx=90)
    )
    plates = plate.translate(z=0.52)
    plates += join(
        plate.rotate(ry=24).translate(0.56, 0, 0.4).rotate(rz=60 * i) for i in range(6)
    ).stretch(y=1.08)
    rim = tube(8, *((x, y * 1.08, 0.05, 0.11) for x, y in arc(0.93, 0, 360))).paint("nut", 0.6)
    feet = (
        ellipsoid("teal", 0.88, 0.62, -0.2, 0.26, 0.22, 0.15)
        + ellipsoid("teal", 0.76, -0.8, -0.2, 0.22, 0.22, 0.15)
    ).symmetrize()
    head = (
        ellipsoid("teal", 0, 1.26, -0.1, 0.36, 0.36, 0.28)
        + eye(0.16, 1.34, 0.14, 0.08).symmetrize()
    )
    return (dome + plates + rim + feet + head).rotate(rz=-40)


def squirrel_pouch() -> Mesh:
    head = ellipsoid("hair", 0, 0.1, 0, 0.72, 0.7, 0.6).shade(lambda p: 1)
    cheek = ellipsoid("cream", 0.5, -0.32, 0.3, 0.52, 0.46, 0.42) + ellipsoid(
        "blush", 0.62, -0.28, 0.68, 0.17, 0.11, 0.05
    )
    ear = ellipsoid("hair", 0, 0, 0, 0.2, 0.38, 0.12) + ellipsoid(
        "blush", 0, 0, 0.08, 0.1, 0.22, 0.06
    )
    side = cheek + ear.rotate(rz=-16).translate(0.48, 0.85, 0) + eye(0.32, 0.26, 0.52, 0.14)
    side += ellipsoid("snow", 0.07, -0.42, 0.72, 0.075, 0.16, 0.04)
    snout = ellipsoid("cream", 0, -0.14, 0.6, 0.24, 0.18, 0.18) + ellipsoid(
        "ink", 0, -0.03, 0.78, 0.1, 0.07, 0.05
    )
    stripe = ellipsoid("bark", 0, 0.55, 0.38, 0.09, 0.26, 0.1).shade(lambda _: 0.2)
    tail = (
        tapered_stroke(arc(0.85, -90, 260, 0.75), 0.36, -1)
        .translate(0.55, 0.55)
        .paint("tiger", 0, 0.8)
    )
    return (head + side.symmetrize() + snout + stripe).rotate(rz=6) + tail


def rabbit_foot() -> Mesh:
    foot = ellipsoid("white", 0, 0, 0, 0.46, 0.95, 0.35) + ellipsoid(
        "white", 0, -0.42, 0.02, 0.58, 0.56, 0.36
    )
    toes = [(-0.38, -0.82), (0, -0.98), (0.38, -0.82)]
    foot += join(ellipsoid("white", x, y, 0.1, 0.23, 0.3, 0.26) for x, y in toes)
    pads = join(ellipsoid("pink", x, y, 0.32, 0.12, 0.16, 0.07) for x, y in toes)
    pads += ellipsoid("pink", 0, -0.3, 0.34, 0.27, 0.3, 0.09)
    cap = lathe(16, (0.38, 0.55), (0.44, 0.58), (0.42, 0.78), (0.2, 0.98), (0, 1)).paint(
        "blue", 0.4
    )
    loop = tube(8, *((x, y + 1.12, 0, 0.06) for x, y in arc(0.19, 0, 360))).paint("sky")
    leaflet = inflate(heart(0.25), 0.06, 2).translate(y=0.26).paint("grass", 0.2)
    clover = join(leaflet.rotate(rz=90 * i + 20) for i in range(4)).translate(0.62, -0.42, 0.6)
    return (foot + pads + cap + loop).rotate(rz=-38) + clover


def bear_heart() -> Mesh:
    head = ellipsoid("leather", 0, 0.5, 0, 0.8, 0.68, 0.55)
    ear = ellipsoid("leather", 0.62, 1.05, 0, 0.27, 0.27, 0.15) + ellipsoid(
        "nut", 0.62, 1.06, 0.1, 0.14, 0.14, 0.07
    )
    snout = ellipsoid("cream", 0, 0.38, 0.48, 0.29, 0.22, 0.2) + ellipsoid(
        "ink", 0, 0.47, 0.68, 0.12, 0.08, 0.05
    )
    heart_mesh = inflate(heart(0.78), 0.3, 5).translate(0, -0.32, 0.8).paint("red", 0.3, 1.1)
    shine = ellipsoid("snow", -0.38, -0.02, 1.05, 0.14, 0.08, 0.04).emissive()
    paw = ellipsoid("leather", 0.76, -0.3, 0.95, 0.24, 0.27, 0.2)
    return head + (ear + eye(0.34, 0.68, 0.47, 0.1) + paw).symmetrize() + snout + heart_mesh + shine


def crane_breath() -> Mesh:
    heights = [-0.8 + 1.35 * i / 18 for i in range(19)]
    path = [(-0.54 - 0.13 * sin(4.4 * y + 0.5), y, 0, 0.15 + 0.14 * y * y) for y in heights]
    neck = tube(12, *path).paint("white", 0.6).paint_faces("slate", lambda c, _: -0.12 < c.y < 0.26)
    quill = ellipsoid("white", -0.34, 0, 0, 0.42, 0.13, 0.08).paint_faces(
        "slate", lambda c, _: c.x < -0.52
    )
    wing = join(
        quill.rotate(rz=-4 - 24 * i).translate(-0.6, -0.82, 0.34 - 0.05 * i) for i in range(3)
    )
    body = ellipsoid("white", -0.62, -0.78, 0, 0.46, 0.3, 0.32) + wing
    head = ellipsoid("white", -0.42, 0.64, 0, 0.38, 0.33, 0.3) + ellipsoid(
        "red", -0.4, 0.84, 0.05, 0.27, 0.17, 0.22
    )
    beak = cone(0.14, 0.95, 10).rotate(rz=-98).translate(-0.14, 0.6, 0.05).paint("gold", 0.4)
    breath = (
        tapered_stroke(arc(0.62, 215, 700, 0.85), 0.1)
        .translate(0.42, -0.25)
        .paint("cyan", 0.1, 0.9)
        .emissive()
    )
    return neck + body + head + beak + eye(-0.34, 0.62, 0.29, 0.085) + breath
