"""Icons of the blessings. Each is a simple emblem on a hexagon."""

from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import heart, oval, star
from ..toolkit.primitives import bevelled_box, cone, inflate, lathe
from .parts import arc, disc, ellipsoid, polyline, ring, sparkle, tapered_stroke


def _on_hexagon(swatch: str, emblem: Mesh) -> Mesh:
    rim = inflate(oval(0, 0, 1.25, 1.25, 6), 0.02).translate(z=-3.2).paint("butter", 0, 1)
    field = inflate(oval(0, 0, 1.12, 1.12, 6), 0.02).translate(z=-3).paint(swatch, 0, 0.55)
    return (rim + field).emissive() + emblem


def _arrow(start: float, end: float, head: float) -> Mesh:
    tip = cone(head, head * 1.6, 12).translate(y=end - head * 1.6)
    return (polyline([(0, start), (0, end - head * 1.5)], head * 0.36) + tip).paint("white", 0.8)


def volley() -> Mesh:
    arrow = _arrow(0.1, 1.6, 0.24)
    added = arrow.paint("cyan", 0.5).translate(0, 0.1, 0.3)
    return _on_hexagon("navy", (arrow.rotate(rz=28).symmetrize() + added).translate(y=-0.8))


def reach() -> Mesh:
    arrows = join(_arrow(0.5, 1.08, 0.25).rotate(rz=45 + 90 * i) for i in range(4))
    return _on_hexagon(
        "teal", arrows + ring(0.3, 0.09).paint("white", 0.8) + disc("jade", 0.3, -1, 0, 0)
    )


def tempo() -> Mesh:
    bulb = lathe(16, (0.06, 0), (0.3, 0.2), (0.43, 0.42), (0.43, 0.64)).paint("sky", 0.6)
    sand = bulb.rotate(rz=180).paint_faces("gold", lambda c, _: c.y < -0.2)
    top = bulb.paint_faces("gold", lambda c, _: c.y < 0.2)
    plate = bevelled_box((0.56, 0.09, 0.5)).translate(y=0.7).paint("wood", 0.4)
    return _on_hexagon("indigo", (top + sand + plate + plate.rotate(rz=180)).rotate(rz=-14))


def echo() -> Mesh:
    def flash(swatch: str, x: float, y: float, z: float) -> Mesh:
        return (
            inflate(star(0.68, 0.3, 6), 0.2)
            .with_shading("flat")
            .translate(x, y, z)
            .paint(swatch, 0.6)
        )

    return _on_hexagon("slime", flash("cyan", 0.3, 0.25, -1) + flash("snow", -0.28, -0.22, 0))


def might() -> Mesh:
    outline = [(-0.2, -0.3), (0.2, -0.3), (0.22, 0.75), (0, 1.12), (-0.22, 0.75)]
    blade = inflate(outline, 0.12).with_shading("flat").paint("white", 0.5)
    guard = polyline([(-0.42, -0.34), (0.42, -0.34)], 0.11, 0.1) + ellipsoid(
        "gold", 0, -0.9, 0, 0.15, 0.15, 0.15
    )
    grip = polyline([(0, -0.4), (0, -0.85)], 0.095).paint("bark", 0.6)
    return _on_hexagon("red", (blade + guard.paint("gold", 0.6) + grip).rotate(rz=-35))


def keen() -> Mesh:
    ticks = join(polyline([(0, 0.42), (0, 0.86)], 0.075).rotate(rz=90 * i) for i in range(4))
    sight = (ring(0.62, 0.085) + ticks).paint("white", 0.8)
    return _on_hexagon(
        "plum", sight + inflate(star(0.36, 0.15, 4), 0.1).rotate(rz=45).paint("gold", 0.8)
    )


def bark() -> Mesh:
    half = [(0.66, 0.6), (0.68, 0), (0.44, -0.52)]
    outline = [(0, 0.8), *half, (0, -0.9), *((-x, y) for x, y in reversed(half))]
    shield = inflate(outline, 0.05).paint("bark", 0.7) + polyline(
        [*outline, outline[0]], 0.08
    ).paint("wood")
    grain = polyline([(0.3, 0.5), (0.4, 0.1), (0.25, -0.4)], 0.04, 0.1).symmetrize() + ring(
        0.14, 0.04, 0.1
    ).stretch(y=1.8)
    return _on_hexagon("pine", shield + grain.paint("bark", 0, 0))


def mist() -> Mesh:
    puffs = [(-0.45, 0.15, 0.32), (-0.05, 0.38, 0.44), (0.42, 0.18, 0.36), (0, 0.1, 0.3)]
    cloud = join(ellipsoid("white", x, y, 0, r, r, r * 0.6) for x, y, r in puffs)
    bands = polyline([(-0.7, -0.36), (0.35, -0.36)], 0.08) + polyline(
        [(-0.25, -0.64), (0.5, -0.64)], 0.08
    )
    return _on_hexagon("slate", cloud + bands.paint("moon", 0.7))


def spring() -> Mesh:
    rows = [
        (0, -0.78),
        (0.32, -0.7),
        (0.54, -0.48),
        (0.6, -0.2),
        (0.48, 0.14),
        (0.22, 0.52),
        (0, 0.92),
    ]
    plus = polyline([(-0.24, -0.22), (0.24, -0.22)], 0.09, 1) + polyline(
        [(0, 0.02), (0, -0.46)], 0.09, 1
    )
    return _on_hexagon("oak", lathe(20, *rows).paint("sky", 0, 0.9) + plus.paint("snow").emissive())


def wind() -> Mesh:
    def gust(start: float, x: float, r: float) -> Mesh:
        curl = [(u + x, v + r) for u, v in arc(r, -90, 190, 0.3)]
        return polyline([(start, 0), *curl[::2]], 0.08)

    gusts = gust(-0.7, 0, 0.26).translate(y=0.28) + gust(-0.82, 0.56, 0.24)
    return _on_hexagon(
        "blue", (gusts + gust(-0.6, 0.15, 0.23).rotate(rx=180).translate(y=-0.28)).paint("snow")
    )


def feather() -> Mesh:
    barbs = join(
        ellipsoid("white", 0, 0.3, 0, 0.15, 0.36, 0.06)
        .scale(k)
        .rotate(rz=-36)
        .translate(0, -0.55 + 0.25 * i, -0.05 * i)
        for i, k in enumerate((0.8, 1.05, 1.1, 0.95))
    )
    vane = barbs.symmetrize() + ellipsoid("white", 0, 0.62, -0.3, 0.22, 0.42, 0.05)
    shaft = tapered_stroke([(0, -1.05 + 0.3 * i) for i in range(7)], 0.06, 0.2).paint("sky", 0, 0.4)
    return _on_hexagon("raven", (vane + shaft).rotate(rz=-35))


def vigour() -> Mesh:
    heart_mesh = inflate(heart(0.78), 0.3, 5).translate(y=0.08).paint("red", 0.4, 1.1)
    return _on_hexagon(
        "navy", heart_mesh + _arrow(-0.35, 0.36, 0.25).translate(z=0.5) + sparkle(0.62, 0.62, 0.24)
    )
