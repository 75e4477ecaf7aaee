"""Icons that pair an animal with its weapon."""

from ..spirits import mammals, pond, tower
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import clip_top, oval, star
from ..toolkit.primitives import cone, inflate, lathe, tube
from .parts import arc, ellipsoid, eye, lightning_bolt, polyline, sparkle, tapered_stroke


def eel_spark() -> Mesh:
    path = arc(0.78, 75, 345)
    body = tube(12, *((x, y, 0, 0.27 * (1 - (i / 24) ** 2.5)) for i, (x, y) in enumerate(path)))
    body = body.paint("spirit", 0.1, 0.8)
    fin = cone(0.15, 0.3, 4).stretch(z=0.3).paint("cyan", 0.3).emissive()
    fins = join(
        fin.rotate(rz=25).translate(y=0.95 - 0.015 * i).rotate(rz=10 + 26 * i) for i in range(8)
    )
    head = ellipsoid("spirit", 0.36, 0.72, 0.1, 0.52, 0.35, 0.32)
    grin = DecalProjector(head, (0.36, 0.72, 0))
    grin.line([(0.05, -0.08), (0.2, -0.16), (0.46, -0.1)], 0.07, "navy", 0)
    spark = lightning_bolt("butter").scale(0.72).rotate(rz=-14).translate(0.12, -0.2, 0.6)
    return body + fins + head + grin.mesh + eye(0.48, 0.82, 0.38, 0.1) + spark


def toad_flask() -> Mesh:
    head = ellipsoid("teal", 0, 0, 0, 1, 0.68, 0.6)
    face = DecalProjector(head, (0, 0, 0))
    face.line([(x, y + 1.12) for x, y in arc(1.3, 235, 305)], 0.09, "indigo", 0)
    eyes = ellipsoid("teal", 0.52, 0.6, 0.1, 0.36, 0.36, 0.3) + eye(0.52, 0.62, 0.48, 0.14)
    eyes += ellipsoid("butter", 0.52, 0.62, 0.3, 0.26, 0.26, 0.18)
    throat = ellipsoid("cream", 0, -0.48, 0.15, 0.7, 0.36, 0.35)
    flask = pond.flask_mesh(20).scale(2.3).rotate(rz=-20).translate(0.66, -0.72, 1.3)
    return (head + face.mesh + eyes.symmetrize() + throat).rotate(rz=8) + flask


def beaver_head() -> Mesh:
    head = ellipsoid("hair", 0, 0, 0, 0.72, 0.62, 0.5)
    side = ellipsoid("bark", 0.56, 0.48, 0, 0.18, 0.18, 0.1) + eye(0.3, 0.18, 0.43, 0.095)
    side += ellipsoid("cream", 0.17, -0.16, 0.45, 0.25, 0.18, 0.15)
    side += polyline([(0.085, -0.32), (0.085, -0.52)], 0.08, 0.5).paint("snow").emissive()
    return head + side.symmetrize() + ellipsoid("ink", 0, -0.02, 0.6, 0.14, 0.09, 0.06)


def palisade() -> Mesh:
    stake = lathe(10, (0.19, -0.5), (0.19, 0.2), (0, 0.48)).paint("bark", 0.3, 1.2)
    stake = stake.paint_faces("wood", lambda c, _: c.y > 0.2)
    wall = join(stake.translate(0.36 * i, 0.05 * abs(i), -0.05 * i * i) for i in range(-2, 3))
    return wall + polyline([(-0.86, -0.15), (0, -0.22), (0.86, -0.15)], 0.075, 0.2).paint(
        "blue", 0.6
    )


def beaver_tower() -> Mesh:
    arrow = tower.arrow().mesh.rotate(rx=-90).scale(1.9).rotate(rz=-28).translate(0.72, 0.5, -0.6)
    return beaver_head().translate(-0.08, 0.5) + palisade().translate(0, -0.58, 0.2) + arrow


def hedgehog_quills() -> Mesh:
    spine = cone(0.17, 0.62, 6).paint("moon", 0, 1.2)
    coat = join(spine.translate(0, 0.6, -0.3).rotate(rz=24 * i) for i in range(-5, 6))
    coat += join(
        spine.paint("mole", 0.2).translate(y=0.38).rotate(rz=24 * i + 12) for i in range(-5, 5)
    )
    head = ellipsoid("mole", 0, 0, -0.2, 0.72, 0.7, 0.3) + ellipsoid(
        "cream", 0, -0.2, 0.2, 0.6, 0.52, 0.4
    )
    side = eye(0.25, -0.1, 0.56, 0.095) + ellipsoid("blush", 0.45, 0.24, 0.3, 0.14, 0.14, 0.08)
    side += ellipsoid("blush", 0.4, -0.32, 0.48, 0.1, 0.07, 0.05)
    snout = ellipsoid("cream", 0, -0.38, 0.55, 0.22, 0.19, 0.25) + eye(0, -0.36, 0.8, 0.09)
    return (coat + head + side.symmetrize() + snout).rotate(rz=-8)


def mantis_blades() -> Mesh:
    blade = (
        tapered_stroke(arc(1.25, -62, 42), 0.22)
        .stretch(z=0.3)
        .translate(-0.3, -0.02, -0.4)
        .rotate(rz=-14)
    )
    blade = blade.paint("white", 0.5, 1.2)
    skull = inflate([(-0.55, 0.3), (-0.15, -0.52), (0.15, -0.52), (0.55, 0.3), (0, 0.42)], 0.3, 4)
    side = ellipsoid("butter", 0.45, 0.25, 0.2, 0.25, 0.3, 0.2) + eye(0.41, 0.2, 0.38, 0.1)
    side += tapered_stroke(arc(0.6, 180, 95), 0.045).translate(0.7, 0.35).paint("jade", 0.9)
    mouth = polyline([(-0.09, -0.33), (0, -0.38), (0.09, -0.33)], 0.03, 0.22).paint("jade", 0, 0)
    return skull.paint("jade", 0.7, 1) + (side + blade).symmetrize() + mouth


def fox_head() -> Mesh:
    head = ellipsoid("white", 0, 0, 0, 0.7, 0.56, 0.5)
    marks = DecalProjector(head, (0, 0, 0))
    marks.draw(clip_top(oval(0.32, 0.03, 0.19, 0.12, 14, 20), 0.32, 0.1, 0.5), "indigo", 0)
    marks.draw(oval(0.3, 0.01, 0.06, 0.06), "cyan", emissive=True)
    marks.draw([(0, 0.45), (0, 0.16), (0.08, 0.28)], "blue", 0.6)
    ear = inflate([(-0.28, 0), (0.28, 0), (0.03, 0.72)], 0.14, 3).paint("white", 0.7)
    ear += (
        inflate([(-0.14, 0.15), (0.15, 0.15), (0.03, 0.52)], 0.04)
        .translate(z=0.14)
        .paint("blue", 0.6)
    )
    ruff = cone(0.28, 0.48, 8).rotate(rz=-108).translate(0.5, -0.1, 0.05).paint("white", 0.6)
    snout = cone(0.3, 0.52, 12).rotate(rx=140).translate(0, -0.17, 0.35).paint("white", 0.7)
    nose = ellipsoid("ink", 0, -0.53, 0.7, 0.09, 0.07, 0.06)
    return (
        head
        + (marks.mesh + ear.rotate(rz=-18).translate(0.36, 0.28) + ruff).symmetrize()
        + snout
        + nose
    )


def fox_fire() -> Mesh:
    flame = mammals.foxfire_mesh(16).delete_faces(lambda _, n: n.z < 0)
    return fox_head().rotate(rz=10).translate(-0.15, 0.15) + flame.stretch(1.4, 1, 1.4).translate(
        0.62, -0.55, 1.3
    )


def firefly_ray() -> Mesh:
    lamp = ellipsoid("butter", 0, -0.42, 0, 0.42, 0.5, 0.3).emissive()
    body = ellipsoid("teal", 0, 0.12, 0.2, 0.3, 0.3, 0.3) + ellipsoid(
        "mint", 0, 0.52, 0.3, 0.33, 0.28, 0.3
    )
    wing = ellipsoid("sky", 0.5, 0, 0.2, 0.42, 0.2, 0.05).rotate(rz=-14).translate(y=0.2)
    feeler = tapered_stroke(arc(0.35, 180, 70), 0.04, 0.3).translate(0.45, 0.7).paint("moon")
    side = (
        wing
        + feeler
        + ellipsoid("snow", 0.15, 0.55, 0.54, 0.12, 0.13, 0.06)
        + eye(0.15, 0.55, 0.6, 0.07)
    )
    halo = (
        inflate(star(0.78, 0.52, 10), 0.02)
        .translate(0, -0.42, -0.5)
        .paint("birch", 0.7, 0.7)
        .emissive()
    )
    ray = polyline([(0, -0.5), (0, -1.55)], 0.17, -0.3).paint("birch", 1, 1)
    ray += polyline([(0, -0.5), (0, -1.55)], 0.08, -0.1).paint("snow")
    return (
        lamp + body + side.symmetrize() + halo + ray.emissive() + sparkle(0, -1.55, 0.42)
    ).rotate(rz=42)
