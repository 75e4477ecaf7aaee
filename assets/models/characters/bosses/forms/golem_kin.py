"""The Mire and Frost Golems. One wears a lily pad, and the other a turret."""

from ....toolkit.mesh import Mesh
from ....toolkit.model import Model
from ....toolkit.primitives import cone, lathe
from ..golem_body import GolemSwatches, body_mesh, on_head, rigged
from .parts import crystal, strand


def _reeds() -> Mesh:
    stalk = cone(0.09, 1.7, 3).paint("birch", 0.2)
    stalk += lathe(3, (0, 0.95), (0.15, 1.1), (0.13, 1.45), (0, 1.55)).paint("hair", 0.2)
    blades = cone(0.14, 1.1, 3).paint("grass", 0.3).rotate(rx=32).radial_array(4)
    return blades + stalk.rotate(rz=-8) + stalk.scale(0.8).rotate(rz=-34, rx=12)


def mire() -> Model:
    """Builds the Mire Golem, of mud that is darker than the Swamp, so that its eyes glow."""
    swatches = GolemSwatches("bog", limbs="olive", pale="olive", light="acid", overlay="moss")
    body = body_mesh(swatches).with_shading("smooth")
    # Only the face and the heart glow, since bright joints would cut the body into blocks.
    body = body.paint_faces("olive", lambda c, _: abs(c.x) > 1.3 and 1.35 < c.y < 2.9)
    side = _reeds().rotate(rz=-14).translate(2.15, 3.95, 0.15).bind("arm_l")
    pad = lathe(12, (1.05, 0), (0, 0.2)).delete_faces(lambda c, _: c.x > 0.4 and 0 < c.z < 0.3)
    lily = crystal("blossom", (1, 0.9, 0), 0.6, 0.34).radial_array(5).translate(0.1, 0.15)
    hat = (pad.paint("leaf", 0.6).two_sided() + lily).rotate(rx=10, rz=8).translate(0, 0.92, -0.1)
    return rigged(body + side.symmetrize() + on_head(hat))


def _turret() -> Mesh:
    """Builds the top of a tower, which the golem wears as a crown."""
    tower = lathe(8, (0.56, 0), (0.56, 0.4), (0.7, 0.52), (0.7, 0.7)).paint("white", 0, 0.8)
    merlon = lathe(4, (0.24, 0), (0.24, 0.32), (0, 0.36)).rotate(ry=45).paint("white", 0.6)
    tower += merlon.stretch(z=0.7).translate(0, 0.68, 0.56).radial_array(6)
    return (tower + lathe(8, (0.7, 0.7), (0, 0.7)).paint("slate", 0, 0)).with_shading("flat")


def frost() -> Model:
    """Builds the Frost Golem, of dark rock that shows against ice and snow, under pale ice."""
    swatches = GolemSwatches(
        "obsidian", limbs="charcoal", pale="slate", light="ghost", overlay="snow"
    )
    side = crystal("sky", (0.35, 1, -0.2), 1.7).translate(2.0, 3.9, -0.1).bind("arm_l")
    side += crystal("sky", (1, 0.7, 0), 1.0).translate(2.35, 3.8, 0.1).bind("arm_l")
    side += crystal("sky", (0.4, 0.7, -1), 1.5).translate(0.8, 3.4, -0.8).bind("chest")
    head = _turret().scale(1.15).rotate(rx=14).translate(0, 0.7, -0.05)
    for x in (-0.56, -0.28, 0, 0.28, 0.56):
        head += strand("white", 0.8 - abs(x) * 0.7, 0.22).translate(x, -0.85, 0.9)
    return rigged(body_mesh(swatches) + side.symmetrize() + on_head(head))
