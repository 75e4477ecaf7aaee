"""The Dragonfly Interceptor."""

from ..kit.model import Model, skeleton
from ..kit.motion import Clip, Joint, Pose, wave
from ..kit.solids import ball, lathe, plume


def _buzz(t: float) -> Pose:
    return {
        "fore": Joint(rz=6 + 22 * wave(t, 2)),
        "hind": Joint(rz=4 - 22 * wave(t, 2)),
        "tail": Joint(rx=5 * wave(t)),
    }


def build() -> Model:
    thorax = ball(0.125, 6, 4).stretch(z=1.5).at(z=0.2).paint("mint", 0.4)
    profile = [
        (0.07, -0.55),
        (0.04, -0.42),
        (0.065, -0.33),
        (0.05, -0.2),
        (0.08, -0.1),
        (0.07, 0.08),
    ]
    tail = lathe(5, (0, -0.68), *profile).turn(rx=90).paint("mint", 0.3)
    tail = tail.patch(
        "cyan", lambda c, _: c.z < -0.55 or -0.42 < c.z < -0.33 or -0.2 < c.z < -0.1, True
    )
    eye = lathe(7, (0, -0.1), (0.1, -0.03), (0.095, 0.05), (0.05, 0.095), (0, 0.105)).paint(
        "teal", 0.6
    )
    eye = eye.patch("ink", lambda c, _: c.y > 0.09).aim((0.45, 0.8, 0.8)).at(0.085, 0.04, 0.43)
    wing = plume(0.58, 0.2).paint("ghost", 0.4, 1.2, axis=2).glowing()
    wings = wing.turn(ry=74).at(0.04, 0.09, 0.26).bind("fore_l")
    wings += wing.scale(0.9).turn(ry=112).at(0.04, 0.08, 0.15).bind("hind_l")
    bones = skeleton(
        tail=("root", (0, 0, 0.05)),
        fore_l=("root", (0.04, 0.09, 0.26)),
        hind_l=("root", (0.04, 0.08, 0.15)),
    )
    shape = thorax + tail.bind("tail") + (eye + wings).pair()
    return Model(shape, bones, {"idle": Clip(0.4, _buzz)})
