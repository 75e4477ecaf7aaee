"""Icons made by posing the game's models: hero and boss portraits, and some artifacts."""

from math import copysign

from ..characters.bosses import golem, golem_variants, queen, treant
from ..characters.bosses.queen_clips import STALKS
from ..characters.heroes import alchemist, dancer, guardian, ranger, trickster, wrestler
from ..spirits import birds, dragonfly, earth, rhino, shark
from ..toolkit.animation import BonePose
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model
from ..toolkit.outlines import oval, star
from ..toolkit.primitives import inflate, tube
from .parts import arc, ellipsoid, eye, fit, orient, speed_line, tapered_stroke


def ranger_portrait() -> Mesh:
    pose = ranger.build().posed_mesh(
        {"feather": BonePose(rz=14, grow=-0.25), "hand": BonePose(grow=-1)}
    )
    return orient(pose.delete_faces(lambda c, _: c.y < 1.1 or (c.y < 1.3 and c.z < -0.2)), -12, 24)


def guardian_portrait() -> Mesh:
    shield = guardian.shield().scale(0.42).rotate(rz=-14).translate(0.3, -0.3, 1.5)
    return fit(orient(guardian.head(), -12, 26), 1) + shield


def dancer_portrait() -> Mesh:
    fan = dancer.fan().scale(0.72).rotate(rz=-35).translate(0.2, -0.56, 1.5)
    # Her pigtails are squeezed inward, so that her face is framed as large as the other heroes'.
    narrow = dancer.head().warp(
        lambda p: (copysign(min(abs(p.x), 0.22 + abs(p.x) / 3), p.x), p.y, p.z)
    )
    return fit(orient(narrow, -8, 26), 1) + fan


def wrestler_portrait() -> Mesh:
    pose = {"arm": BonePose(grow=-1), "head": BonePose(grow=0.1, y=-0.06, z=0.1)}
    bust = wrestler.build().posed_mesh(pose)
    return orient(bust.delete_faces(lambda c, _: c.y < 1.08), -10, 24)


def trickster_portrait() -> Mesh:
    cards = trickster.cards().scale(0.8).rotate(rz=-25).translate(0.22, -0.56, 1.5)
    head = trickster.head().warp(lambda p: (p.x, min(p.y, 1.85 + (p.y - 1.85) * 0.7), p.z))
    return fit(orient(head, -16, 22), 1) + cards


def alchemist_portrait() -> Mesh:
    flask = alchemist.flask("acid", 16).scale(0.16).rotate(rz=-16).translate(0.33, -0.34, 1.5)
    return fit(orient(alchemist.head(), -10, 26), 1) + flask


def _golem_bust(model: Model) -> Mesh:
    gone = BonePose(grow=-1)
    pose = {
        "head": BonePose(grow=0.26, y=-0.35, z=0.4, rx=15),
        "arm": BonePose(grow=-0.25, x=-0.3),
        "fist": gone,
    }
    bust = model.posed_mesh(pose | {"missile": gone})
    return orient(bust.delete_faces(lambda c, _: c.y < 2.3), -10, 24)


def golem_portrait() -> Mesh:
    return _golem_bust(golem.build())


def obsidian_golem_portrait() -> Mesh:
    return _golem_bust(golem_variants.obsidian())


def mountain_golem_portrait() -> Mesh:
    return _golem_bust(golem_variants.mountain())


def treant_portrait() -> Mesh:
    gone = BonePose(grow=-1)
    bust = treant.build().posed_mesh(
        {"arm": gone, "leg": gone, "crown": BonePose(grow=-0.15, y=-0.3)}
    )
    return orient(bust.delete_faces(lambda c, _: c.y < 1.2 and c.z < 1.3), -8, 24)


def queen_portrait() -> Mesh:
    pose = dict.fromkeys(STALKS, BonePose(grow=-0.25)) | {"skirt": BonePose(grow=-0.5, y=0.5)}
    return orient(queen.build().posed_mesh(pose), -8, 26)


def shark_shot() -> Mesh:
    fish = orient(shark.build().mesh_at("idle", 0.25), 42, 12, 28)
    wake = tapered_stroke(arc(0.5, 175, 320), 0.07, -1) + tapered_stroke(
        arc(0.36, 215, 310), 0.04, -1
    )
    return fish + wake.translate(0.02, 0.02).paint("cyan", 0.3).emissive()


def mole_quake() -> Mesh:
    spikes = (
        earth.spikes()
        .mesh.stretch(0.7, 0.8, 0.7)
        .rotate(rz=-12)
        .translate(0.34, 0.05, -0.3)
        .symmetrize()
    )
    return orient(earth.mole().posed_mesh({"body": BonePose(grow=0.22)}) + spikes, 0, 26)


def acorn_bombardment() -> Mesh:
    nut = earth.acorn_mesh().rotate(rx=-8).rotate(rz=-28)
    burst = (
        inflate(star(0.5, 0.3, 9), 0.02)
        .paint("cyan", 0.9, 0.2)
        .emissive()
        .translate(-0.12, -0.18, -1)
    )
    trails = (speed_line(0.05, 0.47, 0.36, 0.035) + speed_line(0.05, -0.48, 0.45, 0.035)).rotate(
        rz=62
    )
    return nut + burst + trails


def rhino_charge() -> Mesh:
    return orient(rhino.build().mesh_at("idle", 0.2), 48, 10, 6)


def crow_feathers() -> Mesh:
    feather = birds.feather().mesh.rotate(rx=-90).rotate(ry=180).translate(y=0.5).scale(1.45)
    ruff = join(feather.translate(z=-1 - i / 5).rotate(rz=a) for i, a in enumerate((160, 124, 88)))
    head = ellipsoid("ghost", 0, 0, 0, 0.62, 0.56, 0.5) + ellipsoid(
        "ghost", -0.2, -0.42, 0, 0.55, 0.4, 0.4
    )
    beak = tube(8, (0.4, -0.04, 0.1, 0.27), (0.85, -0.1, 0.2, 0.18), (1.25, -0.32, 0.2, 0))
    look = ellipsoid("snow", 0.14, 0.1, 0.45, 0.21, 0.21, 0.08).emissive() + eye(
        0.18, 0.09, 0.53, 0.11
    )
    return (
        ruff.scale(1.1).translate(-0.1, -0.3)
        + head.paint("ghost", 0, 0.8)
        + beak.paint("navy", 0.2, 1)
        + look
    )


def owl_judgement() -> Mesh:
    night = inflate(oval(0, 0.1, 0.64, 0.64, 40), 0.02).paint("navy", 0.2, 1).translate(z=-1.5)
    moon = tapered_stroke(arc(0.52, 20, 230), 0.12, -1.3).translate(y=0.1).paint("butter", 0.4)
    owl = birds.owl().posed_mesh({"wing": BonePose(ry=25, rz=12, grow=-0.3)})
    return orient(owl, 0, 38).translate(y=-0.08).scale(1.05) + (night + moon).emissive()


def dragonfly_interceptor() -> Mesh:
    return orient(dragonfly.build().mesh, 0, 72, -135)


def crow_storm() -> Mesh:
    eye = inflate(oval(0, 0, 0.55, 0.55, 40), 0.02).paint("navy", 0.1, 0.8).translate(z=-1.5)
    gust = tapered_stroke(arc(0.74, 0, 120, 0.38), 0.07, -1.2).paint("gold", 0.4)
    gusts = join(gust.rotate(rz=72 * i) for i in range(5))
    crow = birds.crow().posed_mesh({"wing": BonePose(ry=-12), "tip": BonePose(ry=14)})
    return (eye + gusts).emissive() + orient(crow.recolour({"spirit": "ghost"}), 0, 80, -150).scale(
        1.1
    )
