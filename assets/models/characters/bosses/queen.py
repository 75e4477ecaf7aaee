"""The Beholder Queen: a huge crowned eye in a ring of eye stalks."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model, skeleton
from ...toolkit.outlines import oval
from ...toolkit.primitives import circle, cone, lathe, loft, sphere, tube
from .queen_clips import CLIPS, STALKS

_HEIGHT = 2.6
_GAZE_PITCH = 30
_TIPS = dict(
    zip(
        STALKS,
        [(1.35, 1.75, -1.65), (2.2, 1.3, -0.9), (2.65, 0.4, -0.2), (2.3, -0.45, 0.75)],
        strict=True,
    )
)


def _eyeball() -> Mesh:
    """Lathes the eye around its line of sight, so the iris and white are face loops."""
    rows = [(0, -1.55), (0.85, -1.3), (1.4, -0.65), (1.55, 0), (1.42, 0.6), (1.2, 0.98)]
    skin = lathe(16, *rows).rotate(rx=90).paint("berry", 0.1, 1)
    white = lathe(16, (1.2, 0.98), (0.95, 1.24), (0.7, 1.38)).paint("white", 0.5, 1.2)
    iris = lathe(16, (0.7, 1.38), (0.62, 1.42)).paint("plum", 0, 0)
    iris += lathe(16, (0.62, 1.42), (0.3, 1.51), (0, 1.53)).paint("flame", 0.25, 1.1).emissive()
    eye = (white + iris).rotate(rx=90)
    pupil = DecalProjector(eye, (0, 0, 0), gap=0.02)
    pupil.draw(oval(0, 0, 0.17, 0.52, 10), "ink", 0)
    pupil.draw(oval(-0.3, 0.2, 0.13, 0.13, 6), "snow", emissive=True)
    fang = cone(0.15, 0.55, 4).paint("cream", 0.6).aim((0, 0.25, 1)).translate(0, -1.16, 0.9)
    fangs = join(fang.rotate(rz=a) for a in (-54, -32, -11, 11, 32, 54))
    lip = tube(
        4, *((-x, -z, 0.85, 0.17) for x, _, z in [circle(1.3, 0, 16)[i] for i in range(-4, 5)])
    )
    return (skin + eye + pupil.mesh + fangs + lip.paint("garnet", 0.6, 0.9)).bind("eye")


def _lid() -> Mesh:
    lid = sphere(1.66, 12, 8).delete_faces(lambda c, _: c.x < 0 or c.z < -abs(c.x) * 0.58)
    lid = lid.rotate(rz=90).rotate(rx=-24).stretch(x=0.97).paint("berry", 0.1, 1)
    lid = lid.paint_faces("garnet", lambda c, _: c.z > c.y * 0.6)
    lash = cone(0.12, 0.62, 3).paint("ink").aim((0, 0.35, 1)).translate(z=1.58)
    lashes = join(lash.rotate(ry=a) for a in (-60, -40, -20, 0, 20, 40, 60)).rotate(rx=-24)
    return (lid + lashes).bind("lid")


def _crown() -> Mesh:
    points = circle(1.02, 1.05, 16, 0.14, -0.58)
    band = loft([circle(0.78, -0.25, 16), circle(0.78, 0.2, 16), points])
    metal = band.paint("gold", 0.3, 1.1) + band.flip_normals().paint("gold", 0, 0.5)
    cushion = lathe(8, (0.76, 0.1), (0.5, 0.42), (0, 0.52)).paint("garnet", 0.5)
    pearls = join(sphere(0.12, 4, 2).translate(*p) for p in points[::2]).paint("snow")
    gem = (
        sphere(0.2, 4, 2)
        .stretch(1, 1.3, 0.5)
        .translate(0, 0.32, 0.84)
        .paint("magenta", 0.5)
        .emissive()
    )
    crown = metal.with_shading("flat") + cushion + pearls + gem.radial_array(4)
    return crown.rotate(rx=-22).translate(0, 1.58, -0.5).bind("crown")


def _stalk(name: str) -> Mesh:
    x, y, z = _TIPS[name]
    path = [(x * 0.45, y * 0.4, z * 0.45, 0.28), (x * 0.75, y * 0.5 - 0.1, z * 0.8, 0.18)]
    stem = tube(4, *path, (x, y - 0.1, z - 0.1, 0.14))
    socket = lathe(10, (0, -0.42), (0.32, -0.27), (0.43, 0.04)).paint("berry", 0.2, 0.9)
    white = lathe(10, (0.43, 0.04), (0.36, 0.24), (0.23, 0.35)).paint("white", 0.3, 1.1)
    iris = lathe(10, (0.23, 0.35), (0.12, 0.4)).paint("flame", 0.3, 0.8).emissive()
    pupil = lathe(10, (0.12, 0.4), (0, 0.42)).paint("ink", 0, 0)
    eye = (socket + white + iris + pupil).aim((x * 0.12, 1.1, 1)).translate(x, y, z)
    return (stem.paint("garnet", 0.6, 1) + eye).bind(f"{name}_l")


def _tentacles() -> Mesh:
    path = [
        (0, -1.0, 0.55, 0.4),
        (0, -1.7, 0.8, 0.3),
        (0.15, -2.1, 1.3, 0.2),
        (0.35, -2.0, 1.8, 0.11),
    ]
    tentacle = tube(4, *path, (0.3, -1.65, 2.0, 0)).paint("garnet", 1.1, 0.5)
    return tentacle.radial_array(7).bind_blended(1, (-2.0, "skirt"), (-1.0, "body"))


def build() -> Model:
    centre = (0, _HEIGHT, 0)
    bones = skeleton(
        body=("root", centre),
        eye=("body", centre),
        lid=("eye", centre),
        crown=("body", (0, _HEIGHT + 1.5, -0.5)),
        skirt=("body", (0, _HEIGHT - 1.2, 0)),
        **{
            f"{n}_l": ("body", (x * 0.5, _HEIGHT + y * 0.4, z * 0.5))
            for n, (x, y, z) in _TIPS.items()
        },
    )
    mesh = (_eyeball() + _lid()).rotate(rx=-_GAZE_PITCH) + _crown() + _tentacles()
    return Model((mesh + join(map(_stalk, STALKS)).symmetrize()).translate(y=_HEIGHT), bones, CLIPS)
