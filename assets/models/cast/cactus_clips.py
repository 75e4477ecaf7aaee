"""How the cacti move."""

from ..kit.motion import STRIKE, Clip, Joint, Pose, keyed, wave


def _idle(t: float) -> Pose:
    return {
        "body": Joint(tall=0.035 * wave(t), rz=2 * wave(t, lag=0.25)),
        "arm": Joint(rz=6 * wave(t, lag=0.15)),
        "flower": Joint(rz=7 * wave(t, lag=0.4)),
    }


def _waddle(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "body": Joint(y=0.06 * abs(lift), rz=10 * lift, ry=-9 * step, tall=0.05 * wave(t, 2, -0.2)),
        "foot_l": Joint(z=0.22 * step, y=0.15 * max(0, lift)),
        "foot_r": Joint(z=-0.22 * step, y=0.15 * max(0, -lift)),
        "arm_l": Joint(rx=-24 * step),
        "arm_r": Joint(rx=24 * step),
        "flower": Joint(rz=12 * step),
    }


def throw(drawn: Pose, thrown: Pose) -> Clip:
    motion = keyed((0, {}), (0.4, drawn), (0.5, drawn), (STRIKE, thrown), (0.72, thrown), (1, {}))
    return Clip(1.0, motion)


_DRAWN = {
    "body": Joint(rx=-30, ry=-30, tall=0.12),
    "arm_r": Joint(rx=-60, rz=-25, grow=0.3),
    "arm_l": Joint(rx=50),
    "foot_l": Joint(y=0.2, z=0.25, rx=-35),
    "flower": Joint(grow=0.3),
}
_THROWN = {
    "body": Joint(rx=28, ry=30, tall=-0.08),
    "arm_r": Joint(rx=70, ry=30, grow=0.3),
    "arm_l": Joint(rx=-40),
    "foot_l": Joint(z=0.3),
    "flower": Joint(rx=25),
}
_WINCE = {"body": Joint(rx=-18, tall=-0.15), "arm": Joint(rz=-30), "flower": Joint(y=0.12)}
_WILTED = {"arm": Joint(rz=-55), "flower": Joint(y=0.3, ry=120)}
_DEATH = keyed(
    (0, {}),
    (0.2, {"root": Joint(tall=0.22), "arm": Joint(rz=15), "flower": Joint(y=0.35, ry=50)}),
    (0.62, {"root": Joint(tall=-0.65, grow=-0.45), "body": Joint(rx=-30), **_WILTED}),
    (1, {"root": Joint(tall=-0.9, grow=-1), "body": Joint(rx=-30), **_WILTED}),
)

CLIPS = {
    "idle": Clip(1.5, _idle),
    "move": Clip(0.7, _waddle),
    "attack": throw(_DRAWN, _THROWN),
    "hit": Clip(0.25, keyed((0, {}), (0.25, _WINCE), (1, {}))),
    "death": Clip(0.6, _DEATH),
}
