"""The Toad King: a vast, warty toad in a crown, and the bloated form of his second phase."""

from dataclasses import dataclass

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from ....icons.parts import orient
from ....toolkit.animation import BonePose
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, join, rotation
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import circle, cone, lathe, loft, sphere, tube
from .toad_king_clips import CLIPS

_BONES = skeleton(
    body=("root", (0, 0.3, -0.3)),
    head=("body", (0, 1.6, -0.55)),
    crown=("head", (0, 2.65, -0.15)),
    eye_l=("head", (0.92, 2.4, 0.7)),
    throat=("body", (0, 1.3, 0.9)),
    tongue=("body", (0, 1.85, 0.9)),
    arm_l=("body", (1.2, 1.2, 0.7)),
    leg_l=("body", (1.3, 0.9, -0.7)),
)


@dataclass(frozen=True)
class _Look:
    skin: str
    belly: str
    lip: str
    eye: str
    bloated: bool


def _at_mouth(mesh: Mesh) -> Mesh:
    """Moves a mesh to the plane of the mouth, which tilts up so that the camera sees the face."""
    return mesh.stretch(z=0.78).rotate(rx=-11).translate(0, 1.8, 0.5)


def _warts(skin: Mesh, centre: Vector, places: list[tuple[int, int, float]], look: _Look) -> Mesh:
    """Puts a wart at each (degrees from the top, yaw, radius) on the skin."""
    tree = BVHTree.FromPolygons(
        [v.position for v in skin.vertices], [t for _, t in skin.triangles()]
    )
    warts = Mesh()
    for pitch, yaw, r in places:
        out = rotation(pitch, yaw).to_matrix() @ Vector((0, 1, 0))
        spot, normal, *_ = tree.ray_cast(centre + out * 10, -out)
        if look.bloated:
            wart = lathe(6, (1.4, -0.25), (1.15, 0.85), (0, 1.45)).paint("orchid", 0.1, 0.8)
        else:
            wart = lathe(6, (1.1, -0.2), (0.7, 0.6), (0, 0.85)).paint("nut", 0, 0.7)
        warts += wart.scale(r).aim(normal).translate(*spot)
    return warts


def _body(look: _Look) -> Mesh:
    k = 1.24 if look.bloated else 1
    back = sphere(1, 12, 7).stretch(1.7 * k, 1.15 * k, 1.6 * k).translate(0, 1.15 * k, -0.55 * k)
    back = back.paint(look.skin, 0, 0.75)
    places = [(32, 150, 0.27), (58, 162, 0.24), (48, 118, 0.3), (76, 140, 0.22), (66, 88, 0.24)]
    warts = _warts(back, Vector((0, 1.15 * k, -0.55 * k)), [*places, (84, 168, 0.17)], look)
    rows = [(0, -1.65), (1.15 * k, -1.5), (1.5 * k, -0.85), (1.5, -0.3), (1.58, -0.08)]
    chest = lathe(14, *rows).paint(look.skin, 0, 0.8)
    chest = chest.paint_faces(look.belly, lambda c, _: c.z > 0.75)
    lip = lathe(14, (1.58, -0.08), (1.66, 0), (1.45, 0.04)).paint(look.lip, 0.4, 0.9)
    maw = lathe(14, (1.45, 0.04), (0, -0.1)).paint("garnet", 0.1, 0.7)
    tusk = cone(0.13, 0.48, 4).paint("cream", 0.7).rotate(rz=-12).translate(0.95, 0, 1.3)
    return (back + _at_mouth(chest + lip + maw + tusk.symmetrize()) + warts.symmetrize()).bind(
        "body"
    )


def _head(look: _Look) -> Mesh:
    dome = lathe(14, (1.56, 0.12), (1.42, 0.42), (0.9, 0.8), (0, 0.95)).paint(look.skin, 0.5, 1)
    line = lathe(14, (1.52, 0.02), (1.56, 0.12)).paint("ink", 0, 0)
    palate = lathe(14, (0, 0.2), (1.52, 0.02)).paint("garnet", 0.7, 0.3)
    skull = _at_mouth(dome + line + palate)
    nostril = DecalProjector(skull, (0, 2.4, 1.4), pitch=50, gap=0.02)
    nostril.draw(oval(0.24, 0, 0.09, 0.06, 5, 25), "ink", 0)
    warts = _warts(skull, Vector((0, 1.8, 0.5)), [(72, 95, 0.17), (55, 122, 0.2)], look)
    return (skull + (nostril.mesh + warts).symmetrize()).bind("head")


def _eye(look: _Look) -> Mesh:
    ball = sphere(0.44, 8, 5).paint(look.eye, 0.5, 1).emissive()
    pupil = DecalProjector(ball, (0, 0, 0), pitch=22, gap=0.015)
    pupil.draw(oval(0, 0, 0.28, 0.1, 6), "ink", 0)
    # The heavy lid slopes toward the nose, which makes him scowl.
    lid = lathe(8, (0.52, -0.02), (0.4, 0.32), (0, 0.5)).paint(look.skin, 0.15, 0.7)
    eye = ball + pupil.mesh + lid.rotate(rx=-56).rotate(rz=26)
    return eye.rotate(ry=14).translate(0.88, 2.66, 0.8).bind("eye_l")


def _crown(look: _Look) -> Mesh:
    points = circle(0.86, 1.45, 12, 0.2, -0.7)
    band = loft([circle(0.58, -0.2, 12), points])
    metal = band.paint("gold", 0.3, 1.1) + band.flip_normals().paint("gold", 0, 0.5)
    cushion = lathe(6, (0.6, 0.15), (0.4, 0.42), (0, 0.5)).paint("red", 0, 0.5)
    pearls = join(sphere(0.11, 4, 2).translate(*p) for p in points[::2]).paint("snow")
    gem = sphere(0.17, 4, 2).translate(0, 0.3, 0.66).paint("magenta", 0.5).emissive()
    crown = (metal.with_shading("flat") + cushion + pearls + gem).rotate(rx=-14)
    if look.bloated:
        crown = crown.rotate(rz=-38).translate(0.5, 0.42, 0.15)
    return crown.translate(0, 2.72, -0.05).bind("crown")


def _foot(look: _Look) -> Mesh:
    toe = tube(4, (0, 0.18, -0.1, 0.2), (0, 0.1, 0.5, 0.11), (0, 0.14, 0.7, 0.18), (0, 0.1, 0.9, 0))
    toe = toe.paint(look.skin, 0.5, 0.9).paint_faces(look.lip, lambda c, _: c.z > 0.5)
    return join(toe.rotate(ry=a) for a in (-38, 0, 38))


def _limbs(look: _Look) -> Mesh:
    out = 0.3 if look.bloated else 0
    arm = tube(6, (1.0, 1.3, 0.6, 0.42), (1.75, 0.9, 0.9, 0.36), (1.4, 0.1, 1.35, 0.24))
    arm = arm.paint(look.skin, 0.3, 0.9) + _foot(look).scale(0.85).translate(1.4, 0, 1.35)
    thigh = sphere(1, 8, 5).stretch(0.6, 0.68, 1).rotate(rx=-25, ry=28).translate(1.75, 0.8, -0.7)
    thigh = thigh.paint(look.skin, 0.1, 0.95)
    thigh += _warts(thigh, Vector((1.75, 0.8, -0.7)), [(28, 60, 0.2), (50, 165, 0.16)], look)
    leg = thigh + _foot(look).scale(1.15).rotate(ry=48).translate(1.95, 0, -0.4)
    return (arm.bind("arm_l") + leg.bind("leg_l")).translate(out).symmetrize()


def _toad(look: _Look) -> Model:
    sac = sphere(1, 10, 5).stretch(1.05, 0.62, 0.7).scale(1.25 if look.bloated else 1)
    sac = sac.translate(0, 1.15, 1.3).paint(look.belly, 0.4, 1).bind("throat")
    # The tongue lies inside the mouth until a clip pulls its tip out.
    # Its rings share the pull unevenly and swing aside, so that it stretches into a tapering curve.
    root = [(0, 0, 0.2, 0.3), (0, 0, 0.6, 0.27), (0.16, 0.2, 0.66, 0.2), (0.04, 0.26, 0.72, 0.15)]
    neck = [(-0.16, 0.12, 0.78, 0.12), (0, 0, 0.86, 0.1)]
    tip = [(0, 0, 0.98, 0.3), (0, 0, 1.15, 0.38), (0, 0, 1.34, 0.28), (0, 0, 1.45, 0)]
    tongue = loft(
        [
            [(x + u, y + v, z) for u, _, v in circle(r, 0, 6)][::-1]
            for x, y, z, r in root + neck + tip
        ]
    )
    tongue = tongue.stretch(1.15, 0.75).translate(0, 1.92).paint("rose", 0.1, 0.9)
    tongue = tongue.bind_blended(2, (0.6, "body"), (0.86, "tongue"))
    face = _head(look) + _eye(look).symmetrize() + _crown(look)
    return Model(_body(look) + face + sac + tongue + _limbs(look), _BONES, CLIPS)


def build() -> Model:
    return _toad(_Look(skin="grass", belly="cream", lip="butter", eye="blaze", bloated=False))


def bloated() -> Model:
    return _toad(_Look(skin="leaf", belly="butter", lip="magenta", eye="blaze", bloated=True))


def portrait() -> Mesh:
    gone = BonePose(grow=-1)
    pose = {"leg": gone, "arm": gone, "eye": BonePose(grow=0.15), "crown": BonePose(grow=0.15)}
    return orient(build().posed_mesh(pose), -10, 22)
