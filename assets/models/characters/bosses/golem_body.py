"""The body mesh and rig that all golems share.

The head and fists are pale against a dark torso, so that every pose is readable.
"""

from dataclasses import dataclass

from mathutils import Vector

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, Point, join
from ...toolkit.model import Model, skeleton
from ...toolkit.outlines import oval
from ...toolkit.primitives import bevelled_box, convex_hull, lathe, rock, sphere
from . import golem_clips

# The joint lights have their own bones, so that the death clip can scale them away.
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
class GolemSwatches:
    """The palette swatches of one golem. `overlay` is the moss, lava or snow on top of it."""

    torso: str
    limbs: str
    pale: str
    light: str
    overlay: str


def on_head(mesh: Mesh) -> Mesh:
    """Moves a mesh from the origin to the neck, tilts it up to the camera and skins it."""
    return mesh.scale(1.15).rotate(rx=-42).translate(0, 4.74, 0.5).bind("head")


def _overlay(stone: Mesh, swatch: str, toward: Point, spread: float) -> Mesh:
    """Extrudes the faces that point along `toward` into a layer of moss, lava or snow."""
    top = stone.delete_faces(lambda _, n: n.dot(Vector(toward).normalized()) < spread)
    edges = [(f.corners[i - 1], c) for f in top.faces for i, c in enumerate(f.corners)]
    n = len(stone.vertices)
    lifted = [
        v.position + out * 0.1 for v, out in zip(stone.vertices, stone.normals(), strict=True)
    ]
    rim = [(a + n, b + n, b, a) for a, b in edges if (b, a) not in edges]
    points = lifted + [v.position for v in stone.vertices]
    layer = Mesh.from_polygons(points, [f.corners for f in top.faces] + rim).paint(swatch)
    peak = max(p.y for p in lifted)
    return layer.shade(lambda p: 1 - (peak - p.y) * 1.1)


def _joint_light(swatches: GolemSwatches, r: float, bone: str, height: float = 1) -> Mesh:
    light = sphere(r, 7, 3).stretch(y=height).paint(swatches.light, 0.1, 0.6).emissive()
    return light.translate(*BONES[bone].pivot).bind(bone)


def _head(swatches: GolemSwatches) -> Mesh:
    # The face is wedge-shaped, so that one eye is still visible in profile.
    half = [(0.12, 0.5, 0.72), (0.12, -0.5, 0.8), (0.74, 0.5, 0.4), (0.84, -0.5, 0.44)]
    half += [(0.78, 0.45, -0.35), (0.8, -0.5, -0.35), (0.4, 0.4, -0.68), (0.4, -0.5, -0.62)]
    half += [(0.42, 0.76, 0.3), (0.42, 0.74, -0.3)]
    skull = convex_hull((side * x, y, z) for x, y, z in half for side in (-1, 1))
    skull = skull.paint(swatches.pale, 0.3, 1)
    eye = DecalProjector(skull, (0.45, 0.08, 0.6), yaw=27, gap=0.02)
    eye.draw([(-0.35, 0.1), (0.35, 0.3), (0.35, -0.2), (0.15, -0.3), (-0.28, -0.26)], "ink", 0)
    glare = [(-0.25, 0.04), (0.27, 0.19), (0.27, -0.13), (0.12, -0.21), (-0.2, -0.18)]
    eye.draw(glare, swatches.light, 0.55, True)
    brow = rock((0.52, 0.13, 0.13), 12, 4, 0.55).rotate(rz=17, ry=27).translate(0.47, 0.44, 0.54)
    ear = rock((0.2, 0.32, 0.28), 9, 2, 0.6).translate(0.9, 0, -0.05).paint(swatches.limbs, 0.3)
    nose = convex_hull([(0, 0.3, 0.72), (-0.17, -0.26, 0.76), (0.17, -0.26, 0.76), (0, -0.2, 1.02)])
    jaw = (
        bevelled_box((0.84, 0.2, 0.62), 0.8, 5, 0.03)
        .translate(0, -0.68, 0.36)
        .paint(swatches.pale, 0.1, 0.7)
    )
    mouth = lathe(6, (0.7, -0.46), (0, -0.42)).stretch(z=0.75).translate(z=0.42).paint("ink", 0, 0)
    tusk = (
        lathe(4, (0.15, 0), (0, 0.34))
        .with_shading("flat")
        .translate(0.56, -0.5, 0.78)
        .paint("cream", 0.8)
    )
    sides = eye.mesh + brow.paint(swatches.torso, 0.2, 0.8) + ear + tusk
    return on_head(
        (skull + sides.symmetrize() + nose.paint(swatches.pale, 0.4) + jaw + mouth).scale(1.12)
    )


def _rune(swatches: GolemSwatches, back: Mesh) -> Mesh:
    """Draws an eye-shaped decal between the shoulder blades."""
    rune = DecalProjector(back, (0, 2.85, -0.9), pitch=14, yaw=180, gap=0.025)
    for r, swatch in ((0.72, "ink"), (0.6, swatches.light), (0.38, "ink"), (0.2, swatches.light)):
        rune.draw(oval(0, 0, r * 1.15, r, 4), swatch, 0.6, swatch == swatches.light)
    return rune.mesh


def _chest(swatches: GolemSwatches) -> Mesh:
    half = [(0.7, 2.05, 0.6), (0.7, 2.05, -0.6), (0.95, 2.3, 0), (0.6, 2.3, -1.15)]
    half += [(0.55, 2.45, 0.95), (1.2, 3.2, 0.75), (0.5, 3.3, 1.0), (1.5, 3.3, 0)]
    half += [(1.25, 3.2, -0.75), (0.65, 3.4, -0.95), (1.15, 3.85, 0.3), (1.15, 3.85, -0.4)]
    half += [(0.4, 4.0, 0.45), (0.45, 4.05, -0.5)]
    chest = convex_hull((side * x, y, z) for x, y, z in half for side in (-1, 1)).paint(
        swatches.torso, 0.1
    )
    seams = DecalProjector(chest, (0, 2.75, 0), gap=0.025)
    seams.line(
        [(0.35, 0.1), (0.65, 0.34), (0.85, 0.24), (1.1, 0.5)], 0.13, swatches.light, 0.4, True
    )
    socket = (
        lathe(6, (0.56, -0.2), (0.48, 0.12), (0, 0.08))
        .with_shading("flat")
        .paint(swatches.limbs, 0.3)
    )
    gem = lathe(6, (0.36, 0.08), (0.2, 0.25), (0, 0.29)).paint(swatches.light, 0.1, 1.1).emissive()
    overlay = _overlay(chest, swatches.overlay, (0, 1, -0.25), 0.62)
    stones = chest + overlay + seams.mesh.symmetrize() + _rune(swatches, chest)
    heart = socket.bind("chest") + gem.bind("core")
    return stones.bind("chest") + heart.rotate(rx=80).translate(0, 2.75, 1.0)


def _fist(swatches: GolemSwatches) -> Mesh:
    """Builds a fist below the origin, with its knuckles to the front."""
    palm = (
        bevelled_box((0.62, 0.45, 0.46), 0.5, 3, 0.04)
        .translate(0, -0.3)
        .paint(swatches.pale, 0.1, 0.8)
    )
    edge = [(-0.3, 0.3), (-0.42, 0.62), (-0.88, 0.68), (-1.05, 0.3), (-0.8, -0.1)]
    finger = convex_hull((x, y, z) for y, z in edge for x in (-0.16, 0.16)).paint(
        swatches.pale, 0.3, 1
    )
    fingers = join(finger.rotate(ry=24 * x).translate(x) for x in (-0.39, 0, 0.39))
    thumb = rock((0.22, 0.38, 0.24), 10, 1, 0.6).rotate(rx=-35).translate(-0.72, -0.45, 0.2)
    return palm + fingers + thumb.paint(swatches.pale, 0.2, 0.9)


def _arm(swatches: GolemSwatches, seed: int) -> Mesh:
    shoulder = (
        rock((0.72, 0.62, 0.72), 24, seed, 0.72).translate(1.9, 3.55).paint(swatches.limbs, 0.2)
    )
    upper = rock((0.38, 0.55, 0.38), 12, seed + 1).translate(2.15, 2.9).paint(swatches.torso, 0.2)
    fore = lathe(6, (0.56, -1.0), (0.54, -0.6), (0.38, -0.12), (0, -0.1)).paint(swatches.limbs, 0.2)
    band = lathe(6, (0.585, -0.9), (0.575, -0.72)).paint(swatches.light, 0.4, 0.6).emissive()
    lower = (fore.with_shading("flat") + band + _fist(swatches).translate(y=-0.95)).rotate(
        rx=-18, rz=5
    )
    top = shoulder + _overlay(shoulder, swatches.overlay, (-0.3, 1, -0.1), 0.78) + upper
    lights = _joint_light(swatches, 0.45, "armpit_l") + _joint_light(swatches, 0.33, "elbow_l")
    return top.bind("arm_l") + lower.translate(*BONES["fist_l"].pivot).bind("fist_l") + lights


def _leg(swatches: GolemSwatches) -> Mesh:
    thigh = rock((0.48, 0.62, 0.5), 14, 5).translate(y=1.1).paint(swatches.torso, 0.2)
    foot = (
        bevelled_box((0.52, 0.36, 0.66), 0.6, 5, 0.05)
        .translate(0, 0.35, 0.1)
        .paint(swatches.limbs, 0.1, 0.9)
    )
    toe = rock((0.19, 0.2, 0.28), 8, 3, 0.6).paint(swatches.pale, 0.2, 0.8)
    toes = join(toe.translate(x, 0.18, 0.85) for x in (-0.33, 0, 0.33))
    return (thigh + foot + toes).rotate(ry=14).translate(0.95).bind("leg_l")


def body_mesh(swatches: GolemSwatches) -> Mesh:
    hips = (
        rock((0.95, 0.42, 0.68), 16, 9)
        .translate(0, 1.58)
        .paint(swatches.limbs, 0, 0.6)
        .bind("hips")
    )
    # The boulder is hidden inside the chest until the throw clip moves it out.
    missile = (
        rock((0.8, 0.75, 0.8), 18, 31).translate(0, 3.0).paint("stone", 0.1, 0.8).bind("missile")
    )
    limbs = _arm(swatches, 11) + _arm(swatches, 21).mirror() + _leg(swatches).symmetrize()
    return (
        _head(swatches)
        + _chest(swatches)
        + hips
        + _joint_light(swatches, 0.8, "waist", 0.45)
        + limbs
        + missile
    )


def rigged(mesh: Mesh) -> Model:
    return Model(mesh, BONES, golem_clips.clips(BONES))
