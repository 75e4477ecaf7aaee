"""Small plants: a bush, grass, flowers, mushrooms and a fern."""

from math import dist

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model
from ..toolkit.outlines import oval
from ..toolkit.primitives import cone, lathe, rock


def bush() -> Model:
    puffs = [(0, -0.12, 0.6, 20), (0.42, 0.22, 0.42, 13), (-0.4, 0.22, 0.44, 13)]
    leaves = join(
        rock((r, r * 0.9, r), n, i + 1, 1, 0.04).translate(x, r * 0.55, z).paint("leaf", -0.2, 1.05)
        for i, (x, z, r, n) in enumerate(puffs)
    ).delete_faces(lambda _, n: n.y < -0.45)
    berry = lathe(5, (0.1, 0), (0, 0.09)).paint("pink", 0.2, 0.9)
    spots = [(0, 1, -0.1), (0.2, 0.7, 0.35), (-0.45, 0.7, 0.3), (0.6, 0.6, 0.3), (-0.4, 0.8, -0.3)]
    spots += [(0.4, 0.7, -0.45), (-0.35, 0.35, 0.7), (0, 0.6, -0.75)]
    faces = [min(leaves.faces, key=lambda f: dist(leaves.centre(f), spot)) for spot in spots]
    berries = join(berry.aim(leaves.normal(f)).translate(*leaves.centre(f)) for f in faces)
    return Model(leaves + berries)


def _blade(height: float, lean: float, width: float = 0.06) -> Mesh:
    blade = Mesh.from_polygons([(-width, 0, 0), (width, 0, 0), (0, height, lean)], [(0, 1, 2)])
    return blade.two_sided().paint("grass", 0.1, 1.1).with_shading("sky")


def grass() -> Model:
    heights = (0.45, 0.3, 0.4, 0.26, 0.43, 0.33, 0.37, 0.24, 0.41, 0.3, 0.35)
    return Model(
        join(
            _blade(h, 0.52 - h, 0.05).translate(z=0.03 + 0.008 * i).rotate(ry=i * 137.5)
            for i, h in enumerate(heights)
        )
    )


def _flower_head(swatch: str, heart: str) -> Mesh:
    petal = Mesh.from_polygons(
        [(0, 0, -0.02), (-0.072, 0.04, 0.135), (0.072, 0.04, 0.135)], [(0, 1, 2)]
    )
    petals = petal.radial_array(5).two_sided()
    return petals.paint(swatch, 0.5).with_shading("sky") + cone(0.055, 0.03, 4).paint(
        heart
    ).translate(y=0.025)


def flowers() -> Model:
    blooms = [
        ("snow", "butter", 0.4),
        ("sky", "snow", 0.3),
        ("butter", "nut", 0.34),
        ("snow", "butter", 0.22),
    ]
    return Model(
        join(
            (_blade(h, 0.08, 0.03) + _flower_head(petal, heart).rotate(rx=14).translate(0, h, 0.08))
            .translate(z=0.08 + 0.04 * i)
            .rotate(ry=i * 100)
            for i, (petal, heart, h) in enumerate(blooms)
        )
        + join(_blade(0.18, 0.28).rotate(ry=50 + i * 110) for i in range(3))
    )


def _toadstool(sides: int, spots: int) -> Mesh:
    stem = lathe(4, (0.09, 0), (0.06, 0.3)).paint("cream", 0.5)
    cap = lathe(sides, (0.26, 0.24), (0.19, 0.38), (0, 0.45)).paint("berry", 0.1)
    dots = Mesh()
    for i in range(spots):
        side = DecalProjector(cap, (0, 0.2, 0), 48 if i else 88, i * 360 / max(1, spots - 1))
        side.draw(oval(0, 0, 0.048, 0.048, 5), "snow")
        dots += side.mesh
    return stem + cap + dots


def mushrooms() -> Model:
    small = _toadstool(6, 1).scale(0.62).rotate(rz=-16).translate(0.27, 0, 0.12)
    tiny = _toadstool(5, 1).scale(0.45).rotate(rx=15).translate(-0.12, 0, 0.28)
    return Model(_toadstool(7, 4).rotate(rz=6).translate(-0.06, 0, -0.06) + small + tiny)


def fern() -> Model:
    # Each frond is a chain of overlapping triangles along an arch.
    arch = [(0.0, 0.04), (0.27, 0.24), (0.4, 0.45), (0.42, 0.64), (0.34, 0.84)]
    frond = Mesh()
    for (y, z), (y2, z2), w in zip(arch, arch[1:], (0.12, 0.19, 0.15, 0.1), strict=False):
        tip = (0, y2 + (y2 - y) * 0.4, z2 + (z2 - z) * 0.4)
        frond += Mesh.from_polygons([(w, y, z), (-w, y, z), tip], [(0, 1, 2)])
    frond = frond.two_sided().paint("leaf", -0.1, 0.9, axis=2).with_shading("sky")
    sizes = (1, 0.8, 0.95, 0.75, 1, 0.85)
    return Model(join(frond.scale(k * 0.85).rotate(ry=i * 60 + 8 * k) for i, k in enumerate(sizes)))
