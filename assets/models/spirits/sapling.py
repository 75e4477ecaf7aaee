"""The oak that the hero plants. Its crown takes the attack's colour, and bears golden acorns."""

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import star
from ..toolkit.primitives import circle, lathe, loft, sphere

_FORK = 1.0


def _trunk() -> Mesh:
    """Builds a twisted trunk whose roots glow."""
    rings = [circle(0.62, 0, 8, 0.55), circle(0.22, 0.24, 8), circle(0.17, _FORK + 0.3, 8)]
    trunk = loft(rings).warp(lambda p: (p.x + 0.08 * wave(p.y / 1.1), p.y, p.z))
    return trunk.paint("nut", 0.1, 0.8).paint_faces("cyan", lambda c, _: c.y < 0.2, True)


def _acorn() -> Mesh:
    nut = lathe(5, (0, -0.36), (0.14, -0.2), (0.14, 0)).paint("gold", 0.5, 1).emissive()
    return nut + lathe(5, (0.19, -0.03), (0, 0.12)).paint("leather", 0.2, 0.6)


def _crown() -> Mesh:
    top = sphere(0.62, 9, 5).translate(0, 0.86, -0.05)
    side = sphere(0.48, 7, 4).translate(0.55, 0.46, 0.04)
    leaves = (top + side.symmetrize()).paint("ghost", -0.1, 0.6)
    mark = DecalProjector(top, (0, 0.86, 0), pitch=26, gap=0.012)
    mark.draw(star(0.3, 0.1, 4), "snow", 1, emissive=True)
    spots = ((-0.62, 0.42, 0.52), (0.6, 0.3, 0.48))
    acorns = join(_acorn().scale(1.15).rotate(rx=-24).translate(*spot) for spot in spots)
    return (leaves + mark.mesh + acorns).translate(y=_FORK)


def _sway(t: float) -> Pose:
    return {"crown": BonePose(rz=6 * wave(t), grow=0.05 * wave(t, 2))}


def build() -> Model:
    bones = skeleton(crown=("root", (0, _FORK, 0)))
    return Model(_trunk() + _crown().bind("crown"), bones, {"idle": Clip(1.6, _sway)})
