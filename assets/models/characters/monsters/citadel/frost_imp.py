"""The Frost Imp: a hopping, violet-black ball with icicle horns and a barbed tail."""

from math import pi, sin

from ....toolkit.animation import STRIKE_TIME, BonePose, Clip, Pose, blend, keyframes, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import leaf, sphere, tube
from .parts import death_clip, hit_clip

_CENTRE = (0, 0.35, 0)


def _body() -> Mesh:
    ball = sphere(0.31, 10, 5).stretch(y=0.92).translate(*_CENTRE).paint("grape", -0.1, 0.16)
    eye = DecalProjector(ball, _CENTRE, pitch=32)
    eye.draw(
        [(0.03, 0.03), (0.2, 0.14), (0.21, 0.03), (0.15, -0.03), (0.07, -0.03)], "snow", 1, True
    )
    eye.draw(oval(0.11, 0.025, 0.032, 0.05, 4), "ink", 0)
    grin = DecalProjector(ball, _CENTRE, pitch=32)
    grin.draw(
        [(0, -0.1), (-0.19, -0.07), (-0.09, -0.2), (0.09, -0.2), (0.19, -0.07)], "magenta", 0.2
    )
    for x in (-0.08, 0.08):
        grin.draw([(x - 0.04, -0.09), (x + 0.04, -0.09), (x, -0.175)], "snow", emissive=True)
    # The body shows against the snow by day, and the ice shows against the body by night.
    horn = tube(4, (0.14, 0.52, 0, 0.08), (0.29, 0.64, -0.02, 0.095), (0.33, 0.95, -0.04, 0))
    horns = horn.paint("spirit", 0, 1).symmetrize()
    foot = tube(3, (0.13, 0.18, 0, 0.07), (0.17, 0.05, 0.03, 0.08), (0.22, 0.01, 0.27, 0))
    feet = foot.paint("ink", 0.2, 0.6).symmetrize()
    return (ball + eye.mesh.symmetrize() + grin.mesh + horns.with_shading("flat") + feet).bind(
        "body"
    )


def _limbs() -> Mesh:
    arm = tube(3, (0.26, 0.33, 0.04, 0.05), (0.39, 0.29, 0.1, 0.07), (0.45, 0.32, 0.22, 0))
    tail = tube(3, (0, 0.22, -0.24, 0.06), (0, 0.2, -0.46, 0.04), (0, 0.36, -0.58, 0.03))
    barb = leaf(0.26, 0.22, widest=0.25).rotate(rx=-25, ry=180).translate(0, 0.35, -0.55)
    tail = tail.paint("ink", 0.5, 1) + barb.paint("spirit", 0, 0.6)
    return arm.paint("ink", 0.5, 1).bind("arm_l").symmetrize() + tail.bind("tail")


def _idle(t: float) -> Pose:
    return {
        "root": BonePose(stretch_y=0.06 * wave(t, 2)),
        "body": BonePose(rz=6 * wave(t)),
        "arm": BonePose(rz=18 * wave(t, 2, 0.2)),
        "tail": BonePose(ry=28 * wave(t, lag=0.2)),
    }


def _hop(t: float) -> Pose:
    height = sin(pi * t)
    return {
        "root": BonePose(y=0.34 * height, stretch_y=-0.22 + 0.38 * height),
        "body": BonePose(rx=-12 * wave(t)),
        "arm": BonePose(rz=65 * height - 15),
        "tail": BonePose(rx=-30 * wave(t)),
    }


_COILED = {
    "root": BonePose(z=-0.25, stretch_y=-0.38, grow=0.12),
    "body": BonePose(rx=-20),
    "arm": BonePose(rz=55, grow=0.5),
    "tail": BonePose(rx=55, grow=0.3),
}
_LANDED = {
    "root": BonePose(z=0.65, stretch_y=-0.3, grow=0.15),
    "arm": BonePose(ry=-45, grow=0.6),
}
_POUNCE = keyframes(
    (0, {}),
    (0.26, _COILED),
    (0.45, blend((1.1, _COILED))),
    (0.53, {"root": BonePose(y=0.6, z=0.25)}),
    (STRIKE_TIME, _LANDED),
    (0.72, _LANDED),
    (1, {}),
)


def _attack(t: float) -> Pose:
    # The somersault turns at a steady rate, so that no two keyframes are half a turn apart.
    turn = min(1.0, max(0.0, (t - 0.45) / (STRIKE_TIME - 0.45)))
    return blend((1, _POUNCE(t)), (turn % 1, {"body": BonePose(rx=360)}))


_FLINCH = {"root": BonePose(stretch_y=-0.3), "body": BonePose(rx=-22), "arm": BonePose(rz=50)}
_JOLT = {"root": BonePose(y=0.2, grow=0.25), "arm": BonePose(rz=60)}
_PUDDLE = {"root": BonePose(stretch_y=-0.7, grow=-0.25), "body": BonePose(rx=-40, ry=40)}

CLIPS = {
    "idle": Clip(1.2, _idle),
    "move": Clip(0.45, _hop),
    "attack": Clip(1.0, _attack),
    "hit": hit_clip(_FLINCH),
    "death": death_clip(_JOLT, _PUDDLE, 0.5),
}


def build() -> Model:
    bones = skeleton(
        body=("root", _CENTRE),
        arm_l=("body", (0.26, 0.33, 0.04)),
        tail=("body", (0, 0.22, -0.24)),
    )
    return Model(_body() + _limbs(), bones, CLIPS)
