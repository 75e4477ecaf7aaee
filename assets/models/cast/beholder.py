"""The Beholder: a floating ivory eye with a heavy lid and four stalks."""

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.outlines import oval
from ..kit.shape import Shape
from ..kit.solids import ball, cone, lathe, tube
from .beholder_clips import CLIPS

_HEIGHT = 1.1
_GAZE = 32
_STALKS = {"crest_l": (0.3, 0.62, -0.36), "feeler_l": (0.68, 0.24, -0.16)}


def eyeball(hide: str, lash: str, iris: str, vein: str) -> Shape:
    """Spun around the line of sight, so that the pupil, iris and white are plain rings."""
    profile = [(0.3, -0.33), (0.45, -0.03), (0.4, 0.22), (0.27, 0.38), (0.125, 0.445)]
    globe = lathe(12, (0, -0.47), *profile, (0, 0.46))
    globe = globe.patch(hide, lambda c, _: c.y < 0.2).patch("snow", lambda c, _: c.y > 0.2, True)
    globe = globe.patch(iris, lambda c, _: c.y > 0.38).patch("ink", lambda c, _: c.y > 0.44)
    globe = globe.turn(rx=90).shade(lambda p: 0.6 + (p.y if p.z < 0.3 else -p.y * 1.2))
    glint = Canvas(globe, (0, 0, 0))
    glint.draw(oval(-0.08, 0.07, 0.055, 0.055, 5), "snow", glow=True)
    fangs = cone(0.06, 0.2, 3).paint("cream", 0.7).aim((0, -0.6, 1)).at(0.14, -0.36, 0.17).pair()
    # The lid is a slice of a larger ball, hinged on X: one rotation shuts the eye.
    lid = ball(0.505, 12, 6).without(lambda c, _: c.x < 0 or c.z < -abs(c.x) * 0.58)
    lid = lid.turn(rz=90).turn(rx=-27).stretch(x=0.95).paint(hide, 0.3, 0.95)
    lid = lid.patch(lash, lambda c, _: c.z > c.y * 0.6)
    veins = Canvas(lid, (0, 0, 0), pitch=88)
    for x in (-0.2, 0, 0.2):
        veins.line([(x * 0.6, 0.16), (x + 0.04, 0.02), (x * 1.2, -0.16)], 0.06, vein, 0.9)
    lid += veins.art
    return ((globe + glint.art + fangs).bind("body") + lid.bind("lid")).turn(rx=-_GAZE)


def _stalk(bone: str) -> Shape:
    x, y, z = _STALKS[bone]
    stem = tube(
        3, (x * 0.5, y * 0.4, z * 0.6, 0.1), (x * 0.92, y * 0.62, z * 1.1, 0.06), (x, y, z, 0.05)
    )
    eye = lathe(7, (0, -0.14), (0.13, 0), (0.065, 0.1), (0, 0.115)).paint("ivory", 0.6)
    eye = eye.patch("snow", lambda c, _: c.y > 0, True).patch("ink", lambda c, _: c.y > 0.09)
    return (stem.paint("garnet", 0.6, 1) + eye.aim((x * 0.3, 1.8, 0.7)).at(x, y, z)).bind(bone)


def afloat(shape: Shape) -> Model:
    """Lifts and rigs a beholder that was built around the origin."""
    bones = skeleton(
        body=("root", (0, _HEIGHT, 0)),
        lid=("body", (0, _HEIGHT, 0)),
        **{n: ("body", (x / 2, _HEIGHT + y * 0.4, z * 0.6)) for n, (x, y, z) in _STALKS.items()},
    )
    return Model(shape.at(y=_HEIGHT), bones, CLIPS)


def build() -> Model:
    stalks = (_stalk("crest_l") + _stalk("feeler_l")).pair()
    return afloat(eyeball("ivory", "garnet", "candy", "garnet") + stalks)
