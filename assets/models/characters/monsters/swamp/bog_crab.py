"""The Bog Crab: a wide crab that holds one enormous claw across its front as a shield."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import convex_hull, lathe, sphere, tube
from .parts import death_clip, hit_clip, spike


def _shell() -> Mesh:
    shell = lathe(8, (0.3, 0.18), (0.5, 0.4), (0.37, 0.6), (0, 0.69)).stretch(x=1.3, z=0.9)
    shell += join(
        spike(0.1, 0.26, (x, 0.44, z), (1, 0.35, z)) for x, z in ((0.56, 0), (0.42, -0.26))
    ).symmetrize()
    shell = shell.paint("claret", 0.35, 0.9)
    stalk = tube(3, (0.15, 0.52, 0.26, 0.05), (0.2, 0.84, 0.3, 0.04)).paint("claret", 0.5)
    eye = sphere(0.14, 5, 3).paint("snow", 0.6) + spike(
        0.09, 0.06, (0, 0.06, 0.1), (0, 0.6, 1)
    ).paint("ink")
    eyes = (stalk + eye.translate(0.2, 0.88, 0.3)).symmetrize()
    body = shell.with_shading("flat") + eyes
    return body.translate(z=-0.2).bind("body")


def _plate(ridge: list[tuple[float, float]], *outline: tuple[float, float]) -> Mesh:
    """Builds one piece of the claw, leant back and bowed so that it is a broad arc from above."""
    hull = convex_hull(
        [(x, y, 0) for x, y in outline] + [(x, y, z) for x, y in ridge for z in (0.15, -0.15)]
    )
    leant = hull.paint("bone", 0.5, 1).rotate(rx=-58)
    return leant.warp(lambda p: (p.x, p.y + 0.4, p.z + 0.68 - 0.3 * p.x**2))


def _claw() -> Mesh:
    palm = _plate(
        [(-0.45, 0), (-0.08, 0)],
        *(
            (-0.78, 0),
            (-0.6, 0.28),
            (-0.22, 0.36),
            (0.08, 0.24),
            (0.1, -0.3),
            (-0.25, -0.36),
            (-0.62, -0.26),
        ),
    )
    finger = _plate([(0.15, -0.17)], (-0.1, -0.34), (0, -0.02), (0.4, -0.32), (0.78, -0.06))
    thumb = _plate([(0.2, 0.18)], (-0.1, 0.3), (0, 0.04), (0.42, 0.35), (0.66, 0.22), (0.82, 0.02))
    arm = tube(4, (-0.45, 0.36, -0.08, 0.11), (-0.76, 0.38, 0.14, 0.12), (-0.62, 0.4, 0.48, 0.12))
    return (palm + finger + arm.paint("claret", 0.4, 0.8)).bind("claw") + thumb.bind("thumb")


def _legs() -> Mesh:
    def leg(z: float, sweep: float, bone: str) -> Mesh:
        path = [
            (0.42, 0.3, z, 0.1),
            (0.74, 0.34, z + sweep * 0.4, 0.11),
            (0.82, 0, z + sweep * 0.6, 0),
        ]
        return tube(3, *path).paint("claret", 0.4, 0.8).bind(bone)

    # The middle leg steps with the other side's outer two, which makes a tripod gait of two bones.
    outer = leg(-0.1, 0.14, "legs_l") + leg(-0.42, -0.42, "legs_l")
    return (outer + leg(-0.26, -0.14, "legs_r")).symmetrize()


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(y=0.02 * wave(t)),
        "claw": BonePose(ry=3 * wave(t, lag=0.2)),
        "thumb": BonePose(rz=5 + 5 * wave(t, 2)),
    }


def _scuttle(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "body": BonePose(y=0.025 * wave(t, 2), rz=4 * step),
        "claw": BonePose(ry=3 * step, y=0.03),
        "legs_l": BonePose(z=0.13 * step, y=0.1 * max(0, lift)),
        "legs_r": BonePose(z=-0.13 * step, y=0.1 * max(0, -lift)),
    }


_GAPE = {
    "body": BonePose(rx=-14, ry=-16, z=-0.1, y=0.06),
    "claw": BonePose(rz=30, ry=-32, y=0.2, grow=0.15),
    "thumb": BonePose(rz=36, ry=46),
}
_SNAP = {
    "body": BonePose(rx=5, ry=14, z=0.22),
    "claw": BonePose(ry=-68, x=0.3, z=0.1, y=0.08, grow=0.15),
    "thumb": BonePose(rz=-5, ry=-8),
    "legs": BonePose(z=0.14),
}
_FLINCH = {"body": BonePose(z=-0.1, stretch_y=-0.18), "thumb": BonePose(rz=20)}
_TOSSED = {"root": BonePose(y=0.55, rz=50), "thumb": BonePose(rz=40)}
_CAPSIZED = {"root": BonePose(y=0.68, rz=180), "thumb": BonePose(rz=30)}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.35, -0.2)),
        claw=("body", (-0.58, 0.38, 0.08)),
        thumb=("claw", (0, 0.5, 0.54)),
        legs_l=("root", (0, 0.3, -0.2)),
    )
    # The underside is closed, because the crab dies on its back.
    belly = lathe(8, (0, 0.14), (0.3, 0.18)).stretch(x=1.3, z=0.9).translate(z=-0.2)
    clips = {
        "idle": Clip(1.6, _idle),
        "move": Clip(0.45, _scuttle),
        "attack": Clip(1.1, attack_motion(_GAPE, _SNAP)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_TOSSED, _CAPSIZED, 0.7),
    }
    return Model(_shell() + belly.paint("claret").bind("body") + _claw() + _legs(), bones, clips)
