"""The Elder Treant: an ancient, bearded tree under an autumn crown."""

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.outlines import oval, scowl
from ..kit.shape import Shape, join
from ..kit.solids import circle, cone, lathe, leaf, loft, rock, tube
from .treant_clips import CLIPS

BONES = skeleton(
    hips=("root", (0, 1.0, 0)),
    chest=("hips", (0, 1.5, 0)),
    crown=("chest", (0, 3.9, -0.6)),
    brow_l=("chest", (0.5, 3.3, 0.75)),
    eyes=("chest", (0, 2.9, 0.3)),
    beard=("chest", (0, 1.85, 1.2)),
    arm_l=("chest", (1.05, 2.9, -0.2)),
    hand_l=("arm_l", (2.15, 2.5, 0)),
    leg_l=("root", (0.65, 1.1, 0)),
)


def _trunk() -> Shape:
    rows = [(0, 0.6), (1.25, 0.75), (1.4, 1.3), (1.3, 2.0), (1.2, 2.7), (1.12, 3.3), (1.0, 3.9)]
    trunk = loft([circle(r, y, 18, 0.1) for r, y in [*rows, (0, 4.1)]])
    # It leans back, so that the camera above sees the face under the crown.
    trunk = trunk.warp(lambda p: (p.x, p.y, p.z - 0.22 * max(0, p.y - 1.5)))
    return trunk.lit("flat").paint("bark", 0.1, 1.1)


def _face(trunk: Shape) -> Shape:
    eye = Canvas(trunk, (0, 2.95, 0.85), pitch=18, gap=0.025)
    eye.draw(scowl(oval(0.48, 0, 0.38, 0.36, 10), 0.48, 0.2, 0.45), "ink", 0)
    sockets, eye.art = eye.art, Shape()
    eye.draw(scowl(oval(0.47, -0.02, 0.25, 0.23, 8), 0.47, 0.1, 0.45), "blaze", 0.9, True)
    mouth = Canvas(trunk, (0, 2.05, 1.15), pitch=18, gap=0.025)
    mouth.draw(
        [(-0.7, -0.22), (-0.45, 0.2), (0, 0.27), (0.45, 0.2), (0.7, -0.22), (0, -0.28)], "ink", 0
    )
    for x in (-0.36, 0, 0.36):
        mouth.draw([(x - 0.13, 0.22), (x, -0.05), (x + 0.13, 0.22)], "wood")
    nose = tube(5, (0, 3.05, 0.7, 0.13), (0, 2.7, 1.2, 0.22), (0, 2.62, 1.55, 0))
    brow = tube(
        4,
        (0.08, 3.12, 0.92, 0.1),
        (0.5, 3.36, 0.8, 0.19),
        (0.95, 3.5, 0.5, 0.14),
        (1.4, 3.8, 0.4, 0),
    )
    beard = join(
        tube(
            4,
            (x, 1.8, z - 0.12, 0.17),
            (x * 1.1, 1.45, z + 0.16, 0.26),
            (x * 0.8, 0.45 + abs(x), z + 0.5, 0),
        )
        for x, z in ((-0.72, 1.05), (-0.36, 1.27), (0, 1.35), (0.36, 1.27), (0.72, 1.05))
    )
    fixed = sockets.pair() + mouth.art + nose.lit("flat").paint("bark", 0.7)
    return (
        fixed.bind("chest")
        + eye.art.pair().bind("eyes")
        + brow.lit("flat").paint("sand", 0.3, 0.9).bind("brow_l").pair()
        + beard.lit("flat").paint("sand", 0.9, 0.2).bind("beard")
    )


def _puff(swatch: str, x: float, y: float, z: float, r: float, corners: int) -> Shape:
    return rock((r, r * 0.75, r), corners, corners, 1, 0.07).at(x, y, z).paint(swatch, -0.1, 0.95)


def _crown() -> Shape:
    puffs = _puff("tiger", 0, 4.55, -0.95, 1.2, 40) + _puff("red", 0.2, 4.0, -1.85, 1.0, 26)
    puffs += _puff("red", 1.25, 4.25, -0.7, 0.9, 28) + _puff("gold", -1.25, 4.3, -0.75, 0.92, 29)
    puffs += _puff("gold", 1.15, 4.3, -1.65, 0.75, 21) + _puff("tiger", -1.05, 4.0, -1.7, 0.8, 22)
    puffs += _puff("red", -1.95, 3.95, -0.95, 0.55, 16) + _puff("tiger", 2.0, 4.0, -1.0, 0.55, 17)
    antler = tube(
        4, (0.5, 3.7, -0.1, 0.24), (0.8, 4.5, 0.05, 0.17), (1.3, 5.0, 0, 0.11), (1.35, 5.6, -0.1, 0)
    )
    antler += tube(4, (0.8, 4.5, 0.05, 0.13), (0.55, 5.0, 0.1, 0.09), (0.62, 5.4, 0.05, 0))
    return (puffs + antler.lit("flat").paint("bark", 0.3).pair()).bind("crown")


def _arm(leaves: str) -> Shape:
    upper = tube(
        7, (0.8, 2.9, -0.25, 0.52), (1.6, 3.0, -0.15, 0.4), (2.15, 2.5, 0, 0.36), (2.3, 2.3, 0, 0)
    )
    upper += tube(4, (1.6, 3.1, -0.15, 0.17), (2.0, 3.5, 0, 0.1), (2.5, 3.6, 0.2, 0))
    fore = tube(
        7,
        (2.1, 2.8, -0.1, 0),
        (2.15, 2.5, 0, 0.38),
        (2.3, 1.9, 0.35, 0.36),
        (2.3, 1.5, 0.6, 0.48),
        (2.3, 1.3, 0.7, 0),
    )
    finger = tube(4, (0, 0, 0.2, 0.2), (0, -0.35, 0.6, 0.16), (0, -1.0, 0.5, 0))
    fore += finger.around(4).turn(rx=-32).at(2.3, 1.55, 0.6)
    sprig = leaf(0.6, 0.4, 0.08).turn(rx=-25).around(3).at(2.35, 3.58, 0.15).paint(leaves, 0.5)
    top = upper.lit("flat").paint("bark", 0.3) + sprig.lit("sky")
    bottom = fore.lit("flat").paint("bark", 1, 0.3) + _puff(leaves, 2.42, 2.45, -0.05, 0.46, 14)
    return top.bind("arm_l") + bottom.bind("hand_l")


def _leg() -> Shape:
    shin = lathe(7, (0.62, 0), (0.48, 0.5), (0.58, 1.25))
    toe = tube(4, (0, 0.5, 0.15, 0.32), (0, 0.28, 0.7, 0.24), (0.1, 0, 1.25, 0))
    roots = shin + join(toe.turn(ry=a) for a in (5, 55, 110, 170))
    return roots.at(0.75).lit("flat").paint("bark", 0.1, 0.7).bind("leg_l")


def build() -> Model:
    trunk = _trunk()
    shelf = lathe(6, (0, -0.08), (0.36, 0), (0.25, 0.12), (0, 0.16)).paint("cream", 0.2)
    fungi = shelf.at(1.15, 1.75, 0.55) + shelf.scale(0.7).at(1.3, 1.45, 0.35)
    fungi += shelf.at(-0.5, 1.9, -1.3) + shelf.scale(0.7).at(-0.8, 1.6, -1.15)
    snag = cone(0.25, 0.7, 4).lit("flat").paint("bark", 0.4).aim((-1, 0.6, 0.5)).at(-1.1, 1.6, 0.5)
    body = trunk.bend(1, (0.8, "hips"), (1.6, "chest")) + (fungi + snag).bind("chest")
    limbs = _arm("gold") + _arm("red").mirror() + _leg().pair()
    return Model(body + _face(trunk) + _crown() + limbs, BONES, CLIPS)
