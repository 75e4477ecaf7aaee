"""The Guardian: a stocky hero with a horned steel helmet and a large shield."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.outlines import oval, star
from ...toolkit.primitives import bevelled_box, circle, inflate, lathe, loft, sphere, tube
from . import hero
from .guardian_clips import CLIPS

SHOULDER, HIP = 0.33, 0.18


def _helmet() -> Mesh:
    dome = lathe(12, (0.39, 0.04), (0.36, 0.18), (0.23, 0.31), (0, 0.36)).paint("white", 0.2, 1.1)
    band = lathe(12, (0.35, -0.04), (0.42, -0.04), (0.42, 0.05), (0.38, 0.07))
    horn = tube(
        5, (0.33, 0.12, 0, 0.1), (0.52, 0.17, 0, 0.085), (0.61, 0.32, 0, 0.055), (0.57, 0.52, 0, 0)
    )
    steel = dome + band.paint("leather", 0.4)
    path = [(0, 0.28, 0.2, 0), (0, 0.43, 0.12, 0.1), (0, 0.5, -0.06, 0.13), (0, 0.45, -0.26, 0.1)]
    crest = tube(6, *path, (0, 0.3, -0.42, 0)).stretch(x=0.85).paint("blue", 0.3, 1.2)
    helmet = (steel + horn.paint("cream", 0.5).symmetrize()).bind("head")
    return (
        (helmet + crest.bind_blended(2, (-0.6, "tip"), (-0.2, "head")))
        .scale(0.9)
        .translate(0, 0.2, 0)
    )


def bare_head() -> Mesh:
    skull = hero.skull()
    locks = [(0, 0.24, 0.14, -0.56), (0.15, 0.2, 0.12, -0.48), (0.27, 0.1, 0.1, -0.38)]
    tufts = [
        tube(
            4,
            (x, -0.2 + x * 0.3, z - 0.05, r * 0.6),
            (x, -0.33 + x * 0.3, z, r),
            (x * 0.7, tip, z + 0.1, 0),
        )
        for x, z, r, tip in locks
    ]
    beard = (tufts[0] + join(tufts[1:]).symmetrize()).paint("hair", 0.7, 1.3)
    nose = sphere(0.065, 6, 4).translate(0, -0.1, 0.34).paint("blush", 0.7)
    brow = DecalProjector(skull, (0, 0, 0), gap=0.014)
    brow.line([(0.06, 0.125), (0.14, 0.145), (0.23, 0.125)], 0.055, "hair", 0.8)
    mane = lathe(12, (0.44, -0.2), (0.42, 0), (0.33, 0.2), notch=0.14).paint("hair", 0.4, 1.2)
    bare = skull.delete_faces(lambda c, _: c.y > 0.22) + beard + nose + brow.mesh.symmetrize()
    bare += mane.delete_faces(lambda c, _: c.z > 0.08).two_sided()
    return bare.bind("head") + hero.face(skull, "shark")


def head() -> Mesh:
    return hero.place_head(bare_head() + _helmet())


def shield() -> Mesh:
    """Builds the shield upright, facing +Z."""
    half = [(0.34, 0.38), (0.37, 0), (0.24, -0.3)]
    outline = [(0, 0.46), *half, (0, -0.5), *((-x, y) for x, y in reversed(half))]
    rim = inflate(outline, 0.07, 2).with_shading("flat").paint("white", 0.3)
    field = DecalProjector(rim, (0, 0, 0))
    field.draw([(x * 0.8, y * 0.82) for x, y in outline], "blue", 0.35)
    field.draw(star(0.27, 0.09, 4), "snow", emissive=True)
    return rim + field.mesh


def torso() -> Mesh:
    plate = lathe(10, (0.28, 0.8), (0.37, 1.0), (0.31, 1.17), (0.14, 1.27)).paint("steel", 0.4)
    skirt = lathe(10, (0, 0.64), (0.35, 0.58), (0.28, 0.8)).paint("navy", 0.4)
    belt = lathe(10, (0.33, 0.73), (0.32, 0.85)).paint("leather", 0.1, 0.5)
    buckle = inflate(oval(0, 0.79, 0.09, 0.08, 4), 0.04).paint("butter").translate(z=0.33)
    rows = [(0.36, 0.72, -0.05), (0.35, 0.95, -0.02), (0.27, 1.22, -0.02)]
    cape = loft([[(x, y, z + back) for x, _, z in circle(r, y, 12, 0.06)] for r, y, back in rows])
    cape = cape.delete_faces(lambda _, n: n.z > -0.5).paint("blue", 0.2, 0.9)
    emblem = DecalProjector(cape, (0, 0.93, 0), yaw=180)
    emblem.draw(star(0.18, 0.065, 4), "snow", emissive=True)
    cape = (cape.two_sided() + emblem.mesh).bind_blended(
        1, (0.6, "hem"), (0.95, "cloak"), (1.2, "body")
    )
    return (plate + skirt + belt + buckle).stretch(z=0.8).bind("body") + cape


def hammer() -> Mesh:
    """Builds the hammer upright, with its grip at the origin."""
    haft = lathe(4, (0.035, -0.15), (0.035, 0.42)).paint("bark", 0.6)
    return haft + bevelled_box((0.12, 0.12, 0.2)).translate(y=0.45).paint("steel", 0.4)


def limbs(right_hand: Mesh, left_hand: Mesh) -> Mesh:
    """Builds the limbs, which hold a weapon and a shield."""
    x, y, z = hero.hand_position(SHOULDER)
    pauldron = (
        lathe(7, (0.19, -0.05), (0.16, 0.07), (0, 0.14)).with_shading("flat").paint("white", 0, 0.9)
    )
    side = hero.arm(SHOULDER, 0.095, "blue", "skin", "leather")
    side += pauldron.rotate(rz=-30).translate(0.37, 1.16).bind("arm_l")
    side += hero.leg(HIP, 0.115, "navy", "steel")
    held = right_hand.rotate(rx=55, rz=22).translate(-x, y, z).bind("hand_r")
    # The shield leans back so that the overhead camera sees its face.
    held_shield = left_hand.scale(0.8).rotate(rx=-18, ry=48).translate(x + 0.07, y + 0.06, z + 0.12)
    return side.symmetrize() + held + held_shield.bind("hand_l")


def rigged(mesh: Mesh) -> Model:
    return Model(mesh, hero.bones(SHOULDER, HIP), CLIPS)


def build() -> Model:
    return rigged(head() + torso() + limbs(hammer(), shield()))
