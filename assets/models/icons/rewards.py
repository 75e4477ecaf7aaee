"""Icons of the rewards."""

from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import star
from ..toolkit.primitives import bevelled_box, inflate, lathe, loft, tube
from .parts import arc, ellipsoid, polyline, sparkle


def heal() -> Mesh:
    profile = [(0.3, -0.85), (0.62, -0.62), (0.88, -0.18), (0.96, 0.2), (0.86, 0.55), (0.62, 0.76)]
    apple = lathe(24, (0, -0.78), *profile, (0.3, 0.76), (0, 0.55)).paint("red", 0.2, 1.1)
    stem = tube(6, (0, 0.55, 0, 0.06), (-0.03, 0.9, 0, 0.06), (-0.14, 1.15, 0, 0.09)).paint(
        "bark", 0.6
    )
    leaf = ellipsoid("grass", 0.4, 0, 0, 0.4, 0.18, 0.06).rotate(rz=25).translate(0, 0.85, 0.1)
    shine = (
        ellipsoid("snow", 0, 0, 0, 0.09, 0.22, 0.03)
        .rotate(rz=-25)
        .translate(-0.52, 0.2, 1)
        .emissive()
    )
    plus = bevelled_box((0.42, 0.15, 0.08)) + bevelled_box((0.15, 0.42, 0.09))
    plus = plus.translate(0.62, -0.48, 1.1).paint("grass", 0.5).emissive()
    return (apple + stem + leaf).rotate(rx=14) + shine + plus


def coin() -> Mesh:
    profile = [(0.66, -0.1), (0.7, -0.05), (0.7, 0.06), (0.66, 0.11), (0.56, 0.11), (0.52, 0.05)]
    disc = lathe(28, (0, -0.1), *profile, (0, 0.05)).with_shading("flat").paint("gold", 0, 0.85)
    stamp = (
        inflate(star(0.42, 0.17, 4), 0.12)
        .rotate(rx=-90)
        .translate(y=0.05)
        .with_shading("flat")
        .paint("gold", 0.9)
    )
    return disc + stamp


def gold() -> Mesh:
    stack = join(coin().translate(0.05 * (-1) ** i, i * 0.23) for i in range(5)).rotate(rx=26)
    front = coin().rotate(rx=82, ry=-16).translate(0.38, -0.08, 1.4)
    return stack.translate(-0.3, -0.1) + front + sparkle(0.75, 0.88, 0.28)


def score() -> Mesh:
    body = inflate(star(1, 0.5), 0.42).with_shading("flat").paint("gold", 0.35, 1.1).rotate(rz=-10)
    return body + sparkle(-0.66, 0.74, 0.24) + sparkle(0.82, -0.42, 0.17)


def finish() -> Mesh:
    stem = [(0.48, -0.75), (0.42, -0.64), (0.14, -0.52), (0.13, -0.22)]
    bowl = [(0.44, -0.04), (0.64, 0.35), (0.68, 0.85), (0.77, 0.97), (0.66, 0.98)]
    cup = lathe(24, *stem, *bowl).paint("gold", 0.2, 1)
    cup += lathe(24, (0.66, 0.98), (0, 0.7)).paint("gold", 0, 0.1)
    handle = polyline([(0.62, 0.72), (0.98, 0.76), (1.05, 0.48), (0.86, 0.18), (0.5, 0.06)], 0.08)
    plinth = bevelled_box((0.58, 0.15, 0.5)).translate(y=-0.9).paint("bark", 0.3)
    emblem = inflate(star(0.33, 0.15), 0.05).translate(0, 0.48, 0.72).paint("snow").emissive()
    return (cup + handle.paint("gold", 0.3).symmetrize() + plinth + emblem).rotate(rx=14)


def endless() -> Mesh:
    # The crescent's outer and inner arcs meet at both tips, and a ridge runs between them.
    edges = zip(arc(1, 50, 310), arc(0.77, 84.2, 275.8), strict=True)
    rings = []
    for (x, y), (u, v) in edges:
        u += 0.565
        depth = 0.3 * ((x - u) ** 2 + (y - v) ** 2) ** 0.5
        rings.append([(x, y, 0), (u, v, 0), ((x + u) / 2, (y + v) / 2, depth)])
    moon = loft(rings).two_sided().with_shading("flat").rotate(rz=25).paint("moon", 0.3, 1.1)
    bright = (
        inflate(star(0.36, 0.17), 0.12)
        .with_shading("flat")
        .translate(0.42, 0.2)
        .paint("butter", 0.3)
    )
    return moon + bright + sparkle(0.9, 0.72, 0.2)
