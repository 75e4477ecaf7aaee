"""Trees and a stump."""

from ..kit.canvas import Canvas
from ..kit.model import Model
from ..kit.shape import Shape, join
from ..kit.solids import circle, lathe, leaf, loft, rock, tube


def _crown(swatch: str, *puffs: tuple[float, float, float, float, int]) -> Shape:
    """Puffs of (x, y, z, radius, corners), each lit from its own top and less its buried faces."""
    crown = Shape()
    for i, (x, y, z, r, corners) in enumerate(puffs):
        puff = rock((r, r * 0.82, r), corners, i + 3, 1, 0.04).at(x, y, z)
        crown += puff.paint(swatch, -0.1, 1 if i == 0 else 0.85)
    return crown


def oak() -> Model:
    rings = [circle(0.85, 0, 10, 0.4), circle(0.55, 0.4, 10, 0.15), circle(0.42, 1.3, 10, 0.1)]
    trunk = loft([*rings, circle(0.6, 2.5, 10, 0.3)]).lit("flat").paint("bark", 0.2, 1.1)
    crown = _crown(
        "oak",
        (0, 3.5, 0, 1.3, 30),
        (0.9, 2.75, 0.35, 0.95, 19),
        (-0.85, 2.85, 0.45, 0.95, 19),
        (-0.45, 2.8, -0.88, 0.92, 18),
        (0.7, 2.95, -0.75, 0.88, 17),
    )
    return Model(trunk + crown)


def pine() -> Model:
    trunk = lathe(6, (0.55, 0), (0.36, 0.4), (0.3, 1.4)).lit("flat").paint("bark")
    tiers = [(1.6, 1.0, 1.9), (1.3, 1.95, 1.7), (0.98, 2.85, 1.5), (0.64, 3.7, 1.3)]
    boughs = join(
        loft([circle(0, y + 0.3, 1), circle(r, y, 16, 0.17, 0.16), circle(0, y + h, 1)])
        .turn(ry=i * 25, rz=3 * (-1) ** i)
        .paint("pine", 0.75 + i * 0.12, -0.5 + i * 0.45)
        for i, (r, y, h) in enumerate(tiers)
    )
    return Model(trunk + boughs.lit("flat"))


def birch() -> Model:
    path = [(0, 0, 0, 0.37), (0.03, 0.35, 0, 0.24), (0.12, 1.3, 0, 0.2), (0, 2.6, 0, 0.15)]
    trunk = tube(6, *path).paint("chalk", 0.6)
    marks = Shape()
    for i, y in enumerate((0.45, 0.62, 0.85, 1.05, 1.25, 1.45, 1.65)):
        side = Canvas(trunk, (0.08, y, 0), yaw=i * 137)
        side.draw([(-0.13, 0), (0, -0.06), (0.13, 0), (0, 0.06)], "slate", 0)
        marks += side.art
    branch = tube(3, (0.1, 1.4, 0, 0.1), (0.7, 2.2, 0.15, 0.06)).paint("chalk", 0.6)
    crown = _crown(
        "birch",
        (0, 3.25, 0, 0.95, 26),
        (0.72, 2.5, 0.2, 0.68, 18),
        (-0.6, 2.6, 0.3, 0.66, 18),
        (-0.1, 2.55, -0.62, 0.66, 16),
    )
    return Model(trunk + marks + branch + crown)


def stump() -> Model:
    side = loft([circle(0.68, 0, 10, 0.33), circle(0.47, 0.2, 10, 0.08), circle(0.44, 0.55, 10)])
    cut = lathe(10, (0.44, 0.55), (0.36, 0.56)).paint("bark", 1, 1)
    heart = lathe(10, (0.36, 0.56), (0, 0.56)).paint("wood")
    ring = lathe(6, (0.23, 0.575), (0.18, 0.575)).paint("wood", 0, 0)
    shoot = (
        leaf(0.32, 0.18, 0.04).paint("birch", 0.3, axis=2).turn(rx=-40, ry=70).at(0.4, 0.35, 0.1)
    )
    wood = side.lit("flat").paint("bark", 0.2) + cut + heart + ring
    return Model(wood.warp(lambda p: (p.x, p.y * (1 + 0.2 * p.x), p.z)) + shoot.lit("sky"))
