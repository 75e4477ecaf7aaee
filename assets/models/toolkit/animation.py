"""Poses and procedural animation clips.

A motion is a function from normalised time (0 to 1) to a pose. `glb` bakes it into keyframes.
"""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from math import sin, tau
from typing import NamedTuple

STRIKE_TIME = 0.6
"""The normalised time at which every attack clip hits."""


class BonePose(NamedTuple):
    """A bone's offset from its rest pose. All zeros is the rest pose.

    Translation is in metres and rotation in degrees. `grow` is added to a uniform scale of 1, so -1
    hides the bone. `stretch_y` and `stretch_z` are volume-preserving squash and stretch.
    """

    x: float = 0
    y: float = 0
    z: float = 0
    rx: float = 0
    ry: float = 0
    rz: float = 0
    grow: float = 0
    stretch_y: float = 0
    stretch_z: float = 0

    def mirror(self) -> "BonePose":
        return self._replace(x=-self.x, ry=-self.ry, rz=-self.rz)


# A pose is keyed by bone name. The key "arm" applies to "arm_l" and, mirrored, to "arm_r", in
# addition to their own entries.
Pose = dict[str, BonePose]
Motion = Callable[[float], Pose]


@dataclass(frozen=True)
class Clip:
    seconds: float
    motion: Motion
    grounded: bool = False
    """Whether to raise the root in any frame where the mesh would go below the ground."""


def blend(*weighted_poses: tuple[float, Pose]) -> Pose:
    """Returns the weighted sum of poses. The weights are not normalised."""
    total: Pose = {}
    for weight, pose in weighted_poses:
        for bone, bone_pose in pose.items():
            sums = zip(total.get(bone, BonePose()), bone_pose, strict=True)
            total[bone] = BonePose(*(a + b * weight for a, b in sums))
    return total


def wave(t: float, cycles: float = 1, lag: float = 0) -> float:
    """Returns a sine wave with `cycles` periods in a clip, delayed by `lag` periods."""
    return sin(tau * (t * cycles - lag))


def smoothstep(t: float, start: float, end: float) -> float:
    """Eases from 0 at time `start` to 1 at time `end`."""
    k = min(1.0, max(0.0, (t - start) / (end - start)))
    return k * k * (3 - 2 * k)


def keyframes(*keys: tuple[float, Pose]) -> Motion:
    """Interpolates between (time, pose) keyframes with smoothstep easing.

    The segment that ends at `STRIKE_TIME` only eases in, so that an attack hits at full speed.
    """

    def motion(t: float) -> Pose:
        for (start, first), (end, second) in itertools.pairwise(keys):
            if t <= end:
                k = (
                    ((t - start) / (end - start)) ** 2
                    if end == STRIKE_TIME
                    else smoothstep(t, start, end)
                )
                return blend((1 - k, first), (k, second))
        return keys[-1][1]

    return motion


def attack_motion(wind_up: Pose, strike: Pose, hold: float = 0.78) -> Motion:
    """Returns an attack: wind-up, a slight overshoot, the strike, a hold and the recovery."""
    overshoot = blend((1.08, wind_up))
    return keyframes(
        (0, {}), (0.34, wind_up), (0.52, overshoot), (STRIKE_TIME, strike), (hold, strike), (1, {})
    )


def layered(*motions: Motion) -> Motion:
    """Combines motions as additive layers."""
    return lambda t: blend(*((1.0, motion(t)) for motion in motions))


def shake(bone: str, bone_pose: BonePose, start: float, end: float, cycles: float) -> Motion:
    """Oscillates one bone, with an amplitude that grows from `start` and is cut at `end`."""
    return lambda t: blend(
        (smoothstep(t, start, end) * (t < end) * wave(t, cycles), {bone: bone_pose})
    )
