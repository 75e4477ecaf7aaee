"""The Mire and Frost Golems. Each carries a piece of its arena on its back."""

from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model
from ....toolkit.primitives import bevelled_box, circle, cone, lathe, loft, tube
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
    for x, z, length in ((2.6, 0.2, 1.1), (2.2, 0.65, 0.8), (1.7, 0.65, 1.0)):
        side += strand("moss", length, 0.22).translate(x, 3.65, z).bind("arm_l")
    pad = lathe(9, (0.95, 0), (0, 0.2)).delete_faces(lambda c, _: c.x > 0.4 and 0 < c.z < 0.4)
    lily = crystal("blossom", (1, 0.9, 0), 0.5, 0.3).radial_array(4).translate(0.2, 0.15)
    hat = (pad.paint("leaf", 0.5).two_sided() + lily).rotate(rx=14, rz=10).translate(0, 0.88, 0)
    weed = join(strand("moss", 0.8, 0.2).translate(x, -0.85, 0.9) for x in (-0.5, 0.1, 0.45))
    return rigged(body + boat + side.symmetrize() + on_head(hat + weed))


def _turret() -> Mesh:
    """Builds the top of a tower, whose battlements have fallen away on one side."""
    rings = [circle(r, y, 8) for r, y in ((0.9, 0), (0.9, 1.4), (1.15, 1.65), (1.15, 2.0))]
    tower = loft(rings).paint("stone", 0, 0.7) + lathe(8, (1.15, 2.0), (0, 1.9)).paint("snow")
    for i, height in enumerate((0.55, 0.55, 0.55, 0.5, 0.2)):
        merlon = lathe(4, (0.36, 0), (0.36, height), (0, height + 0.08)).rotate(ry=45)
        merlon = merlon.paint("slate", 0.3)
        tower += merlon.stretch(z=0.7).translate(0, 1.95, 0.95).rotate(ry=50 + 60 * i)
    slit = lathe(4, (0, 0.6), (0.16, 0.95), (0, 1.4)).translate(z=0.84).paint("ink")
    pole = cone(0.07, 1.7, 3).paint("iron", 0.6)
    flag = Mesh.from_polygons([(0, 1.55, 0), (0, 0.9, 0.15), (1.2, 1.1, 0)], [range(3)])
    banner = (pole + flag.paint("wine", 0.7).two_sided()).translate(y=1.9)
    return (tower + slit.radial_array(2) + banner).with_shading("flat")


def frost() -> Model:
    swatches = GolemSwatches("indigo", limbs="blue", pale="moon", light="cyan", overlay="snow")
    block = bevelled_box((0.62, 0.55, 0.62), 0.2, 2, 0.04).paint("sky", 0, 0.8)
    side = block.rotate(ry=25, rz=-20).translate(2.2, 4.25, 0).bind("arm_l")
    side += crystal("sky", (1, 0.6, -0.4), 1.2).translate(2.6, 1.9, 0.1).bind("fist_l")
    for x, z in ((2.75, 0.3), (2.3, 0.65)):
        side += strand("sky", 1.0).translate(x, 3.8, z).bind("arm_l")
    odd = block.scale(0.6).rotate(ry=60, rz=15).translate(-2.35, 5.05, -0.1).bind("arm_r")
    turret = _turret().rotate(rx=-12, rz=-10).translate(0.1, 3.4, -1.3).bind("chest")
    head = join(strand("sky", 0.7).translate(x, -0.85, 0.92) for x in (-0.5, -0.17, 0.17, 0.5))
    head += crystal("sky", (0.5, 1, 0.4), 0.8).translate(0.5, 0.7, 0.1).symmetrize()
    return rigged(body_mesh(swatches) + side.symmetrize() + odd + turret + on_head(head))
