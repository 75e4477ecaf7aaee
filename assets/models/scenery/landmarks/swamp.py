"""The Swamp's landmarks."""

from itertools import pairwise

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, Point, join
from ...toolkit.model import Model
from ...toolkit.outlines import oval
from ...toolkit.primitives import circle, cone, lathe, loft, rock, tube
from ..parts import toadstool
from .parts import FOOT, beam, boulder, box, disc, flat, mirrored_hull, mottle, mound, pole, polygon


def _lantern() -> Mesh:
    """Builds a lantern that hangs from the origin. Its narrow lid shows the light from above."""
    glass = lathe(5, (0, -0.58), (0.16, -0.54), (0.25, -0.34), (0.13, -0.16)).paint(
        "butter", 0.9, 0
    )
    return glass.emissive() + flat(
        lathe(5, (0.16, -0.18), (0.03, -0.08), (0.02, 0.05)), "iron", 0.4
    )


def _bank(r: float, height: float = 0.2) -> Mesh:
    """Builds a low bank of mud that shows the circle in which a landmark is solid."""
    rings = [circle(r * 1.12, FOOT, 10), circle(r, 0.03, 10, 0.07), circle(r * 0.72, height, 10)]
    return (loft(rings) + disc(r * 0.72, height, 10)).paint("bog", 0.4, 0.95)


def stilt_hut() -> Model:
    stilts = flat(
        pole((0, -1, 1.62), (0, 1.5, 1.55), 0.11, 5) + disc(0.11, 1.5, 5).translate(z=1.55),
        "bog",
        0.3,
        1,
    )
    hut = stilts.radial_array(6).rotate(ry=30)
    deck = lathe(12, (1.7, 0.85), (1.7, 1), (0, 1))
    hut += mottle(flat(deck, "soil", 0.3, 0.75), 0.2)
    wall = mottle(flat(lathe(14, (1.25, 1), (1.08, 2.7)), "bark", 0.2, 0.6), 0.2)
    hut += wall
    # The eaves are short and the windows low, or the roof would hide them from the camera.
    for r, y, sides, light in ((1.55, 2.5, 28, 0.3), (1.17, 3.0, 22, 0.42), (0.75, 3.5, 16, 0.55)):
        # Each tier has a ragged, pale hem and darkens under the next, so that the tiers show.
        hem, top = circle(r, y, sides, 0.13, 0.16), circle(r - 0.66, y + 0.74, sides, 0.1)
        hut += mottle(flat(loft([hem, top]), "honey", light + 0.3, light - 0.45), 0.12)
    hut += flat(lathe(6, (0.2, 4.05), (0.12, 4.25), (0.26, 4.55), (0, 4.48)), "honey", 0.1, 0.8)
    for x, y, z, r in ((-0.95, 3.0, 0.55, 0.42), (-0.55, 3.45, 0.45, 0.3), (0.6, 3.1, -0.85, 0.4)):
        hut += mound(r, 0.22, 7, "moss").aim((x, 1, z)).translate(x, y, z)
    flue = lathe(6, (0.2, 2.8), (0.17, 3.85), (0.26, 3.88), (0.26, 4.05), (0.15, 4.05))
    flue = mottle(flat(flue, "stone", 0, 0.6)) + disc(0.16, 4.02, 6).paint("ink", 0, 0)
    hut += flue.translate(0.85, 0, 0.1)
    corners = circle(1.56, 1.42, 6)
    rails = join(pole(corners[i], corners[(i + 1) % 6], 0.055) for i in range(5))
    hut += flat(rails, "wood", 0, 0.3).rotate(ry=30)
    hut += _lantern().scale(0.9).translate(-1.15, 2.6, 1.0)
    for yaw in (32, 140, -105):
        window = DecalProjector(wall, (0, 1.65, 0), yaw=yaw, gap=0.02)
        window.draw(oval(0, 0, 0.42, 0.44), "bog", 0.2)
        window.draw(oval(0, 0, 0.33, 0.35), "butter", 0.1, emissive=True)
        window.line([(0, -0.36), (0, 0.36)], 0.1, "bog", 0.2)
        window.line([(-0.34, 0), (0.34, 0)], 0.1, "bog", 0.2)
        hut += window.mesh
    door = DecalProjector(wall, (0, 1, 0), yaw=-15, gap=0.02)
    door.draw([(-0.33, 0), (0.33, 0), (0.3, 0.9), (0, 1.15), (-0.3, 0.9)], "bog", 0)
    ladder = pole((0.28, -0.4, 2.2), (0.28, 1.15, 1.62), 0.06).symmetrize()
    ladder += join(
        pole((-0.3, y, 2.05 - y * 0.37), (0.3, y, 2.05 - y * 0.37), 0.05)
        for y in (0.15, 0.45, 0.75)
    )
    return Model(hut + door.mesh + flat(ladder, "wood", 0, 0.3).rotate(ry=-8))


def wreck() -> Model:
    stations = ((-0.6, 1.0), (0.5, 1.05), (1.4, 0.9), (2.2, 0.55), (2.9, 0.04))

    def station(z: float, width: float, strake: int) -> Point:
        spread, depth = ((0, 0.95), (0.55, 0.75), (0.86, 0.4), (1, 0))[strake]
        return (width * spread, -depth * (0.25 + 0.75 * width) + 0.035 * z * z, z)

    half = Mesh()
    for strake in range(3):
        planks = join(
            polygon(
                [
                    station(*a, strake),
                    station(*a, strake + 1),
                    station(*b, strake + 1),
                    station(*b, strake),
                ]
            )
            for a, b in pairwise(stations)
        )
        outside = flat(planks, "jade" if strake == 2 else "soil", 0.2 + 0.15 * (strake % 2), 0.45)
        inside = flat(
            planks.flip_normals(), "soil", 0.45 + 0.35 * (strake % 2), 0.7 + 0.35 * (strake % 2)
        )
        half += outside + inside
    rail = tube(4, *((w, 0.035 * z * z, z, 0.1) for z, w in stations))
    rail += tube(3, (1, 0.01, -0.6, 0.1), (0.95, -0.25, -0.95, 0))
    half += flat(rail, "wood", -0.2, 0.3)
    for z, width in stations[1:4]:
        rib = [station(z, width * 0.95, k) for k in range(4)]
        half += flat(tube(3, *((p[0], p[1], p[2], 0.08) for p in rib)), "bog", 0.3, 0.7)
    boat = half.symmetrize()
    boat += flat(box(1.75, -0.12, -0.04, 0.34).translate(z=1.15), "wood", 0, 0.1)
    boat += flat(polygon([(-0.55, 0.17, 2.2), (0, 0.3, 2.9), (0.55, 0.17, 2.2)]), "wood", 0, 0.2)
    stem = tube(
        4,
        (0, -0.5, 2.2, 0.1),
        (0, 0.1, 2.95, 0.14),
        (0, 0.6, 3.2, 0.13),
        (0, 0.85, 3.0, 0.1),
        (0, 0.7, 2.85, 0),
    )
    boat += flat(stem, "soil", 0.4, 1)
    boat = boat.rotate(rx=-33, rz=14).translate(0, 0.5, -0.9).rotate(ry=112)
    mast = flat(beam((-0.3, 0, -0.2), (-0.9, 2.4, -0.6), 0.17), "bog", 0.6, 1)
    rag = polygon(
        [
            (-0.88, 2.3, -0.5),
            (-1.5, 1.0, 0),
            (-1.1, 1.3, -0.1),
            (-0.95, 0.8, 0.1),
            (-0.5, 1.0, -0.15),
        ]
    )
    planks = flat(beam((0.3, 0.25, 0.9), (1.2, 0.12, 0.6), 0.07, 0.24), "soil", 0.6)
    moss = mound(0.55, 0.3, 6, "moss")
    whole = (
        boat
        + mast
        + flat(rag.two_sided(), "cream", 0, 0.4)
        + planks
        + _bank(1.5, 0.14)
        + moss.translate(0.1, 0.08, 0.95)
        + moss.translate(-0.9, 0.05, -0.5)
    )
    # The boat lies side on, so that the camera sees both its painted strake and its inside.
    return Model(whole.rotate(ry=180))


def lantern_post() -> Model:
    """Builds a lamp that stands on its post, since a thin arm vanishes against dark water."""
    post = lathe(5, (0.2, FOOT), (0.15, 0.4), (0.13, 1.4), (0.34, 1.62), (0, 1.62))
    stones = (
        flat(boulder((0.2, 0.2, 0.18), 8, 3), "stone", 0, 0.6).translate(z=0.17).radial_array(3)
    )
    glass = lathe(4, (0.25, 1.62), (0.36, 2.08), (0.2, 2.24)).paint("butter", 0.9, 0).emissive()
    frame = pole((0, 1.6, 0.26), (0, 2.1, 0.37), 0.04, 3).radial_array(4)
    roof = lathe(4, (0.22, 2.2), (0.08, 2.42), (0, 2.6))
    lamp = (glass + flat(frame, "bog") + flat(roof, "bog", 0.3)).rotate(ry=45)
    return Model(flat(post, "nut", -0.2, 0.5) + stones + lamp)


def giant_skull() -> Model:
    """Builds a great bull's skull, with round sockets, a row of teeth and curved horns."""
    path = [(0, 0.6, -1.3, 0), (0, 0.6, -1.1, 0.6), (0, 0.6, -0.6, 0.95), (0, 0.6, 0.05, 0.92)]
    path += [(0, 0.52, 0.6, 0.58), (0, 0.48, 1.3, 0.48), (0, 0.46, 1.65, 0.34), (0, 0.46, 1.78, 0)]
    skull = tube(14, *path).stretch(x=1.2).paint("bone", 0.35, 1)
    eye = DecalProjector(skull, (0, 0.6, 0), pitch=42, yaw=58, gap=0.02)
    eye.draw(oval(0, 0, 0.39, 0.37, 12), "bone", 0.3)
    eye.draw(oval(0, 0, 0.32, 0.3, 12), "ink", 0.3)
    nose = DecalProjector(skull, (0, 0.5, 1.1), pitch=65, gap=0.02)
    nose.draw(oval(0.15, 0, 0.09, 0.22, 8, 14), "ink", 0.3)
    crack = DecalProjector(skull, (0, 1.4, -0.4), pitch=80, gap=0.01)
    crack.line([(0.35, 0.5), (0.1, 0.25), (0.25, 0.05), (0, -0.3)], 0.07, "bone", 0.1)
    curve = [(0.8, 0.95, -0.65, 0.38), (1.3, 1.0, -0.75, 0.35), (1.75, 1.2, -0.65, 0.29)]
    curve += [(2.0, 1.6, -0.45, 0.22), (1.98, 2.1, -0.35, 0.14), (1.65, 2.6, -0.35, 0)]
    horn = tube(8, *curve).paint("ivory", 0.05, 0.9)
    tooth = lathe(5, (0, -0.5), (0.13, -0.2), (0.14, 0.1)).paint("bone", 1, 0.8)
    gums = ((0.66, 0.7), (0.6, 1.0), (0.54, 1.3), (0.38, 1.58), (0.14, 1.72))
    teeth = join(tooth.rotate(rz=35 * x, rx=-14 * z).translate(x, 0.42, z) for x, z in gums)
    skull += (eye.mesh + nose.mesh + horn + teeth).symmetrize() + crack.mesh
    caps = toadstool("berry").scale(1.8)
    return Model(
        skull.rotate(rz=6).translate(z=-0.2)
        + caps.translate(1.15, 0, 0.6)
        + caps.scale(0.7).translate(0.95, 0, 1.0)
    )


def stone_head() -> Model:
    skull = mirrored_hull(
        (0.75, -0.6, 0.85),
        (1.05, -0.6, 0),
        (0.7, -0.6, -0.9),
        (0.8, 1.9, 0.75),
        (1.0, 1.9, 0),
        (0.7, 1.9, -0.8),
        (0.5, 2.25, 0.45),
        (0.5, 2.25, -0.5),
    )
    head = flat(skull, "stone", 0, 0.55).paint_faces(
        "moss", lambda c, n: n.y > 0.5 and c.x < 0.4 and c.z < 0.5
    )
    brow = beam((0.06, 1.52, 0.84), (0.8, 1.58, 0.76), 0.18, 0.26)
    ear = box(0.26, 0.5, 1.5, 0.4, 1.15).translate(x=1.08)
    nose = mirrored_hull((0.1, 1.5, 0.75), (0.1, 1.5, 0.92), (0.3, 0.78, 0.8), (0.17, 0.8, 1.2))
    lips = join(
        mirrored_hull((0.5, 0.42, 0.8), (0.22, 0.42 + k * 0.2, 0.8), (0.25, 0.42 + k * 0.07, 1.0))
        for k in (1, -1)
    )
    head += flat((brow + ear).symmetrize() + nose + lips, "stone", 0.3, 0.7)
    face = DecalProjector(skull, (0, 0, 0), gap=0.015)
    face.draw([(0.2, 1.24), (0.32, 1.08), (0.56, 1.08), (0.72, 1.26), (0.46, 1.32)], "slate", 0)
    head += face.mesh.symmetrize()
    crown = flat(box(0.38, 1.8, 2.4, 0.24, 0.7), "stone", 0.25, 0.7).translate(z=0.78)
    head += join(crown.rotate(ry=yaw) for yaw in (-38, 0, 38))
    head += mound(0.7, 0.25, 7, "moss").translate(-0.15, 2.2, -0.1)
    # The head has toppled backwards, which turns its face up to the camera.
    head = head.rotate(rx=-27, rz=-9).translate(-0.1, -0.05, 0.3)
    moss = mound(0.55, 0.35, 6, "moss")
    return Model(
        head
        + _bank(1.4, 0.1)
        + moss.translate(-0.9, 0.05, 0.6)
        + moss.translate(0.7, 0.05, -0.7)
        + toadstool("cream").scale(1.6).translate(1.0, 0.05, 0.7)
    )


def mangrove() -> Model:
    """Builds a tree on arching stilt roots. Its crown is open, so that the roots show."""
    roots = join(
        tube(
            3, (0, y, 0, 0.2), (0, y - 0.1, 0.6, 0.16), (0, 0.4, 1, 0.15), (0, -0.8, 1.1, 0)
        ).rotate(ry=60 * i + 15)
        for i, y in enumerate((1.1, 1.4) * 3)
    )
    wood, crown = roots + tube(4, (0, 0.9, 0, 0.26), (0, 2, 0, 0.2)), Mesh()
    blade = polygon([(0, 0, 0), (-0.24, 0.2, 0.5), (0, 0.05, 0.88), (0.24, 0.2, 0.5)])
    for x, y, z in ((0.85, 2.7, 0.3), (-0.85, 2.9, 0.2), (0, 3.4, -0.6)):
        wood += tube(3, (0, 1.85, 0, 0.19), (x, y, z, 0.07))
        low = blade.paint("oak", 0.2, 0.6, axis=2).rotate(rx=12).radial_array(8)
        high = blade.paint("oak", 0.5, 1, axis=2).scale(0.72).rotate(rx=-18).radial_array(6)
        crown += (low + high).rotate(ry=y * 90).translate(x, y, z)
    return Model(wood.paint("soil", 0, 1.6) + crown.with_shading("flat"))


def bones() -> Model:
    ribs = Mesh()
    for i, k in enumerate((0.75, 1, 0.95, 0.7)):
        rib = tube(
            3,
            (0.03, 0.03, 0, 0.07),
            (0.48, 0.12, 0, 0.08),
            (0.58, 0.42, 0.04, 0.07),
            (0.36, 0.68, 0.08, 0),
        )
        other = (
            rib.mirror()
            if i != 2
            else tube(3, (0, 0.03, 0, 0.07), (-0.48, 0.12, 0, 0.08), (-0.55, 0.3, 0, 0))
        )
        ribs += (rib + other).scale(k).translate(z=0.32 * i - 0.4)
    spine = tube(
        4, (0.25, 0, -1.1, 0), (0.05, 0.04, -0.7, 0.08), (0, 0.05, 0, 0.11), (0, 0.05, 0.75, 0.09)
    )
    knob = rock((0.17, 0.13, 0.18), 9, 2).translate(0, 0.06, 0.82)
    spurs = join(cone(0.08, 0.14, 3).translate(0, 0.1, 0.32 * i - 0.4) for i in range(4))
    return Model(flat(ribs + spine + knob + spurs, "sand", 0.4, 1).rotate(ry=35))
