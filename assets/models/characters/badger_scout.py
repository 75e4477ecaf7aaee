"""The scout: an old badger with a basket on his back, who waves and leans on a pennant's staff."""

from itertools import pairwise
from math import atan2, degrees

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import cone, inflate, lathe, sphere, tube

_STAFF_X, _STAFF_Z = 0.92, 0.42
_PENNANT_Y = 2.52


def head() -> Mesh:
    """Builds the head at the origin, facing +Z."""
    rows = [(0, -0.42), (0.3, -0.33), (0.46, -0.08), (0.44, 0.16), (0.3, 0.38), (0.17, 0.55)]
    skull = lathe(16, *rows, (0.11, 0.68), (0, 0.71)).rotate(rx=90).paint("chalk", 0.6, 1.2)
    # The skull is turned about the snout, so that each stripe is two whole rows of faces.
    skull = skull.paint_faces("ink", lambda c, _: 22 < degrees(atan2(abs(c.x), c.y)) < 68)
    skull = skull.warp(lambda p: (p.x * 1.16, p.y * 0.95 - 0.3 * max(p.z - 0.1, 0), p.z))
    eye = DecalProjector(skull, (0, 0, 0), gap=0.006)
    eye.draw(oval(0.235, 0.12, 0.092, 0.1, 10), "snow", emissive=True)
    eye.draw(oval(0.226, 0.118, 0.074, 0.085, 10), "ink", 0, emissive=True)
    eye.draw(oval(0.205, 0.148, 0.024, 0.026, 5), "snow", emissive=True)
    brow = tube(4, (0.13, 0.25, 0.32, 0), (0.28, 0.31, 0.28, 0.075), (0.5, 0.2, 0.25, 0))
    cheek = DecalProjector(skull, (0, 0, 0), gap=0.008)
    cheek.line([(0, -0.29), (0.09, -0.3), (0.18, -0.265), (0.25, -0.18)], 0.04, "ink", 0.3)
    cheek.draw(oval(0.35, -0.1, 0.07, 0.045, 6), "blush")
    ruff = inflate([(0.42, 0.02), (0.3, -0.34), (0.66, -0.22)], 0.17).translate(z=0.04)
    ear = lathe(8, (0, -0.08), (0.15, -0.03), (0.15, 0.04), (0.09, 0.05), (0, 0.03)).paint("snow")
    ear = ear.paint_faces("iron", lambda c, _: c.xz.length < 0.09).rotate(rx=80, ry=15)
    sides = (
        eye.mesh
        + brow.paint("snow")
        + cheek.mesh
        + ruff.paint("chalk", 0.7)
        + ear.translate(0.4, 0.35, -0.1)
    )
    nose = sphere(0.095, 7, 4).stretch(x=1.3).translate(0, -0.13, 0.7).paint("ink", 0.3)
    beard = tube(5, (0, -0.3, 0.16, 0.24), (0, -0.48, 0.3, 0.17), (0, -0.6, 0.5, 0))
    return skull + sides.symmetrize() + nose + beard.paint("snow")


def _coat() -> Mesh:
    coat = lathe(10, (0.56, 0.2), (0.6, 0.55), (0.52, 0.95), (0.3, 1.3)).paint("tiger", 0.5, 1.1)
    coat = coat.paint_faces("stone", lambda _, n: n.z > 0.7 and abs(n.x) < 0.4)
    hem = lathe(10, (0.54, 0.13), (0.63, 0.2), (0.57, 0.3)).paint("cream", 0.6)
    belt = lathe(10, (0.62, 0.54), (0.595, 0.68)).paint("bark", 0.1, 0.5)
    buckle = inflate(oval(0, 0.61, 0.11, 0.1, 6), 0.05).translate(z=0.61).paint("butter")
    collar = lathe(10, (0.36, 1.08), (0.49, 1.19), (0.3, 1.34)).paint("teal", 0.1, 0.7)
    knot = inflate([(-0.24, 0), (0, -0.34), (0.24, 0)], 0.06).rotate(rx=-24)
    horn = tube(5, (-0.25, 0.5, 0.62, 0), (-0.4, 0.38, 0.56, 0.06), (-0.6, 0.46, 0.4, 0.11))
    return (
        coat
        + hem
        + belt
        + buckle
        + collar
        + knot.translate(0, 1.13, 0.46).paint("teal", 0.2, 0.7)
        + horn.two_sided().paint("ivory", 0.5)
    )


def _pack() -> Mesh:
    rings = [(0.34 + 0.035 * i, 0.62 + 0.24 * i) for i in range(6)]
    weave = join(
        lathe(8, low, high).paint("nut", 0.2 + 0.4 * (i % 2), 0.5 + 0.4 * (i % 2))
        for i, (low, high) in enumerate(pairwise(rings))
    )
    rim = lathe(8, (0.52, 1.78), (0.58, 1.88), (0.48, 1.9), (0, 1.8)).paint("leather", 0.8, 0.2)
    fletching = [(0, 0.38), (0.1, 0.5), (0.1, 0.8), (0, 0.7), (-0.1, 0.8), (-0.1, 0.5)]
    arrow = lathe(4, (0.03, 0), (0.03, 0.55)).paint("wood")
    arrow += inflate(fletching, 0.035).paint("teal", 0.3)
    arrows = join(arrow.rotate(rz=a, rx=b) for a, b in ((6, -10), (24, 4), (42, -8)))
    chart = lathe(6, (0.11, 0), (0.11, 0.26), (0.11, 0.36), (0.12, 0.6), (0, 0.56)).paint("cream")
    chart = chart.paint_faces("berry", lambda c, _: 0.26 < c.y < 0.36).rotate(rz=-12)
    gear = arrows.translate(-0.14, 1.75) + chart.translate(0.2, 1.78)
    pan = lathe(8, (0, -0.05), (0.2, -0.04), (0.23, 0.04), (0, 0.02)).rotate(rx=-90)
    pan += cone(0.045, 0.5).translate(y=0.1)
    basket = (weave + rim).stretch(z=0.75).with_shading("flat") + gear
    return (basket + pan.paint("steel", 0.1, 0.7).translate(0, 1.2, -0.42)).translate(z=-0.68)


def _staff() -> Mesh:
    path = [(0, 0, 0, 0.04), (0.03, 1.1, 0, 0.055), (-0.02, 2, 0, 0.05), (0, 2.82, 0, 0.045)]
    knob = sphere(0.1, 6, 3).translate(y=2.86).paint("butter")
    return (tube(5, *path).paint("bark", 0.5) + knob).translate(_STAFF_X, 0, _STAFF_Z)


def _pennant() -> Mesh:
    """Builds a swallow-tailed flag with a paw print. It leans back, to face the overhead camera."""
    edges = [(0, 0.27), (0.5, 0.25), (1, 0.26)]
    rows = [[(x, h, 0), (min(x, 0.72), 0, 0), (x, -h, 0)] for x, h in edges]
    quads = [(a, a + 1, a + 4, a + 3) for a in (0, 1, 3, 4)]
    cloth = Mesh.from_polygons([p for row in rows for p in row], quads).paint("teal", 0.3, 0.6)
    paw = DecalProjector(cloth, (0.27, 0, 0), gap=0.02)
    paw.draw(oval(0, -0.06, 0.11, 0.09, 6), "snow", emissive=True)
    for x, y in ((-0.13, 0.07), (0, 0.13), (0.13, 0.07)):
        paw.draw(oval(x, y, 0.05, 0.055, 5), "snow", emissive=True)
    flag = (cloth.two_sided().emissive() + paw.mesh).warp(lambda p: (p.x, p.y, p.z - p.y * 0.3))
    flag = flag.bind_blended(0, (0.5, "pennant"), (1, "fly"))
    return flag.scale(0.85).translate(_STAFF_X, _PENNANT_Y, _STAFF_Z)


def _arm(*path: tuple[float, float, float, float]) -> Mesh:
    paw = sphere(0.16, 6, 4).translate(*path[-1][:3]).paint("iron", 0.5)
    return tube(6, *path).paint("tiger", 0.6, 1) + paw


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(rz=1.5 * wave(t), stretch_y=0.018 * wave(t, 2)),
        "head": BonePose(ry=16 * wave(t), rx=3 * wave(t, 2, 0.1)),
        "pack": BonePose(rx=2 * wave(t, 2, 0.2)),
        "arm_r": BonePose(rz=12 * wave(t, 3)),
        "pennant": BonePose(ry=13 * wave(t, 3)),
        "fly": BonePose(ry=26 * wave(t, 3, 0.25)),
    }


def build() -> Model:
    boot = lathe(6, (0.2, 0), (0.16, 0.15), (0, 0.22)).stretch(z=1.5).translate(0.27, 0, 0.44)
    holding = _arm((0.34, 1.05, 0.05, 0.19), (0.68, 0.92, 0.16, 0.17), (0.88, 1.06, 0.4, 0.13))
    waving = _arm((-0.34, 1.02, 0.05, 0.19), (-0.72, 0.98, 0.2, 0.17), (-0.9, 1.3, 0.36, 0.13))
    mesh = (
        (_coat() + holding).bind("body")
        + boot.paint("bark", 0.1, 0.7).symmetrize()
        + waving.bind("arm_r")
        # The head is tilted back so that the overhead camera sees the face.
        + head().rotate(rx=-24).translate(0, 1.58, 0.14).bind("head")
        + _pack().bind("pack")
        + _staff().bind("staff")
        + _pennant()
    )
    bones = skeleton(
        body=("root", (0, 0.16, 0)),
        head=("body", (0, 1.25, 0.1)),
        pack=("body", (0, 1, -0.35)),
        arm_r=("body", (-0.34, 1.02, 0.05)),
        staff=("root", (_STAFF_X, 0, _STAFF_Z)),
        pennant=("staff", (_STAFF_X, _PENNANT_Y, _STAFF_Z)),
        fly=("pennant", (_STAFF_X + 0.42, _PENNANT_Y, _STAFF_Z)),
    )
    return Model(mesh, bones, {"idle": Clip(3.2, _idle)})
