"""The octopus, a decoy that waves its arms in a puddle of ink."""

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import join, rotation
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import lathe, sphere, tube

_ARM_YAWS = {f"arm{i}": 22.5 + 45 * i for i in range(8)}


def _idle(t: float) -> Pose:
    arms = {
        arm: BonePose(y=0.06 + 0.07 * wave(t, lag=yaw / 180), ry=16 * wave(t, lag=yaw / 180 + 0.25))
        for arm, yaw in _ARM_YAWS.items()
    }
    return arms | {"head": BonePose(rz=8 * wave(t), stretch_y=0.08 * wave(t, 2))}


def build() -> Model:
    head = (
        sphere(0.4, 8, 5)
        .stretch(y=1.15)
        .rotate(rx=-20)
        .translate(0, 0.6, -0.05)
        .paint("mint", 0, 0.6)
    )
    eye = DecalProjector(head, (0, 0.56, 0), 32, 30)
    eye.draw(oval(0, 0, 0.115, 0.13, 7), "snow", emissive=True)
    eye.draw(oval(-0.015, -0.01, 0.065, 0.08, 6), "ink", 0)
    spots = DecalProjector(head, (0, 0.6, -0.05), pitch=100)
    for x, y, r in (
        (0.02, -0.08, 0.08),
        (0.19, 0.06, 0.06),
        (-0.16, 0.08, 0.065),
        (0.02, 0.22, 0.055),
    ):
        spots.draw(oval(x, y, r, r, 5), "jade", 0.6)
    siphon = lathe(5, (0.07, 0), (0.09, 0.14), (0, 0.11)).paint("blush", 0.5)
    siphon = (
        siphon.paint_faces("ink", lambda _, n: n.y > 0.8).rotate(rx=70).translate(0, 0.52, 0.27)
    )
    path = [
        (0, 0.3, 0.12, 0.15),
        (0, 0.12, 0.44, 0.12),
        (0.04, 0.13, 0.7, 0.085),
        (0.1, 0.32, 0.8, 0.06),
    ]
    arm = tube(4, *path, (0.12, 0.44, 0.66, 0)).paint("mint", 0, 0.6)
    arm = arm.paint_faces("cyan", lambda c, _: c.y > 0.33 and c.z > 0.6, True)
    arms = join(
        arm.bind_blended(2, (0.2, "root"), (0.75, name)).rotate(ry=yaw)
        for name, yaw in _ARM_YAWS.items()
    )
    ink = lathe(24, (0.7, 0.02), (0, 0.03), notch=0.05).paint("indigo", 0.2, 0.2)
    pivots = {
        name: ("root", rotation(ry=yaw).to_matrix().col[2] * 0.3) for name, yaw in _ARM_YAWS.items()
    }
    mesh = (head + eye.mesh.symmetrize() + spots.mesh + siphon).bind("head") + arms + ink
    return Model(mesh, skeleton(head=("root", (0, 0.25, 0)), **pivots), {"idle": Clip(1.0, _idle)})
