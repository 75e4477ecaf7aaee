"""The Grub: a fat, segmented burrower with dark mandibles, and the mound that a burrower raises."""

from dataclasses import replace

from ....toolkit.animation import STRIKE_TIME, BonePose, Clip, Pose, keyframes, layered, shake, wave
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import circle, loft, sphere, tube
from ..face import scowl
from .parts import death_clip, glare, hit_clip, resized, spike

_SIDES = 8
_HEAD = (0, 0.56, 0.44)


def _body() -> Mesh:
    rings = [(0.2, -0.95, 0), (0.19, -0.82, 0.19), (0.2, -0.68, 0.17), (0.27, -0.57, 0.29)]
    rings += [(0.27, -0.41, 0.24), (0.33, -0.29, 0.38), (0.34, -0.12, 0.3), (0.4, 0.01, 0.43)]
    rings += [(0.44, 0.15, 0.32), (0.49, 0.26, 0.39), (0.55, 0.42, 0.22)]
    body = tube(_SIDES, *((0, y, z, r) for y, z, r in rings)).paint("ivory")
    # Every other ring is a dark groove, so that the segments show as stripes from far away.
    vertices = (
        replace(v, shade=0.55 + v.position.y * 0.6 if (i + _SIDES - 1) // _SIDES % 2 else 0)
        for i, v in enumerate(body.vertices)
    )
    legs = join(
        spike((x, 0.22, z), (x + 0.27, 0.02, z + 0.1), 0.08).paint("bog", 0.1, 0.8)
        for x, z in ((0.27, 0.25), (0.33, -0.01), (0.28, -0.3), (0.2, -0.57))
    )
    whole = Mesh(tuple(vertices), body.faces) + legs.symmetrize()
    return whole.bind_blended(2, (-0.75, "tail"), (-0.15, "body"), (0.35, "head"))


def _head() -> Mesh:
    skull = sphere(0.29, 8, 4).stretch(y=0.9).translate(*_HEAD).paint("hair", -0.2, 0.6)
    path = [(0.14, 0.46, 0.55, 0.1), (0.35, 0.46, 0.76, 0.11), (0.29, 0.48, 0.99, 0.075)]
    jaw = tube(4, *path, (0.07, 0.5, 1.13, 0))
    jaw += spike((0.32, 0.46, 0.82), (0.1, 0.47, 0.88), 0.06)
    jaws = jaw.paint("glass", 0.1, 0.6).bind("jaw_l").symmetrize()
    return (skull + glare(skull, _HEAD, 28, 29, 0.085)).bind("head") + jaws


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_z=0.04 * wave(t)),
        "head": BonePose(ry=10 * wave(t), rx=-4),
        "jaw": BonePose(ry=8 * wave(t, 3)),
        "tail": BonePose(ry=12 * wave(t, lag=0.3)),
    }


def _crawl(t: float) -> Pose:
    arch = 0.5 + 0.5 * wave(t)
    return {
        "body": BonePose(y=0.14 * arch),
        "head": BonePose(y=-0.14 * arch, z=-0.11 * wave(t, lag=0.1), rx=10 * wave(t)),
        "tail": BonePose(y=-0.1 * arch, z=0.14 * wave(t), rx=-12 * arch),
        "jaw": BonePose(ry=14 * wave(t, lag=0.2)),
    }


def _upright(y: float, gape: float, stretch: float = 0) -> Pose:
    """Stands the grub on its tail over the origin, with its middle `y` above its resting height."""
    return {
        "body": BonePose(y=y, z=0.25, rx=-82, stretch_z=stretch),
        "head": BonePose(grow=0.15),
        "jaw": BonePose(ry=gape, grow=0.2),
    }


# The attack starts underground, since it follows a spell of burrowing. The wind-up is the gaping
# jaws, which break the surface before the rest.
_BURST = keyframes(
    (0, _upright(-1.9, 0)),
    (0.25, _upright(-0.62, 42)),
    (0.45, _upright(-0.58, 52)),
    (0.52, _upright(-0.8, 55)),
    (STRIKE_TIME, _upright(0.55, -10, 0.25)),
    (0.74, _upright(0.7, -6) | {"tail": BonePose(rx=-30)}),
    (0.9, {"body": BonePose(y=-0.06, stretch_y=-0.22)}),
    (1, {}),
)
_FLINCH = {"body": BonePose(stretch_z=-0.2), "head": BonePose(rx=-20), "jaw": BonePose(ry=25)}
_ARCHED = {"head": BonePose(rx=-45, y=0.15), "tail": BonePose(rx=40), "jaw": BonePose(ry=40)}
_CURLED = {"body": BonePose(rz=95), "head": BonePose(rx=55), "tail": BonePose(rx=-65)}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.35, -0.15)),
        head=("body", (0, 0.45, 0.15)),
        jaw_l=("head", (0.15, 0.46, 0.58)),
        tail=("body", (0, 0.27, -0.42)),
    )
    clips = {
        "idle": Clip(1.6, _idle),
        "move": Clip(0.7, _crawl),
        "attack": Clip(1.1, layered(_BURST, shake("jaw", BonePose(ry=14), 0.1, 0.5, 8))),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_ARCHED, _CURLED),
    }
    return resized(Model(_body() + _head(), bones, clips), 0.85)


def mound() -> Model:
    """Builds a burrower's horned brow, as it breaks through a ring of tilted slabs of earth."""
    rings = [circle(0.42, 0, 6), circle(0.33, 0.26, 6), circle(0, 0.42, 6)]
    brow = loft(rings).paint("orchid", 0, 0.6)
    horn = spike((0.2, 0.24, -0.1), (0.36, 0.66, -0.14), 0.11).paint("bone", 0.5)
    slab = loft([circle(0.27, 0, 3), [(0, 0.2, -0.08)]]).paint("soil", 0, 1).with_shading("flat")
    earth = join(
        slab.scale(k).rotate(ry=twist).translate(z=0.38).rotate(ry=36 + 72 * i)
        for i, (k, twist) in enumerate(((0.9, 50), (1.15, 30), (1.3, 60), (1, 80), (0.8, 65)))
    )
    return Model(brow + horn.symmetrize() + earth + scowl(brow, (0, 0.02, 0), 0.11, 42, 26))
