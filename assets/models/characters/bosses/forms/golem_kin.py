"""The Mire and Frost Golems. One carries a wrecked boat, and the other wears a turret."""

from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model
from ....toolkit.primitives import cone, lathe, tube
from ..golem_body import GolemSwatches, body_mesh, on_head, rigged
from .parts import crystal, strand


def _boat() -> Mesh:
    """Builds a rowing boat along X, with a stove-in stern, a snapped mast and a rag of sail."""
    stations = ((-2.2, 0.55, 0.1), (-1.1, 0.85, 0), (0.4, 0.9, 0), (1.6, 0.6, 0.15), (2.5, 0, 0.5))
    section = ((-1, 0.7), (-0.85, 0.3), (0, -0.1), (0.85, 0.3), (1, 0.7))
    points = [(x, y + rise, z * beam) for x, beam, rise in stations for z, y in section]
    planks = [(i, i + 1, i + 6, i + 5) for i in range(20) if i % 5 < 4 and i != 3]
    inside = Mesh.from_polygons(points, planks).with_shading("flat")
    outside = inside.flip_normals().paint("shark", 0, 0.5)
    boat = inside.paint("wood", 0, 0.8) + outside.paint_faces("cream", lambda c, _: c.y > 0.48)
    for side in (-1, 1):
        rail = tube(3, *((x, 0.7 + rise, side * beam, 0.11) for x, beam, rise in stations))
        boat += rail.paint("shark", 0.2, 0.6)
    for x in (-1.1, 1.2):
        boat += tube(4, (x, 0.5, -0.72, 0.16), (x, 0.5, 0.72, 0.16)).paint("bark", 0.3)
    mast = tube(4, (0.3, 0, 0, 0.13), (0.1, 2.1, 0, 0.1), (0.2, 2.4, 0, 0)).paint("bark", 0.3)
    rag = [(0.1, 2.1, 0), (0.2, 0.9, 0.1), (-0.4, 1.2, 0.2), (-0.7, 0.9, 0.2), (-1.4, 1.3, 0)]
    return boat + mast + Mesh.from_polygons(rag, [range(5)]).paint("cream", 0.4).two_sided()


def _reeds() -> Mesh:
    stalk = cone(0.09, 1.7, 3).paint("birch", 0.2)
    stalk += lathe(3, (0, 0.95), (0.15, 1.1), (0.13, 1.45), (0, 1.55)).paint("hair", 0.2)
    blades = cone(0.14, 1.1, 3).paint("grass", 0.3).rotate(rx=32).radial_array(4)
    return blades + stalk.rotate(rz=-8) + stalk.scale(0.8).rotate(rz=-34, rx=12)


def mire() -> Model:
    body = body_mesh(GolemSwatches("bog", limbs="soil", pale="nut", light="acid", overlay="moss"))
    boat = _boat().rotate(rx=-4, rz=14).translate(0, 3.8, -1.4).bind("chest")
    side = _reeds().rotate(rz=-14).translate(2.15, 3.95, 0.15).bind("arm_l")
    pad = lathe(9, (0.95, 0), (0, 0.2)).delete_faces(lambda c, _: c.x > 0.4 and 0 < c.z < 0.4)
    lily = crystal("blossom", (1, 0.9, 0), 0.5, 0.3).radial_array(4).translate(0.2, 0.15)
    hat = (pad.paint("leaf", 0.5).two_sided() + lily).rotate(rx=14, rz=10).translate(0, 0.88, 0)
    weed = join(strand("moss", 0.8, 0.2).translate(x, -0.85, 0.9) for x in (-0.5, 0.1, 0.45))
    return rigged(body + boat + side.symmetrize() + on_head(hat + weed))


def _turret() -> Mesh:
    """Builds the top of a tower, which the golem wears as a crown."""
    tower = lathe(8, (0.56, 0), (0.56, 0.4), (0.7, 0.52), (0.7, 0.7)).paint("white", 0, 0.8)
    merlon = lathe(4, (0.24, 0), (0.24, 0.32), (0, 0.36)).rotate(ry=45).paint("white", 0.6)
    tower += merlon.stretch(z=0.7).translate(0, 0.68, 0.56).radial_array(6)
    return (tower + lathe(8, (0.7, 0.7), (0, 0.7)).paint("slate", 0, 0)).with_shading("flat")


def frost() -> Model:
    """Builds the Frost Golem, of ice that is deep blue so that it shows against the snow."""
    swatches = GolemSwatches("navy", limbs="azure", pale="ice", light="butter", overlay="snow")
    side = crystal("ice", (0.35, 1, -0.2), 1.7).translate(2.0, 3.9, -0.1).bind("arm_l")
    side += crystal("ice", (1, 0.7, 0), 1.0).translate(2.35, 3.8, 0.1).bind("arm_l")
    side += crystal("ice", (0.4, 0.7, -1), 1.5).translate(0.8, 3.4, -0.8).bind("chest")
    head = _turret().scale(1.15).rotate(rx=14).translate(0, 0.7, -0.05)
    for x in (-0.56, -0.28, 0, 0.28, 0.56):
        head += strand("white", 0.8 - abs(x) * 0.7, 0.22).translate(x, -0.85, 0.9)
    return rigged(body_mesh(swatches) + side.symmetrize() + on_head(head))
