"""The Cactus's variants.

Each one's shape shows its attack: three paddles for three thorns, or a mortar's muzzle.
"""

from ...toolkit.animation import BonePose
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.primitives import cone, lathe, leaf
from . import cactus
from .cactus_clips import CLIPS, throw_clip


def _paddle() -> Mesh:
    """Builds a cactus pad with its base at the origin."""
    pad = lathe(6, (0.08, -0.05), (0.3, 0.3), (0.27, 0.58), (0, 0.74)).rotate(ry=30).stretch(z=0.7)
    thorn = cone(0.13, 0.3).paint("claret", 0.3, 0.7).translate(y=0.64)
    return pad.paint("lilac", 0.1, 0.65) + thorn


def spread() -> Model:
    profile = [(0.25, 0.14), (0.46, 0.42), (0.46, 0.78), (0.28, 1.04), (0, 1.12)]
    trunk = lathe(10, *profile).stretch(z=0.85).paint("lilac", 0, 0.6)
    mesh = (trunk + cactus.face(trunk, 0.58)).bind("body") + cactus.feet("lilac", 0.2)
    mesh += _paddle().scale(0.85).rotate(rx=-12).translate(0, 1.02, -0.06).bind("flower")
    mesh += (
        _paddle().scale(0.8).rotate(rz=-36).translate(0.3, 0.84, -0.04).bind("arm_l").symmetrize()
    )
    wind_up = {
        "body": BonePose(rx=-24, stretch_y=0.1),
        "arm": BonePose(rz=24, rx=-25, grow=0.2),
        "flower": BonePose(rx=-25, grow=0.2),
    }
    release = {
        "body": BonePose(rx=26),
        "arm": BonePose(rx=55, stretch_y=0.2),
        "flower": BonePose(rx=50, stretch_y=0.2),
    }
    bones = cactus.bones(flower=(0, 1.02, -0.06), shoulder=(0.3, 0.84, -0.04))
    return Model(mesh, bones, CLIPS | {"attack": throw_clip(wind_up, release)})


def _muzzle() -> Mesh:
    """Builds a trumpet-shaped flower with its base at the origin."""
    barrel = lathe(8, (0.25, -0.1), (0.25, 0.3), (0.38, 0.5)).paint("claret", 0.2, 0.8)
    lip = lathe(8, (0.38, 0.5), (0.27, 0.52)).paint("cream", 0.9)
    bore = lathe(8, (0.27, 0.52), (0, 0.3)).paint("ink", 0, 0.2).emissive()
    petal = (
        leaf(0.4, 0.32, 0.03, 0.4)
        .paint("pink", 0.2, 1.1, axis=2)
        .rotate(rx=-10)
        .translate(0, 0.49, 0.3)
    )
    return barrel + lip + bore + petal.radial_array(8).with_shading("sky")


def mortar() -> Model:
    profile = [(0.44, 0.12), (0.68, 0.42), (0.58, 0.82), (0.2, 1.04), (0, 1.05)]
    keg = cactus.ribbed(lathe(16, *profile, notch=0.13), "charcoal")
    spine = cone(0.05, 0.28, 3).paint("cream", 0.8).rotate(rx=68).translate(0, 0.55, 0.6)
    spines = join(spine.rotate(ry=yaw) for yaw in range(90, 271, 45))
    fist = cactus.ribbed(lathe(4, (0, -0.2), (0.17, 0), (0, 0.3)), "charcoal").rotate(rz=-35)
    mesh = (keg + cactus.face(keg, 0.45) + spines).bind("body") + cactus.feet("charcoal", 0.32)
    mesh += _muzzle().rotate(rx=-6).translate(0, 1.0, -0.1).bind("flower")
    mesh += fist.translate(0.72, 0.42, 0.2).bind("arm_l").symmetrize()
    wind_up = {
        "body": BonePose(stretch_y=-0.3, grow=0.12),
        "flower": BonePose(stretch_y=-0.2, grow=0.2),
    }
    release = {
        "body": BonePose(y=0.12, stretch_y=0.3, rx=10),
        "flower": BonePose(stretch_y=0.45, rx=12),
    }
    bones = cactus.bones(flower=(0, 1.0, -0.1), shoulder=(0.6, 0.35, 0.2))
    return Model(mesh, bones, CLIPS | {"attack": throw_clip(wind_up, release)})
