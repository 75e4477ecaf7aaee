"""How the heroes move."""

from ..kit.motion import Clip, Joint, Motion, Pose, keyed, layered, ramp, wave, weigh

HIDDEN = 0.8
"""The scale at which a face is sunk inside the skull."""


def _blink(t: float) -> Joint:
    height = min(1.0, max(0.12, abs(t - 0.7) * 18))
    # `tall` keeps the volume, so `grow` takes back the width that it adds.
    return Joint(tall=height ** (2 / 3) - 1, grow=height ** (1 / 3) - 1)


def _idle(t: float) -> Pose:
    return {
        "eyes": _blink(t),
        "body": Joint(tall=0.025 * wave(t, 2)),
        "head": Joint(ry=9 * wave(t), rz=4 * wave(t, lag=0.1), rx=2 * wave(t, 2, 0.15)),
        "arm": Joint(rz=5 * wave(t, 2, 0.1)),
        "hand": Joint(rx=-12 + 5 * wave(t, 2, 0.2)),
        "leg": Joint(rz=7),
        "foot": Joint(rz=-7),
        "cloak": Joint(rx=3 + 3 * wave(t, 2, 0.2)),
        "hem": Joint(rz=4 * wave(t, 1, 0.3)),
        "feather": Joint(rz=6 * wave(t, 2, 0.3)),
    }


def _stride(side: str, t: float) -> Pose:
    """One leg, and the arm that swings against it. Both swing wide, to be seen past the body."""
    step, out = wave(t), 1 if side == "l" else -1
    return {
        f"leg_{side}": Joint(rx=-4 - 52 * step, rz=8 * out),
        f"foot_{side}": Joint(rx=34 + 34 * wave(t, lag=-0.35)),
        f"arm_{side}": Joint(rx=58 * step, rz=14 * out),
        f"hand_{side}": Joint(rx=-38 + 22 * step),
    }


def _run(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    bounce = Joint(y=0.13 * step * step - 0.03, rx=6, rz=3 * lift, tall=0.04 * wave(t, 2, 0.2))
    return {
        **_stride("l", t),
        **_stride("r", t + 0.5),
        "hips": bounce,
        "body": Joint(ry=12 * step),
        "head": Joint(ry=-9 * step, rx=-5 + 3 * wave(t, 2, 0.3)),
        "cloak": Joint(rx=20 + 7 * wave(t, 2, 0.4), ry=-8 * step),
        "hem": Joint(rx=14 + 16 * wave(t, 2, 0.65), rz=12 * step),
        "feather": Joint(rx=-10 + 12 * wave(t, 2, 0.5)),
        "tip": Joint(rx=14 * wave(t, 2, 0.5), ry=16 * wave(t, lag=0.2)),
    }


def _roll(t: float) -> Pose:
    tuck = {
        "hips": Joint(y=-0.25, tall=-0.15),
        "body": Joint(rx=25, y=-0.1, z=-0.12),
        "head": Joint(rx=35, y=-0.1),
        "leg": Joint(rx=-105, y=0.05),
        "foot": Joint(rx=110),
        "arm": Joint(rx=-70, rz=-20),
        "feather": Joint(rx=-35),
        "cloak": Joint(rx=-22),
        "hem": Joint(rx=-60),
    }
    spin = 0.5 * t + 0.5 * ramp(t, 0, 0.9)
    return weigh((ramp(t, 0, 0.18) - ramp(t, 0.75, 1), tuck), (spin, {"hips": Joint(rx=360)}))


def _pirouette(t: float) -> Pose:
    flung = {
        "hips": Joint(y=0.25, tall=0.1),
        "arm": Joint(rz=35),
        "leg_l": Joint(rx=70),
        "foot_l": Joint(rx=40),
        "cloak": Joint(rx=35),
        "tip": Joint(rx=35),
    }
    spin = 0.5 * t + 0.5 * ramp(t, 0, 0.9)
    return weigh((ramp(t, 0, 0.25) - ramp(t, 0.7, 1), flung), (spin, {"hips": Joint(ry=360)}))


def _hurt_face(until: float) -> Motion:
    swapped = {"awake": Joint(grow=HIDDEN - 1), "hurt": Joint(grow=1 / HIDDEN - 1)}
    return lambda t: swapped if t <= until else {}


_WINCE = {
    "hips": Joint(z=-0.12, rx=-16, tall=-0.1),
    "head": Joint(rx=-12),
    "arm": Joint(rz=60, rx=-30),
    "leg_l": Joint(rx=-30),
    "feather": Joint(rx=30),
}
_SPRAWL = {
    "head": Joint(rx=32, ry=22),
    "arm": Joint(rz=55),
    "leg": Joint(rz=20, rx=-8),
    "cloak": Joint(rx=-25, long=-0.5),
    "tip": Joint(rx=50),
}
_DEATH = keyed(
    (0, {}),
    (0.12, _WINCE),
    (0.35, _WINCE | {"hips": Joint(y=0.4, z=-0.15, rx=-55), "leg": Joint(rx=-35)}),
    (0.55, _SPRAWL | {"hips": Joint(y=-0.7, z=-0.2, rx=-88, long=-0.25), "leg": Joint(rx=-55)}),
    (0.7, _SPRAWL | {"hips": Joint(y=-0.42, z=-0.22, rx=-82), "leg": Joint(rx=-35, rz=15)}),
    (0.88, _SPRAWL | {"hips": Joint(y=-0.62, z=-0.22, rx=-84, long=-0.15)}),
)

CLIPS = {
    "idle": Clip(2.4, _idle),
    "move": Clip(0.5, _run),
    "dodge": Clip(0.35, _roll, grounded=True),
    "hit": Clip(0.3, layered(keyed((0, {}), (0.25, _WINCE), (1, {})), _hurt_face(0.85))),
    "death": Clip(1.2, layered(_DEATH, _hurt_face(1))),
}

_SUNK = {
    "hips": Joint(y=-0.55, ry=360),
    "leg": Joint(rx=-82, ry=25),
    "head": Joint(rx=14, rz=20),
    "arm": Joint(rz=-12),
    "tip": Joint(rx=-25),
}
_SWOON = keyed(
    (0, {}),
    (0.12, _WINCE),
    (0.5, {"hips": Joint(y=0.15, ry=300, rz=10), "arm": Joint(rz=45)}),
    (0.8, _SUNK),
)

DANCER_CLIPS = CLIPS | {
    "dodge": Clip(CLIPS["dodge"].seconds, _pirouette),
    "death": Clip(CLIPS["death"].seconds, layered(_SWOON, _hurt_face(1))),
}
