"""Icons that pose the game's own models."""

from math import copysign

from ..cast import dancer, golem, golem_kin, guardian, queen, ranger, treant
from ..cast.queen_clips import STALKS
from ..kit.model import Model
from ..kit.motion import Joint
from ..kit.outlines import oval, star
from ..kit.shape import Shape, join
from ..kit.solids import pillow, tube
from ..spirits import birds, burrow, dragonfly, rhino, shark
from .parts import arc, blob, eye, fit, streak, stroke, view


def ranger_portrait() -> Shape:
    pose = ranger.build().posed({"feather": Joint(rz=14, grow=-0.25), "hand": Joint(grow=-1)})
    return view(pose.without(lambda c, _: c.y < 1.1 or (c.y < 1.3 and c.z < -0.2)), -12, 24)


def guardian_portrait() -> Shape:
    shield = guardian.shield().scale(0.42).turn(rz=-14).at(0.3, -0.3, 1.5)
    return fit(view(guardian.head(), -12, 26), 1) + shield


def dancer_portrait() -> Shape:
    fan = dancer.fan().scale(0.72).turn(rz=-35).at(0.2, -0.56, 1.5)
    # Her tails are drawn in, so that her face is as large as the others'.
    narrow = dancer.head().warp(
        lambda p: (copysign(min(abs(p.x), 0.22 + abs(p.x) / 3), p.x), p.y, p.z)
    )
    return fit(view(narrow, -8, 26), 1) + fan


def _golem_bust(model: Model) -> Shape:
    gone = Joint(grow=-1)
    pose = {
        "head": Joint(grow=0.45, y=-0.3, z=0.4, rx=18),
        "arm": Joint(grow=-0.25, x=-0.3),
        "fist": gone,
    }
    bust = model.posed(pose | {"missile": gone})
    return view(bust.without(lambda c, _: c.y < 2.3), -10, 24)


def golem_portrait() -> Shape:
    return _golem_bust(golem.build())


def obsidian_golem_portrait() -> Shape:
    return _golem_bust(golem_kin.obsidian())


def mountain_golem_portrait() -> Shape:
    return _golem_bust(golem_kin.mountain())


def treant_portrait() -> Shape:
    gone = Joint(grow=-1)
    bust = treant.build().posed({"arm": gone, "leg": gone, "crown": Joint(grow=-0.15, y=-0.3)})
    return view(bust.without(lambda c, _: c.y < 1.2 and c.z < 1.3), -8, 24)


def queen_portrait() -> Shape:
    pose = dict.fromkeys(STALKS, Joint(grow=-0.25)) | {"skirt": Joint(grow=-0.5, y=0.5)}
    return view(queen.build().posed(pose), -8, 26)


def shark_shot() -> Shape:
    fish = view(shark.build().still("idle", 0.25), 42, 12, 28)
    wake = stroke(arc(0.5, 175, 320), 0.07, -1) + stroke(arc(0.36, 215, 310), 0.04, -1)
    return fish + wake.at(0.02, 0.02).paint("cyan", 0.3).glowing()


def mole_quake() -> Shape:
    spikes = burrow.spikes().shape.stretch(0.7, 0.8, 0.7).turn(rz=-12).at(0.34, 0.05, -0.3).pair()
    return view(burrow.mole().posed({"body": Joint(grow=0.22)}) + spikes, 0, 26)


def acorn_bombardment() -> Shape:
    nut = burrow.acorn().shape.turn(rz=68).turn(rx=-8).turn(rz=-28)
    burst = pillow(star(0.5, 0.3, 9), 0.02).paint("cyan", 0.9, 0.2).glowing().at(-0.12, -0.18, -1)
    trails = (streak(0.05, 0.47, 0.36, 0.035) + streak(0.05, -0.48, 0.45, 0.035)).turn(rz=62)
    return nut + burst + trails


def rhino_charge() -> Shape:
    return view(rhino.build().still("idle", 0.2), 48, 10, 6)


def crow_feathers() -> Shape:
    feather = birds.feather().shape.turn(rx=-90).turn(ry=180).at(y=0.5).scale(1.45)
    ruff = join(feather.at(z=-1 - i / 5).turn(rz=a) for i, a in enumerate((160, 124, 88)))
    head = blob("ghost", 0, 0, 0, 0.62, 0.56, 0.5) + blob("ghost", -0.2, -0.42, 0, 0.55, 0.4, 0.4)
    beak = tube(8, (0.4, -0.04, 0.1, 0.27), (0.85, -0.1, 0.2, 0.18), (1.25, -0.32, 0.2, 0))
    look = blob("snow", 0.14, 0.1, 0.45, 0.21, 0.21, 0.08).glowing() + eye(0.18, 0.09, 0.53, 0.11)
    return (
        ruff.scale(1.1).at(-0.1, -0.3)
        + head.paint("ghost", 0, 0.8)
        + beak.paint("navy", 0.2, 1)
        + look
    )


def owl_judgement() -> Shape:
    night = pillow(oval(0, 0.1, 0.64, 0.64, 40), 0.02).paint("navy", 0.2, 1).at(z=-1.5)
    moon = stroke(arc(0.52, 20, 230), 0.12, -1.3).at(y=0.1).paint("butter", 0.4)
    owl = birds.owl().posed({"wing": Joint(ry=25, rz=12, grow=-0.3)})
    return view(owl, 0, 38).at(y=-0.08).scale(1.05) + (night + moon).glowing()


def dragonfly_interceptor() -> Shape:
    return view(dragonfly.build().shape, 0, 72, -135)


def crow_storm() -> Shape:
    eye = pillow(oval(0, 0, 0.55, 0.55, 40), 0.02).paint("navy", 0.1, 0.8).at(z=-1.5)
    gust = stroke(arc(0.74, 0, 120, 0.38), 0.07, -1.2).paint("gold", 0.4)
    gusts = join(gust.turn(rz=72 * i) for i in range(5))
    crow = birds.crow().posed({"wing": Joint(ry=-12), "tip": Joint(ry=14)})
    return (eye + gusts).glowing() + view(crow, 0, 80, -150).scale(1.2)
