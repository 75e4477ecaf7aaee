"""The Sporeling: a little waddling mushroom that glares out of its bone cap with wine spots."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import lathe
from ..face import scowl, snarl
from .parts import death_clip, hit_clip


def _cap() -> Mesh:
    rows = [(0, 0.02), (0.5, 0), (0.42, 0.2), (0.25, 0.39), (0, 0.46)]
    dome = lathe(10, *rows).paint("bone", 0.55, 1)
    cap = dome + scowl(dome, (0, 0, 0), 0.14, 34, 26)
    # Smaller spots would merge into a pattern in a crowd.
    for pitch, yaw, r in ((80, 180, 0.16), (34, 250, 0.15), (34, 110, 0.15)):
        spot = DecalProjector(dome, (0, 0, 0), pitch, yaw)
        spot.draw(oval(0, 0, r, r, 7), "claret", 0.55)
        cap += spot.mesh
    # The cap is pushed back, or it would hide the stalk from the game's high camera.
    return cap.rotate(rx=-14).translate(0, 0.56, -0.05).bind("cap")


def _stalk() -> Mesh:
    stalk = lathe(7, (0.22, 0.06), (0.29, 0.24), (0.19, 0.62)).paint("claret", 0.3, 0.7)
    return (stalk + snarl(stalk, (0, 0.24, 0), 0.14)).bind("body")


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.05 * wave(t), rz=3 * wave(t, lag=0.25)),
        "cap": BonePose(rz=6 * wave(t, lag=0.4)),
    }


def _waddle(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "body": BonePose(y=0.07 * abs(lift), rz=13 * lift, ry=-12 * step),
        "cap": BonePose(rz=10 * step, stretch_y=0.1 * wave(t, 2)),
        "foot_l": BonePose(z=0.17 * step, y=0.11 * max(0, lift)),
        "foot_r": BonePose(z=-0.17 * step, y=0.11 * max(0, -lift)),
    }


_LEAN_BACK = {
    "body": BonePose(z=-0.12, y=0.05, rx=-34, stretch_y=0.22),
    "cap": BonePose(rx=-10, grow=0.15),
    "foot_l": BonePose(y=0.12, z=0.02, rx=-45),
    "foot_r": BonePose(z=-0.1),
}
_BUTT = {
    "body": BonePose(y=0.3, z=0.25, rx=58, stretch_y=0.1),
    "cap": BonePose(rx=26, grow=0.2, stretch_y=-0.15),
    "foot": BonePose(y=0.2, z=0.08, rx=70),
}
_FLINCH = {"body": BonePose(rx=-16, stretch_y=-0.25), "cap": BonePose(y=0.12, rz=12)}
_POPPED = {"body": BonePose(stretch_y=0.2), "cap": BonePose(y=0.4, ry=60, rx=20)}
_FLATTENED = {
    "body": BonePose(stretch_y=-0.55, grow=-0.25),
    "cap": BonePose(ry=160, rx=24),
    "foot": BonePose(x=0.2, rz=30),
}


def build() -> Model:
    foot = lathe(5, (0.13, 0), (0, 0.16)).stretch(z=1.4).translate(0.14, 0, 0.12)
    feet = foot.paint("claret", 0.1, 0.4).bind("foot_l").symmetrize()
    bones = skeleton(
        body=("root", (0, 0.1, 0)),
        cap=("body", (0, 0.52, -0.05)),
        foot_l=("root", (0.14, 0.05, 0.06)),
    )
    clips = {
        "idle": Clip(1.3, _idle),
        "move": Clip(0.5, _waddle),
        "attack": Clip(0.9, attack_motion(_LEAN_BACK, _BUTT, 0.72), grounded=True),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_POPPED, _FLATTENED, 0.6),
    }
    return Model(_cap() + _stalk() + feet, bones, clips)
