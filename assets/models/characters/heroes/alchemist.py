"""The Alchemist: a hero in goggles and a yellow coat, with a satchel of glowing flasks."""

from collections.abc import Sequence

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.outlines import oval
from ...toolkit.primitives import bevelled_box, lathe, sphere, tube
from . import hero
from .alchemist_clips import CLIPS

_SHOULDER, _HIP = 0.22, 0.13
_BLAST = [(18, 0, 0.95), (5, 38, 1), (5, -38, 1), (-8, 72, 1.05), (-8, -72, 1.05)]
_BLAST += [(-35, 22, 0.9), (-35, -22, 0.9), (-50, 62, 0.9), (-50, -62, 0.9)]


def flask(potion: str, sides: int) -> Mesh:
    """Builds an upright flask with a bulb of radius 1 at the origin."""
    bulb = lathe(sides, (0, -1), (0.8, -0.65), (1, 0.05), (0.65, 0.7)).paint(potion, -0.1, 0.9)
    neck = lathe(sides, (0.65, 0.7), (0.28, 0.95), (0.36, 1.45)).paint("sky", 0.7)
    cork = lathe(sides, (0.36, 1.45), (0, 1.75)).paint("leather", 0.6)
    return bulb.emissive() + neck + cork


def _goggle() -> Mesh:
    rim = lathe(10, (0.165, -0.08), (0.16, 0.05), (0.12, 0.055)).paint("jade", 0.05, 0.4)
    lens = lathe(10, (0.12, 0.055), (0, 0.06)).paint("sky", 0.9, 1).emissive()
    return (rim + lens).rotate(rx=90, ry=17).translate(0.155, 0.02, 0.29)


def _face(surface: Mesh) -> Mesh:
    eyes = DecalProjector(surface, (0, 0, 0), gap=0.004)
    for x in (-0.16, 0.16):
        eyes.draw(oval(x, 0.015, 0.062, 0.08, 8), "ink", 0.5)
        eyes.draw(oval(x - 0.018, 0.045, 0.026, 0.028, 5), "snow", emissive=True)
    mouth = DecalProjector(surface, (0, 0, 0), gap=0.005)
    mouth.draw([(-0.08, -0.17), (0.1, -0.16), (0.05, -0.235), (-0.04, -0.235)], "garnet", 0.5)
    mouth.draw([(-0.06, -0.172), (0.08, -0.165), (0.06, -0.195), (-0.05, -0.198)], "snow")
    return hero.expressions(surface, eyes.mesh, mouth.mesh)


def hair(tufts: Sequence[tuple[float, float, float]] = _BLAST) -> Mesh:
    """Builds a tuft for each pitch, roll and size."""
    tuft = tube(4, (0, 0.18, 0, 0.15), (0, 0.37, 0, 0.13), (0, 0.56, -0.04, 0))
    tuft = tuft.paint("moon", -0.6, 1.5)
    return join(tuft.scale(k).rotate(rx=rx, rz=rz) for rx, rz, k in tufts)


def head_with(on_top: Mesh) -> Mesh:
    """Builds the head on the shoulders, under the given hair or hat."""
    skull = sphere(0.35, 14, 8).stretch(1.06, 0.92, 1).paint("nut", 0.5, 1)
    skull = skull.paint_faces("white", lambda c, _: c.y > 0.2 or (c.z < 0 and c.y > -0.2))
    strap = lathe(10, (0.39, -0.04), (0.39, 0.08)).paint("bark", 0.2, 0.5)
    surface = skull + _goggle().symmetrize()
    bare = surface + strap.delete_faces(lambda c, _: c.z > 0.25) + on_top
    return hero.place_head(bare.bind("head") + _face(surface))


def head() -> Mesh:
    return head_with(hair())


def coat() -> Mesh:
    rows = [(0, 0.6), (0.33, 0.52), (0.25, 0.82), (0.26, 1.08), (0.12, 1.26)]
    cloth = lathe(8, *rows).stretch(z=0.9).paint("gold", 0.85, 1.1)
    apron = DecalProjector(cloth, (0, 0, 0))
    apron.draw([(0, 1.06), (0, 0.82), (0.13, 0.82), (0.11, 1.06)], "jade", 0.3)
    apron.draw([(0, 0.82), (0, 0.52), (0.19, 0.52), (0.13, 0.82)], "jade", 0.3)
    vial = lathe(4, (0.04, 0.66), (0.04, 0.82), (0, 0.85))
    vials = join(
        vial.paint(potion, 0.3, 0.7).emissive().translate(x, 0, 0.32)
        for x, potion in ((-0.1, "pink"), (0, "acid"), (0.1, "cyan"))
    )
    return (cloth + apron.mesh.symmetrize() + vials).bind("body")


def _pack() -> Mesh:
    """Builds a satchel with two flasks, small enough to leave the head and shoulders in view."""
    bag = bevelled_box((0.17, 0.13, 0.08)).translate(0, 0.84, -0.31).paint("jade", 0.1, 0.5)
    flasks = join(
        flask(potion, 6).scale(0.085).rotate(rz=-14 * x).translate(0.09 * x, 0.98, -0.34)
        for potion, x in (("pink", 1), ("acid", -1))
    )
    return (bag + flasks).bind("pack")


def limbs(in_hand: Mesh) -> Mesh:
    """Builds the limbs. What the left hand holds has a radius of about 1."""
    x, y, z = hero.hand_position(_SHOULDER)
    held = in_hand.scale(0.14).translate(x + 0.05, y + 0.1, z + 0.12).bind("flask")
    side = hero.arm(_SHOULDER, 0.085, "butter", "gold", "jade")
    return held + (side + hero.leg(_HIP, 0.1, "slate", "jade")).symmetrize()


def rigged(mesh: Mesh) -> Model:
    hand = hero.hand_position(_SHOULDER)
    bones = hero.bones(_SHOULDER, _HIP, pack=("body", (0, 1, -0.25)), flask=("hand_l", hand))
    return Model(mesh, bones, CLIPS)


def build() -> Model:
    return rigged(head() + coat() + _pack() + limbs(flask("acid", 5)))
