"""The Beholder: a floating magenta eye with a heavy lid and four stalks."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh
from ...toolkit.model import Model, skeleton
from ...toolkit.outlines import oval
from ...toolkit.primitives import cone, lathe, sphere, tube
from .beholder_clips import CLIPS

_HEIGHT = 1.1
_GAZE_PITCH = 32
_STALKS = {"crest_l": (0.2, 0.6, -0.26), "feeler_l": (0.5, 0.36, -0.1)}


def eyeball(skin: str, lash: str, iris: str) -> Mesh:
    """Lathes the eye around its line of sight, so the pupil, iris and white are face loops."""
    profile = [(0.3, -0.33), (0.45, -0.03), (0.4, 0.22), (0.27, 0.38), (0.125, 0.445)]
    eye = lathe(12, (0, -0.47), *profile, (0, 0.46))
    eye = eye.paint_faces(skin, lambda c, _: c.y < 0.2).paint_faces(
        "snow", lambda c, _: c.y > 0.2, True
    )
    eye = eye.paint_faces(iris, lambda c, _: c.y > 0.38).paint_faces("ink", lambda c, _: c.y > 0.44)
    eye = eye.rotate(rx=90).shade(lambda p: 0.6 + (p.y if p.z < 0.3 else -p.y * 1.2))
    glint = DecalProjector(eye, (0, 0, 0))
    glint.draw(oval(-0.08, 0.07, 0.055, 0.055, 5), "snow", emissive=True)
    fangs = (
        cone(0.06, 0.2, 3)
        .paint("cream", 0.7)
        .aim((0, -0.6, 1))
        .translate(0.14, -0.36, 0.17)
        .symmetrize()
    )
    # The lid is a slice of a larger sphere that pivots on X, so one rotation shuts the eye.
    lid = sphere(0.505, 12, 6).delete_faces(lambda c, _: c.x < 0 or c.z < -abs(c.x) * 0.58)
    lid = lid.rotate(rz=90).rotate(rx=-27).stretch(x=0.95).paint(skin, 0.3, 0.95)
    lid = lid.paint_faces(lash, lambda c, _: c.z > c.y * 0.6)
    return ((eye + glint.mesh + fangs).bind("body") + lid.bind("lid")).rotate(rx=-_GAZE_PITCH)


def _stalk(bone: str) -> Mesh:
    x, y, z = _STALKS[bone]
    stem = tube(
        3, (x * 0.5, y * 0.4, z * 0.6, 0.1), (x * 0.92, y * 0.62, z * 1.1, 0.06), (x, y, z, 0.05)
    )
    eye = lathe(7, (0, -0.14), (0.13, 0), (0.065, 0.1), (0, 0.115)).paint("magenta", 0.6)
    eye = eye.paint_faces("snow", lambda c, _: c.y > 0, True).paint_faces(
        "ink", lambda c, _: c.y > 0.09
    )
    return (stem.paint("magenta", 0.3, 0.8) + eye.aim((x * 0.3, 1.8, 0.7)).translate(x, y, z)).bind(
        bone
    )


def rigged(mesh: Mesh) -> Model:
    """Raises a beholder mesh from the origin to its hover height, and adds the rig and clips."""
    bones = skeleton(
        body=("root", (0, _HEIGHT, 0)),
        lid=("body", (0, _HEIGHT, 0)),
        **{n: ("body", (x / 2, _HEIGHT + y * 0.4, z * 0.6)) for n, (x, y, z) in _STALKS.items()},
    )
    return Model(mesh.translate(y=_HEIGHT), bones, CLIPS)


def build() -> Model:
    stalks = (_stalk("crest_l") + _stalk("feeler_l")).symmetrize()
    return rigged(eyeball("magenta", "plum", "violet") + stalks)
