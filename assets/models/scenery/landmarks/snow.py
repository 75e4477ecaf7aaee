"""The Citadel's trees, rocks and snow."""

from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.primitives import circle, lathe, loft
from .parts import FOOT, boulder, box, flat, mound, snowed


def pine() -> Model:
    tree = flat(loft([circle(0.6, FOOT, 6, 0.2), circle(0.26, 1.2, 6)]), "bog", 0.5, 1)
    for i in range(4):
        r, height = 1.5 - 0.3 * i, 1.6 - 0.1 * i
        # Each tier keeps a dark hem, which outlines the tree against the snowy ground.
        edge = [
            (x * k, height * (1 - k), z * k)
            for j, (x, _, z) in enumerate(circle(r, 0, 14, 0.1))
            for k in [0.66 if j % 2 else 0.8]
        ]
        hem = flat(loft([circle(r, 0, 14, 0.22, 0.16 * r), edge]), "fir", 0.35, 0.15)
        snow = flat(loft([edge, circle(0, height, 1)]), "white", 0.95, 0.6 + 0.13 * i)
        tree += (hem + snow).rotate(ry=i * 37, rz=3 * (-1) ** i).translate(y=0.75 + 0.78 * i)
    return Model(tree)


def rock() -> Model:
    main = flat(boulder((1.15, 1.15, 1.1), 30, 6), "slate", 0.2, 1.1)
    chip = flat(boulder((0.5, 0.5, 0.45), 13, 3), "slate", 0.4, 1.1).translate(0.6, 0, 0.65)
    drift = mound(0.7, 0.35).translate(-0.55, 0, 0.55)
    return Model(snowed(main, 0.62) + snowed(chip) + drift)


def drift() -> Model:
    heaps = ((0, 0, 1.0, 0.4), (0.85, 0.3, 0.6, 0.26), (-0.8, -0.15, 0.6, 0.22))
    return Model(
        join(
            mound(r, height, 10)
            .stretch(z=0.7)
            .warp(lambda p: (p.x, p.y, p.z - 0.4 * p.y + 0.25 * p.x**2))
            .translate(x, 0, z)
            for x, z, r, height in heaps
        )
    )


def shrub() -> Model:
    """Builds a round evergreen bush with berries, under a cap of snow."""
    bush = Mesh()
    for i, (x, z, r) in enumerate(((0, -0.12, 0.56), (0.44, 0.24, 0.4), (-0.42, 0.22, 0.43))):
        leaves = flat(boulder((r, r * 0.95, r), 16, i + 1), "fir", 0.15, 0.7)
        cap = mound(r * 0.72, r * 0.4, 7).translate(-0.04, r * 1.3, -0.1 * r)
        bush += (leaves + cap).translate(x, 0, z)
    berry = flat(lathe(4, (0, -0.08), (0.09, 0), (0, 0.08)), "berry", 0.2, 0.9)
    spots = ((0.1, 0.5, 0.34), (0.5, 0.3, 0.6), (-0.5, 0.32, 0.6), (0.76, 0.3, 0.2))
    return Model(bush + join(berry.translate(*spot) for spot in spots))


def rubble() -> Model:
    blocks = (
        (0, 0, 0.55, 0.3),
        (0.55, 0.3, 0.4, 0.2),
        (-0.5, 0.3, 0.42, 0.18),
        (0.2, -0.55, 0.36, 0.2),
        (-0.45, -0.4, 0.26, 0.14),
        (0.05, 0.6, 0.22, 0.12),
    )
    heap = Mesh()
    for i, (x, z, width, height) in enumerate(blocks):
        block = flat(
            box(width, -0.25, height, width * 0.7, 0.88), "stone", -0.2, 0.15 + 0.12 * (i % 3)
        )
        if i < 2:
            block += mound(width * 0.36, 0.07, 5).translate(-0.06, height + 0.01, 0)
        heap += block.rotate(rx=12 * (-1) ** i, ry=i * 67 + 20, rz=9).translate(x, 0, z)
    return Model(heap + mound(0.5, 0.13).translate(-0.15, 0, -0.2))
