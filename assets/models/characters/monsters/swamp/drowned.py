"""The Drowned: a sailor in an indigo coat, with a square, bone-pale head and groping hands."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import circle, lathe, loft, tube
from ..face import scowl, snarl
from .parts import death_clip, hit_clip, spike


def _coat() -> Mesh:
    rings = [circle(0.38, 0.16, 8, 0.15, 0.1), circle(0.24, 0.92, 8)]
    return loft(rings).paint("dusk", 0.3, 0.65).translate(z=-0.06).bind("body")


def _head() -> Mesh:
    rows = [(0, -0.36), (0.31, -0.31), (0.39, 0), (0.35, 0.27), (0, 0.36)]
    skull = lathe(8, *rows).rotate(ry=22.5).stretch(1.08, 1, 0.92).paint("bone", 0.45, 0.85)
    skull = skull.paint_faces("dusk", lambda c, _: c.y > 0.28)
    face = scowl(skull, (0, 0, 0), 0.145, pitch=14) + snarl(skull, (0, -0.19, 0), 0.17, pitch=0)
    knot = spike(0.14, 0.34, (0.26, 0.22, -0.08), (1, 0.5, -0.2)).paint("dusk", 0.6, 0.9)
    # The face is tipped up, so that the camera sees it.
    return (skull + face + knot).rotate(rx=-26).translate(0, 1.08, 0.02).bind("head")


def _limbs() -> Mesh:
    arm = tube(4, (0.22, 0.68, -0.04, 0.1), (0.38, 0.6, 0.28, 0.15), (0.37, 0.54, 0.48, 0))
    leg = tube(3, (0.15, 0.36, -0.06, 0.12), (0.17, 0.06, -0.02, 0.13), (0.18, 0.02, 0.24, 0))
    limbs = arm.paint("bone", 0.5, 0.7).bind("arm_l") + leg.paint("dusk", 0.2, 0.3).bind("leg_l")
    return limbs.symmetrize()


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(rx=3 * wave(t), rz=3 * wave(t, lag=0.25)),
        "head": BonePose(rz=10 * wave(t, lag=0.4)),
        "arm": BonePose(rx=-6 * wave(t, lag=0.15)),
    }


def _shamble(t: float) -> Pose:
    step = wave(t)
    return {
        "body": BonePose(y=0.03 * wave(t, 2, 0.25), rx=5, rz=9 * step, ry=9 * step),
        "head": BonePose(rz=-14 * wave(t, lag=0.15)),
        "arm_l": BonePose(rx=-12 + 16 * wave(t, lag=0.1)),
        "arm_r": BonePose(rx=-6 - 16 * wave(t, lag=0.1)),
        "leg_l": BonePose(rx=-32 * step, y=0.07 * max(0, wave(t, lag=-0.25))),
        "leg_r": BonePose(rx=22 * step),
    }


_RAISE = {
    "body": BonePose(rx=-28, stretch_y=0.1),
    "head": BonePose(rx=12),
    "arm": BonePose(rx=-105, ry=25, grow=0.2),
}
_SWIPE = {
    "body": BonePose(rx=32, z=0.2),
    "head": BonePose(rx=-22),
    "arm": BonePose(rx=-58, ry=-32, grow=0.3),
    "leg_l": BonePose(rx=-25, z=0.2),
    "leg_r": BonePose(rx=22, z=0.2),
}
_FLINCH = {"body": BonePose(rx=-20), "head": BonePose(rx=-18), "arm": BonePose(rz=28)}
# It falls on its face in one piece, so that the clip played backwards shows it getting up.
_PRONE = {
    "body": BonePose(rx=66, y=-0.1, z=-0.2),
    "head": BonePose(rx=-20, rz=30),
    "arm": BonePose(rx=-118, rz=35),
    "leg": BonePose(rx=78, y=-0.14, z=-0.2, rz=14),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.34, -0.06)),
        head=("body", (0, 0.8, 0)),
        arm_l=("body", (0.22, 0.68, -0.04)),
        leg_l=("root", (0.15, 0.34, -0.06)),
    )
    clips = {
        "idle": Clip(1.8, _idle),
        "move": Clip(0.9, _shamble),
        "attack": Clip(1.0, attack_motion(_RAISE, _SWIPE)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLINCH, _PRONE, 0.7),
    }
    return Model(_coat() + _head() + _limbs(), bones, clips)
