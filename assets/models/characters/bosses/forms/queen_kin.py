"""The Venom and Frost Queens, which keep the Beholder Queen's eye and rig."""

from dataclasses import replace

from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model
from ....toolkit.outlines import oval
from ....toolkit.primitives import circle, lathe, loft, sphere, tube
from .. import queen
from ..queen_clips import STALKS
from .parts import crystal, recoloured, strand, without


def _queen(swatches: dict[str, str], crown: Mesh, growth: Mesh, *lost: str) -> Model:
    """Builds a queen with a new crown, and with `growth` around her centre in place of tentacles.

    She also lacks the parts on the bones `lost`.
    """
    first = queen.build()
    eye = recoloured(without(first.mesh, "crown", "skirt", "body", *lost), swatches, "acid")
    crown = crown.rotate(rx=-22).translate(*first.bones["crown"].pivot).bind("crown")
    return replace(first, mesh=eye + crown + growth.translate(*first.bones["body"].pivot))


def _leg(stalk: str, yaw: float) -> Mesh:
    """Builds a spider's leg, which moves as the eye stalk that it replaces."""
    path = [(1.2, -0.3, 0, 0.34), (2.1, 0.65, 0, 0.25), (2.45, 0.8, 0, 0.33), (2.8, 0.4, 0, 0.25)]
    leg = tube(5, *path, (3.2, -0.8, 0, 0.19), (3.0, -2.3, 0, 0)).paint("ivory", 0.3, 1.1)
    leg = leg.paint_faces("violet", lambda c, _: c.y > 0.42 and c.x > 2)
    return leg.rotate(ry=yaw).bind(f"{stalk}_l")


def venom() -> Model:
    """Builds a spider in violet and bone, with venom on her fangs."""
    points = loft([circle(0.7, -0.2, 10), circle(0.72, 0.3, 10), circle(1.05, 1.3, 10, 0.2, -0.75)])
    crown = points.two_sided().with_shading("flat").paint("ivory", 0.4, 1.2)
    crown += crystal("acid", (0, 1, 0.2), 0.8, 0.3).translate(0, 0.05, 0.76).emissive()
    abdomen = sphere(1, 10, 8).stretch(1.4, 1.75, 1.4).paint("violet", 0, 0.7, axis=2)
    hourglass = DecalProjector(abdomen, (0, 0.25, 0), gap=0.03)
    for end in (-1, 1):
        hourglass.draw(oval(0, 0.48 * end, 0.62, 0.56, 3, 90 + 90 * end), "lime", 0.6)
    abdomen += hourglass.mesh
    abdomen += crystal("acid", (0, 1, 0), 1.0).translate(y=1.6).emissive()
    path = [(0.6, -0.5, 1.1, 0.36), (0.78, -1.0, 1.6, 0.32), (0.66, -1.5, 1.85, 0.2)]
    fang = tube(6, *path, (0.25, -2.1, 1.9, 0)).paint("ivory", 1.1, 0.6)
    fang = fang.paint_faces("acid", lambda c, _: c.y < -1.55, True)
    legs = join(map(_leg, STALKS, (52, 20, -12, -44)))
    growth = (legs + fang.bind("eye")).symmetrize()
    growth += abdomen.rotate(rx=-88).translate(0, -0.3, -2.4).bind("body")
    swatches = {"berry": "violet", "garnet": "ink", "flame": "acid", "plum": "tar"}
    return _queen(swatches, crown, growth, *(f"{n}_{side}" for n in STALKS for side in "lr"))


def frost() -> Model:
    """Builds a queen of blue ice. She has half the stalks, which leaves room for her crown."""
    crown = lathe(10, (0.85, -0.2), (0.9, 0.25), (0, 0.4)).paint("white")
    for i in range(7):
        # The icicles are tallest at the back, like a tiara, so that none hides another.
        icicle = crystal("ghost", (0, 1, 0.28), 2.1 - 0.38 * abs(i - 3), 0.16)
        crown += icicle.translate(z=0.62).rotate(ry=360 * (i + 0.5) / 7)
    crown += crystal("magenta", (0, 1, 0.3), 0.7, 0.3).translate(0, 0.1, 0.85).emissive()
    skirt = crystal("ice", (0, -1, 0.6), 1.4, 0.22).translate(0, -1.0, 0.7).radial_array(7)
    skirt += strand("ice", 1.2, 0.5).translate(y=-1.3)
    swatches = {
        "berry": "ice",
        "garnet": "azure",
        "flame": "violet",
        "plum": "navy",
        "cream": "ice",
    }
    lost = (f"{stalk}_{side}" for stalk in ("crest", "flank") for side in "lr")
    return _queen(swatches, crown, skirt.bind("skirt"), *lost)
