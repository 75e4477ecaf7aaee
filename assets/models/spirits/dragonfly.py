"""The Dragonfly Interceptor."""

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.model import Model, skeleton
from ..toolkit.primitives import lathe, plume, sphere


def _idle(t: float) -> Pose:
    return {
        "fore": BonePose(rz=6 + 22 * wave(t, 2)),
        "hind": BonePose(rz=4 - 22 * wave(t, 2)),
        "tail": BonePose(rx=5 * wave(t)),
    }


def build() -> Model:
    thorax = sphere(0.125, 6, 4).stretch(z=1.5).translate(z=0.2).paint("mint", 0.4)
    profile = [
        (0.07, -0.55),
        (0.04, -0.42),
        (0.065, -0.33),
        (0.05, -0.2),
        (0.08, -0.1),
        (0.07, 0.08),
    ]
    tail = lathe(5, (0, -0.68), *profile).rotate(rx=90).paint("mint", 0.3)
    tail = tail.paint_faces(
        "cyan", lambda c, _: c.z < -0.55 or -0.42 < c.z < -0.33 or -0.2 < c.z < -0.1, True
    )
    eye = lathe(7, (0, -0.1), (0.1, -0.03), (0.095, 0.05), (0.05, 0.095), (0, 0.105)).paint(
        "teal", 0.6
    )
    eye = (
        eye.paint_faces("ink", lambda c, _: c.y > 0.09)
        .aim((0.45, 0.8, 0.8))
        .translate(0.085, 0.04, 0.43)
    )
    wing = plume(0.58, 0.2).paint("ghost", 0.4, 1.2, axis=2).emissive()
    wings = wing.rotate(ry=74).translate(0.04, 0.09, 0.26).bind("fore_l")
    wings += wing.scale(0.9).rotate(ry=112).translate(0.04, 0.08, 0.15).bind("hind_l")
    bones = skeleton(
        tail=("root", (0, 0, 0.05)),
        fore_l=("root", (0.04, 0.09, 0.26)),
        hind_l=("root", (0.04, 0.08, 0.15)),
    )
    mesh = thorax + tail.bind("tail") + (eye + wings).symmetrize()
    return Model(mesh, bones, {"idle": Clip(0.4, _idle)})
