"""The Slime: a glossy purple drop with a fanged grin."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, Point
from ...toolkit.model import Bone, Model, skeleton
from ...toolkit.outlines import clip_top, oval
from ...toolkit.primitives import lathe
from .slime_clips import CLIPS


def bones(tip: Point) -> dict[str, Bone]:
    """Builds the slime rig. The `tip` bone moves the part that lags behind the body."""
    return skeleton(body=("root", (0, 0, 0)), tip=("body", tip), splash=("root", (0, 0, 0)))


def droplets(swatch: str, size: float = 1) -> Mesh:
    """Builds droplets that are hidden inside the body until the death clip scatters them."""
    drop = lathe(3, (0.07, -0.03), (0, 0.07)).paint(swatch, 0.5).translate(0, 0.03, 0.27)
    return drop.radial_array(5).scale(size).bind("splash")


def highlights(body: Mesh, centre: Point, size: float = 1) -> Mesh:
    """Fakes specular highlights with decals on two sides, so that one always faces the camera."""
    decals = Mesh()
    for yaw in (-80, 150):
        spot = DecalProjector(body, centre, pitch=46, yaw=yaw)
        spot.draw(oval(0, 0, 0.12 * size, 0.055 * size, 5), "snow", 1, emissive=True)
        spot.draw(oval(-0.18 * size, -0.04, 0.035, 0.035, 4), "snow", 1, emissive=True)
        decals += spot.mesh
    return decals


def _mesh() -> Mesh:
    profile = [(0.45, 0), (0.52, 0.2), (0.45, 0.45), (0.26, 0.66), (0.125, 0.88)]
    drop = lathe(12, *profile, (0, 1.13))
    # The tip is tall and curls sideways, so that the silhouette from behind is not a plain ball.
    drop = drop.warp(lambda p: (p.x + 0.75 * max(0, p.y - 0.55) ** 2, p.y, p.z))
    # A light top and a dark base separate overlapping slimes in a crowd.
    drop = drop.paint("grape").shade(lambda p: 1.5 * p.y - 0.08)

    eye = DecalProjector(drop, (0, 0.2, 0), pitch=34)
    eye.draw(
        clip_top(oval(0.185, 0.07, 0.135, 0.16, 10), 0.185, 0.175, 0.45), "snow", emissive=True
    )
    eye.draw(oval(0.16, 0.05, 0.076, 0.095), "ink", 0.3)
    eye.draw(oval(0.14, 0.085, 0.028, 0.03, 4), "snow", emissive=True)
    mouth = DecalProjector(drop, (0, 0.2, 0), pitch=34)
    grin = [(-0.17, -0.12), (0, -0.145), (0.17, -0.12), (0.11, -0.23), (0, -0.27), (-0.11, -0.23)]
    mouth.draw(grin, "ink", 0.6)
    for x in (-0.08, 0.08):
        mouth.draw([(x - 0.04, -0.135), (x + 0.04, -0.135), (x, -0.205)], "snow", emissive=True)
    back = DecalProjector(drop, (0, 0.2, 0), pitch=26, yaw=180)
    for x, y, r in ((0.2, 0.02, 0.085), (0.02, -0.1, 0.06), (-0.2, -0.06, 0.07)):
        back.draw(oval(x, y, r, r, 5), "grape", 0.9)
    body = (
        drop + eye.mesh.symmetrize() + mouth.mesh + back.mesh + highlights(drop, (0, 0.25, -0.03))
    )
    return body.bind_blended(1, (0.7, "body"), (1.1, "tip")) + droplets("grape")


def build() -> Model:
    return Model(_mesh(), bones(tip=(0, 0.72, 0)), CLIPS)
