"""The Boar: a dark, hump-backed charger with a bristling mane and big pale tusks."""

from ....toolkit.animation import (
    STRIKE_TIME,
    BonePose,
    Clip,
    Pose,
    blend,
    keyframes,
    layered,
    smoothstep,
    wave,
)
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import tube
from .parts import barrel, death_clip, glare, hit_clip, resized, spike


def _body() -> Mesh:
    path = [(0, 0.54, -0.8, 0), (0, 0.54, -0.68, 0.25), (0, 0.58, -0.35, 0.38)]
    path += [(0, 0.67, 0.08, 0.5), (0, 0.64, 0.38, 0.36), (0, 0.64, 0.44, 0)]
    tail = spike((0, 0.64, -0.7), (0, 0.92, -0.98), 0.06).paint("claret", 0.3, 0.9)
    return (tube(8, *path).paint("charcoal", 0, 0.9) + tail).bind("body")


def _mane() -> Mesh:
    """Builds bristles with pale tips, which draw the spine on a body that is dark all over."""
    ridge = [(1.0, 0.3, 0.4), (1.08, 0.1, 0.42), (1.0, -0.1, 0.38), (0.92, -0.3, 0.3)]
    bristles = [spike((0, y, z), (0, y + h, z - 0.24), 0.14) for y, z, h in ridge]
    bristles.append(spike((0, 0.8, -0.5), (0, 1.02, -0.72), 0.11))
    mane = join(b.paint("claret", 0.3, 1.2) for b in bristles)
    flank = [(0.2, 1.0, 0.17), (0.17, 0.91, -0.14), (0.37, 0.82, 0.14), (0.3, 0.74, -0.2)]
    tufts = (spike((x, y, z), (x * 1.55, y + 0.18, z - 0.32), 0.12) for x, y, z in flank)
    return (mane + join(t.paint("charcoal", 0.2, 1.2) for t in tufts).symmetrize()).bind("mane")


def _head() -> Mesh:
    path = [(0, 0.66, 0.25, 0.33), (0, 0.62, 0.52, 0.35), (0, 0.5, 0.77, 0.18)]
    skull = tube(6, *path, (0, 0.5, 0.9, 0.14)).paint("charcoal", 0.55, 1.1)
    snout = barrel(6, (0.14, -0.05), (0.18, 0.05), (0, 0.06)).paint("berry", 0.5, 1.1)
    snout = snout.rotate(rx=-24).translate(0, 0.51, 0.9)
    nostril = DecalProjector(snout, (0, 0.51, 0.9), 24)
    nostril.draw(oval(0.065, 0, 0.036, 0.06, 4), "ink", 0)
    # The tusks sweep out and forward, because upright ones point at the camera and look like stubs.
    curve = [(0.12, 0.44, 0.72, 0.09), (0.4, 0.46, 0.74, 0.115), (0.55, 0.52, 1.0, 0.09)]
    tusk = tube(4, *curve, (0.36, 0.68, 1.33, 0)).paint("ivory", 0.6, 1.2)
    ear = spike((0.2, 0.82, 0.44), (0.47, 1.07, 0.46), 0.13, 4).paint("wine", 0.1, 0.9)
    eyes = glare(skull, (0, 0.6, 0.5), 44, 34, 0.115)
    return (skull + snout + eyes + (tusk + ear + nostril.mesh).symmetrize()).bind("head")


def _legs() -> Mesh:
    leg = tube(4, (0, 0, 0.02, 0.1), (0, 0.14, 0, 0.09), (0, 0.55, 0, 0.19)).paint(
        "charcoal", 0, 0.5
    )
    fore = leg.translate(0.28, 0, 0.2).bind("fore_l")
    return (fore + leg.translate(0.19, 0, -0.48).bind("hind_l")).symmetrize()


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.025 * wave(t, 2)),
        "head": BonePose(ry=10 * wave(t), rx=3 * wave(t, 4)),
    }


def _trot(t: float) -> Pose:
    swing = 38 * wave(t)
    return {
        "body": BonePose(y=0.03 + 0.035 * wave(t, 2), rz=4 * wave(t)),
        "head": BonePose(rx=5 * wave(t, 2, 0.2), rz=-6 * wave(t)),
        "fore_l": BonePose(rx=swing),
        "fore_r": BonePose(rx=-swing),
        "hind_l": BonePose(rx=-swing),
        "hind_r": BonePose(rx=swing),
    }


def _paw(t: float) -> Pose:
    """Scrapes one hoof twice. It swings wide, so that the camera sees it beside the body."""
    scrape = {
        "fore_l": BonePose(x=0.2, y=0.06, z=0.1, rz=20, rx=-10 + 62 * wave(t, 4.5), grow=0.25),
        "body": BonePose(rz=6 + 5 * wave(t, 4.5)),
        "head": BonePose(ry=10 * wave(t, 4.5)),
    }
    return blend((smoothstep(t, 0, 0.1) - smoothstep(t, 0.48, 0.56), scrape))


_BRACE = {
    "body": BonePose(z=-0.3, rx=10, stretch_z=-0.16),
    "head": BonePose(rx=-26, y=0.08, grow=0.25),
    "mane": BonePose(z=-0.08, grow=0.12),
    "fore": BonePose(rx=-25),
    "hind": BonePose(rx=-10, grow=0.15),
}
_CHARGE = {
    "body": BonePose(z=0.4, y=0.1, rx=-5, stretch_z=0.22),
    "head": BonePose(rx=-20, grow=0.2),
    "mane": BonePose(rx=-10, grow=0.1),
    "fore": BonePose(rx=-65),
    "hind": BonePose(rx=65),
}
_FLINCH = {"body": BonePose(z=-0.1, stretch_z=-0.14), "head": BonePose(rx=-20, ry=15)}
_REARED = {"body": BonePose(rx=-25, y=0.15), "head": BonePose(rx=-25), "fore": BonePose(rx=-50)}
_KEELED = {"body": BonePose(rz=115, y=-0.15), "fore": BonePose(rx=-30), "hind": BonePose(rx=30)}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.6, 0)),
        head=("body", (0, 0.64, 0.35)),
        mane=("body", (0, 0.75, 0)),
        fore_l=("body", (0.28, 0.48, 0.2)),
        hind_l=("body", (0.19, 0.48, -0.48)),
    )
    charge = keyframes(
        (0, {}), (0.18, _BRACE), (0.52, _BRACE), (STRIKE_TIME, _CHARGE), (0.82, _CHARGE), (1, {})
    )
    clips = {
        "idle": Clip(1.8, _idle),
        "move": Clip(0.5, _trot),
        "attack": Clip(1.3, layered(charge, _paw)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_REARED, _KEELED),
    }
    return resized(Model(_body() + _mane() + _head() + _legs(), bones, clips), 0.9)
