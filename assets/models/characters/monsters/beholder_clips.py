"""The animation clips that all beholders share."""

from ...toolkit.animation import STRIKE_TIME, BonePose, Clip, Pose, keyframes, layered, shake, wave


def _hover(t: float, sway: float, lean: float) -> Pose:
    return {
        "body": BonePose(
            y=0.07 * wave(t), rx=lean, rz=4 * wave(t, lag=0.3), stretch_y=0.04 * wave(t, lag=0.2)
        ),
        "crest": BonePose(rz=sway * wave(t, lag=0.2), rx=-lean * 2),
        "feeler": BonePose(rz=1.4 * sway * wave(t, lag=0.35), ry=lean * 2),
    }


def _blinks(t: float, *blinks: tuple[float, float]) -> Pose:
    """Closes the lid once for each (time, half duration) pair."""
    shut = max(0.0, *(min(1.0, 1.4 - 1.4 * abs(t - at) / half) for at, half in blinks))
    return {"lid": BonePose(rx=60 * shut)}


_FLARED = {"crest": BonePose(rz=-10, grow=-0.1), "feeler": BonePose(rz=-20, grow=-0.1)}
_SWELL = keyframes(
    (0, {}),
    (0.08, {"body": BonePose(grow=-0.1)}),
    (0.52, {"body": BonePose(grow=0.55, rx=-8), **_FLARED}),
    (0.56, {"body": BonePose(grow=0.42), **_FLARED}),
    (STRIKE_TIME, {"body": BonePose(grow=1.0, rx=-12), "lid": BonePose(rx=-20), **_FLARED}),
    (0.7, {"body": BonePose(grow=-1)}),
)
_ATTACK = layered(
    _SWELL,
    shake("body", BonePose(rz=9), 0.1, 0.58, 10),
    lambda t: _blinks(t, (0.12, 0.09), (0.31, 0.065), (0.44, 0.045), (0.53, 0.035)),
)
_FLINCH = {
    "body": BonePose(z=-0.15, rx=-20, stretch_z=-0.2),
    "lid": BonePose(rx=72),
    "crest": BonePose(rx=35),
}
_LIMP = {"lid": BonePose(rx=72), "crest": BonePose(rz=-50), "feeler": BonePose(rz=-30)}
_DEATH = keyframes(
    (0, {}),
    (0.2, {"body": BonePose(y=0.2, grow=0.2), "lid": BonePose(rx=-20), **_FLARED}),
    (0.65, {"body": BonePose(y=-0.92, ry=200, stretch_y=-0.55, grow=-0.15), **_LIMP}),
    (1, {"body": BonePose(y=-1.09, ry=240, stretch_y=-0.85, grow=-1), **_LIMP}),
)

CLIPS = {
    "idle": Clip(1.6, lambda t: _hover(t, 10, 0) | _blinks(t, (0.7, 0.08))),
    "move": Clip(0.5, lambda t: _hover(t, 17, 9)),
    "attack": Clip(1.25, _ATTACK),
    "hit": Clip(0.25, keyframes((0, {}), (0.25, _FLINCH), (1, {}))),
    "death": Clip(0.5, _DEATH),
}
