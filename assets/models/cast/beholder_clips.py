"""How the beholders move."""

from ..kit.motion import STRIKE, Clip, Joint, Pose, keyed, layered, tremble, wave


def _hover(t: float, sway: float, lean: float) -> Pose:
    return {
        "body": Joint(
            y=0.07 * wave(t), rx=lean, rz=4 * wave(t, lag=0.3), tall=0.04 * wave(t, lag=0.2)
        ),
        "crest": Joint(rz=sway * wave(t, lag=0.2), rx=-lean * 2),
        "feeler": Joint(rz=1.4 * sway * wave(t, lag=0.35), ry=lean * 2),
    }


def _blinks(t: float, *blinks: tuple[float, float]) -> Pose:
    shut = max(0.0, *(min(1.0, 1.4 - 1.4 * abs(t - at) / half) for at, half in blinks))
    return {"lid": Joint(rx=60 * shut)}


_FLARED = {"crest": Joint(rz=-10, grow=-0.1), "feeler": Joint(rz=-20, grow=-0.1)}
_SWELL = keyed(
    (0, {}),
    (0.08, {"body": Joint(grow=-0.1)}),
    (0.52, {"body": Joint(grow=0.55, rx=-8), **_FLARED}),
    (0.56, {"body": Joint(grow=0.42), **_FLARED}),
    (STRIKE, {"body": Joint(grow=1.0, rx=-12), "lid": Joint(rx=-20), **_FLARED}),
    (0.7, {"body": Joint(grow=-1)}),
)
_ATTACK = layered(
    _SWELL,
    tremble("body", Joint(rz=9), 0.1, 0.58, 10),
    lambda t: _blinks(t, (0.12, 0.09), (0.31, 0.065), (0.44, 0.045), (0.53, 0.035)),
)
_WINCE = {"body": Joint(z=-0.15, rx=-20, long=-0.2), "lid": Joint(rx=72), "crest": Joint(rx=35)}
_LIMP = {"lid": Joint(rx=72), "crest": Joint(rz=-50), "feeler": Joint(rz=-30)}
_DEATH = keyed(
    (0, {}),
    (0.2, {"body": Joint(y=0.2, grow=0.2), "lid": Joint(rx=-20), **_FLARED}),
    (0.65, {"body": Joint(y=-0.92, ry=200, tall=-0.55, grow=-0.15), **_LIMP}),
    (1, {"body": Joint(y=-1.09, ry=240, tall=-0.85, grow=-1), **_LIMP}),
)

CLIPS = {
    "idle": Clip(1.6, lambda t: _hover(t, 10, 0) | _blinks(t, (0.7, 0.08))),
    "move": Clip(0.5, lambda t: _hover(t, 17, 9)),
    "attack": Clip(1.25, _ATTACK),
    "hit": Clip(0.25, keyed((0, {}), (0.25, _WINCE), (1, {}))),
    "death": Clip(0.5, _DEATH),
}
