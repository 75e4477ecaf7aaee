"""The Slime: a purple drop with a fanged snarl."""

from ...toolkit.mesh import Mesh, Point
from ...toolkit.model import Bone, Model, skeleton
from ...toolkit.primitives import lathe
from .face import scowl, snarl
from .slime_clips import CLIPS


def bones(tip: Point) -> dict[str, Bone]:
    """Builds the slime rig. The `tip` bone moves the part that lags behind the body."""
    return skeleton(body=("root", (0, 0, 0)), tip=("body", tip), splash=("root", (0, 0, 0)))


def droplets(swatch: str, size: float = 1) -> Mesh:
    """Builds droplets that are hidden inside the body until the death clip scatters them."""
    drop = lathe(5, (0.075, 0), (0, 0.04)).paint(swatch, 0.5).translate(0, 0.03, 0.27)
    return drop.radial_array(3).scale(size).bind("splash")


def _mesh() -> Mesh:
    profile = [(0.43, 0), (0.5, 0.2), (0.45, 0.45), (0.27, 0.66), (0.125, 0.84)]
    drop = lathe(12, *profile, (0, 1.06))
    # The tip is tall and curls sideways, so that the silhouette from behind is not a plain ball.
    drop = drop.warp(lambda p: (p.x + 0.75 * max(0, p.y - 0.55) ** 2, p.y, p.z))
    # A light top and a dark base separate overlapping slimes in a crowd.
    drop = drop.paint("orchid", 0.15, 1.05)
    face = scowl(drop, (0, 0.22, 0), 0.155, 36, 25) + snarl(drop, (0, 0.17, 0), 0.17, 6)
    return (drop + face).bind_blended(1, (0.7, "body"), (1.05, "tip")) + droplets("orchid")


def build() -> Model:
    return Model(_mesh(), bones(tip=(0, 0.72, 0)), CLIPS)
