"""The Skeleton: a big skull under a kettle helmet, with purple rags and a rusty sword."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, blend, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import circle, inflate, lathe, loft, tube
from .parts import death_clip, hit_clip, spike, stride


def _head() -> Mesh:
    skull = lathe(8, (0, -0.3), (0.17, -0.29), (0.2, -0.15), (0.3, -0.06), (0.28, 0.18))
    skull = skull.paint("ivory", 0.4, 0.85)
    eye = DecalProjector(skull, (0, 0, 0))
    eye.draw([(0.035, 0.06), (0.21, 0.13), (0.23, 0), (0.16, -0.07), (0.05, -0.04)], "ink", 0)
    eye.draw(oval(0.125, 0.02, 0.04, 0.045, 4), "magenta", 1, emissive=True)
    mouth = DecalProjector(skull, (0, 0, 0))
    mouth.draw([(0, -0.04), (-0.04, -0.11), (0.04, -0.11)], "ink", 0)
    for x in (-0.08, 0, 0.08):
        mouth.draw([(x - 0.022, -0.17), (x + 0.022, -0.17), (x, -0.28)], "ink", 0)
    helmet = lathe(8, (0, 0.04), (0.39, -0.02), (0.24, 0.07), (0.18, 0.19), (0, 0.3))
    helmet = helmet.paint("slate", 0.5, 1).with_shading("flat")
    helmet = helmet.paint_faces("steel", lambda c, _: c.y > 0.1)
    # The head looks up and the helmet is pushed back, or the brim would hide the face from above.
    helmet = helmet.rotate(rx=-10, rz=7).translate(0, 0.17, -0.03)
    head = skull + eye.mesh.symmetrize() + mouth.mesh + helmet
    return head.rotate(rx=-24).translate(0, 1.0, 0.08).bind("head")


def _rags() -> Mesh:
    rings = [circle(0.43, 0.22, 10, 0.25, 0.17), circle(0.25, 0.7, 10), circle(0, 0.84, 10)]
    return loft(rings).stretch(z=0.85).translate(z=-0.04).paint("grape", 0.55, 0.35).bind("body")


def _limbs() -> Mesh:
    arm = tube(3, (0.2, 0.7, 0, 0.055), (0.4, 0.55, 0.03, 0.05), (0.43, 0.52, 0.2, 0.1))
    arm += spike((0.43, 0.52, 0.2), (0.44, 0.5, 0.3), 0.1)
    leg = tube(3, (0.14, 0.42, 0, 0.06), (0.16, 0.03, 0, 0.055))
    leg += spike((0.16, 0.08, -0.05), (0.2, 0.02, 0.3), 0.1)
    return (arm.bind("arm_l") + leg.bind("leg_l")).paint("ivory", 0.2, 0.6).symmetrize()


def _sword() -> Mesh:
    edge = [(-0.07, 0.1), (0.07, 0.1), (0.12, 0.6), (0, 0.82), (-0.12, 0.62), (-0.05, 0.5)]
    blade = inflate([*edge, (-0.1, 0.42)], 0.06).paint("hair", 0.1, 0.7)
    blade = blade.paint_faces("slate", lambda c, _: c.x > 0.01 and c.y > 0.4)
    guard = inflate(oval(0, 0.1, 0.2, 0.055, 4), 0.06).paint("iron", 0.4)
    sword = (blade + guard).with_shading("flat").rotate(rx=-5, rz=24)
    return sword.translate(-0.43, 0.52, 0.22).bind("arm_r")


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.03 * wave(t), rz=2 * wave(t, lag=0.25)),
        "head": BonePose(rz=7 * wave(t, lag=0.4), ry=8 * wave(t)),
        "arm": BonePose(rx=7 * wave(t, lag=0.15)),
    }


def _move(t: float) -> Pose:
    rattle = {
        "body": BonePose(rx=6, ry=10 * wave(t)),
        "head": BonePose(rz=11 * wave(t), y=0.025 * wave(t, 2)),
        "arm_l": BonePose(rx=40 * wave(t)),
        "arm_r": BonePose(rx=-22 * wave(t)),
    }
    return blend((1, stride(t, 42, 0.06, 6)), (1, rattle))


_WIND_UP = {
    "body": BonePose(rx=-18, ry=-45, z=-0.1, stretch_y=0.1),
    "head": BonePose(ry=35, rx=10),
    "arm_r": BonePose(rx=-40, rz=-40, x=-0.08, y=0.15, grow=0.4),
    "arm_l": BonePose(rx=-40),
    "leg_l": BonePose(rx=-40),
}
_SLASH = {
    "body": BonePose(rx=20, ry=55, z=0.28, stretch_y=-0.08),
    "head": BonePose(ry=-35, rx=-15),
    "arm_r": BonePose(rx=55, ry=10, z=0.3, y=0.25, grow=0.4),
    "arm_l": BonePose(rx=50),
    "leg_r": BonePose(z=0.32),
    "leg_l": BonePose(rx=35, z=0.15),
}
_FLINCH = {"body": BonePose(rx=-18), "head": BonePose(y=0.14, rz=18), "arm": BonePose(rz=35)}
_JOLT = {"head": BonePose(y=0.5, ry=60), "arm": BonePose(rz=60, x=0.12)}
_HEAP = {
    "body": BonePose(y=-0.18),
    "head": BonePose(x=0.3, y=-0.3, z=0.45, rx=-30, rz=-50),
    "arm": BonePose(x=0.2, y=-0.25, rx=30, ry=50),
    "leg": BonePose(y=-0.26, x=0.1, rx=-85, ry=40),
}

CLIPS = {
    "idle": Clip(1.4, _idle),
    "move": Clip(0.6, _move),
    "attack": Clip(0.9, attack_motion(_WIND_UP, _SLASH)),
    "hit": hit_clip(_FLINCH),
    "death": death_clip(_JOLT, _HEAP),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.4, 0)),
        head=("body", (0, 0.78, 0.05)),
        arm_l=("body", (0.2, 0.7, 0)),
        leg_l=("root", (0.14, 0.4, 0)),
    )
    return Model(_head() + _rags() + _limbs() + _sword(), bones, CLIPS)
