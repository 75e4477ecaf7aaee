"""The later phases of the Mountain and Obsidian Golems."""

from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model
from ....toolkit.primitives import circle, convex_hull, lathe, loft, tube
from ..cracks import cracked
from ..golem_body import GolemSwatches, body_mesh, on_head, rigged
from ..golem_variants import OBSIDIAN, thickened
from .parts import crystal, strand


def _split_peak(r: float, height: float) -> Mesh:
    """Builds a snowy peak whose halves lean apart, with crystals in the cleft."""
    foot = [(0, 0, 0.9), (0.8, 0, 0.55), (0.8, 0, -0.55), (0, 0, -0.9)]
    line = [(x * 0.55, 0.5, z * 0.55) for x, _, z in foot]
    half = convex_hull([*foot, *line, (0, 1, 0)]).paint("stone", 0, 0.7)
    half = half.paint_faces("snow", lambda c, _: c.y > 0.5)
    half = half.stretch(r, height * 0.8, r).rotate(rz=-30).translate(r * 0.4)
    gems = crystal("blaze", (0, 1, 0), height * 0.95, 0.19)
    gems += crystal("blaze", (0.1, 1, 0.9), height * 0.65)
    return half.symmetrize() + gems


def _beard(swatch: str) -> Mesh:
    xs = (-0.64, -0.32, 0, 0.32, 0.64)
    return join(strand(swatch, 0.85 - abs(x) * 0.6, 0.22).translate(x, -0.85, 0.92) for x in xs)


def mountain_cracked() -> Model:
    swatches = GolemSwatches("bog", limbs="slate", pale="stone", light="blaze", overlay="snow")
    head = _beard("white") + _split_peak(0.72, 1.45).rotate(rx=22).translate(0, 0.68, -0.1)
    side = _split_peak(0.8, 1.9).rotate(rz=-22).translate(2.1, 4.05, -0.1).bind("arm_l")
    gems = crystal("blaze", (0.4, 0.8, -1), 1.9).translate(0.7, 3.4, -0.8).bind("chest")
    gems += crystal("blaze", (1, 0.7, -0.2), 1.2).translate(2.75, 1.8, 0.2).bind("fist_l")
    gems += crystal("blaze", (1, 0.1, 0.4), 0.8).translate(2.8, 1.6, 0.35).bind("fist_l")
    body = cracked(thickened(body_mesh(swatches)), ["bog", "slate"], 0.12)
    return rigged(body + on_head(head) + (side + gems).symmetrize())


def _volcano(r: float, height: float) -> Mesh:
    lip = circle(r * 0.52, height, 8, 0, -0.12 * height)
    slope = loft([circle(r, 0, 8, 0.12), lip]).with_shading("flat").paint("iron", 0.2, 1)
    lava = loft([lip, [(0, height * 0.9, 0)]]).paint("flame", 1, 0.4)
    run = tube(3, (0, height, r * 0.46, r * 0.2), (0.05, height * 0.1, r * 0.98, 0))
    lava += run.paint("flame", 0, 0.7).radial_array(4)
    return slope + lava.emissive()


def mountain_molten() -> Model:
    swatches = GolemSwatches("iron", limbs="iron", pale="stone", light="flame", overlay="iron")
    body = cracked(thickened(body_mesh(swatches)), ["iron"], 0.2)
    jet = crystal("flame", (0, 1, 0), 1.3) + crystal("flame", (0.7, 1, 0), 0.9).radial_array(3)
    cone = _volcano(1.6, 2.3) + jet.translate(y=2.1)
    back = cone.rotate(rx=-14).translate(0, 3.4, -1.2).bind("chest")
    side = _volcano(0.8, 1.1).rotate(rz=-24).translate(2.1, 4.0, -0.1).bind("arm_l")
    horn = lathe(4, (0.28, 0), (0, 0.8)).with_shading("flat").paint("flame", 0)
    head = _beard("iron") + horn.aim((0.6, 1, 0.3)).translate(0.6, 0.7).symmetrize()
    return rigged(body + back + side.symmetrize() + on_head(head))


def obsidian_shattered() -> Model:
    """Builds the golem with its cracks burst wide, and its shards grown into horns."""
    body = cracked(body_mesh(OBSIDIAN), ["obsidian"], 0.22)
    path = [(0.55, 0.5, 0, 0.32), (1.15, 0.85, 0, 0.27), (1.3, 1.45, 0.1, 0.17), (1, 2.05, 0.2, 0)]
    side = on_head(tube(4, *path).with_shading("flat").paint("obsidian", 0.1, 1.2))
    side += crystal("obsidian", (0.8, 1, -0.2), 1.6, 0.26).translate(2.1, 3.8, -0.1).bind("arm_l")
    crest = crystal("flame", (0, 1, 0), 1.1) + crystal("flame", (0.7, 1, 0), 0.7).symmetrize()
    return rigged(body + side.symmetrize() + on_head(crest.translate(0, 0.8, -0.1)))
