"""Poses and clips. A clip is a function from progress (0 to 1) to a pose."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from math import sin, tau
from typing import NamedTuple

STRIKE = 0.6


class Joint(NamedTuple):
    """A bone's offset from rest, in metres, degrees and fractions. All zeros is rest.

    `tall` stretches along Y and `long` along Z, and both keep the volume.
    """

    x: float = 0
    y: float = 0
    z: float = 0
    rx: float = 0
    ry: float = 0
    rz: float = 0
    grow: float = 0
    tall: float = 0
    long: float = 0

    def mirror(self) -> "Joint":
        return self._replace(x=-self.x, ry=-self.ry, rz=-self.rz)


# The key "arm" poses "arm_l" and, mirrored, "arm_r". It adds to their own keys.
Pose = dict[str, Joint]
Motion = Callable[[float], Pose]


@dataclass(frozen=True)
class Clip:
    seconds: float
    motion: Motion
    grounded: bool = False
    """Lift the model wherever a pose would sink it into the floor."""


def weigh(*parts: tuple[float, Pose]) -> Pose:
    total: Pose = {}
    for weight, pose in parts:
        for bone, joint in pose.items():
            sums = zip(total.get(bone, Joint()), joint, strict=True)
            total[bone] = Joint(*(a + b * weight for a, b in sums))
    return total


def wave(t: float, cycles: float = 1, lag: float = 0) -> float:
    return sin(tau * (t * cycles - lag))


def ramp(t: float, start: float, end: float) -> float:
    """Ease from 0 to 1 between two times."""
    k = min(1.0, max(0.0, (t - start) / (end - start)))
    return k * k * (3 - 2 * k)


def keyed(*keys: tuple[float, Pose]) -> Motion:
    """Ease through timed poses, but arrive at the strike at full speed."""

    def motion(t: float) -> Pose:
        for (start, first), (end, second) in itertools.pairwise(keys):
            if t <= end:
                k = ((t - start) / (end - start)) ** 2 if end == STRIKE else ramp(t, start, end)
                return weigh((1 - k, first), (k, second))
        return keys[-1][1]

    return motion


def blow(wound: Pose, struck: Pose, hold: float = 0.78) -> Motion:
    """Wind up, strain a little further, strike, rest on the blow, and recover."""
    strained = weigh((1.08, wound))
    return keyed(
        (0, {}), (0.34, wound), (0.52, strained), (STRIKE, struck), (hold, struck), (1, {})
    )


def layered(*motions: Motion) -> Motion:
    return lambda t: weigh(*((1.0, motion(t)) for motion in motions))


def tremble(bone: str, joint: Joint, start: float, end: float, cycles: float) -> Motion:
    """A shake that builds from `start` and stops at `end`."""
    return lambda t: weigh((ramp(t, start, end) * (t < end) * wave(t, cycles), {bone: joint}))
