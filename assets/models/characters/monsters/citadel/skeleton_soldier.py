"""The Skeleton: a big skull in the garrison's horned rose helmet and cloak, with a short sword."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, blend, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import circle, inflate, lathe, loft, tube
from ..face import scowl
from .parts import death_clip, hit_clip, spike, stride


def _head() -> Mesh:
    rows = [(0, -0.38), (0.19, -0.36), (0.22, -0.18), (0.34, -0.08), (0.33, 0.22)]
    skull = lathe(8, *rows).paint("bone", 1, 1)
    # The helmet hides the back of the skull.
    skull = skull.delete_faces(lambda c, _: c.z < -0.1 and c.y > -0.1)
    mouth = DecalProjector(skull, (0, 0, 0))
    mouth.draw([(0, -0.07), (-0.05, -0.16), (0.05, -0.16)], "ink", 0)
    for x in (-0.06, 0.06):
        mouth.draw([(x - 0.025, -0.35), (x + 0.025, -0.35), (x, -0.2)], "ink", 0)
    face = scowl(skull, (0, 0.01, 0), 0.125, 0, 26, hollow="rose") + mouth.mesh
    helmet = lathe(10, (0.44, -0.04), (0.37, 0.08), (0.29, 0.27), (0, 0.38))
    horn = tube(4, (0.24, 0.1, 0, 0.12), (0.46, 0.24, 0.04, 0.09), (0.48, 0.52, 0.12, 0))
    helmet = helmet.paint("rose", 0.25, 0.75) + horn.paint("bone", 0.7).symmetrize()
    head = skull + face + helmet.rotate(rx=-32).translate(0, 0.07, -0.03)
    # The head looks up, or the camera would not see the face.
    return head.rotate(rx=-26).translate(0, 1.0, 0.08).bind("head")


def _cloak() -> Mesh:
    cloak = loft([circle(0.4, 0.14, 8, 0.15, 0.08), circle(0.18, 0.8, 8)])
    return cloak.paint("rose", 0.1, 0.45).translate(z=-0.04).bind("body")


def _limbs() -> Mesh:
    arm = tube(3, (0.18, 0.64, 0, 0.07), (0.38, 0.5, 0.14, 0.11), (0.4, 0.48, 0.26, 0))
    foot = spike((0.16, 0.14, -0.02), (0.2, 0.02, 0.34), 0.13)
    limbs = arm.paint("rose", 0.3, 0.5).bind("arm_l") + foot.paint("bone", 0.5).bind("leg_l")
    return limbs.symmetrize()


def _sword() -> Mesh:
    blade = inflate([(-0.07, 0), (0.07, 0), (0.11, 0.42), (0, 0.6), (-0.11, 0.42)], 0.06)
    blade = blade.paint("steel", 0.6, 1).with_shading("flat").rotate(rx=12, rz=10)
    return blade.translate(-0.4, 0.5, 0.18).bind("arm_r")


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
        arm_l=("body", (0.18, 0.64, 0)),
        leg_l=("root", (0.14, 0.4, 0)),
    )
    return Model(_head() + _cloak() + _limbs() + _sword(), bones, CLIPS)
