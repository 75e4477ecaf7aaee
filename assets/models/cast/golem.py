"""The Golem: mossy boulders held together by cyan light."""

from mathutils import Vector

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.shape import Point, Shape, join
from ..kit.solids import ball, block, lathe, leaf, rock, tube
from . import golem_clips

# The lights in the joints have bones of their own, so that they can go out when it dies.
BONES = skeleton(
    hips=("root", (0, 1.55, 0)),
    chest=("hips", (0, 2.1, 0)),
    head=("chest", (0, 3.85, 0.55)),
    arm_l=("chest", (1.7, 3.6, 0)),
    fist_l=("arm_l", (2.15, 2.45, 0.05)),
    leg_l=("root", (0.75, 1.4, 0)),
    core=("chest", (0, 3.0, 0.9)),
    waist=("hips", (0, 2.05, 0)),
    armpit_l=("arm_l", (1.45, 3.2, 0.25)),
    elbow_l=("fist_l", (2.17, 2.42, 0.1)),
    missile=("chest", (0, 3.0, 0)),
)


def _moss(stone: Shape, toward: Point, spread: float = 0.8) -> Shape:
    """A cushion of moss: the faces that look one way, lifted and given a rim."""
    top = stone.without(lambda _, n: n.dot(Vector(toward).normalized()) < spread)
    normals = stone.normals()
    edges = [(f.corners[i - 1], c) for f in top.faces for i, c in enumerate(f.corners)]
    n = len(stone.vertices)
    lifted = [v.at + normal * 0.1 for v, normal in zip(stone.vertices, normals, strict=True)]
    rim = [(a + n, b + n, b, a) for a, b in edges if (b, a) not in edges]
    points = lifted + [v.at for v in stone.vertices]
    cushion = Shape.of(points, [f.corners for f in top.faces] + rim).paint("moss")
    peak = max(p.y for p in lifted)
    return cushion.shade(lambda p: 1 - (peak - p.y) * 1.1)


def _light(r: float, bone: str, height: float = 1) -> Shape:
    light = ball(r, 8, 3).stretch(y=height).paint("cyan", 0.1, 0.6).glowing()
    return light.at(*BONES[bone].pivot).bind(bone)


def _crystals(at: Point, toward: Point, size: float) -> Shape:
    shard = lathe(5, (0.13, -0.1), (0.19, 0.55), (0, 0.85)).paint("cyan", -0.2, 1.1).glowing()
    lesser = shard.scale(0.62).turn(rx=32).at(z=0.14).around(3)
    return (shard + lesser).scale(size).aim(toward).at(*at)


def _crack(stone: Shape, centre: Point, pitch: float, yaw: float) -> Shape:
    art = Shape()
    for path in (
        [(-0.05, 0.5), (0.06, 0.22), (0, -0.02)],
        [(0, 0.02), (-0.22, -0.14), (-0.28, -0.4)],
        [(0, 0.02), (0.26, -0.1), (0.4, -0.3)],
    ):
        canvas = Canvas(stone, centre, pitch, yaw, 0.02)
        canvas.line(path, 0.14, "cyan", 0.5, True)
        art += canvas.art
    return art


def _head() -> Shape:
    skull = block((0.66, 0.52, 0.58), 0.45, 3, 0.05).paint("stone", 0.4, 1.1)
    face = Canvas(skull, (0, 0, 0), gap=0.02)
    face.draw([(0.06, 0.14), (0.52, 0.28), (0.52, -0.12), (0.1, -0.15)], "ink", 0.5)
    face.draw([(0.13, 0.08), (0.46, 0.19), (0.44, -0.06), (0.16, -0.09)], "cyan", 0.9, True)
    brow = (
        rock((0.42, 0.15, 0.2), 12, 4, 0.6).turn(rz=17).at(0.33, 0.33, 0.5).paint("slate", 0.3, 0.9)
    )
    jaw = block((0.72, 0.2, 0.45), 0.6, 5, 0.06).at(0, -0.47, 0.3).paint("stone", 0.2, 0.7)
    tusk = lathe(4, (0.12, 0), (0, 0.24)).lit("flat").at(0.48, -0.3, 0.63).paint("ruin", 0.7)
    sprout = tube(3, (0, 0, 0, 0.06), (0.03, 0.38, 0, 0.04)).paint("bark", 0.6)
    sprout += (
        leaf(0.5, 0.34, 0.08)
        .paint("birch", 0.4, axis=2)
        .turn(rx=-20)
        .around(3)
        .at(0.03, 0.36)
        .lit("sky")
    )
    tuft = rock((0.42, 0.13, 0.34), 14, 2).at(0.15, 0.52, -0.2).paint("moss").lit("smooth")
    head = skull + tuft + (face.art + brow + tusk).pair() + jaw + sprout.at(0.1, 0.5, -0.2)
    return head.scale(1.2).turn(rx=-28).at(0, 4.22, 0.72).bind("head")


def _chest() -> Shape:
    chest = rock((1.6, 1.15, 1.15), 44, 2, 0.75, 0.04)
    chest = (
        chest.warp(lambda p: (p.x * (1 + p.y * 0.14), p.y, p.z)).at(0, 3.05).paint("stone", 0, 0.95)
    )
    hump = rock((1.1, 0.8, 0.8), 34, 7).at(0, 3.85, -0.6).paint("stone", 0.2)
    front = Canvas(chest, (0, 2.85, 0), pitch=8, gap=0.025)
    front.line([(0.4, 0.1), (0.7, 0.32), (0.95, 0.22), (1.2, 0.5)], 0.13, "cyan", 0.5, True)
    front.line([(0.3, -0.25), (0.6, -0.35), (0.7, -0.6)], 0.12, "cyan", 0.5, True)
    back = Canvas(chest + hump, (0, 3.2, 0), pitch=20, yaw=180, gap=0.025)
    back.line([(0, 0.5), (0.15, 0.2), (-0.1, -0.1), (0.05, -0.4)], 0.15, "cyan", 0.5, True)
    back.line([(0.5, -0.6), (0.8, -0.45), (0.9, -0.15), (1.2, 0)], 0.13, "cyan", 0.5, True)
    back.line([(-0.4, -0.75), (-0.75, -0.55), (-1.1, -0.3)], 0.13, "cyan", 0.5, True)
    socket = (
        lathe(6, (0.6, -0.2), (0.5, 0.16), (0.37, 0.16), (0.3, 0)).lit("flat").paint("slate", 0.3)
    )
    gem = lathe(6, (0.38, 0.05), (0.2, 0.25), (0, 0.29)).paint("cyan", 0.1, 1.1).glowing()
    toadstool = lathe(6, (0.07, 0), (0.06, 0.22), (0.24, 0.2), (0.16, 0.36), (0, 0.41)).paint(
        "cream"
    )
    toadstool = toadstool.patch("sky", lambda c, _: c.y > 0.22)
    growth = toadstool.at(-0.45, 4.55, -0.6) + toadstool.scale(0.7).turn(rz=25).at(
        -0.75, 4.42, -0.45
    )
    growth += _crystals((0.35, 4.3, -0.9), (0.3, 1, -0.6), 1.15)
    stones = chest + hump + _moss(hump, (-0.4, 1, -0.2)) + front.art.pair() + back.art + growth
    return (stones + socket.turn(rx=80).at(0, 2.85, 1.14)).bind("chest") + gem.turn(rx=80).at(
        0, 2.85, 1.14
    ).bind("core")


def _arm(seed: int, mossy: bool) -> Shape:
    shoulder = rock((0.88, 0.76, 0.85), 36, seed, 0.72).at(1.85, 3.8).paint("stone", 0.2)
    upper = rock((0.46, 0.6, 0.46), 14, seed + 1).at(2.08, 2.95).paint("slate", 0.3)
    fore = rock((0.72, 0.85, 0.74), 34, seed + 2, 0.7).at(2.3, 1.65, 0.25).paint("stone", 0.1)
    seams = _crack(fore, (2.3, 1.7, 0.25), 15, 15) + _crack(fore, (2.3, 1.7, 0.25), 15, 140)
    knuckles = join(
        rock((0.27, 0.36, 0.36), 11, seed + i, 0.6).at(x, 0.82, z).paint("stone", 0.1, 0.7)
        for i, (x, z) in enumerate([(1.9, 0.55), (2.33, 0.66), (2.72, 0.45)])
    )
    if mossy:
        dressing = _moss(shoulder, (-0.1, 1, -0.2), 0.74) + _moss(shoulder, (1, 0.5, 0.2), 0.93)
    else:
        dressing = _crystals((2.1, 4.35, -0.2), (0.5, 1, -0.2), 1.1)
        dressing += _crack(shoulder, (1.9, 3.8, 0), 32, 5) + _moss(shoulder, (-0.4, 1, -0.6), 0.9)
    top = shoulder + dressing + upper
    bottom = fore + seams + knuckles
    return (
        top.bind("arm_l")
        + bottom.bind("fist_l")
        + _light(0.55, "armpit_l")
        + _light(0.44, "elbow_l")
    )


def _leg(seed: int) -> Shape:
    thigh = rock((0.52, 0.55, 0.55), 14, seed).at(0.8, 1.15).paint("slate", 0.3)
    foot = block((0.58, 0.4, 0.74), 0.6, seed, 0.08).at(0.88, 0.39, 0.16).paint("stone", 0, 0.8)
    return (thigh + foot).bind("leg_l")


def build() -> Model:
    hips = rock((1.0, 0.5, 0.8), 20, 9).at(0, 1.6).paint("stone", 0, 0.6)
    waist = _light(1.0, "waist", 0.45)
    # It waits inside the chest until the throw.
    missile = rock((0.8, 0.75, 0.8), 18, 31).at(0, 3.0).paint("slate", 0.2, 1).bind("missile")
    limbs = _arm(11, True) + _arm(21, False).mirror() + _leg(5) + _leg(6).mirror()
    shape = _head() + _chest() + hips.bind("hips") + waist + limbs + missile
    return Model(shape, BONES, golem_clips.clips(BONES))
