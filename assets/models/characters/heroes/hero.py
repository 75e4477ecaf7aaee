"""The face, limbs and rig that all heroes share.

The head hides what is below it from the overhead camera, so it sits high and the limbs spread out
to the sides.
"""

from itertools import pairwise

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, Point
from ...toolkit.model import Bone, skeleton
from ...toolkit.outlines import oval
from ...toolkit.primitives import lathe, sphere, tube
from .hero_clips import HIDDEN_FACE_SCALE

HEAD_CENTRE = (0, 1.5, 0.02)
_HEAD_TILT = 27


def skull() -> Mesh:
    return sphere(0.35, 16, 9).stretch(1.06, 0.92, 1).paint("skin", 0.45, 1.2)


def place_head(head: Mesh) -> Mesh:
    """Moves a head onto the shoulders, tilted back so that the overhead camera sees the face."""
    return head.scale(0.93).rotate(rx=-_HEAD_TILT).translate(*HEAD_CENTRE)


def face(head: Mesh, iris: str) -> Mesh:
    cheek = DecalProjector(head, (0, 0, 0), gap=0.006)
    cheek.draw(oval(0.255, -0.125, 0.055, 0.036, 6), "blush")
    eyes = DecalProjector(head, (0, 0, 0), gap=0.004)
    for x in (-0.145, 0.145):
        eyes.draw(oval(x, -0.005, 0.075, 0.102, 12), "ink", 0.5)
        eyes.draw(oval(x, -0.056, 0.046, 0.034, 8), iris, 0.55, emissive=True)
        eyes.draw(oval(x - 0.02, 0.035, 0.028, 0.032, 8), "snow", emissive=True)
    mouth = DecalProjector(head, (0, 0, 0), gap=0.006)
    smile = [(-0.065, -0.125), (0.065, -0.125), (0.04, -0.18), (0, -0.195), (-0.04, -0.18)]
    mouth.draw(smile, "red", 0)
    return cheek.mesh.symmetrize().bind("head") + expressions(head, eyes.mesh, mouth.mesh)


def expressions(head: Mesh, eyes: Mesh, mouth: Mesh) -> Mesh:
    """Skins the eyes and the mouth, and adds the hurt face that replaces them."""
    hurt = DecalProjector(head, (0, 0, 0), gap=0.006)
    hurt.line([(0.21, 0.05), (0.08, -0.02)], 0.06, "ink", 0.5)
    hurt.line([(0.08, -0.02), (0.21, -0.07)], 0.06, "ink", 0.5)
    hurt.draw([(0, -0.13), (0.04, -0.145), (0.05, -0.19), (0, -0.19)], "red", 0)
    # The hurt face is hidden inside the skull. Clips swap the two faces by scaling their bones.
    hidden = hurt.mesh.symmetrize().scale(HIDDEN_FACE_SCALE).bind("hurt")
    return mouth.bind("awake") + eyes.bind("eyes") + hidden


def ribbon(width: float, *path: Point) -> Mesh:
    edges = [(x + side * width / 2, y, z) for x, y, z in path for side in (-1, 1)]
    quads = [(a, a + 1, b + 1, b) for a, b in pairwise(range(0, len(edges), 2))]
    return Mesh.from_polygons(edges, quads).two_sided().with_shading("sky")


def hand_position(shoulder: float) -> tuple[float, float, float]:
    return shoulder + 0.27, 0.77, 0.1


def arm(shoulder: float, r: float, sleeve: str, cuff: str, glove: str) -> Mesh:
    """Builds the left arm, with radius `r`."""
    elbow = (shoulder + 0.19, 0.96, 0)
    upper = tube(6, (shoulder - 0.06, 1.15, 0, r), (shoulder + 0.08, 1.07, 0, r * 1.2), (*elbow, r))
    lower = tube(6, (*elbow, r * 0.9), (*hand_position(shoulder), r)) + sphere(r, 6, 3).translate(
        *elbow
    )
    fist = sphere(r * 1.35, 6, 4).translate(*hand_position(shoulder)).paint(glove, 0.5)
    return upper.paint(sleeve, 0.6).bind("arm_l") + (lower.paint(cuff, 0.6) + fist).bind("hand_l")


def leg(hip: float, r: float, trousers: str, boot: str) -> Mesh:
    """Builds the left leg, with radius `r`."""
    thigh = tube(6, (hip + 0.03, 0.3, 0, r * 0.85), (hip - 0.03, 0.76, 0, r * 1.15))
    rows = [(1.1, 0), (1.15, 0.1), (0.85, 0.17), (1.2, 0.36), (0, 0.38)]
    shoe = lathe(6, *((k * r, y) for k, y in rows))
    shoe = shoe.warp(lambda p: (p.x, p.y, p.z * (2.2 if p.z > 0 and p.y < 0.12 else 1)))
    # The soles are pale, so that the steps show when the hero runs away from the camera.
    sole = Mesh.from_polygons([v.position for v in shoe.vertices[5::-1]], [range(6)]).paint("cream")
    foot = (shoe.paint(boot, 0.3) + sole).rotate(ry=14).translate(hip + 0.04)
    return thigh.paint(trousers, 0.5).bind("leg_l") + foot.bind("foot_l")


def bones(shoulder: float, hip: float, **extra: tuple[str, Point]) -> dict[str, Bone]:
    """Builds the hero rig.

    Four bones are for secondary motion: `feather` and `tip` move hair and headgear, and `cloak` and
    `hem` move trailing cloth. `extra` holds the bones that only one hero has.
    """
    return skeleton(
        hips=("root", (0, 0.85, 0)),
        body=("hips", (0, 0.72, 0)),
        head=("body", (0, 1.25, 0)),
        awake=("head", HEAD_CENTRE),
        eyes=("awake", (0, 1.64, 0.29)),
        hurt=("head", HEAD_CENTRE),
        tip=("head", (0, 1.55, -0.25)),
        feather=("head", (0.2, 1.8, -0.05)),
        cloak=("body", (0, 1.18, -0.12)),
        hem=("cloak", (0, 0.95, -0.25)),
        arm_l=("body", (shoulder, 1.12, 0)),
        hand_l=("arm_l", (shoulder + 0.19, 0.96, 0)),
        leg_l=("hips", (hip, 0.7, 0)),
        foot_l=("leg_l", (hip + 0.03, 0.36, 0)),
        **extra,
    )
