"""The scholar: a tawny owl in spectacles and a mortarboard, who reads by the light of a lantern."""

from ..toolkit.animation import BonePose, Clip, Pose, smoothstep, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval, star
from ..toolkit.primitives import bevelled_box, cone, inflate, lathe, sphere, tube

_HOOK = (1.2, 2.42, 0.36)
_SPINE = (-0.52, 0.86, 0.74)
_HEAD_CENTRE = (0, 1.56, 0.08)


def _eye() -> Mesh:
    """Builds the left eye on its pale disc, behind one lens of the spectacles."""
    disc = inflate(oval(0, 0, 0.31, 0.33, 12), 0.08).paint("cream", 0.8, 1.1).emissive()
    ball = DecalProjector(disc, (0, 0, 0), gap=0.005)
    ball.draw(oval(-0.01, 0, 0.19, 0.19, 10), "snow", emissive=True)
    ball.draw(oval(-0.03, 0, 0.125, 0.135, 10), "ink", 0.3, emissive=True)
    ball.draw(oval(-0.07, 0.055, 0.042, 0.044, 6), "snow", emissive=True)
    rim = lathe(12, (0.235, 0.03), (0.215, 0.1), (0.185, 0.04)).rotate(rx=90).translate(x=-0.01)
    eye = disc + ball.mesh + rim.paint("navy", 0.3, 0.8)
    return eye.rotate(ry=17).translate(0.255, 0, 0.43)


def _mortarboard() -> Mesh:
    cap = lathe(8, (0.33, 0), (0.3, 0.19)).paint("navy", 0.1, 0.5)
    board = lathe(4, (0, 0.16), (0.56, 0.17), (0.56, 0.22), (0, 0.23)).paint("blue", 0.1, 0.5)
    badge = inflate(star(0.16, 0.07), 0.03).rotate(rx=-90).translate(y=0.24).paint("butter")
    cord = tube(3, (0, 0.24, 0, 0.022), (-0.55, 0.24, 0, 0.022), (-0.59, 0.06, 0, 0.022))
    tassel = lathe(5, (0, -0.2), (0.08, -0.2), (0, 0.12)).translate(x=-0.59)
    trim = badge.emissive() + (cord + tassel).paint("gold", 0.6)
    return (cap + board.with_shading("flat") + trim).translate(y=0.37).rotate(rx=8, rz=7)


def head() -> Mesh:
    """Builds the head at the origin, facing +Z."""
    skull = sphere(0.5, 12, 7).stretch(1.22, 0.95, 1).paint("hair", 0.5, 1.2)
    brow = tube(4, (0.1, 0.33, 0.42, 0), (0.34, 0.36, 0.36, 0.08), (0.6, 0.18, 0.3, 0))
    ear = cone(0.17, 0.4).rotate(rz=-42).translate(0.42, 0.25).paint("hair", 1, 0.4)
    beak = tube(5, (0, -0.1, 0.46, 0.1), (0, -0.16, 0.62, 0.07), (0, -0.32, 0.62, 0))
    bridge = tube(4, (-0.08, 0.07, 0.57, 0.028), (0, 0.11, 0.6, 0.028), (0.08, 0.07, 0.57, 0.028))
    sides = _eye() + brow.paint("snow") + ear
    return (
        skull
        + sides.symmetrize()
        + beak.paint("tiger", 0.4)
        + bridge.paint("navy")
        + _mortarboard()
    )


def _body() -> Mesh:
    belly = lathe(10, (0.3, 0.1), (0.55, 0.4), (0.56, 0.8), (0.36, 1.25)).paint("cream", 0.5)
    flecks = DecalProjector(belly, (0, 0, 0))
    for x, y in ((0, 0.92), (0.13, 0.72), (-0.13, 0.72), (0, 0.52), (0.25, 0.52), (-0.25, 0.52)):
        flecks.draw([(x - 0.07, y), (x, y - 0.11), (x + 0.07, y)], "hair", 0.8)
    gown = lathe(16, (0.74, 0.08), (0.72, 0.2), (0.64, 0.8), (0.42, 1.26)).paint("berry", 0, 0.7)
    gown = gown.paint_faces("butter", lambda c, _: c.y < 0.2 or (c.z > 0 and abs(c.x) < c.z * 1.1))
    gown = gown.delete_faces(lambda c, _: abs(c.x) < c.z * 0.5)
    ruff = lathe(14, (0.62, 1.06), (0.4, 1.3), notch=0.22).paint("chalk", 0.7)
    tail = inflate([(-0.14, 0), (-0.3, 0.5), (0, 0.62), (0.3, 0.5), (0.14, 0)], 0.06)
    tail = tail.paint("hair", 0.4, 1.1).rotate(rx=-80).translate(0, 0.2, -0.55)
    return belly + flecks.mesh + gown.two_sided() + ruff + tail


def _wing(x: float, y: float, z: float) -> Mesh:
    """Builds the left wing, with a sleeve and three feathers that reach the given point."""
    wrist = (x * 0.88, y - 0.06, z - 0.2)
    sleeve = tube(6, (0.42, 1.04, 0, 0.17), (0.7, 0.86, 0.14, 0.21), (*wrist, 0.17), (x, y, z, 0))
    feathers = join(
        tube(4, (*wrist, 0.14), (x, y + rise, z, 0.08), (x - 0.04, y + rise * 1.5, z + 0.16, 0))
        for rise in (-0.1, 0, 0.1)
    )
    return sleeve.paint("berry", 0.2, 0.7) + feathers.paint("hair", 0.7, 1.2)


def _book() -> Mesh:
    """Builds an open book, whose pages face the overhead camera."""
    cover = bevelled_box((0.19, 0.02, 0.26)).translate(x=0.19).paint("blue", 0.2, 0.5)
    paper = bevelled_box((0.16, 0.035, 0.225)).translate(0.165, 0.04).paint("snow")
    writing = DecalProjector(paper, (0.17, 0, 0), pitch=90)
    for y in (-0.12, -0.04, 0.04, 0.12):
        writing.line([(-0.1, y), (0.1, y)], 0.045, "slate", 0.5)
    half = (cover + paper.emissive() + writing.mesh).rotate(rz=12)
    return half.symmetrize().rotate(rx=24, ry=-12).translate(*_SPINE)


def _crook() -> Mesh:
    x, y, z = _HOOK
    path = [(0.86, 0), (0.86, 2.3), (0.93, 2.52), (1.1, 2.56), (x, y)]
    return tube(4, *((u, v, z, 0.05) for u, v in path)).paint("wood", 0.2)


def _lantern() -> Mesh:
    light = lathe(6, (0.13, -0.68), (0.26, -0.55), (0.27, -0.36), (0.13, -0.2))
    rib = tube(
        3,
        *((0, y, z, 0.018) for z, y in ((0.14, -0.68), (0.26, -0.55), (0.27, -0.36), (0.14, -0.2))),
    )
    cap = lathe(6, (0.17, -0.22), (0.04, -0.1), (0, 0.04))
    base = lathe(6, (0, -0.78), (0.16, -0.67))
    frame = (cap + base + rib.radial_array(6)).with_shading("flat").paint("gold", 0, 0.5)
    return (light.paint("butter", 0.2, 1).emissive() + frame).translate(*_HOOK)


def _idle(t: float) -> Pose:
    reading = smoothstep(t, 0.1, 0.2) - smoothstep(t, 0.42, 0.52)
    curious = smoothstep(t, 0.6, 0.68) - smoothstep(t, 0.86, 0.96)
    return {
        "body": BonePose(stretch_y=0.02 * wave(t, 2)),
        "head": BonePose(ry=-24 * reading, rx=12 * reading, rz=15 * curious),
        "book": BonePose(y=0.06 * reading, rz=2 * wave(t, 2)),
        "lantern": BonePose(rz=9 * wave(t, 2, 0.2), grow=0.03 * wave(t, 3)),
    }


def build() -> Model:
    toes = join(cone(0.07, 0.3).rotate(rx=95, ry=yaw) for yaw in (-25, 10, 45))
    mesh = (
        (_body() + _wing(0.88, 1.05, 0.36)).bind("body")
        + toes.translate(0.18, 0.07, 0.34).paint("tiger", 0.5).symmetrize()
        + (_wing(0.72, 0.74, 0.6).mirror() + _book()).bind("book")
        # The head is tilted back so that the overhead camera sees the face.
        + head().rotate(rx=-26).translate(*_HEAD_CENTRE).bind("head")
        + _crook()
        + _lantern().bind("lantern")
    )
    bones = skeleton(
        body=("root", (0, 0.1, 0)),
        head=("body", (0, 1.3, 0.05)),
        book=("body", (-0.42, 1.04, 0)),
        lantern=("root", _HOOK),
    )
    return Model(mesh, bones, {"idle": Clip(4, _idle)})
