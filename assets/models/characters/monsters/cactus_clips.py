"""The animation clips that all cacti share."""

from ...toolkit.animation import STRIKE_TIME, BonePose, Clip, Pose, keyframes, wave


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.035 * wave(t), rz=2 * wave(t, lag=0.25)),
        "arm": BonePose(rz=6 * wave(t, lag=0.15)),
        "flower": BonePose(rz=7 * wave(t, lag=0.4)),
    }


def _waddle(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "body": BonePose(
            y=0.06 * abs(lift), rz=10 * lift, ry=-9 * step, stretch_y=0.05 * wave(t, 2, -0.2)
        ),
        "foot_l": BonePose(z=0.22 * step, y=0.15 * max(0, lift)),
        "foot_r": BonePose(z=-0.22 * step, y=0.15 * max(0, -lift)),
        "arm_l": BonePose(rx=-24 * step),
        "arm_r": BonePose(rx=24 * step),
        "flower": BonePose(rz=12 * step),
    }


def throw_clip(wind_up: Pose, release: Pose) -> Clip:
    motion = keyframes(
        (0, {}), (0.4, wind_up), (0.5, wind_up), (STRIKE_TIME, release), (0.72, release), (1, {})
    )
    return Clip(1.0, motion)


_WIND_UP = {
    "body": BonePose(rx=-30, ry=-30, stretch_y=0.12),
    "arm_r": BonePose(rx=-60, rz=-25, grow=0.3),
    "arm_l": BonePose(rx=50),
    "foot_l": BonePose(y=0.2, z=0.25, rx=-35),
    "flower": BonePose(grow=0.3),
}
_RELEASE = {
    "body": BonePose(rx=28, ry=30, stretch_y=-0.08),
    "arm_r": BonePose(rx=70, ry=30, grow=0.3),
    "arm_l": BonePose(rx=-40),
    "foot_l": BonePose(z=0.3),
    "flower": BonePose(rx=25),
}
_FLINCH = {
    "body": BonePose(rx=-18, stretch_y=-0.15),
    "arm": BonePose(rz=-30),
    "flower": BonePose(y=0.12),
}
_WILTED = {"arm": BonePose(rz=-55), "flower": BonePose(y=0.3, ry=120)}
_DEATH = keyframes(
    (0, {}),
    (
        0.2,
        {
            "root": BonePose(stretch_y=0.22),
            "arm": BonePose(rz=15),
            "flower": BonePose(y=0.35, ry=50),
        },
    ),
    (0.62, {"root": BonePose(stretch_y=-0.65, grow=-0.45), "body": BonePose(rx=-30), **_WILTED}),
    (1, {"root": BonePose(stretch_y=-0.9, grow=-1), "body": BonePose(rx=-30), **_WILTED}),
)

CLIPS = {
    "idle": Clip(1.5, _idle),
    "move": Clip(0.7, _waddle),
    "attack": throw_clip(_WIND_UP, _RELEASE),
    "hit": Clip(0.25, keyframes((0, {}), (0.25, _FLINCH), (1, {}))),
    "death": Clip(0.6, _DEATH),
}
