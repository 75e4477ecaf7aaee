"""The Guardian's clips. His dodge is a parry behind his shield."""

from ...toolkit.animation import BonePose, Clip, blend, keyframes
from . import hero_clips

# The shield grows, so that it shows past his helmet when he faces away from the camera.
_BRACED = {
    "hips": BonePose(y=-0.13, ry=-22),
    "body": BonePose(rx=6),
    "head": BonePose(ry=20, y=-0.06, z=-0.05),
    "arm_l": BonePose(ry=-32, x=-0.14, y=0.24, z=0.24),
    "hand_l": BonePose(grow=0.6, rx=-6),
    "arm_r": BonePose(rz=-45, rx=10, ry=-25),
    "hand_r": BonePose(rx=-45),
    "leg_l": BonePose(rx=-42, rz=22),
    "foot_l": BonePose(rx=42, rz=-14),
    "leg_r": BonePose(rx=28, rz=-24),
    "cloak": BonePose(rx=24),
}
_SHOVE = blend((1, _BRACED), (1, {"hips": BonePose(z=0.1), "hand_l": BonePose(grow=0.15)}))
_PARRY = keyframes(
    (0, blend((0.6, _BRACED))), (0.12, _SHOVE), (0.35, _BRACED), (0.82, _BRACED), (1, {})
)

CLIPS = hero_clips.CLIPS | {"dodge": Clip(0.4, _PARRY, grounded=True)}
