"""The small things that the Citadel's garrison left behind."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.primitives import circle, convex_hull, lathe, loft, tongue, tube
from .parts import FOOT, beam, box, disc, fire, flat, mottle, mound, pole, snowed


def _barrel(r: float, height: float) -> Mesh:
    profile = ((0.8, FOOT), (1, 0.42), (1, 0.56), (0.82, 1))
    staves = lathe(7, *((r * k, y * height if y > 0 else y) for k, y in profile))
    staves = mottle(flat(staves, "nut", -0.1, 0.5), 0.2)
    staves = staves.paint_faces("slate", lambda c, _: 0.42 < c.y / height < 0.56)
    lid = flat(disc(r * 0.82, height, 7), "bark", 0.8, 0.8)
    return staves + lid + mound(r * 0.72, 0.08, 6).translate(0.02, height + 0.02, 0)


def barrels() -> Model:
    spots = ((0, -0.26, 0.35, 1.0), (-0.28, 0.2, 0.29, 0.75), (0.3, 0.22, 0.27, 0.58))
    return Model(join(_barrel(r, h).rotate(ry=h * 200).translate(x, 0, z) for x, z, r, h in spots))


def gravestone() -> Model:
    outline = ((0.3, 0), (0.34, 0.75), (0.24, 0.98), (0.09, 1.07))
    slab = convex_hull((s * x, y, z) for x, y in outline for s in (1, -1) for z in (0.1, -0.1))
    marks = Mesh()
    for yaw in (0, 180):
        side = DecalProjector(slab, (0, 0.62, 0), yaw=yaw)
        side.line([(0, -0.3), (0, 0.28)], 0.15, "slate", 0)
        side.line([(-0.19, 0.08), (0.19, 0.08)], 0.15, "slate", 0)
        marks += side.mesh
    stone = (snowed(flat(slab, "ruin", 0.3, 0.9), 0.6) + marks).rotate(rx=-10, rz=5)
    base = flat(lathe(8, (0.42, FOOT), (0.4, 0.14)) + disc(0.4, 0.14, 8), "stone", 0.1, 0.5)
    return Model(stone + base + mound(0.26, 0.1, 6).translate(0.08, 0.15, 0.16))


def brazier() -> Model:
    """Builds a copper bowl on three splayed legs, heaped with a fire that is taller than it is."""
    leg = tube(3, (0, 0, 0.5, 0.08), (0, 0.3, 0.3, 0.06), (0, 0.75, 0.3, 0.08)).paint(
        "iron", 0.7, 1
    )
    bowl = lathe(9, (0.2, 0.6), (0.5, 0.8), (0.58, 1.02), (0.47, 1.02)).paint("leather", 0, 0.8)
    coals = disc(0.48, 1.0, 9).paint("blaze", 0.1, 0.1).emissive()
    licks = (
        tongue(0.15, 0.6, 3).paint("blaze", 0, 0.9).emissive().rotate(rx=14).translate(0, 1.08, 0.3)
    )
    flames = fire(0.42, 1.1).translate(y=0.95) + licks.radial_array(2).rotate(ry=70)
    return Model(leg.radial_array(3).rotate(ry=60) + bowl + coals + flames)


def banner() -> Model:
    base = snowed(flat(lathe(6, (0.36, FOOT), (0.3, 0.25), (0, 0.32)), "slate", 0.3, 1))
    staff = flat(
        pole((0, 0, 0), (0, 3.2, 0), 0.06, 5) + beam((-0.65, 2.95, 0.06), (0.65, 2.95, 0.06), 0.09),
        "bark",
        0.5,
        1,
    )
    tip = flat(lathe(4, (0, 3.1), (0.12, 3.28), (0, 3.6)), "steel", 0.2, 0.7)
    hems = (1.25, 1.65, 1.05, 1.7, 1.45)
    rows = [
        [(0.27 * (i - 2), y, 0.05 * (i % 2) * (2.95 - y)) for i, y in enumerate(heights)]
        for heights in (hems, (2.1,) * 5, (2.95,) * 5)
    ]
    strips = [(j + i, j + i + 1, j + i + 6, j + i + 5) for j in (0, 5) for i in range(4)]
    cloth = flat(Mesh.from_polygons([p for row in rows for p in row], strips), "red", 0.1, 0.55)
    crest = DecalProjector(cloth, (0, 2.35, 0), gap=0.02)
    crest.draw([(-0.26, -0.2), (0.26, -0.2), (0.26, 0), (-0.26, 0)], "sand", 0.9)
    for x in (-0.2, 0, 0.2):
        crest.draw([(x - 0.08, 0), (x + 0.08, 0), (x * 1.5, 0.3)], "sand", 0.9)
    # The wind lifts the cloth, which turns it towards the high camera.
    flag = (cloth.two_sided() + crest.mesh).warp(
        lambda p: (p.x + 0.1 * (2.95 - p.y), p.y, p.z + 0.12 + 0.28 * (2.95 - p.y))
    )
    return Model(base + staff + tip + flag)


def broken_column() -> Model:
    base = lathe(8, (0.72, FOOT), (0.72, 0.25), (0.6, 0.27), (0.6, 0.45), (0.42, 0.55))
    heights = (1.9, 1.8, 2.05, 1.9, 2.3, 2.15, 2.2, 2.0, 2.2, 1.95, 1.75, 1.8)
    edge = [(x, y, z) for (x, _, z), y in zip(circle(0.5, 0, 12, 0.26), heights, strict=True)]
    shaft = mottle(flat(loft([circle(0.52, 0.45, 12, 0.26), edge]), "ruin", 0.4, 0.9))
    inner = [(x * 0.75, y + 0.03, z * 0.75) for x, y, z in edge]
    top = flat(loft([edge, inner]), "stone", 0.2, 0.4) + loft([inner, [(0, 2.05, 0)]]).paint(
        "white", 0.8
    )
    chip = (
        flat(box(0.36, -0.1, 0.3, 0.3, 0.8), "stone", 0, 0.4)
        .rotate(rx=20, ry=30)
        .translate(0.45, 0.15, 0.45)
    )
    return Model(
        flat(base, "ruin", 0, 0.6)
        + shaft
        + top
        + chip
        + mound(0.42, 0.34).translate(-0.45, 0, 0.35)
    )
