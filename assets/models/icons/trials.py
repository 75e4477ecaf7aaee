"""Icons of the trials, and the padlock for locked content."""

from ..characters import totem
from ..characters.heroes import guardian
from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import oval
from ..toolkit.primitives import bevelled_box, inflate
from .monsters import slime_portrait
from .parts import arc, disc, ellipsoid, fit, orient, polyline, ring


def _square_background(swatch: str) -> Mesh:
    """Builds the rounded square that tells a trial's icon from a blessing's or a combo's."""
    corner = [(x + 0.72, y + 0.72) for x, y in arc(0.28, 0, 90)[::4]]
    quarter = [*corner, *((-y, x) for x, y in corner)]
    tile = inflate([*quarter, *((-x, -y) for x, y in quarter)], 0.02)
    field = tile.scale(0.89).translate(z=0.1).paint(swatch, 0, 0.7)
    return (tile.paint("wood", 0.1) + field).translate(z=-2).emissive()


def totem_portrait() -> Mesh:
    return orient(totem.build().mesh, -8, 16)


def first_steps() -> Mesh:
    sole = ellipsoid("cream", 0, 0.05, 0, 0.25, 0.3, 0.06) + ellipsoid(
        "cream", 0.03, -0.28, 0, 0.18, 0.24, 0.06
    )
    toes = join(
        ellipsoid("cream", x, y, 0, r, r * 1.2, 0.05)
        for x, y, r in ((-0.15, 0.48, 0.095), (0.04, 0.48, 0.07), (0.19, 0.41, 0.06))
    )
    foot = (sole + toes).paint("cream", 0.6, 1.1).rotate(rz=-12)
    return (
        _square_background("leaf")
        + foot.translate(0.35, 0.2)
        + foot.mirror().translate(-0.35, -0.24)
    )


def guard_the_totem() -> Mesh:
    shield = guardian.shield().scale(0.9).rotate(rz=-10).translate(0.52, -0.44, 1.5)
    return (
        _square_background("indigo") + fit(totem_portrait(), 1.85).translate(-0.04, 0.04) + shield
    )


def hunt() -> Mesh:
    ticks = join(polyline([(0, 0.46), (0, 0.8)], 0.055).rotate(rz=90 * i) for i in range(4))
    sight = (ring(0.62, 0.06) + ticks).translate(z=0.8).paint("snow").emissive()
    target = (fit(slime_portrait(), 1.05).translate(y=0.08) + sight).translate(-0.08, 0.08)
    case = ring(0.36, 0.06) + polyline([(0, 0.38), (0, 0.5)], 0.07)
    hands = polyline([(0, 0.24), (0, 0), (0.16, -0.08)], 0.045, 0.1).paint("ink")
    watch = disc("ink", 0.47, -0.2) + disc("snow", 0.36, 0) + case.paint("sky", 0.2) + hands
    return _square_background("wine") + target + watch.translate(0.54, -0.54, 1.4)


def lock() -> Mesh:
    bow = [(0.48, 0), *((x, y + 0.55) for x, y in arc(0.48, 0, 180)[::2]), (-0.48, 0)]
    body = bevelled_box((0.8, 0.62, 0.3), 0.5).translate(y=-0.42).paint("steel", 0.25, 0.95)
    keyhole = inflate(oval(0, -0.28, 0.18, 0.18, 16), 0.01)
    keyhole += inflate([(0, -0.2), (-0.15, -0.76), (0.15, -0.76)], 0.01)
    rivets = join(
        ellipsoid("slate", 0.55, y, 0.3, 0.06, 0.06, 0.04) for y in (-0.08, -0.76)
    ).symmetrize()
    front = keyhole.translate(z=0.32).paint("ink", 0, 0).emissive() + rivets
    return orient(polyline(bow, 0.15).paint("steel", 0.2, 1.1) + body + front, -12, 8)
