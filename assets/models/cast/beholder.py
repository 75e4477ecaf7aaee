"""The Beholder: a floating eye with a heavy lid and four stalks."""

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.motion import STRIKE, Clip, Joint, Pose, keyed, layered, tremble, wave
from ..kit.outlines import oval
from ..kit.shape import Shape
from ..kit.solids import ball, cone, lathe, tube

_HEIGHT = 1.1
_GAZE = 32
_STALKS = {"crest_l": (0.3, 0.62, -0.36), "feeler_l": (0.68, 0.24, -0.16)}


def _eye() -> Shape:
    """Spun around the line of sight, so that the pupil, iris and white are plain rings."""
    profile = [(0.3, -0.33), (0.45, -0.03), (0.375, 0.25), (0.205, 0.41), (0.115, 0.445)]
    globe = lathe(12, (0, -0.47), *profile, (0, 0.46))
    globe = globe.patch("magenta", lambda c, _: c.y < 0.2).patch(
        "snow", lambda c, _: c.y > 0.2, True
    )
    globe = globe.patch("teal", lambda c, _: c.y > 0.41).patch("ink", lambda c, _: c.y > 0.44)
    globe = globe.turn(rx=90).shade(lambda p: 0.6 + (p.y if p.z < 0.3 else -p.y * 2.2))
    glint = Canvas(globe, (0, 0, 0))
    glint.draw(oval(-0.08, 0.07, 0.055, 0.055, 5), "snow", glow=True)
    fangs = cone(0.06, 0.2, 3).paint("cream", 0.7).aim((0, -0.6, 1)).at(0.14, -0.36, 0.17).pair()
    # The lid is a slice of a larger ball, hinged on X: one rotation shuts the eye.
    lid = ball(0.505, 12, 6).without(lambda c, _: c.x < 0 or c.z < -abs(c.x) * 0.58)
    lid = lid.turn(rz=90).turn(rx=-27).stretch(x=0.95).paint("magenta", 0.1, 0.95)
    lid = lid.patch("plum", lambda c, _: c.z > c.y * 0.6)
    spots = Canvas(lid, (0, 0, 0), pitch=88)
    for x, y, r in ((0, 0, 0.085), (0.19, -0.06, 0.055), (-0.19, -0.06, 0.055)):
        spots.draw(oval(x, y, r, r, 6), "pink", 0.8)
    lid += spots.art
    return ((globe + glint.art + fangs).bind("body") + lid.bind("lid")).turn(rx=-_GAZE)


def _stalk(bone: str) -> Shape:
    x, y, z = _STALKS[bone]
    stem = tube(
        3, (x * 0.5, y * 0.4, z * 0.6, 0.1), (x * 0.92, y * 0.62, z * 1.1, 0.06), (x, y, z, 0.05)
    )
    eye = lathe(7, (0, -0.14), (0.13, 0), (0.065, 0.1), (0, 0.115)).paint("magenta", 0.7)
    eye = eye.patch("snow", lambda c, _: c.y > 0, True).patch("ink", lambda c, _: c.y > 0.09)
    return (stem.paint("magenta", 0.3, 0.8) + eye.aim((x * 0.5, 1.3, 1)).at(x, y, z)).bind(bone)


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


def build() -> Model:
    shape = (_eye() + (_stalk("crest_l") + _stalk("feeler_l")).pair()).at(y=_HEIGHT)
    bones = skeleton(
        body=("root", (0, _HEIGHT, 0)),
        lid=("body", (0, _HEIGHT, 0)),
        **{n: ("body", (x / 2, _HEIGHT + y * 0.4, z * 0.6)) for n, (x, y, z) in _STALKS.items()},
    )
    flared = {"crest": Joint(rz=-10, grow=-0.1), "feeler": Joint(rz=-20, grow=-0.1)}
    swell = keyed(
        (0, {}),
        (0.08, {"body": Joint(grow=-0.1)}),
        (0.52, {"body": Joint(grow=0.55, rx=-8), **flared}),
        (0.56, {"body": Joint(grow=0.42), **flared}),
        (STRIKE, {"body": Joint(grow=1.0, rx=-12), "lid": Joint(rx=-20), **flared}),
        (0.7, {"body": Joint(grow=-1)}),
    )
    attack = layered(
        swell,
        tremble("body", Joint(rz=9), 0.1, 0.58, 10),
        lambda t: _blinks(t, (0.12, 0.09), (0.31, 0.065), (0.44, 0.045), (0.53, 0.035)),
    )
    wince = {"body": Joint(z=-0.15, rx=-20, long=-0.2), "lid": Joint(rx=72), "crest": Joint(rx=35)}
    limp = {"lid": Joint(rx=72), "crest": Joint(rz=-50), "feeler": Joint(rz=-30)}
    death = keyed(
        (0, {}),
        (0.2, {"body": Joint(y=0.2, grow=0.2), "lid": Joint(rx=-20), **flared}),
        (0.65, {"body": Joint(y=-0.92, ry=200, tall=-0.55, grow=-0.15), **limp}),
        (1, {"body": Joint(y=-1.09, ry=240, tall=-0.85, grow=-1), **limp}),
    )
    return Model(
        shape,
        bones,
        {
            "idle": Clip(1.6, lambda t: _hover(t, 10, 0) | _blinks(t, (0.7, 0.08))),
            "move": Clip(0.5, lambda t: _hover(t, 17, 9)),
            "attack": Clip(1.25, attack),
            "hit": Clip(0.25, keyed((0, {}), (0.25, wince), (1, {}))),
            "death": Clip(0.5, death),
        },
    )
