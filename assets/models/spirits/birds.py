"""The crow, its feather, the owl and the falcon."""

from dataclasses import replace

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import cone, lathe, leaf, plume, sphere, tube
from .parts import fierce_eyes, flat_polygon


def feather() -> Model:
    # These are the vane's (z, half-width) pairs. The sudden narrowings are gaps between barbs.
    edge = [(-0.34, 0.02), (-0.22, 0.14), (-0.03, 0.19), (-0.02, 0.125), (0.07, 0.19)]
    edge += [(0.22, 0.165), (0.225, 0.105), (0.3, 0.145), (0.44, 0.085), (0.58, 0.004)]
    points = [
        p for z, w in edge for p in ((0, 0.03, z), (max(w - 0.035, w / 2), 0.01, z), (w, 0, z))
    ]
    quads = [
        (i + j, i + j + 3, i + j + 4, i + j + 1)
        for i in range(0, len(points) - 3, 3)
        for j in (0, 1)
    ]
    half = Mesh.from_polygons(points, quads).paint("ghost", 0.1, 0.7, axis=2)
    rim = Mesh(half.vertices, half.faces[1::2]).paint("snow", 0.5, 1, axis=2).emissive()
    vane = (Mesh(half.vertices, half.faces[::2]) + rim).symmetrize()
    path = [(0, 0, -0.53, 0), (0, 0.01, -0.5, 0.022), (0, 0.03, -0.3, 0.022), (0, 0.035, 0.42, 0)]
    whole = vane + vane.rotate(rz=180) + tube(4, *path).paint("snow").emissive()
    return Model(whole.warp(lambda p: (p.x + 0.3 * p.z * p.z - 0.03, p.y, p.z)))


def _wing(span: float, swatch: str, tips: str) -> Mesh:
    """Builds a fan of flight feathers under one broad feather, reaching `span` along +X."""
    fan = [
        (0.42, 0.05, 0.6, 88),
        (0.38, 0.02, 0.58, 112),
        (0.3, 0, 0.54, 134),
        (0.18, 0, 0.48, 154),
    ]
    fan.append((0.05, 0, 0.42, 170))
    flights = join(
        plume(length, 0.22).paint(tips, 0.9, 0.1, axis=2).rotate(ry=yaw).translate(x, -0.012 * i, z)
        for i, (x, z, length, yaw) in enumerate(fan)
    )
    covert = (
        plume(0.8, 0.34, 0.02).paint(swatch, 0.6, axis=2).rotate(ry=86).translate(-0.1, 0.02, -0.01)
    )
    return (
        (flights + covert)
        .bind_blended(0, (0.25, "wing_l"), (0.6, "tip_l"))
        .stretch(span, span, span * 1.3)
    )


def _flap(t: float) -> Pose:
    return {
        "body": BonePose(y=-0.04 * wave(t), rx=3 * wave(t, lag=0.2)),
        "wing": BonePose(rz=6 + 20 * wave(t)),
        "tip": BonePose(rz=16 * wave(t, lag=0.18)),
    }


def _bird(body: Mesh, wing: Mesh, shoulder: float, span: float, seconds: float) -> Model:
    bones = skeleton(
        body=("root", (0, 0, 0)),
        wing_l=("body", (shoulder, 0.04, 0.06)),
        tip_l=("wing_l", (shoulder + span * 0.4, 0.04, 0.06)),
    )
    mesh = body.bind("body") + wing.translate(shoulder, 0.04, 0.06).symmetrize()
    return Model(mesh, bones, {"idle": Clip(seconds, _flap)})


def crow() -> Model:
    """Builds a crow of one colour, whose wings are each one piece, so that it reads when small."""
    body = lathe(6, (0, -0.3), (0.1, -0.14), (0.15, 0.04), (0.09, 0.22)).rotate(rx=90)
    head = sphere(0.16, 8, 4).translate(0, 0.07, 0.28)
    beak = cone(0.1, 0.33, 4).rotate(rx=92).translate(0, 0.08, 0.39).paint("gold", 0.6, 0.9)
    eye = DecalProjector(head, (0, 0.07, 0.28), pitch=42, yaw=52, gap=0.005)
    eye.draw(oval(0, 0, 0.062, 0.062, 7), "snow", 1, True)
    eye.draw(oval(-0.008, 0, 0.034, 0.038, 5), "ink")
    fork = [(0, -0.1), (0.18, -0.52), (0, -0.43), (-0.18, -0.52)]
    edge = [(0.22, 0), (-0.02, 0.1), (0.28, 0.22), (0.52, 0.15), (0.76, -0.1), (0.52, -0.06)]
    edge += [(0.54, -0.2), (0.36, -0.13), (0.32, -0.24), (-0.02, -0.18), (-0.02, 0.1)]
    wing = flat_polygon(edge).rotate(rx=90).paint("blue", 0, 0.6, axis=2).with_shading("sky")
    bird = (body + head + flat_polygon(fork).rotate(rx=90)).paint("navy", 0.3, 1)
    wing = wing.bind_blended(0, (0.2, "wing_l"), (0.6, "tip_l"))
    return _bird(bird + beak + eye.mesh.symmetrize(), wing, 0.08, 0.62, 0.55)


def owl() -> Model:
    body = (
        sphere(0.27, 7, 4)
        .stretch(z=1.35)
        .rotate(rx=-25)
        .translate(0, -0.06, -0.12)
        .paint("ghost", 0.4, 1)
    )
    head = sphere(0.28, 8, 5).stretch(1.2, 0.95, 1).paint("ghost", 0.6)
    eye = DecalProjector(head, (0, 0, 0))
    eye.draw(oval(0.135, 0.01, 0.135, 0.14, 8), "shark", 0.3)
    eye.draw(oval(0.132, 0.01, 0.102, 0.106, 8), "butter", 0.7, True)
    eye.draw(oval(0.122, 0.01, 0.06, 0.066, 7), "ink")
    eye.draw(oval(0.105, 0.035, 0.022, 0.022, 4), "snow", emissive=True)
    tuft = (
        cone(0.1, 0.27, 4)
        .stretch(z=0.6)
        .rotate(rz=-38, rx=15)
        .translate(0.17, 0.16, 0.04)
        .paint("ghost", 0.5, 0)
    )
    beak = cone(0.055, 0.16, 4).rotate(rx=135).translate(0, -0.06, 0.26).paint("shark", 0.1)
    head = (
        (head + (eye.mesh + tuft).symmetrize() + beak)
        .scale(1.1)
        .rotate(rx=-42)
        .translate(0, 0.2, 0.22)
    )
    tail = join(
        leaf(0.42, 0.2, 0, 0.75)
        .paint("ghost", 0.1, 1, axis=2)
        .rotate(ry=180 + a)
        .translate(0, -0.1 - abs(a) / 2000, -0.32)
        for a in (-25, 0, 25)
    )
    return _bird(body + head + tail, _wing(0.84, "snow", "mint"), 0.16, 0.84, 0.8)


def _stoop(t: float) -> Pose:
    return {
        "body": BonePose(rz=9 * wave(t)),
        "wing": BonePose(ry=4 * wave(t, 2), rz=5 * wave(t, lag=0.2)),
        "tip": BonePose(rz=7 * wave(t, 3)),
    }


def falcon() -> Model:
    """Builds a falcon with its wings swept back. It is level, so that the game can aim its dive."""
    body = lathe(6, (0, -0.5), (0.11, -0.28), (0.19, 0.08), (0.12, 0.34)).rotate(rx=90)
    body = body.paint("white", 0.6).paint_faces("shark", lambda _, n: n.y > 0.6)
    head = sphere(0.17, 8, 4).stretch(z=1.1).translate(0, 0.06, 0.38).paint("white", 0.7, 1.2)
    head = head.paint_faces("shark", lambda c, _: c.y > 0.06)
    beak = tube(4, (0, 0.08, 0.5, 0.08), (0, 0.07, 0.6, 0.05), (0, -0.03, 0.66, 0))
    bird = (
        body + head + beak.paint("butter", 0, 0.3) + fierce_eyes(head, (0, 0.06, 0.4), 36, 48, 0.07)
    )
    bird += join(
        leaf(0.48, 0.15, 0, 0.75)
        .paint("ghost", 0, 1, axis=2)
        .rotate(ry=180 + a)
        .translate(0, 0.04 - abs(a) / 1000, -0.28)
        for a in (-14, 0, 14)
    )
    fan = [
        (0.36, 0.2, 0.95, 152),
        (0.27, 0.15, 0.72, 160),
        (0.17, 0.1, 0.55, 167),
        (0.07, 0.05, 0.42, 174),
    ]
    flights = join(
        leaf(length, 0.2, 0, 0.4)
        .paint("ghost", 1.1, 0, axis=2)
        .emissive()
        .rotate(ry=yaw)
        .translate(x, -0.012 * i, z)
        for i, (x, z, length, yaw) in enumerate(fan)
    )
    edge = tube(
        4, (-0.05, 0, 0, 0.13), (0.35, 0, 0.18, 0.1), (0.52, 0, -0.02, 0.07), (0.68, 0, -0.4, 0)
    )
    wing = flights + edge.stretch(y=0.45).translate(y=0.02).paint("shark", 0.2, 0.8)
    wing = wing.bind_blended(0, (0.25, "wing_l"), (0.6, "tip_l"))
    return replace(_bird(bird, wing, 0.12, 0.85, 0.4), clips={"idle": Clip(0.4, _stoop)})
