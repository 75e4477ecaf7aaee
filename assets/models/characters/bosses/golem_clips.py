"""The golems' animation clips. Each attack pattern's wind-up has a distinct silhouette."""

from math import degrees, pi, sin

from mathutils import Matrix, Vector

from ...toolkit.animation import (
    STRIKE_TIME,
    BonePose,
    Clip,
    Motion,
    Pose,
    attack_motion,
    blend,
    keyframes,
    layered,
    shake,
    smoothstep,
    wave,
)
from ...toolkit.mesh import mirror_bone_name, rotation
from ...toolkit.model import Bone


def _idle(t: float) -> Pose:
    return {
        "chest": BonePose(y=0.07 * wave(t), rx=1.5 * wave(t, lag=0.2)),
        "head": BonePose(y=0.04 * wave(t, lag=0.15), ry=6 * wave(t, lag=0.4)),
        "arm": BonePose(rz=3 + 3 * wave(t, lag=0.15)),
        "fist": BonePose(rx=-8 + 4 * wave(t, lag=0.3)),
        "core": BonePose(grow=0.08 * wave(t, 2)),
    }


def _stride(t: float, reach: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "hips": BonePose(y=0.2 * abs(lift) - 0.08, rz=5 * lift, x=-0.1 * lift),
        "leg_l": BonePose(rx=-reach * step, y=0.4 * max(0, lift), z=0.3 * step),
        "leg_r": BonePose(rx=reach * step, y=0.4 * max(0, -lift), z=-0.3 * step),
    }


def _walk(t: float) -> Pose:
    step, late = wave(t), wave(t, lag=0.12)
    return _stride(t, 18) | {
        "chest": BonePose(rx=6, ry=11 * step),
        "head": BonePose(ry=-8 * step, rx=-4),
        "arm_l": BonePose(rx=22 * step, rz=5),
        "arm_r": BonePose(rx=-22 * step, rz=-5),
        "fist_l": BonePose(rx=-20 + 14 * late),
        "fist_r": BonePose(rx=-20 - 14 * late),
    }


_ROAR = {
    "chest": BonePose(rx=-14, y=0.15),
    "head": BonePose(rx=-12, y=0.1),
    "arm": BonePose(rz=75),
    "fist": BonePose(rz=75),
    "core": BonePose(grow=0.4),
}


def _swipe() -> Motion:
    wind_up = {
        "chest": BonePose(ry=-48, rz=-6),
        "head": BonePose(ry=35),
        "arm_r": BonePose(rz=-78, ry=-15),
    }
    wind_up |= {"fist_r": BonePose(rx=-35, grow=0.2), "arm_l": BonePose(rx=-25)}
    strike = {
        "hips": BonePose(y=-0.25, z=0.3),
        "chest": BonePose(ry=30, rx=14),
        "head": BonePose(ry=-22, rx=-14),
    }
    strike |= {
        "arm_r": BonePose(rz=-70, ry=70),
        "fist_r": BonePose(grow=0.3),
        "arm_l": BonePose(rx=30, rz=15),
    }
    follow_through = strike | {"chest": BonePose(ry=58, rx=14), "arm_r": BonePose(rz=-65, ry=95)}
    return keyframes(
        (0, {}),
        (0.36, wind_up),
        (0.51, blend((1.1, wind_up))),
        (STRIKE_TIME, strike),
        (0.72, follow_through),
        (1, {}),
    )


def _slam() -> Motion:
    wind_up = {"hips": BonePose(y=0.3), "chest": BonePose(rx=-14), "leg": BonePose(y=0.1)}
    wind_up |= {"arm": BonePose(rz=112, y=0.2), "fist": BonePose(rz=48, grow=0.15)}
    strike = {"hips": BonePose(y=-0.5, z=0.2), "chest": BonePose(rx=26), "head": BonePose(rx=-26)}
    strike |= {"arm": BonePose(rx=-52, rz=-4), "fist": BonePose(rz=-14, grow=0.25)}
    return attack_motion(wind_up, strike | {"leg": BonePose(x=0.2, stretch_y=-0.1, y=-0.14)})


def _throw() -> Motion:
    stoop = {"hips": BonePose(y=-0.5), "chest": BonePose(rx=30), "arm": BonePose(rx=-52, rz=-14)}
    stoop |= {
        "head": BonePose(rx=-24),
        "fist": BonePose(rz=-20),
        "missile": BonePose(y=-0.4, z=2.7),
    }
    overhead = {
        "chest": BonePose(rx=-12),
        "arm": BonePose(rx=-172, rz=4, y=0.4),
        "fist": BonePose(rz=-38),
    }
    overhead |= {
        "missile": BonePose(y=3.8, z=-0.6, grow=0.25),
        "leg_l": BonePose(z=0.3, y=0.3, rx=-20),
    }
    lifting = blend((0.5, stoop), (0.5, overhead)) | {"missile": BonePose(y=1.7, z=2.4, grow=0.2)}
    release = {
        "hips": BonePose(z=0.3),
        "chest": BonePose(rx=18),
        "head": BonePose(rx=-18),
        "arm": BonePose(rx=-135),
        "leg_l": BonePose(z=0.6),
    }
    body = keyframes(
        (0, {}),
        (0.17, stoop),
        (0.3, lifting),
        (0.42, overhead),
        (0.52, overhead | {"chest": BonePose(rx=-18)}),
        (STRIKE_TIME, release | {"missile": BonePose(y=2.7, z=2.0, grow=0.25)}),
        (0.75, release | {"arm": BonePose(rx=-65), "chest": BonePose(rx=22)}),
        (1, {}),
    )

    def motion(t: float) -> Pose:
        # From the strike on, the game draws the flying boulder.
        pose = body(t)
        if t >= STRIKE_TIME:
            return pose | {"missile": BonePose(grow=-1)}
        return blend((1, pose), (1 - smoothstep(t, 0.13, 0.2), {"missile": BonePose(grow=-1)}))

    return motion


def _charge() -> Motion:
    braced = {"hips": BonePose(y=-0.35, z=-0.5), "chest": BonePose(rx=20), "head": BonePose(rx=-20)}
    braced |= {
        "arm": BonePose(rx=-25, rz=22),
        "fist": BonePose(rx=-60),
        "leg_r": BonePose(z=-0.5, rx=20),
    }
    rush = {"hips": BonePose(z=0.3), "chest": BonePose(rx=30), "head": BonePose(rx=-24)}
    rush |= {"arm": BonePose(rx=22, rz=24), "fist": BonePose(rx=-25)}

    def feet(t: float) -> Pose:
        paw = {"leg_r": BonePose(z=0.45 * wave(t, 6), y=0.25 * max(0, wave(t, 6, -0.25)))}
        pawing = smoothstep(t, 0.1, 0.2) - smoothstep(t, 0.48, 0.56)
        return blend(
            (pawing, paw), (smoothstep(t, 0.55, STRIKE_TIME), _stride((t - STRIKE_TIME) * 7.5, 36))
        )

    return layered(keyframes((0, {}), (0.22, braced), (0.52, braced), (STRIKE_TIME, rush)), feet)


def _pillars() -> Motion:
    # Only one fist is raised and driven down, so that the player can tell this from the slam.
    wind_up = {"chest": BonePose(rz=8, rx=-6), "head": BonePose(rx=-6), "core": BonePose(grow=0.5)}
    wind_up |= {"arm_l": BonePose(rz=88, y=0.2), "fist_l": BonePose(rz=52, grow=0.25)}
    wind_up |= {"arm_r": BonePose(rz=-30), "fist_r": BonePose(rx=-60)}
    strike = {
        "hips": BonePose(y=-0.5),
        "chest": BonePose(rx=22, ry=-28, rz=-8),
        "core": BonePose(grow=0.3),
    }
    strike |= {
        "arm_l": BonePose(rx=-42, rz=8),
        "fist_l": BonePose(grow=0.3),
        "head": BonePose(rx=-20, ry=22),
    }
    strike |= {"arm_r": BonePose(rz=-50, rx=25), "leg": BonePose(x=0.25)}
    return layered(
        attack_motion(wind_up, strike), shake("fist_l", BonePose(x=0.08), 0.25, 0.55, 14)
    )


def _beam() -> Motion:
    gather = {"hips": BonePose(y=-0.3), "chest": BonePose(rx=10), "head": BonePose(rx=-10)}
    gather |= {
        "arm": BonePose(rx=-50, rz=8),
        "fist": BonePose(rz=-75, rx=-20),
        "core": BonePose(grow=0.8),
    }
    fire = {
        "hips": BonePose(y=-0.25, z=-0.3),
        "chest": BonePose(rx=-8),
        "head": BonePose(rx=-8, z=-0.15),
    }
    fire |= {
        "arm": BonePose(rz=68, ry=28),
        "fist": BonePose(rx=-50),
        "core": BonePose(grow=1.1, z=0.05),
    }
    fire |= {"leg_l": BonePose(x=0.3, z=0.35), "leg_r": BonePose(x=-0.3, z=-0.55)}
    return layered(
        keyframes((0, {}), (0.3, gather), (0.53, blend((1.12, gather))), (STRIKE_TIME, fire)),
        shake("chest", BonePose(x=0.05), 0.1, 1, 20),
    )


def _entrance() -> Motion:
    reach = {"root": BonePose(y=-4.6), "arm_l": BonePose(rx=-170), "arm_r": BonePose(rx=-120)}
    grip = {
        "root": BonePose(y=-2.9),
        "chest": BonePose(rx=12),
        "arm": BonePose(rx=-100, rz=30, ry=25),
    }
    heave = {"root": BonePose(y=-1.2), "chest": BonePose(rx=24), "arm": BonePose(rx=-62, rz=25)}
    crouch = {"hips": BonePose(y=-0.4), "chest": BonePose(rx=28), "arm": BonePose(rx=-35)}
    climb = keyframes(
        (0, {"root": BonePose(y=-7.5), "arm": BonePose(rx=-170)}),
        (0.14, reach),
        (0.3, grip),
        (0.36, grip),
        (0.5, heave | {"leg_l": BonePose(y=1.0, z=0.7)}),
        (0.62, crouch),
        (0.74, _ROAR),
        (0.88, _ROAR),
        (1, {}),
    )
    return layered(climb, shake("chest", BonePose(rz=2.5), 0.62, 0.9, 22))


def _stagger() -> Motion:
    reel = {"hips": BonePose(z=-0.6), "chest": BonePose(rx=-26), "arm": BonePose(rx=-55, rz=40)}
    reel |= {"head": BonePose(y=0.35), "leg_l": BonePose(y=0.5, rx=-30)}
    slump = {"hips": BonePose(y=-0.5, z=-0.3), "chest": BonePose(rx=18), "head": BonePose(rx=-12)}
    slump |= {"arm": BonePose(rx=-22, rz=14), "leg": BonePose(x=0.2), "core": BonePose(grow=-0.3)}

    def dizzy(t: float) -> Pose:
        sway = {
            "chest": BonePose(rz=8 * wave(t, 3), rx=5 * wave(t, 3, 0.25)),
            "head": BonePose(rz=18 * wave(t, 3, 0.15), ry=18 * wave(t, 3, 0.4)),
        }
        return blend((smoothstep(t, 0.15, 0.3) - smoothstep(t, 0.8, 1), sway))

    return layered(keyframes((0, {}), (0.1, reel), (0.3, slump), (0.82, slump), (1, {})), dizzy)


# For each bone, this holds the time when it starts to fall and its final world transform.
_COLLAPSE_TARGETS = {
    "fist_l": (0.26, BonePose(2.3, 0.45, 0.9, -70, 35, 0)),
    "arm_l": (0.33, BonePose(2.1, 0.45, -0.9, 50, -30, 20)),
    "leg_l": (0.4, BonePose(0.9, 0.35, 0.7, -70, 25, 0)),
    "hips": (0.42, BonePose(0, 0.1, 0.4, 10, 20, 0)),
    "chest": (0.44, BonePose(0, 0.1, 0.3, -62, -10, 6)),
    "head": (0.54, BonePose(0.3, 0.3, 2.1, -12, 22, 16)),
}


def _crumble(bones: dict[str, Bone]) -> Motion:
    """Animates each boulder's fall in world space, then converts it to its parent's space."""

    def motion(t: float) -> Pose:
        pose: Pose = {
            "root": BonePose(
                x=0.07 * wave(t, 20) * (smoothstep(t, 0, 0.1) - smoothstep(t, 0.35, 0.5))
            )
        }
        world = {"root": Matrix()}
        for name, bone in bones.items():
            key = mirror_bone_name(name) if name.endswith("_r") else name
            if key not in _COLLAPSE_TARGETS or bone.parent is None:
                continue
            start, end = _COLLAPSE_TARGETS[key]
            if key != name:
                start, end = start + 0.06, end.mirror()._replace(z=end.z - 0.3)
            fall = min(1.0, max(0.0, (t - start) / 0.22))
            bounce = 0.25 * sin(pi * min(1.0, max(0.0, (t - start - 0.22) / 0.12)))
            # The boulders drift apart before they fall.
            loose = bone.pivot + (bone.pivot - Vector((0, 1.4, 0))) * 0.14 * smoothstep(t, 0, 0.25)
            at = loose.lerp(Vector(end[:3]), fall)
            at.y = loose.y + (end.y - loose.y) * fall * fall + bounce
            turn = rotation(end.rx * fall, end.ry * fall, end.rz * fall)
            world[name] = Matrix.LocRotScale(at, turn, None)
            local = world[bone.parent].inverted() @ world[name]
            shift = local.translation - (bone.pivot - bones[bone.parent].pivot)
            pose[name] = BonePose(*shift, *map(degrees, local.to_euler("ZXY")))
        pose |= dict.fromkeys(
            ("waist", "armpit", "elbow"), BonePose(grow=-smoothstep(t, 0.25, 0.45))
        )
        return pose | {
            "core": BonePose(grow=0.8 * smoothstep(t, 0, 0.25) - 1.8 * smoothstep(t, 0.3, 0.5))
        }

    return motion


def clips(bones: dict[str, Bone]) -> dict[str, Clip]:
    flinch = {
        "chest": BonePose(rx=-7, z=-0.1),
        "head": BonePose(rx=-10, y=0.1),
        "arm": BonePose(rz=10),
    }
    return {
        "idle": Clip(2.5, _idle),
        "move": Clip(1.4, _walk),
        "hit": Clip(0.3, keyframes((0, {}), (0.25, flinch), (1, {}))),
        "death": Clip(2.0, _crumble(bones)),
        "entrance": Clip(2.5, _entrance()),
        "stagger": Clip(2.0, _stagger()),
        "swipe": Clip(1.25, _swipe()),
        "ground_slam": Clip(2.25, _slam()),
        "rock_throw": Clip(1.75, _throw()),
        "charge": Clip(1.75, _charge()),
        "fire_pillars": Clip(1.5, _pillars()),
        "destruction_beam": Clip(2.25, _beam()),
    }
