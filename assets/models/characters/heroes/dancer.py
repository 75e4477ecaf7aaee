"""The Dancer: a hero with pigtails, a flared skirt and two fans."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh
from ...toolkit.model import Model
from ...toolkit.primitives import circle, cone, inflate, lathe, plume, sphere, tube
from . import hero
from .dancer_clips import CLIPS

_SHOULDER, _HIP = 0.15, 0.1


def _blossom() -> Mesh:
    petals = plume(0.17, 0.15, 0.02).radial_array(5).paint("blush", 0.9, 0.1, axis=1)
    return (petals.with_shading("sky") + cone(0.05, 0.06, 5).paint("snow").translate(y=0.02)).aim(
        (0.5, 0.7, 0.7)
    )


def head_with(ornament: Mesh) -> Mesh:
    """Builds the head on the shoulders, with an ornament in its hair."""
    skull = hero.skull()
    hair_cap = sphere(0.385, 12, 6).stretch(1.06, 0.97, 1).translate(0, 0.02, -0.02)
    hair_cap = hair_cap.delete_faces(lambda c, _: (c.z > 0.08 and c.y < 0.2) or c.y < -0.3)
    sweep = [(0, 0.29, 0.21, 0.08), (0.18, 0.22, 0.24, 0.09), (0.33, 0.06, 0.15, 0.075)]
    fringe = tube(5, *sweep, (0.33, -0.24, 0.13, 0))
    curl = tube(4, (0, 0.3, 0.22, 0.08), (-0.02, 0.2, 0.31, 0.06), (0.02, 0.1, 0.35, 0))
    hair = (hair_cap + fringe.symmetrize() + curl).paint("butter", -0.2, 0.6)
    root = [(0.28, 0.26, -0.05, 0.07), (0.46, 0.35, -0.1, 0.12), (0.62, 0.26, -0.18, 0.13)]
    tail = tube(7, *root, (0.68, 0.1, -0.32, 0.09), (0.84, 0.08, -0.48, 0)).paint("butter", 0, 0.7)
    bare = skull.delete_faces(lambda c, _: (c.z < -0.05 and c.y > -0.25) or c.y > 0.25) + hair
    parting = DecalProjector(hair_cap, (0, 0, 0), pitch=50, yaw=180)
    parting.line([(0, 0.3), (0, 0.1), (0, -0.1), (0, -0.3)], 0.04, "honey", 0.3)
    bare += parting.mesh + ornament
    whole = bare.bind("head") + hero.face(skull, "teal")
    return hero.place_head(
        (whole + tail.symmetrize().bind_blended(2, (-0.6, "tip"), (-0.1, "head"))).scale(0.96)
    )


def head() -> Mesh:
    return head_with(_blossom().translate(0.31, 0.33, 0.09).symmetrize())


def fan() -> Mesh:
    """Builds an open fan in the XY plane, with its hinge at the origin."""
    rows = [
        circle(r, 0, 24, 0, 0.03)[-5:] + circle(r, 0, 24, 0, 0.03)[:6] for r in (0.02, 0.33, 0.46)
    ]
    folds = [(a + i, a + 11 + i, a + 12 + i, a + 1 + i) for a in (0, 11) for i in range(10)]
    paper = Mesh.from_polygons([p for row in rows for p in row], folds).two_sided().paint("snow")
    paper = paper.paint_faces("blush", lambda c, _: c.length > 0.33).shade(lambda _: 0.2)
    return paper.rotate(rx=-90).with_shading("flat")


def _skirt() -> Mesh:
    skirt = lathe(16, (0.42, 0.63), (0.35, 0.72), (0.12, 0.9), notch=0.14).stretch(z=0.85)
    skirt = skirt.paint("teal", 0.3, 0.9).paint_faces("snow", lambda c, _: c.y < 0.71)
    return skirt + lathe(8, (0, 0.72), (0.3, 0.65)).stretch(z=0.85).paint("white", 0.3)


def dress(skirt: Mesh) -> Mesh:
    bodice = lathe(8, (0.12, 0.86), (0.18, 1.08), (0.07, 1.26)).paint("teal", 0.2, 0.8)
    sash = lathe(8, (0.18, 0.85), (0.16, 0.96)).paint("blush", 0, 0.4)
    loop = inflate([(0, 0), (0.2, -0.08), (0.23, 0.13)], 0.06).paint("blush", 0, 0.6)
    path = [(0.04, 0.92, -0.16), (0.24, 0.88, -0.32), (0.3, 0.78, -0.5), (0.5, 0.76, -0.64)]
    tails = hero.ribbon(0.13, *path).paint("blush", 0.9, 0).symmetrize()
    tails = tails.bind_blended(2, (-0.7, "hem"), (-0.4, "cloak"), (-0.16, "body"))
    return (bodice + skirt + sash + loop.translate(0, 0.93, -0.19).symmetrize()).bind(
        "body"
    ) + tails


def limbs(in_each_hand: Mesh) -> Mesh:
    held = (
        in_each_hand.scale(0.75)
        .rotate(rx=-55, rz=-95)
        .translate(*hero.hand_position(_SHOULDER))
        .bind("hand_l")
    )
    arm = hero.arm(_SHOULDER, 0.068, "white", "skin", "skin")
    return (arm + held + hero.leg(_HIP, 0.075, "white", "teal")).symmetrize()


def rigged(mesh: Mesh) -> Model:
    return Model(mesh, hero.bones(_SHOULDER, _HIP), CLIPS)


def build() -> Model:
    return rigged(head() + dress(_skirt()) + limbs(fan()))
