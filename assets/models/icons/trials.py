"""Icons of the trials, and the padlock on what is not yet open."""

from ..cast import guardian, totem
from ..kit.outlines import oval
from ..kit.shape import Shape, join
from ..kit.solids import block, pillow
from .horde import slime_portrait
from .parts import arc, bar, blob, disc, fit, ring, view


def _plaque(swatch: str) -> Shape:
    """Square, where a blessing's is a hexagon and a combo's a circle."""
    corner = [(x + 0.72, y + 0.72) for x, y in arc(0.28, 0, 90)[::4]]
    quarter = [*corner, *((-y, x) for x, y in corner)]
    tile = pillow([*quarter, *((-x, -y) for x, y in quarter)], 0.02)
    field = tile.scale(0.89).at(z=0.1).paint(swatch, 0, 0.7)
    return (tile.paint("wood", 0.1) + field).at(z=-2).glowing()


def totem_portrait() -> Shape:
    return view(totem.build().shape, -8, 16)


def first_steps() -> Shape:
    sole = blob("cream", 0, 0.05, 0, 0.25, 0.3, 0.06) + blob(
        "cream", 0.03, -0.28, 0, 0.18, 0.24, 0.06
    )
    toes = join(
        blob("cream", x, y, 0, r, r * 1.2, 0.05)
        for x, y, r in ((-0.15, 0.48, 0.095), (0.04, 0.48, 0.07), (0.19, 0.41, 0.06))
    )
    foot = (sole + toes).paint("cream", 0.6, 1.1).turn(rz=-12)
    return _plaque("leaf") + foot.at(0.35, 0.2) + foot.mirror().at(-0.35, -0.24)


def guard_the_totem() -> Shape:
    shield = guardian.shield().scale(0.9).turn(rz=-10).at(0.52, -0.44, 1.5)
    return _plaque("indigo") + fit(totem_portrait(), 1.85).at(-0.04, 0.04) + shield


def hunt() -> Shape:
    ticks = join(bar([(0, 0.46), (0, 0.8)], 0.055).turn(rz=90 * i) for i in range(4))
    sight = (ring(0.62, 0.06) + ticks).at(z=0.8).paint("snow").glowing()
    quarry = (fit(slime_portrait(), 1.05).at(y=0.08) + sight).at(-0.08, 0.08)
    case = ring(0.36, 0.06) + bar([(0, 0.38), (0, 0.5)], 0.07)
    hands = bar([(0, 0.24), (0, 0), (0.16, -0.08)], 0.045, 0.1).paint("ink")
    watch = disc("ink", 0.47, -0.2) + disc("snow", 0.36, 0) + case.paint("sky", 0.2) + hands
    return _plaque("wine") + quarry + watch.at(0.54, -0.54, 1.4)


def lock() -> Shape:
    bow = [(0.48, 0), *((x, y + 0.55) for x, y in arc(0.48, 0, 180)[::2]), (-0.48, 0)]
    body = block((0.8, 0.62, 0.3), 0.5).at(y=-0.42).paint("steel", 0.25, 0.95)
    keyhole = pillow(oval(0, -0.28, 0.18, 0.18, 16), 0.01)
    keyhole += pillow([(0, -0.2), (-0.15, -0.76), (0.15, -0.76)], 0.01)
    rivets = join(blob("slate", 0.55, y, 0.3, 0.06, 0.06, 0.04) for y in (-0.08, -0.76)).pair()
    front = keyhole.at(z=0.32).paint("ink", 0, 0).glowing() + rivets
    return view(bar(bow, 0.15).paint("steel", 0.2, 1.1) + body + front, -12, 8)
