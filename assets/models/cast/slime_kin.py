"""The Slime's kin. Seen from above, one is a dart, one a mound and one a square."""

from math import atan2, cos

from mathutils import Vector

from ..kit.canvas import Canvas
from ..kit.model import Model
from ..kit.motion import Clip, Joint, Pose, wave
from ..kit.outlines import oval, scowl
from ..kit.shape import Point, Shape, join
from ..kit.solids import block, cone, lathe, tube
from . import slime
from .slime_clips import CLIPS, hop


def _skim(t: float) -> Pose:
    return {
        "root": Joint(y=0.07 + 0.07 * wave(t, 2), long=0.12 * wave(t, 2, 0.1), ry=-7 * wave(t)),
        "tip": Joint(ry=32 * wave(t, lag=0.15)),
    }


def _puddle(body: Shape, lobes: int) -> Shape:
    """Spread the foot of a body into lobes."""

    def spread(p: Vector) -> Point:
        k = 1 + 0.12 * cos(lobes * atan2(p.x, p.z)) * max(0, 1 - 3 * p.y)
        return p.x * k, p.y, p.z * k

    return body.warp(spread)


def darting() -> Model:
    """A hot pink tadpole with swept-back fins and a striped tail."""
    head = [(0, 0.2, 0.52, 0), (0, 0.25, 0.36, 0.23), (0, 0.3, 0.1, 0.35), (0, 0.31, -0.16, 0.31)]
    tail = [(0, 0.37, -0.36, 0.2), (0, 0.45, -0.52, 0.13), (0, 0.55, -0.68, 0.085)]
    body = tube(10, *head, *tail, (0, 0.78, -0.95, 0)).paint("candy", 0.3, 0.9)
    body = body.patch("ivory", lambda c, _: -0.54 < c.z < -0.36 or c.z < -0.7, True)
    path = [(0.2, 0.4, 0.06, 0.15), (0.43, 0.48, -0.16, 0.11), (0.52, 0.54, -0.33, 0.07)]
    fin = tube(4, *path, (0.6, 0.62, -0.6, 0)).paint("candy", 0.4, 0.7)
    fin = fin.patch("ivory", lambda c, _: c.z < -0.36, True)
    eye = Canvas(body, (0, 0.3, 0.14), pitch=46)
    eye.draw(scowl(oval(0.14, 0.02, 0.115, 0.13), 0.14, 0.08, 0.7), "ink", 0.3)
    eye.draw(oval(0.15, 0, 0.042, 0.048, 5), "snow", glow=True)
    eye.draw([(0, -0.17), (0.11, -0.14), (0, -0.26)], "ink", 0.3)
    shape = body.bend(2, (-0.7, "tip"), (-0.2, "body")) + (fin + eye.art).bind("body").pair()
    shape += slime.droplets("candy", 0.6).at(y=0.06)
    return Model(shape, slime.bones(tip=(0, 0.33, -0.25)), CLIPS | {"move": Clip(0.45, _skim)})


def _bud() -> Shape:
    """One of the slimes that a Great Slime splits into."""
    drop = lathe(7, (0.24, -0.12), (0.29, 0.1), (0.15, 0.34), (0, 0.6)).paint("grape", 0.3, 1.3)
    eye = Canvas(drop, (0, 0.12, 0), pitch=34)
    eye.draw(oval(0.1, 0.03, 0.08, 0.095, 5), "snow", glow=True)
    eye.draw(oval(0.09, 0.02, 0.045, 0.055, 4), "ink", 0.3)
    return drop + eye.art.pair()


def great() -> Model:
    """A wine-dark, sagging mound with a wide maw, and its young on its back."""
    profile = [(1.06, 0), (1.0, 0.22), (0.9, 0.6), (0.68, 0.96), (0.34, 1.16), (0, 1.2)]
    mound = _puddle(lathe(14, *profile), 7).paint("garnet", 0, 1)
    eye = Canvas(mound, (0, 0.35, 0), pitch=34)
    eye.draw(scowl(oval(0.33, 0.17, 0.2, 0.19), 0.33, 0.25, 0.5), "snow", glow=True)
    eye.draw(oval(0.29, 0.12, 0.085, 0.095, 5), "ink", 0.3)
    maw = Canvas(mound, (0, 0.35, 0), pitch=34)
    lips = [(-0.6, -0.14), (0, -0.13), (0.6, -0.14), (0.42, -0.52), (0, -0.63), (-0.42, -0.52)]
    maw.draw(lips, "ink", 0)
    for x in (-0.39, -0.13, 0.13, 0.39):
        maw.draw([(x - 0.12, -0.135), (x + 0.12, -0.135), (x, -0.36)], "snow", glow=True)
    shine = slime.gloss(mound, (0, 0.05, -0.05), 1.6)
    young = _bud().turn(rz=-28, ry=35).at(0.66, 0.88, -0.2).bind("body").pair()
    young += _bud().scale(1.15).at(0, 1.18, -0.16).bind("tip")
    shape = (
        (mound + eye.art.pair() + maw.art + shine).bind("body")
        + young
        + slime.droplets("garnet", 1.8)
    )
    heave = Clip(0.9, lambda t: hop(t, 0.2))
    return Model(shape, slime.bones(tip=(0, 1.1, -0.16)), CLIPS | {"move": heave})


def _clank(t: float) -> Pose:
    rock = wave(t)
    return {"root": Joint(y=0.1 * abs(rock), rz=10 * rock, ry=9 * wave(t, lag=0.25))}


def iron() -> Model:
    """A slime squashed under a square, iron-bound helm."""
    ooze = _puddle(lathe(18, (0.66, 0), (0.65, 0.14), (0.45, 0.32)), 6).paint("grape", 0, 0.6)
    helm = block((0.52, 0.34, 0.52), 0.4)
    helm = helm.warp(lambda p: (p.x * (0.92 - 0.3 * p.y), p.y + 0.5, p.z * (0.9 - 0.45 * p.y)))
    helm = helm.paint("iron", 0, 1)
    visor = Canvas(helm, (0, 0.5, 0.45), pitch=24)
    visor.draw([(0, 0.1), (0.39, 0.2), (0.39, -0.1), (0, -0.14)], "ink", 0)
    visor.draw([(0.04, 0.05), (0.35, 0.15), (0.33, -0.06), (0.07, -0.1)], "acid", 0.9, glow=True)
    visor.draw([(0, -0.1), (0.06, -0.1), (0.05, -0.27), (0, -0.27)], "ink", 0)
    hoop = [(0.55, 0.17), (0.52, 0.52), (0.36, 0.83), (0, 0.89)]
    strap = tube(4, *((0, y, -z, 0.075) for z, y in hoop)).stretch(x=1.5)
    straps = strap.around(4).without(lambda c, _: c.z > 0.4).lit("flat").paint("steel", 0.4, 1.1)
    spike = cone(0.13, 0.36).lit("flat").paint("ivory", 0.3, 1.2)
    spikes = join(spike.turn(rx=62).at(0, 0.5, 0.42).turn(ry=yaw) for yaw in (90, 180, 270))
    shape = (ooze + helm + visor.art.pair() + straps + spikes).bind("body")
    shape += spike.scale(1.2).at(y=0.8).bind("tip") + slime.droplets("grape", 1.2)
    return Model(shape, slime.bones(tip=(0, 0.8, 0)), CLIPS | {"move": Clip(0.8, _clank)})
