"""The body that all golems share.

A dark torso sets off a pale head and fists, so that the figure can be read in any pose.
"""

from dataclasses import dataclass

from mathutils import Vector

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.outlines import oval
from ..kit.shape import Point, Shape, join
from ..kit.solids import ball, block, hull, lathe, rock
from . import golem_clips

# The lights in the joints have bones of their own, so that they can go out when it dies.
BONES = skeleton(
    hips=("root", (0, 1.55, 0)),
    chest=("hips", (0, 2.1, 0)),
    head=("chest", (0, 4.1, 0.3)),
    arm_l=("chest", (1.7, 3.5, 0)),
    fist_l=("arm_l", (2.25, 2.45, 0.05)),
    leg_l=("root", (0.85, 1.5, 0)),
    core=("chest", (0, 2.75, 0.8)),
    waist=("hips", (0, 2.0, 0)),
    armpit_l=("arm_l", (1.4, 3.2, 0.1)),
    elbow_l=("fist_l", (2.25, 2.45, 0.05)),
    missile=("chest", (0, 3.0, 0)),
)


@dataclass(frozen=True)
class Quarry:
    """The swatches that a golem is made of."""

    torso: str
    limbs: str
    pale: str
    light: str
    mantle: str


def on_head(shape: Shape) -> Shape:
    """Set what was built around the origin on the neck, tipped up to the camera."""
    return shape.turn(rx=-45).at(0, 4.62, 0.45).bind("head")


def _cover(stone: Shape, swatch: str, toward: Point, spread: float) -> Shape:
    """A cushion on a stone: the faces that look one way, lifted and given a rim."""
    top = stone.without(lambda _, n: n.dot(Vector(toward).normalized()) < spread)
    edges = [(f.corners[i - 1], c) for f in top.faces for i, c in enumerate(f.corners)]
    n = len(stone.vertices)
    lifted = [v.at + out * 0.1 for v, out in zip(stone.vertices, stone.normals(), strict=True)]
    rim = [(a + n, b + n, b, a) for a, b in edges if (b, a) not in edges]
    points = lifted + [v.at for v in stone.vertices]
    cushion = Shape.of(points, [f.corners for f in top.faces] + rim).paint(swatch)
    peak = max(p.y for p in lifted)
    return cushion.shade(lambda p: 1 - (peak - p.y) * 1.1)


def _light(q: Quarry, r: float, bone: str, height: float = 1) -> Shape:
    light = ball(r, 7, 3).stretch(y=height).paint(q.light, 0.1, 0.6).glowing()
    return light.at(*BONES[bone].pivot).bind(bone)


def _head(q: Quarry) -> Shape:
    # The face is a prow, so that one eye still shows in profile.
    half = [(0.12, 0.5, 0.72), (0.12, -0.5, 0.8), (0.74, 0.5, 0.4), (0.84, -0.5, 0.44)]
    half += [(0.78, 0.45, -0.35), (0.8, -0.5, -0.35), (0.4, 0.4, -0.68), (0.4, -0.5, -0.62)]
    half += [(0.42, 0.76, 0.3), (0.42, 0.74, -0.3)]
    skull = hull((side * x, y, z) for x, y, z in half for side in (-1, 1))
    skull = skull.paint(q.pale, 0.3, 1)
    eye = Canvas(skull, (0.45, 0.08, 0.6), yaw=27, gap=0.02)
    eye.draw([(-0.35, 0.1), (0.35, 0.3), (0.35, -0.2), (0.15, -0.3), (-0.28, -0.26)], "ink", 0)
    glare = [(-0.25, 0.04), (0.27, 0.19), (0.27, -0.13), (0.12, -0.21), (-0.2, -0.18)]
    eye.draw(glare, q.light, 0.55, True)
    brow = rock((0.52, 0.13, 0.13), 12, 4, 0.55).turn(rz=17, ry=27).at(0.47, 0.44, 0.54)
    ear = rock((0.2, 0.32, 0.28), 9, 2, 0.6).at(0.9, 0, -0.05).paint(q.limbs, 0.3)
    nose = hull([(0, 0.3, 0.72), (-0.17, -0.26, 0.76), (0.17, -0.26, 0.76), (0, -0.2, 1.02)])
    jaw = block((0.84, 0.2, 0.62), 0.8, 5, 0.03).at(0, -0.68, 0.36).paint(q.pale, 0.1, 0.7)
    maw = lathe(6, (0.7, -0.46), (0, -0.42)).stretch(z=0.75).at(z=0.42).paint("ink", 0, 0)
    tusk = lathe(4, (0.15, 0), (0, 0.34)).lit("flat").at(0.56, -0.5, 0.78).paint("cream", 0.8)
    sides = eye.art + brow.paint(q.torso, 0.2, 0.8) + ear + tusk
    return on_head((skull + sides.pair() + nose.paint(q.pale, 0.4) + jaw + maw).scale(1.12))


def _rune(q: Quarry, back: Shape) -> Shape:
    """An eye between the shoulder blades."""
    rune = Canvas(back, (0, 2.85, -0.9), pitch=14, yaw=180, gap=0.025)
    for r, swatch in ((0.72, "ink"), (0.6, q.light), (0.38, "ink"), (0.2, q.light)):
        rune.draw(oval(0, 0, r * 1.15, r, 4), swatch, 0.6, swatch == q.light)
    return rune.art


def _chest(q: Quarry) -> Shape:
    half = [(0.7, 2.05, 0.6), (0.7, 2.05, -0.6), (0.95, 2.3, 0), (0.6, 2.3, -1.15)]
    half += [(0.55, 2.45, 0.95), (1.2, 3.2, 0.75), (0.5, 3.3, 1.0), (1.5, 3.3, 0)]
    half += [(1.25, 3.2, -0.75), (0.65, 3.4, -0.95), (1.15, 3.85, 0.3), (1.15, 3.85, -0.4)]
    half += [(0.4, 4.0, 0.45), (0.45, 4.05, -0.5)]
    chest = hull((side * x, y, z) for x, y, z in half for side in (-1, 1)).paint(q.torso, 0.1)
    seams = Canvas(chest, (0, 2.75, 0), gap=0.025)
    seams.line([(0.35, 0.1), (0.65, 0.34), (0.85, 0.24), (1.1, 0.5)], 0.13, q.light, 0.4, True)
    socket = lathe(6, (0.56, -0.2), (0.48, 0.12), (0, 0.08)).lit("flat").paint(q.limbs, 0.3)
    gem = lathe(6, (0.36, 0.08), (0.2, 0.25), (0, 0.29)).paint(q.light, 0.1, 1.1).glowing()
    mantle = _cover(chest, q.mantle, (0, 1, -0.25), 0.62)
    stones = chest + mantle + seams.art.pair() + _rune(q, chest)
    heart = socket.bind("chest") + gem.bind("core")
    return stones.bind("chest") + heart.turn(rx=80).at(0, 2.75, 1.0)


def _fist(q: Quarry) -> Shape:
    """It hangs from the origin, with its knuckles to the front."""
    palm = block((0.62, 0.45, 0.46), 0.5, 3, 0.04).at(0, -0.3).paint(q.pale, 0.1, 0.8)
    edge = [(-0.3, 0.3), (-0.42, 0.62), (-0.88, 0.68), (-1.05, 0.3), (-0.8, -0.1)]
    finger = hull((x, y, z) for y, z in edge for x in (-0.16, 0.16)).paint(q.pale, 0.3, 1)
    fingers = join(finger.turn(ry=24 * x).at(x) for x in (-0.39, 0, 0.39))
    thumb = rock((0.22, 0.38, 0.24), 10, 1, 0.6).turn(rx=-35).at(-0.72, -0.45, 0.2)
    return palm + fingers + thumb.paint(q.pale, 0.2, 0.9)


def _arm(q: Quarry, seed: int) -> Shape:
    shoulder = rock((0.72, 0.62, 0.72), 24, seed, 0.72).at(1.9, 3.55).paint(q.limbs, 0.2)
    upper = rock((0.38, 0.55, 0.38), 12, seed + 1).at(2.15, 2.9).paint(q.torso, 0.2)
    fore = lathe(6, (0.56, -1.0), (0.54, -0.6), (0.38, -0.12), (0, -0.1)).paint(q.limbs, 0.2)
    band = lathe(6, (0.585, -0.9), (0.575, -0.72)).paint(q.light, 0.4, 0.6).glowing()
    lower = (fore.lit("flat") + band + _fist(q).at(y=-0.95)).turn(rx=-18, rz=5)
    top = shoulder + _cover(shoulder, q.mantle, (-0.3, 1, -0.1), 0.78) + upper
    lights = _light(q, 0.45, "armpit_l") + _light(q, 0.33, "elbow_l")
    return top.bind("arm_l") + lower.at(*BONES["fist_l"].pivot).bind("fist_l") + lights


def _leg(q: Quarry) -> Shape:
    thigh = rock((0.48, 0.62, 0.5), 14, 5).at(y=1.1).paint(q.torso, 0.2)
    foot = block((0.52, 0.36, 0.66), 0.6, 5, 0.05).at(0, 0.35, 0.1).paint(q.limbs, 0.1, 0.9)
    toe = rock((0.19, 0.2, 0.28), 8, 3, 0.6).paint(q.pale, 0.2, 0.8)
    toes = join(toe.at(x, 0.18, 0.85) for x in (-0.33, 0, 0.33))
    return (thigh + foot + toes).turn(ry=14).at(0.95).bind("leg_l")


def carve(q: Quarry) -> Shape:
    hips = rock((0.95, 0.42, 0.68), 16, 9).at(0, 1.58).paint(q.limbs, 0, 0.6).bind("hips")
    # It waits inside the chest until the throw.
    missile = rock((0.8, 0.75, 0.8), 18, 31).at(0, 3.0).paint("stone", 0.1, 0.8).bind("missile")
    limbs = _arm(q, 11) + _arm(q, 21).mirror() + _leg(q).pair()
    return _head(q) + _chest(q) + hips + _light(q, 0.8, "waist", 0.45) + limbs + missile


def awaken(shape: Shape) -> Model:
    return Model(shape, BONES, golem_clips.clips(BONES))
