"""The Lurker: a plum, crocodile-like burrower that erupts from the mud with gaping jaws."""

from ....toolkit.animation import STRIKE_TIME, BonePose, Clip, Pose, keyframes, layered, shake, wave
from ....toolkit.mesh import Mesh, Point, join
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import loft, sphere, tube
from .parts import death_clip, hit_clip, spike


def _hull(*sections: tuple[float, float, float, float]) -> Mesh:
    """Lofts flat-backed hexagons along +Z, each given as (z, half-width, bottom, top)."""

    def ring(z: float, w: float, bottom: float, top: float) -> list[Point]:
        middle = (bottom + top) / 2
        if w == 0:
            return [(0, middle, z)]
        half = [(w * 0.65, bottom, z), (w, middle, z), (w * 0.55, top, z)]
        return [*half, *((-x, y, z) for x, y, _ in reversed(half))]

    return loft([ring(*section) for section in sections]).with_shading("flat")


def _hide(mesh: Mesh) -> Mesh:
    return mesh.paint("mulberry", 0.35, 0.85).paint_faces("cream", lambda _, n: n.y < 0)


def _body() -> Mesh:
    trunk = _hull(
        (-1.2, 0, 0.1, 0.16),
        (-0.85, 0.13, 0.06, 0.26),
        (-0.5, 0.25, 0.06, 0.38),
        (-0.15, 0.42, 0.06, 0.52),
        (0.26, 0.33, 0.1, 0.48),
        (0.36, 0, 0.2, 0.3),
    )
    # A dark saddle with pale spikes keeps the body from reading as a log.
    trunk = _hide(trunk).paint_faces("plum", lambda _, n: n.y > 0.88)
    trunk = trunk.paint_faces("garnet", lambda c, _: c.z > 0.27)
    rows = [(0.15, 0.47, 0.1), (0.17, 0.49, -0.15), (0.12, 0.41, -0.38)]
    scutes = join(spike(0.1, 0.19, p, (0.35, 1, -0.4)) for p in rows).symmetrize()
    scutes += join(
        spike(0.09, 0.2, (0, y, z), (0, 1, -0.5)) for y, z in ((0.31, -0.62), (0.22, -0.86))
    )
    body = trunk + scutes.paint("bone", 0.5, 1).with_shading("flat")
    return body.bind_blended(2, (-1.1, "tip"), (-0.65, "tail"), (-0.2, "body"))


def _jaws() -> Mesh:
    upper = _hull(
        (0.16, 0, 0.3, 0.5),
        (0.26, 0.35, 0.26, 0.56),
        (0.62, 0.21, 0.26, 0.42),
        (0.92, 0.24, 0.26, 0.42),
        (1.03, 0, 0.26, 0.36),
    )
    upper = _hide(upper).paint_faces("berry", lambda _, n: n.y < -0.6)
    lower = _hull((0.2, 0.34, 0.08, 0.25), (0.9, 0.24, 0.1, 0.23), (1.02, 0, 0.16, 0.22))
    lower = lower.paint("cream", 0.4).paint_faces("berry", lambda _, n: n.y > 0.6)
    fangs = join(
        spike(0.05, 0.17, (x, 0.31, z), (0.4, -1, 0)) for x, z in ((0.25, 0.48), (0.2, 0.82))
    )
    tusks = join(
        spike(0.05, 0.2, (x, 0.18, z), (0.3, 1, 0)) for x, z in ((0.24, 0.65), (0.15, 0.95))
    )
    eye = sphere(0.1, 4, 3).paint("acid", 0.5).emissive().translate(0.19, 0.56, 0.36)
    pupil = spike(0.05, 0.05, (0.2, 0.6, 0.42), (0.15, 0.7, 1)).paint("ink")
    nostril = spike(0.045, 0.04, (0.08, 0.42, 0.87), (0, 1, 0)).paint("bog")
    upper += (fangs.paint("snow") + eye + pupil + nostril).symmetrize()
    return upper.bind("snout") + (lower + tusks.paint("snow").symmetrize()).bind("jaw")


def _legs() -> Mesh:
    def leg(z: float, reach: float, bone: str) -> Mesh:
        path = [(0.24, 0.24, z, 0.12), (0.54, 0.2, z - 0.08, 0.1), (0.6, 0.04, z + reach, 0.1)]
        return (
            tube(3, *path, (0.68, 0.01, z + reach + 0.2, 0)).paint("mulberry", 0.7, 0.4).bind(bone)
        )

    # Diagonal legs step together, so two bones move all four.
    return (leg(0.12, 0.06, "legs_l") + leg(-0.38, -0.08, "legs_r")).symmetrize()


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.03 * wave(t)),
        "snout": BonePose(rx=-5 - 5 * wave(t)),
        "tail": BonePose(ry=9 * wave(t)),
        "tip": BonePose(ry=16 * wave(t, lag=0.2)),
    }


def _crawl(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "body": BonePose(ry=-8 * step),
        "tail": BonePose(ry=24 * wave(t, lag=0.1)),
        "tip": BonePose(ry=30 * wave(t, lag=0.3)),
        "legs_l": BonePose(z=0.13 * step, y=0.08 * max(0, lift)),
        "legs_r": BonePose(z=-0.13 * step, y=0.08 * max(0, -lift)),
    }


# It sinks tail first until only its head shows, which leaves something to see during the wind-up.
_SUNK = {"body": BonePose(y=-0.42, z=-0.25, rx=-42, stretch_z=-0.2), "snout": BonePose(rx=-8)}
_ERUPT = {
    "body": BonePose(y=0.85, rx=-64, grow=0.18),
    "snout": BonePose(rx=-48, grow=0.15),
    "jaw": BonePose(rx=42, grow=0.15),
    "tail": BonePose(rx=-12),
    "legs": BonePose(z=-0.08),
}
_BITE = {"body": BonePose(y=0.8, z=0.1, rx=-42, grow=0.1), "tail": BonePose(rx=15)}
_ATTACK = layered(
    keyframes(
        (0, {}),
        (0.3, _SUNK),
        (0.5, _SUNK),
        (STRIKE_TIME, _ERUPT),
        (0.7, _ERUPT),
        (0.8, _BITE),
        (1, {}),
    ),
    shake("body", BonePose(ry=9), 0.15, 0.5, 10),
)
_FLINCH = {"body": BonePose(z=-0.12, rx=-8), "snout": BonePose(rx=-28), "tail": BonePose(ry=28)}
_BELLY_UP = {"body": BonePose(rz=180, y=-0.04), "jaw": BonePose(rx=25), "tail": BonePose(ry=30)}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.28, -0.1)),
        snout=("body", (0, 0.3, 0.24)),
        jaw=("body", (0, 0.2, 0.24)),
        tail=("body", (0, 0.22, -0.42)),
        tip=("tail", (0, 0.16, -0.82)),
        legs_l=("body", (0, 0.2, -0.1)),
    )
    clips = {
        "idle": Clip(1.8, _idle),
        "move": Clip(0.6, _crawl),
        "attack": Clip(1.2, _ATTACK),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLINCH, _BELLY_UP, 0.7),
    }
    return Model(_body() + _jaws() + _legs(), bones, clips)
