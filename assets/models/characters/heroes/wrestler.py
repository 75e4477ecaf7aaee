"""The Wrestler: a huge, bare-chested hero with a bear's mask, a cape and a champion's belt."""

from dataclasses import replace

from mathutils import Vector

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh
from ...toolkit.model import Model
from ...toolkit.outlines import clip_top, oval, star
from ...toolkit.primitives import bevelled_box, circle, inflate, lathe, loft, sphere, tube
from . import hero
from .cloth import cape, hung
from .wrestler_clips import CLIPS

_SHOULDER, _HIP = 0.5, 0.2
_FACE_BONES = ("awake", "eyes", "hurt")


def face(hood: Mesh) -> Mesh:
    eye = DecalProjector(hood, (0, 0, 0), gap=0.004)
    eye.draw(clip_top(oval(0.145, 0.01, 0.068, 0.088, 8), 0.145, 0.065, 0.45), "ink", 0.5)
    eye.draw(oval(0.13, 0.015, 0.022, 0.024, 4), "snow", emissive=True)
    grin = DecalProjector(hood, (0, 0, 0), gap=0.004)
    grin.draw(
        [(-0.12, -0.13), (0.12, -0.13), (0.07, -0.21), (0, -0.225), (-0.07, -0.21)], "garnet", 0.4
    )
    grin.draw(
        [(-0.1, -0.137), (0.1, -0.137), (0.08, -0.175), (-0.08, -0.175)], "snow", emissive=True
    )
    return hero.expressions(hood, eye.mesh.symmetrize(), grin.mesh)


def mask() -> Mesh:
    """Builds the hood, with its opening for the mouth and its flares around the eyes."""
    hood = sphere(0.35, 16, 9).stretch(1.08, 0.92, 1).paint("teal", 0.35, 1)
    hood = hood.paint_faces("skin", lambda c, _: c.y < -0.07 and c.z > 0.05 and abs(c.x) < 0.23)
    flare = DecalProjector(hood, (0, 0, 0), gap=0.004)
    flare.draw(
        [
            (0.04, 0),
            (0.09, -0.1),
            (0.2, -0.105),
            (0.28, -0.02),
            (0.29, 0.18),
            (0.2, 0.13),
            (0.1, 0.11),
        ],
        "snow",
    )
    return hood + flare.mesh.symmetrize()


def ear() -> Mesh:
    rows = [(0, -0.11), (0.15, -0.06), (0.14, 0.05), (0.085, 0.055), (0, 0.03)]
    cup = lathe(7, *rows).paint("teal", 0.3, 0.7)
    # The backs are dark, so that the ears show against the hood from behind.
    cup = cup.paint_faces("navy", lambda c, _: c.y < -0.05)
    cup = cup.paint_faces("snow", lambda c, _: c.y > 0 and c.xz.length < 0.08).rotate(rx=95)
    return cup.rotate(rx=-6).translate(0.3, 0.29, 0.02)


def nose() -> Mesh:
    return sphere(0.06, 5, 3).stretch(x=1.3).translate(0, -0.06, 0.35).paint("ink", 0.3)


def head() -> Mesh:
    hood = mask()
    brow = DecalProjector(hood, (0, 0, 0), pitch=52)
    brow.draw(star(0.15, 0.06), "snow", emissive=True)
    muzzle = sphere(0.1, 7, 4).stretch(1.25, 0.7, 1.2).translate(0, -0.06, 0.33).paint("snow")
    bare = hood + brow.mesh + muzzle + nose().translate(0, 0.025, 0.08) + ear().symmetrize()
    return hero.place_head(bare.bind("head") + face(hood))


def torso() -> Mesh:
    rows = [(0.35, 0.7), (0.44, 0.88), (0.52, 1.1), (0.42, 1.24), (0.15, 1.31)]
    chest = lathe(10, *rows).stretch(z=0.72).paint("skin", -0.2, 0.6)
    pectoral = (
        bevelled_box((0.19, 0.13, 0.07), 0.8).rotate(rx=-14, ry=17).translate(0.185, 1.11, 0.28)
    )
    trunks = lathe(10, (0, 0.48), (0.38, 0.52), (0.38, 0.7)).stretch(z=0.75).paint("teal", 0, 0.5)
    belt = lathe(10, (0.42, 0.66), (0.46, 0.84), (0.4, 0.86)).stretch(z=0.78).paint("ink", 0.6)
    plate = inflate(oval(0, 0, 0.21, 0.15), 0.05).with_shading("flat").paint("butter", 0, 0.6)
    plate += inflate(star(0.11, 0.05, 4), 0.03).translate(z=0.05).paint("teal", 0.3)
    torso = chest + pectoral.paint("skin", 0, 0.6).symmetrize() + trunks + belt
    return (torso + plate.rotate(rx=-22).translate(0, 0.76, 0.4)).bind("body")


def mantle() -> Mesh:
    fur = loft(
        [circle(0.66, 1.16, 16, 0.22, 0.09), circle(0.48, 1.35, 16, 0.1), circle(0.2, 1.36, 16)]
    )
    fur = fur.stretch(z=0.72).translate(z=-0.05).delete_faces(lambda c, _: c.z > 0.12)
    return fur.with_shading("flat").paint("bark", 0.1, 0.9).bind("body")


def _cape() -> Mesh:
    """Builds a dark cape with a paw print, against which the head and the arms stand out."""
    rows = [(0.7, 0.66, 0.5), (0.68, 0.62, 0.6), (0.58, 0.5, 0.95), (0.52, 0.42, 1.22)]
    cloth = cape(140, 6, *rows, (0.24, 0.16, 1.36)).paint("navy", 1, 0.3)
    cloth = cloth.paint_faces("snow", lambda c, _: c.y < 0.6)
    paw = DecalProjector(cloth, (0, 0.86, -0.5), pitch=15, yaw=180, gap=0.015)
    paw.draw(oval(0, -0.06, 0.13, 0.1, 6), "snow")
    for x, y in ((-0.18, 0.05), (-0.07, 0.13), (0.07, 0.13), (0.18, 0.05)):
        paw.draw(oval(x, y, 0.05, 0.06, 5), "snow")
    return hung(cloth.two_sided() + paw.mesh)


def limbs() -> Mesh:
    elbow, hand = (_SHOULDER + 0.19, 0.96, 0), hero.hand_position(_SHOULDER)
    upper = sphere(0.2, 7, 4).stretch(y=1.35).rotate(rz=48).translate(_SHOULDER + 0.08, 1.08)
    forearm = tube(6, (_SHOULDER + 0.15, 1.05, -0.05, 0), (*elbow, 0.15), (*hand, 0.13))
    band = lathe(6, (0, -0.05), (0.17, -0.05), (0.17, 0.05), (0, 0.05)).aim((-0.08, 0.19, -0.1))
    fist = sphere(0.18, 6, 4).translate(0.04, -0.12, 0.06).paint("skin", 0, 0.8)
    lower = forearm.paint("skin", 0, 0.6) + (band.paint("teal", 0.3) + fist).translate(*hand)
    arm = upper.paint("skin", 0, 0.8).bind("arm_l") + lower.bind("hand_l")
    return (arm + hero.leg(_HIP, 0.14, "teal", "white")).symmetrize()


def _enlarged(point: Vector) -> Vector:
    centre = Vector(hero.HEAD_CENTRE)
    return centre + (point - centre) * 1.36 + Vector((0, 0.16, 0.03))


def rigged(mesh: Mesh) -> Model:
    """Rigs the mesh, and enlarges its head, which would otherwise sink between his shoulders."""
    vertices = (
        replace(v, position=_enlarged(v.position))
        if v.weights[0][0] in ("head", *_FACE_BONES)
        else v
        for v in mesh.vertices
    )
    bones = hero.bones(_SHOULDER, _HIP)
    bones |= {n: replace(bones[n], pivot=_enlarged(bones[n].pivot)) for n in _FACE_BONES}
    return Model(Mesh(tuple(vertices), mesh.faces), bones, CLIPS)


def build() -> Model:
    return rigged(head() + torso() + _cape() + limbs())
