"""Signs for what an effect does. Each is about 2 units across and centred, for `relief.place`."""

from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import heart, star
from ..toolkit.primitives import inflate
from .parts import arc
from .relief import around, blob, limb, line, mirrored, pad, patch, polar, relief, spline


def flame(outer: str = "flame", core: str = "butter") -> Mesh:
    curves = (
        [(0.1, 1.15), (0.02, 0.7), (-0.3, 0.35), (-0.36, 0.1)],
        [(-0.6, 0.45), (-0.76, -0.25), (-0.5, -0.78), (0, -0.95), (0.55, -0.74), (0.76, -0.2)],
        [(0.66, 0.55), (0.5, 0.25)],
        [(0.44, 0.5), (0.36, 0.82)],
    )
    tongue = patch(outer, *((p.x, p.y) for curve in curves for p in spline(curve, 3)))
    heat = tongue.scale(0.55).translate(0, -0.35, 0.02).paint(core, 1, 0.4)
    return (tongue.paint(outer, 0.8, 0.25) + heat).emissive()


def snowflake() -> Mesh:
    fork = line("snow", 0.085, (0, 0.52), (0.26, 0.78)).symmetrize()
    return around(line("snow", 0.1, (0, 0), (0, 0.95)) + fork, 6).emissive()


def icicle() -> Mesh:
    """Builds a shard of ice that points up."""
    shard = inflate([(0, 1), (0.3, -0.55), (0, -1), (-0.3, -0.55)], 0.25)
    return shard.with_shading("flat").paint("ghost", 0.2, 1)


def bolt(swatch: str = "gold") -> Mesh:
    half = [(0.45, 1), (0.12, 0.2), (0.52, 0.2)]
    outline = [(-0.05, 1), *half, (-0.35, -1.1), (-0.08, -0.18), (-0.48, -0.18)]
    return patch(swatch, *outline).paint(swatch, 0.7, 1.2).emissive()


def drop(swatch: str) -> Mesh:
    half = [(0, 1), (0.2, 0.6), (0.58, -0.05), (0.55, -0.65), (0, -0.95)]
    return relief(pad(swatch, *mirrored(*half)), blob("snow", -0.26, -0.3, 0.11, 0.2).emissive())


def cloud(swatch: str) -> Mesh:
    puffs = [(-0.2, 0.25, 0.5), (0.35, 0.15, 0.42), (-0.65, -0.12, 0.36), (0.68, -0.14, 0.33)]
    body = join(blob(swatch, x, y, r, r) for x, y, r in puffs) + blob(swatch, 0, -0.16, 0.7, 0.36)
    return body.paint(swatch, 0.3, 1.05)


def burst(swatch: str, points: int = 9) -> Mesh:
    flash = patch(swatch, *star(1, 0.58, points)).paint(swatch, 0.5, 0.9)
    return (flash + flash.scale(0.6).translate(z=0.02).paint("snow")).emissive()


def shield() -> Mesh:
    outline = mirrored((0, 1), (0.8, 0.72), (0.8, -0.05), (0.5, -0.62), (0, -1))
    face = inflate(outline, 0.3).scale(0.76).with_shading("flat").paint("blue", 0.5, 1.2)
    return relief(patch("white", *outline), face)


def red_heart(swatch: str = "red") -> Mesh:
    body = inflate(heart(1), 0.3, 4).translate(y=0.12).paint(swatch, 0.35, 1.1)
    return relief(body, blob("snow", -0.5, 0.5, 0.2, 0.12, 30).emissive())


def skull() -> Mesh:
    bone = blob("white", 0, 0.2, 0.9, 0.78) + blob("white", 0, -0.5, 0.52, 0.45)
    holes = blob("ink", 0.38, 0.05, 0.25, 0.28) + line("ink", 0.05, (0.17, -0.62), (0.17, -0.88))
    return relief(bone, holes.symmetrize())


def swoosh(swatch: str, r: float, start: float, end: float, width: float) -> Mesh:
    """Builds a crescent along an arc."""
    swell = (0, 0.55, 0.9, 1, 0.9, 0.55, 0)
    path = ((x, y, width * k) for (x, y), k in zip(arc(r, start, end)[::4], swell, strict=True))
    return limb(swatch, *path).paint(swatch, 0.55, 1.1).emissive()


def hoop(swatch: str, r: float, width: float) -> Mesh:
    return line(swatch, width, *arc(r, 0, 360)[::2]).emissive()


def turning_arrow(swatch: str, r: float, start: float, end: float) -> Mesh:
    """Builds an arrow along an arc, with its head at `end`."""
    points = arc(r, start, end)[::3]
    shaft = limb(swatch, *((x, y, 0.04 + 0.01 * i) for i, (x, y) in enumerate(points)))
    head = patch(swatch, (0, 0.28), (0.4, 0), (0, -0.28))
    head = head.rotate(rz=end + (100 if end > start else -100)).translate(*polar(r, end))
    return (shaft + head).paint(swatch, 0.6, 1.05).emissive()


def spiral(swatch: str, width: float) -> Mesh:
    """Builds three arms that wind into the centre."""
    points = arc(1, 0, 330, 0.9)[::2]
    arm = limb(
        swatch, *((x, y, width * min(i / 2, 1.15 - i / 14)) for i, (x, y) in enumerate(points))
    )
    return around(arm, 3).paint(swatch, 0.3, 1.1).emissive()


def arrow(swatch: str) -> Mesh:
    """Builds a stout arrow that points down."""
    outline = mirrored((0.3, 0.9), (0.3, 0), (0.78, 0), (0, -1))
    return patch(swatch, *outline).paint(swatch, 0.7, 1).emissive()
