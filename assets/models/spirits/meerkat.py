"""The meerkat, who stands sentry on a mound."""

from ..toolkit.animation import BonePose, Clip, Pose, attack_motion, blend, keyframes, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import cone, inflate, lathe, sphere, tube

_LEFT = {"head": BonePose(ry=50), "body": BonePose(ry=12, stretch_y=0.05)}
_RIGHT = {"head": BonePose(ry=-50), "body": BonePose(ry=-12, stretch_y=0.05)}
_SCAN = keyframes(
    (0, {}), (0.2, {}), (0.26, _LEFT), (0.48, _LEFT), (0.56, _RIGHT), (0.82, _RIGHT), (0.88, {})
)
_THROW = attack_motion(
    {"body": BonePose(rx=-14, stretch_y=0.08), "arm": BonePose(rx=-110)},
    {"body": BonePose(rx=22, stretch_y=-0.08), "head": BonePose(rx=-16), "arm": BonePose(rx=-30)},
)


def _idle(t: float) -> Pose:
    return blend((1, _SCAN(t)), (wave(t, 3), {"tail": BonePose(ry=16), "arm": BonePose(rx=6)}))


def _head() -> Mesh:
    skull = sphere(0.22, 8, 4).stretch(1.15, 0.9, 1).paint("ivory", 0.9, 0.55)
    eye = DecalProjector(skull, (0, 0, 0), 14, 30, gap=0.005)
    eye.draw(oval(0, 0, 0.082, 0.068, 6, -25), "indigo", 0.2)
    eye.draw(oval(-0.012, 0.012, 0.028, 0.03, 4), "cyan", 1, True)
    snout = cone(0.11, 0.22, 5).rotate(rx=95).translate(0, -0.05, 0.13).paint("snow")
    nose = sphere(0.04, 4, 2).translate(0, -0.06, 0.34).paint("ink")
    ear = inflate(oval(0.26, 0.03, 0.06, 0.07, 5), 0.04).paint("indigo", 0.5)
    head = skull + snout + nose + (eye.mesh + ear).symmetrize()
    return head.rotate(rx=-28).translate(0, 1.12, 0.05).bind("head")


def build() -> Model:
    mound = lathe(8, (0.45, 0), (0.3, 0.15), (0, 0.17), notch=0.14).with_shading("flat")
    body = (
        lathe(6, (0.14, 0.15), (0.22, 0.33), (0.16, 0.75), (0.1, 1.02))
        .rotate(ry=30)
        .paint("ivory", 0.35, 0.7)
    )
    body = body.paint_faces("snow", lambda _, n: n.z > 0.8)
    stripes = DecalProjector(body, (0, 0, 0), yaw=180)
    for y in (0.42, 0.56, 0.7):
        stripes.draw(oval(0, y, 0.14, 0.04, 4), "cyan", 0.1, True)
    arm = tube(3, (0.12, 0.84, 0.03, 0.06), (0.15, 0.74, 0.22, 0.055), (0.08, 0.58, 0.28, 0))
    arm = arm.paint("ivory", 0.4, 0.6).paint_faces("shark", lambda c, _: c.y < 0.72)
    foot = cone(0.07, 0.24, 3).rotate(rx=90, ry=25).translate(0.11, 0.19, 0.08).paint("shark")
    tail = tube(
        4,
        (0, 0.28, -0.14, 0.07),
        (0.1, 0.2, -0.4, 0.06),
        (0.24, 0.34, -0.55, 0.055),
        (0.3, 0.6, -0.58, 0),
    )
    tail = tail.paint("ivory", 0.4, 0.6).paint_faces("cyan", lambda c, _: c.y > 0.35, True)
    bones = skeleton(
        body=("root", (0, 0.17, 0)),
        head=("body", (0, 1, 0)),
        arm_l=("body", (0.12, 0.84, 0.03)),
        tail=("root", (0, 0.28, -0.14)),
    )
    mesh = mound.paint("soil", 0.3) + (body + stripes.mesh).bind("body") + _head()
    mesh += (arm.bind("arm_l") + foot).symmetrize() + tail.bind("tail")
    return Model(mesh, bones, {"idle": Clip(2.6, _idle), "attack": Clip(0.4, _THROW)})
