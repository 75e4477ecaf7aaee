"""The Bog Hag: a stooped witch with a tall, crooked hat and a pot of glowing brew."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, keyframes, layered, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import circle, lathe, loft, sphere, tube
from .parts import death_clip, hit_clip, sheet, spike

_POT = (0, 0.6, 0.62)


def _robe() -> Mesh:
    rings = [circle(0.54, 0.02, 8, 0.2, 0.12), circle(0.36, 0.6, 8), circle(0.38, 0.95, 8)]
    robe = loft([*rings, circle(0, 1.22, 8)]).warp(lambda p: (p.x, p.y, p.z + 0.1 * p.y**2 - 0.14))
    robe = robe.paint("violet", 0.15, 0.6)
    return robe.bind_blended(1, (0.1, "root"), (0.7, "body"))


def _head() -> Mesh:
    skull = sphere(0.24, 6, 4).paint("pink", 0.6, 1)
    face = DecalProjector(skull, (0, 0, 0), pitch=15)
    for side in (-1, 1):
        slit = [(0.03, 0), (0.04, 0.07), (0.19, 0.13), (0.16, -0.01)]
        face.draw([(side * x, y) for x, y in slit], "ink", 0.2)
        face.draw(oval(side * 0.11, 0.045, 0.034, 0.034, 4), "butter", 1, emissive=True)
    face.draw([(-0.14, -0.08), (0, -0.19), (0.14, -0.08)], "ink", 0.2)
    nose = tube(3, (0, 0.05, 0.18, 0.06), (0, 0.05, 0.37, 0.05), (0, -0.08, 0.46, 0))
    hair = join(
        sheet((-0.1, 0.14, 0.2), (0, -0.42, 0.44), (0.1, 0.14, 0.2)).rotate(ry=yaw)
        for yaw in (72, 110, 250, 288)
    )
    head = (
        skull
        + face.mesh
        + nose.paint("pink", 0.3, 0.8)
        + hair.paint("bone", 0.7, 1).with_shading("sky")
    )
    return head.scale(1.3).rotate(rx=-22).translate(0, 1.18, 0.28).bind("head")


def _hat() -> Mesh:
    brim = loft([circle(0.56, 0, 10, 0.08, 0.05), circle(0.24, 0.06, 10)]).stretch(z=0.85)
    under = loft([circle(0, 0.02, 10), circle(0.56, 0, 10, 0.08, 0.05)]).stretch(z=0.85)
    path = [(0, 0.02, 0, 0.27), (0, 0.17, 0, 0.21), (0, 0.46, 0.06, 0.13)]
    crown = tube(5, *path, (0.06, 0.72, 0.14, 0.08), (0.3, 0.9, 0.2, 0)).paint("violet", 0.4, 0.85)
    crown = crown.paint_faces("bone", lambda c, _: c.y < 0.16)
    hat = brim.paint("violet", 0.3, 0.2) + under.paint("violet", 0, 0.1) + crown
    # The hat is pushed far back, or its brim would hide the face and the pot from the camera.
    return hat.rotate(rx=-30, rz=-8).translate(0, 1.44, 0.06).bind("hat")


def _pot() -> Mesh:
    pot = lathe(6, (0, -0.24), (0.3, -0.12), (0.26, 0.12), (0.32, 0.18), (0.24, 0.16))
    brew = lathe(6, (0.25, 0.16), (0, 0.18)).paint("acid", 0.2, 1).emissive()
    held = (pot.paint("slate", 0, 0.7) + brew).translate(*_POT)
    sleeve = tube(3, (0.24, 1.0, 0.04, 0.11), (0.48, 0.78, 0.26, 0.11), (0.38, 0.72, 0.5, 0.08))
    hand = spike(0.09, 0.26, (0.39, 0.72, 0.46), (-0.45, 0.25, 1)).paint("pink", 0.3, 0.6)
    arms = (sleeve.paint("violet", 0.4, 0.6) + hand).symmetrize()
    # The dollop is a bubble at rest, and the attack swells it and flings it out of the pot.
    dollop = sphere(0.11, 5, 3).paint("acid", 0.4, 1).emissive().translate(*_POT).translate(y=0.19)
    return (held + arms).bind("arms") + dollop.bind("brew")


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(rx=2 * wave(t), stretch_y=0.02 * wave(t)),
        "head": BonePose(rz=6 * wave(t, lag=0.25)),
        "arms": BonePose(ry=6 * wave(t)),
        "brew": BonePose(x=0.08 * wave(t), z=0.08 * wave(t, lag=0.25), grow=0.3 * wave(t, 2)),
    }


def _hobble(t: float) -> Pose:
    step = wave(t)
    return {
        "root": BonePose(ry=8 * step, y=0.05 * abs(step)),
        "body": BonePose(rz=8 * step, rx=3 * wave(t, 2)),
        "hat": BonePose(rz=-8 * wave(t, lag=0.15)),
        "arms": BonePose(ry=-12 * wave(t, lag=0.1)),
        "brew": BonePose(y=0.06 * wave(t, 2, 0.2)),
    }


_HEAVE = {
    "body": BonePose(ry=-62, rx=-16, stretch_y=0.12),
    "head": BonePose(ry=45),
    "hat": BonePose(y=0.08),
    "arms": BonePose(rx=-42, ry=-22, grow=0.25),
    "brew": BonePose(grow=1.0),
}
_FLING = {
    "body": BonePose(rx=22, ry=12, z=0.14),
    "head": BonePose(rx=-20),
    "hat": BonePose(rx=-10),
    "arms": BonePose(rx=8, y=0.22, z=0.22, grow=0.15),
}
# The dollop vanishes in flight and grows back in the pot, so that it never flies backwards.
_DOLLOP = keyframes(
    (0, {}),
    (0.53, {}),
    (0.6, {"brew": BonePose(y=0.75, z=0.2, grow=1.3, stretch_y=0.4)}),
    (0.7, {"brew": BonePose(y=1.2, z=0.6, grow=-1)}),
    (0.8, {"brew": BonePose(grow=-1)}),
    (1, {}),
)
_FLINCH = {"body": BonePose(rx=-15, stretch_y=-0.1), "hat": BonePose(y=0.18, rz=12)}
_MELTED = {
    "root": BonePose(stretch_y=-0.4),
    "body": BonePose(y=-0.5, grow=-0.4),
    "head": BonePose(y=-0.2),
    "hat": BonePose(rx=30, y=0.15, grow=0.5),
    "arms": BonePose(grow=-0.5),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.5, -0.1)),
        head=("body", (0, 1.08, 0.16)),
        hat=("head", (0, 1.35, 0.08)),
        arms=("body", (0, 1.0, 0.04)),
        brew=("arms", (0, _POT[1] + 0.19, _POT[2])),
    )
    clips = {
        "idle": Clip(1.8, _idle),
        "move": Clip(0.8, _hobble),
        "attack": Clip(1.2, layered(attack_motion(_HEAVE, _FLING), _DOLLOP)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLINCH, _MELTED, 0.8),
    }
    return Model(_robe() + _head() + _hat() + _pot(), bones, clips)
