"""The Elder Cap: a tall, bearded mushroom healer with a pointed cap and a staff."""

from ....toolkit.animation import (
    STRIKE_TIME,
    BonePose,
    Clip,
    Pose,
    attack_motion,
    layered,
    shake,
    smoothstep,
    wave,
)
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import inflate, lathe, sphere, tube
from .parts import death_clip, hit_clip, spike


def _cap() -> Mesh:
    """Builds a spotted cap that rises to a crooked point, like a wizard's hat."""
    rows = [(0, 0, 0, 0.66), (0, 0.2, 0, 0.54), (0, 0.46, 0.04, 0.3), (0.12, 0.84, 0.24, 0.18)]
    top = tube(9, *rows, (0.6, 1.1, 0.4, 0)).paint("mulberry", 0.35, 0.9)
    spots = Mesh()
    for yaw in range(0, 360, 72):
        spot = DecalProjector(top, (0, -0.06, 0), 40, yaw)
        spot.draw(oval(0, 0, 0.14, 0.14, 6), "cream", 1)
        spots += spot.mesh
    gills = lathe(9, (0, -0.06), (0.7, -0.05), (0.66, 0)).paint("cream", 0.4, 1)
    cap = (top + spots + gills).bind_blended(1, (0.3, "cap"), (0.8, "spire"))
    # The cap is pushed back, or it would hide the face from the game's high camera.
    return cap.rotate(rx=-28).translate(0, 1.38, -0.24)


def _body() -> Mesh:
    robe = lathe(8, (0.55, 0), (0.37, 0.3), (0.3, 0.88), notch=0.12).paint("mulberry", 0.1, 0.5)
    head = lathe(6, (0.3, 0.84), (0.34, 1.02), (0.2, 1.42)).paint("bone", 0.6, 0.9)
    eye = DecalProjector(head, (0, 1.08, 0), 18, 28)
    eye.draw([(-0.1, 0.02), (-0.06, -0.08), (0.08, -0.07), (0.11, 0.09)], "ink", 0)
    brow = spike((0.04, 1.25, 0.25), (0.4, 1.37, 0.22), 0.055).paint("chalk", 0.8)
    moustache = spike((0.02, 1.0, 0.37), (0.42, 0.8, 0.44), 0.085).paint("chalk", 0.8)
    nose = spike((0, 1.09, 0.28), (0, 1.04, 0.52), 0.08, 4).paint("blush")
    arm = spike((-0.22, 0.8, 0), (-0.56, 0.45, 0.2), 0.15, 4).paint("cream", 0.4)
    face = (eye.mesh + brow + moustache).symmetrize() + nose
    return (robe + head + face + arm).bind("body")


def _beard() -> Mesh:
    half = [(0.27, 0), (0.33, -0.3), (0.19, -0.34), (0.18, -0.58), (0.08, -0.55)]
    outline = [*half, (0, -0.84), *((-x, y) for x, y in reversed(half))]
    beard = inflate(outline, 0.13).paint("chalk", 0.5, 1).with_shading("sky")
    return beard.rotate(rx=-24).translate(0, 0.96, 0.27).bind("beard")


def _staff() -> Mesh:
    sleeve = tube(4, (0.2, 0.78, 0, 0.1), (0.58, 0.72, 0.3, 0.15), (0.68, 0.74, 0.38, 0))
    pole = tube(3, (0.6, 0, 0.4, 0.04), (0.7, 1.1, 0.36, 0.055), (0.68, 1.5, 0.45, 0.08))
    bulb = sphere(0.18, 5, 3).translate(0.68, 1.6, 0.46).paint("pink", 0.2, 1).emissive()
    return (sleeve.paint("cream", 0.4) + pole.paint("bark", 0.1, 0.8) + bulb).bind("staff")


def _spores() -> Mesh:
    """Builds a ring that is hidden inside the robe until the attack scales it up."""
    spore = lathe(4, (0, -0.03), (0.03, 0), (0, 0.03)).translate(0, 0.55, 0.22)
    return spore.paint("pink", 0.5, 1).emissive().radial_array(9).bind("spores")


def _scatter(t: float) -> Pose:
    """Throws the ring out, then sinks it below the ground, where it closes up unseen."""
    spread = smoothstep(t, 0.52, 0.62) * 4.8 + smoothstep(t, 0.6, 0.85) * 1.5
    sunk = smoothstep(t, 0.72, 0.88) - smoothstep(t, 0.95, 1)
    opened = 1 - smoothstep(t, 0.88, 0.95)
    return {"spores": BonePose(y=-0.95 * sunk, grow=spread * opened, ry=40 * smoothstep(t, 0.5, 1))}


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.02 * wave(t)),
        "cap": BonePose(rz=3 * wave(t, lag=0.2)),
        "spire": BonePose(rz=6 * wave(t, lag=0.35)),
        "beard": BonePose(rz=4 * wave(t, lag=0.3)),
    }


def _hobble(t: float) -> Pose:
    return {
        "body": BonePose(y=0.05 * abs(wave(t)), rz=6 * wave(t), ry=8 * wave(t, lag=0.25)),
        "cap": BonePose(rz=5 * wave(t, lag=0.2)),
        "spire": BonePose(rz=11 * wave(t, lag=0.3)),
        "beard": BonePose(rz=-12 * wave(t, lag=0.15)),
        "staff": BonePose(rx=16 * wave(t, lag=0.25), y=0.1 * max(0, wave(t))),
    }


_GATHER = {
    "body": BonePose(stretch_y=0.1, rx=-8),
    "cap": BonePose(z=-0.05, rx=4),
    "spire": BonePose(grow=0.1),
    "staff": BonePose(y=0.4, x=0.1, rz=-18, grow=0.2),
    "beard": BonePose(rx=8),
}
_SHAKE_OUT = {
    "body": BonePose(stretch_y=-0.22, rx=6),
    "cap": BonePose(rx=-6, stretch_y=-0.3),
    "staff": BonePose(rx=18, rz=-12),
    "beard": BonePose(rx=-25),
}
_FLINCH = {"body": BonePose(rx=-10, stretch_y=-0.12), "spire": BonePose(y=0.15, rz=15)}
_STARTLED = {"body": BonePose(stretch_y=0.12), "spire": BonePose(y=0.4), "staff": BonePose(rz=-20)}
_WILTED = {
    "body": BonePose(stretch_y=-0.6, grow=-0.25),
    "cap": BonePose(rx=35),
    "spire": BonePose(rz=50),
    "staff": BonePose(rz=-70),
    "spores": BonePose(grow=-1),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0, 0)),
        cap=("body", (0, 1.3, -0.1)),
        spire=("cap", (0, 1.66, -0.43)),
        beard=("body", (0, 0.96, 0.27)),
        staff=("body", (0.3, 0.76, 0.1)),
        spores=("root", (0, 0.55, 0)),
    )
    attack = layered(
        attack_motion(_GATHER, _SHAKE_OUT),
        shake("cap", BonePose(rz=10), 0.1, STRIKE_TIME, 5),
        _scatter,
    )
    clips = {
        "idle": Clip(2.0, _idle),
        "move": Clip(0.9, _hobble),
        "attack": Clip(1.4, attack),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_STARTLED, _WILTED, 0.8),
    }
    return Model(_cap() + _body() + _beard() + _staff() + _spores(), bones, clips)
