"""The Cactus's kin. Each looks like its attack: three paddles for three thorns, and a mortar."""

from ..kit.model import Model
from ..kit.motion import Joint
from ..kit.outlines import oval
from ..kit.shape import Shape, join
from ..kit.solids import cone, lathe, leaf
from . import cactus
from .cactus_clips import CLIPS, throw


def _paddle() -> Shape:
    """Grows from the origin."""
    pad = lathe(6, (0.08, -0.05), (0.3, 0.3), (0.27, 0.58), (0, 0.74)).turn(ry=30).stretch(z=0.7)
    thorn = cone(0.1, 0.46).paint("wine", 0.9, 0.2).at(y=0.64)
    bristle = cone(0.045, 0.27, 3).paint("wine", 0.2, 0.5)
    bristles = join(
        bristle.aim((x, 0.9, z)).at(x * 0.24, 0.46, z * 0.15) for x, z in oval(0, 0, 1, 1, 4)
    )
    return pad.paint("dune", 0.3, 1) + thorn + bristles


def spread() -> Model:
    profile = [(0.25, 0.14), (0.46, 0.42), (0.46, 0.78), (0.28, 1.04), (0, 1.12)]
    trunk = lathe(10, *profile).stretch(z=0.85).paint("dune", 0.2, 1)
    shape = (trunk + cactus.face(trunk, 0.58)).bind("body") + cactus.feet("dune", 0.2)
    shape += _paddle().turn(rx=-12).at(0, 1.02, -0.06).bind("flower")
    shape += _paddle().turn(rz=-56).at(0.3, 0.84, -0.04).bind("arm_l").pair()
    drawn = {
        "body": Joint(rx=-24, tall=0.1),
        "arm": Joint(rz=24, rx=-25, grow=0.2),
        "flower": Joint(rx=-25, grow=0.2),
    }
    thrown = {"body": Joint(rx=26), "arm": Joint(rx=55, tall=0.2), "flower": Joint(rx=50, tall=0.2)}
    bones = cactus.bones(flower=(0, 1.02, -0.06), shoulder=(0.3, 0.84, -0.04))
    return Model(shape, bones, CLIPS | {"attack": throw(drawn, thrown)})


def _muzzle() -> Shape:
    """A trumpet flower, standing on the origin."""
    barrel = lathe(8, (0.25, -0.1), (0.25, 0.3), (0.38, 0.5)).paint("garnet", 0.2, 0.8)
    lip = lathe(8, (0.38, 0.5), (0.27, 0.52)).paint("cream", 0.9)
    bore = lathe(8, (0.27, 0.52), (0, 0.3)).paint("ink", 0, 0.2).glowing()
    petal = leaf(0.4, 0.32, 0.03, 0.4).paint("pink", 0.2, 1.1, axis=2).turn(rx=-10).at(0, 0.49, 0.3)
    return barrel + lip + bore + petal.around(8).lit("sky")


def mortar() -> Model:
    profile = [(0.44, 0.12), (0.68, 0.42), (0.58, 0.82), (0.2, 1.04), (0, 1.05)]
    keg = cactus.ribbed(lathe(16, *profile, notch=0.13), "melon")
    spine = cone(0.05, 0.28, 3).paint("cream", 0.8).turn(rx=68).at(0, 0.55, 0.6)
    spines = join(spine.turn(ry=yaw) for yaw in range(90, 271, 45))
    fist = cactus.ribbed(lathe(4, (0, -0.2), (0.17, 0), (0, 0.3)), "melon").turn(rz=-35)
    shape = (keg + cactus.face(keg, 0.45) + spines).bind("body") + cactus.feet("melon", 0.32)
    shape += _muzzle().turn(rx=-6).at(0, 1.0, -0.1).bind("flower")
    shape += fist.at(0.72, 0.42, 0.2).bind("arm_l").pair()
    drawn = {"body": Joint(tall=-0.3, grow=0.12), "flower": Joint(tall=-0.2, grow=0.2)}
    thrown = {"body": Joint(y=0.12, tall=0.3, rx=10), "flower": Joint(tall=0.45, rx=12)}
    bones = cactus.bones(flower=(0, 1.0, -0.1), shoulder=(0.6, 0.35, 0.2))
    return Model(shape, bones, CLIPS | {"attack": throw(drawn, thrown)})
