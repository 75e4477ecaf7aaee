"""The Cactus: a grumpy walking saguaro with a flower on its head."""

from dataclasses import replace

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.motion import STRIKE, Clip, Joint, Pose, keyed, wave
from ..kit.outlines import oval, scowl
from ..kit.shape import Shape, join
from ..kit.solids import cone, lathe, leaf, tube


def _ribbed(shape: Shape) -> Shape:
    """Pale ridges, dark furrows: vertex shade draws the stripes at no cost in triangles."""
    painted = shape.paint("cactus")
    vertices = (
        replace(v, shade=v.shade * 0.15 if i % 2 else 0.45 + v.shade * 0.6)
        for i, v in enumerate(painted.vertices)
    )
    return Shape(tuple(vertices), painted.faces)


def _trunk() -> Shape:
    profile = [(0.27, 0.16), (0.39, 0.5), (0.43, 1.02), (0.31, 1.38), (0, 1.52)]
    trunk = _ribbed(lathe(16, *profile, notch=0.12))
    eye = Canvas(trunk, (0, 0.94, 0), pitch=28)
    eye.draw(scowl(oval(0.16, 0.07, 0.125, 0.14, 8), 0.16, 0.14, 0.55), "butter", 1, glow=True)
    eye.draw(oval(0.135, 0.04, 0.058, 0.072, 6), "ink", 0.2)
    mouth = Canvas(trunk, (0, 0.94, 0), pitch=28)
    mouth.draw([(-0.15, -0.25), (-0.09, -0.14), (0.09, -0.14), (0.15, -0.25)], "ink", 0.2)
    mouth.draw([(0.01, -0.245), (0.1, -0.245), (0.055, -0.16)], "snow", glow=True)
    spine = cone(0.035, 0.2, 3).paint("cream", 0.8).turn(rx=65)
    spots = [(77, 1.12), (-77, 1.12), (129, 0.9), (-129, 0.9), (180, 1.1), (180, 0.6)]
    spots += [(40, 0.48), (-40, 0.48)]
    spines = join(spine.at(0, y, 0.34).turn(ry=yaw) for yaw, y in spots)
    return (trunk + eye.art.pair() + mouth.art + spines).bind("body")


def _flower() -> Shape:
    petal = leaf(0.44, 0.33, 0.05, 0.62).paint("pink", -0.2, 1, axis=2).turn(rx=-30)
    heart = cone(0.12, 0.1, 6).paint("butter", 0.2).at(y=0.1)
    return (petal.around(7).lit("sky") + heart).turn(rx=-4).at(0, 1.47, -0.08).bind("flower")


def _limbs() -> Shape:
    path = [(0.3, 0.68, 0, 0.13), (0.58, 0.68, 0, 0.135), (0.69, 0.84, 0, 0.145)]
    path += [(0.7, 1.25, 0, 0.14), (0.7, 1.37, 0, 0)]
    arm = _ribbed(tube(6, *path))
    spine = cone(0.035, 0.18, 3).paint("cream", 0.8)
    arm += spine.aim((1, 0.5, 0)).at(0.8, 1.0) + spine.aim((0.3, 1, 0)).at(0.71, 1.31)
    foot = lathe(5, (0.17, 0), (0.13, 0.14), (0, 0.34)).stretch(z=1.3).at(0.18, 0, 0.06)
    return (arm.bind("arm_l") + foot.paint("cactus", 0, 0.3).bind("foot_l")).pair()


def _idle(t: float) -> Pose:
    return {
        "body": Joint(tall=0.035 * wave(t), rz=2 * wave(t, lag=0.25)),
        "arm": Joint(rz=6 * wave(t, lag=0.15)),
        "flower": Joint(rz=7 * wave(t, lag=0.4)),
    }


def _waddle(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "body": Joint(y=0.06 * abs(lift), rz=10 * lift, ry=-9 * step, tall=0.05 * wave(t, 2, -0.2)),
        "foot_l": Joint(z=0.22 * step, y=0.15 * max(0, lift)),
        "foot_r": Joint(z=-0.22 * step, y=0.15 * max(0, -lift)),
        "arm_l": Joint(rx=-24 * step),
        "arm_r": Joint(rx=24 * step),
        "flower": Joint(rz=12 * step),
    }


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.2, 0)),
        flower=("body", (0, 1.5, -0.1)),
        arm_l=("body", (0.34, 0.68, 0)),
        foot_l=("root", (0.18, 0.1, 0)),
    )
    drawn = {
        "body": Joint(rx=-30, ry=-30, tall=0.12),
        "arm_r": Joint(rx=-60, rz=-25, grow=0.3),
        "arm_l": Joint(rx=50),
        "foot_l": Joint(y=0.2, z=0.25, rx=-35),
        "flower": Joint(grow=0.3),
    }
    thrown = {
        "body": Joint(rx=28, ry=30, tall=-0.08),
        "arm_r": Joint(rx=70, ry=30, grow=0.3),
        "arm_l": Joint(rx=-40),
        "foot_l": Joint(z=0.3),
        "flower": Joint(rx=25),
    }
    wince = {"body": Joint(rx=-18, tall=-0.15), "arm": Joint(rz=-30), "flower": Joint(y=0.12)}
    wilted = {"arm": Joint(rz=-55), "flower": Joint(y=0.3, ry=120)}
    death = keyed(
        (0, {}),
        (0.2, {"root": Joint(tall=0.22), "arm": Joint(rz=15), "flower": Joint(y=0.35, ry=50)}),
        (0.62, {"root": Joint(tall=-0.65, grow=-0.45), "body": Joint(rx=-30), **wilted}),
        (1, {"root": Joint(tall=-0.9, grow=-1), "body": Joint(rx=-30), **wilted}),
    )
    throw = keyed((0, {}), (0.4, drawn), (0.5, drawn), (STRIKE, thrown), (0.72, thrown), (1, {}))
    return Model(
        _trunk() + _flower() + _limbs(),
        bones,
        {
            "idle": Clip(1.5, _idle),
            "move": Clip(0.7, _waddle),
            "attack": Clip(1.0, throw),
            "hit": Clip(0.25, keyed((0, {}), (0.25, wince), (1, {}))),
            "death": Clip(0.6, death),
        },
    )
