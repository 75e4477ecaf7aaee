"""How the Golem moves. Each pattern has a wind-up silhouette of its own."""

from math import degrees, pi, sin

from mathutils import Matrix, Vector

from ..kit.model import Bone
from ..kit.motion import (
    STRIKE,
    Clip,
    Joint,
    Motion,
    Pose,
    blow,
    keyed,
    layered,
    ramp,
    tremble,
    wave,
    weigh,
)
from ..kit.shape import other_side, rotation


def _idle(t: float) -> Pose:
    return {
        "chest": Joint(y=0.07 * wave(t), rx=1.5 * wave(t, lag=0.2)),
        "head": Joint(y=0.04 * wave(t, lag=0.15), ry=6 * wave(t, lag=0.4)),
        "arm": Joint(rz=3 + 3 * wave(t, lag=0.15)),
        "fist": Joint(rx=-8 + 4 * wave(t, lag=0.3)),
        "core": Joint(grow=0.08 * wave(t, 2)),
    }


def _stride(t: float, reach: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "hips": Joint(y=0.2 * abs(lift) - 0.08, rz=5 * lift, x=-0.1 * lift),
        "leg_l": Joint(rx=-reach * step, y=0.4 * max(0, lift), z=0.3 * step),
        "leg_r": Joint(rx=reach * step, y=0.4 * max(0, -lift), z=-0.3 * step),
    }


def _walk(t: float) -> Pose:
    step, late = wave(t), wave(t, lag=0.12)
    return _stride(t, 18) | {
        "chest": Joint(rx=6, ry=11 * step),
        "head": Joint(ry=-8 * step, rx=-4),
        "arm_l": Joint(rx=22 * step, rz=5),
        "arm_r": Joint(rx=-22 * step, rz=-5),
        "fist_l": Joint(rx=-20 + 14 * late),
        "fist_r": Joint(rx=-20 - 14 * late),
    }


_ROAR = {
    "chest": Joint(rx=-14, y=0.15),
    "head": Joint(rx=-12, y=0.1),
    "arm": Joint(rz=75),
    "fist": Joint(rz=75),
    "core": Joint(grow=0.4),
}


def _swipe() -> Motion:
    wound = {"chest": Joint(ry=-48, rz=-6), "head": Joint(ry=35), "arm_r": Joint(rz=-78, ry=-15)}
    wound |= {"fist_r": Joint(rx=-35, grow=0.2), "arm_l": Joint(rx=-25)}
    struck = {
        "hips": Joint(y=-0.25, z=0.3),
        "chest": Joint(ry=30, rx=14),
        "head": Joint(ry=-22, rx=-14),
    }
    struck |= {
        "arm_r": Joint(rz=-70, ry=70),
        "fist_r": Joint(grow=0.3),
        "arm_l": Joint(rx=30, rz=15),
    }
    through = struck | {"chest": Joint(ry=58, rx=14), "arm_r": Joint(rz=-65, ry=95)}
    return keyed(
        (0, {}),
        (0.36, wound),
        (0.51, weigh((1.1, wound))),
        (STRIKE, struck),
        (0.72, through),
        (1, {}),
    )


def _slam() -> Motion:
    wound = {"hips": Joint(y=0.3), "chest": Joint(rx=-14), "leg": Joint(y=0.1)}
    wound |= {"arm": Joint(rz=112, y=0.2), "fist": Joint(rz=48, grow=0.15)}
    struck = {"hips": Joint(y=-0.5, z=0.2), "chest": Joint(rx=26), "head": Joint(rx=-26)}
    struck |= {"arm": Joint(rx=-52, rz=-4), "fist": Joint(rz=-14, grow=0.25)}
    return blow(wound, struck | {"leg": Joint(x=0.2, tall=-0.1, y=-0.14)})


def _throw() -> Motion:
    stoop = {"hips": Joint(y=-0.5), "chest": Joint(rx=30), "arm": Joint(rx=-52, rz=-14)}
    stoop |= {"head": Joint(rx=-24), "fist": Joint(rz=-20), "missile": Joint(y=-0.4, z=2.7)}
    aloft = {"chest": Joint(rx=-12), "arm": Joint(rx=-172, rz=4, y=0.4), "fist": Joint(rz=-38)}
    aloft |= {"missile": Joint(y=3.8, z=-0.6, grow=0.25), "leg_l": Joint(z=0.3, y=0.3, rx=-20)}
    lifting = weigh((0.5, stoop), (0.5, aloft)) | {"missile": Joint(y=1.7, z=2.4, grow=0.2)}
    loosed = {
        "hips": Joint(z=0.3),
        "chest": Joint(rx=18),
        "head": Joint(rx=-18),
        "arm": Joint(rx=-135),
        "leg_l": Joint(z=0.6),
    }
    body = keyed(
        (0, {}),
        (0.17, stoop),
        (0.3, lifting),
        (0.42, aloft),
        (0.52, aloft | {"chest": Joint(rx=-18)}),
        (STRIKE, loosed | {"missile": Joint(y=2.7, z=2.0, grow=0.25)}),
        (0.75, loosed | {"arm": Joint(rx=-65), "chest": Joint(rx=22)}),
        (1, {}),
    )

    def motion(t: float) -> Pose:
        # From the strike on, the game draws the flying boulder.
        pose = body(t)
        if t >= STRIKE:
            return pose | {"missile": Joint(grow=-1)}
        return weigh((1, pose), (1 - ramp(t, 0.13, 0.2), {"missile": Joint(grow=-1)}))

    return motion


def _charge() -> Motion:
    braced = {"hips": Joint(y=-0.35, z=-0.5), "chest": Joint(rx=20), "head": Joint(rx=-20)}
    braced |= {"arm": Joint(rx=-25, rz=22), "fist": Joint(rx=-60), "leg_r": Joint(z=-0.5, rx=20)}
    rush = {"hips": Joint(z=0.3), "chest": Joint(rx=30), "head": Joint(rx=-24)}
    rush |= {"arm": Joint(rx=22, rz=24), "fist": Joint(rx=-25)}

    def feet(t: float) -> Pose:
        paw = {"leg_r": Joint(z=0.45 * wave(t, 6), y=0.25 * max(0, wave(t, 6, -0.25)))}
        pawing = ramp(t, 0.1, 0.2) - ramp(t, 0.48, 0.56)
        return weigh((pawing, paw), (ramp(t, 0.55, STRIKE), _stride((t - STRIKE) * 7.5, 36)))

    return layered(keyed((0, {}), (0.22, braced), (0.52, braced), (STRIKE, rush)), feet)


def _pillars() -> Motion:
    # One fist to the sky, then into the ground: lopsided, so it is not mistaken for the slam.
    wound = {"chest": Joint(rz=8, rx=-6), "head": Joint(rx=-6), "core": Joint(grow=0.5)}
    wound |= {"arm_l": Joint(rz=88, y=0.2), "fist_l": Joint(rz=52, grow=0.25)}
    wound |= {"arm_r": Joint(rz=-30), "fist_r": Joint(rx=-60)}
    struck = {"hips": Joint(y=-0.5), "chest": Joint(rx=22, ry=-28, rz=-8), "core": Joint(grow=0.3)}
    struck |= {
        "arm_l": Joint(rx=-42, rz=8),
        "fist_l": Joint(grow=0.3),
        "head": Joint(rx=-20, ry=22),
    }
    struck |= {"arm_r": Joint(rz=-50, rx=25), "leg": Joint(x=0.25)}
    return layered(blow(wound, struck), tremble("fist_l", Joint(x=0.08), 0.25, 0.55, 14))


def _beam() -> Motion:
    gather = {"hips": Joint(y=-0.3), "chest": Joint(rx=10), "head": Joint(rx=-10)}
    gather |= {"arm": Joint(rx=-50, rz=8), "fist": Joint(rz=-75, rx=-20), "core": Joint(grow=0.8)}
    fire = {"hips": Joint(y=-0.25, z=-0.3), "chest": Joint(rx=-8), "head": Joint(rx=-8, z=-0.15)}
    fire |= {"arm": Joint(rz=68, ry=28), "fist": Joint(rx=-50), "core": Joint(grow=1.1, z=0.05)}
    fire |= {"leg_l": Joint(x=0.3, z=0.35), "leg_r": Joint(x=-0.3, z=-0.55)}
    return layered(
        keyed((0, {}), (0.3, gather), (0.53, weigh((1.12, gather))), (STRIKE, fire)),
        tremble("chest", Joint(x=0.05), 0.1, 1, 20),
    )


def _entrance() -> Motion:
    reach = {"root": Joint(y=-4.6), "arm_l": Joint(rx=-170), "arm_r": Joint(rx=-120)}
    grip = {"root": Joint(y=-2.9), "chest": Joint(rx=12), "arm": Joint(rx=-100, rz=30, ry=25)}
    heave = {"root": Joint(y=-1.2), "chest": Joint(rx=24), "arm": Joint(rx=-62, rz=25)}
    crouch = {"hips": Joint(y=-0.4), "chest": Joint(rx=28), "arm": Joint(rx=-35)}
    climb = keyed(
        (0, {"root": Joint(y=-7.5), "arm": Joint(rx=-170)}),
        (0.14, reach),
        (0.3, grip),
        (0.36, grip),
        (0.5, heave | {"leg_l": Joint(y=1.0, z=0.7)}),
        (0.62, crouch),
        (0.74, _ROAR),
        (0.88, _ROAR),
        (1, {}),
    )
    return layered(climb, tremble("chest", Joint(rz=2.5), 0.62, 0.9, 22))


def _stagger() -> Motion:
    reel = {"hips": Joint(z=-0.6), "chest": Joint(rx=-26), "arm": Joint(rx=-55, rz=40)}
    reel |= {"head": Joint(y=0.35), "leg_l": Joint(y=0.5, rx=-30)}
    slump = {"hips": Joint(y=-0.5, z=-0.3), "chest": Joint(rx=18), "head": Joint(rx=-12)}
    slump |= {"arm": Joint(rx=-22, rz=14), "leg": Joint(x=0.2), "core": Joint(grow=-0.3)}

    def dizzy(t: float) -> Pose:
        sway = {
            "chest": Joint(rz=8 * wave(t, 3), rx=5 * wave(t, 3, 0.25)),
            "head": Joint(rz=18 * wave(t, 3, 0.15), ry=18 * wave(t, 3, 0.4)),
        }
        return weigh((ramp(t, 0.15, 0.3) - ramp(t, 0.8, 1), sway))

    return layered(keyed((0, {}), (0.1, reel), (0.3, slump), (0.82, slump), (1, {})), dizzy)


# When each boulder lets go, and where and how its pivot comes to rest.
_RUBBLE = {
    "fist_l": (0.26, Joint(2.3, 0.45, 0.9, -70, 35, 0)),
    "arm_l": (0.33, Joint(2.1, 0.45, -0.9, 50, -30, 20)),
    "leg_l": (0.4, Joint(0.9, 0.35, 0.7, -70, 25, 0)),
    "hips": (0.42, Joint(0, 0.1, 0.4, 10, 20, 0)),
    "chest": (0.44, Joint(0, 0.1, 0.3, -62, -10, 6)),
    "head": (0.54, Joint(0.3, 0.3, 2.1, -12, 22, 16)),
}


def _crumble(bones: dict[str, Bone]) -> Motion:
    """Drop each boulder in world space, then express that within its falling parent."""

    def motion(t: float) -> Pose:
        pose: Pose = {"root": Joint(x=0.07 * wave(t, 20) * (ramp(t, 0, 0.1) - ramp(t, 0.35, 0.5)))}
        world = {"root": Matrix()}
        for name, bone in bones.items():
            key = other_side(name) if name.endswith("_r") else name
            if key not in _RUBBLE or bone.parent is None:
                continue
            start, end = _RUBBLE[key]
            if key != name:
                start, end = start + 0.06, end.mirror()._replace(z=end.z - 0.3)
            fall = min(1.0, max(0.0, (t - start) / 0.22))
            bounce = 0.25 * sin(pi * min(1.0, max(0.0, (t - start - 0.22) / 0.12)))
            # The stones drift apart before they drop, as the light that binds them fails.
            loose = bone.pivot + (bone.pivot - Vector((0, 1.4, 0))) * 0.14 * ramp(t, 0, 0.25)
            at = loose.lerp(Vector(end[:3]), fall)
            at.y = loose.y + (end.y - loose.y) * fall * fall + bounce
            turn = rotation(end.rx * fall, end.ry * fall, end.rz * fall)
            world[name] = Matrix.LocRotScale(at, turn, None)
            local = world[bone.parent].inverted() @ world[name]
            shift = local.translation - (bone.pivot - bones[bone.parent].pivot)
            pose[name] = Joint(*shift, *map(degrees, local.to_euler("ZXY")))
        pose |= dict.fromkeys(("waist", "armpit", "elbow"), Joint(grow=-ramp(t, 0.25, 0.45)))
        return pose | {"core": Joint(grow=0.8 * ramp(t, 0, 0.25) - 1.8 * ramp(t, 0.3, 0.5))}

    return motion


def clips(bones: dict[str, Bone]) -> dict[str, Clip]:
    flinch = {"chest": Joint(rx=-7, z=-0.1), "head": Joint(rx=-10, y=0.1), "arm": Joint(rz=10)}
    return {
        "idle": Clip(2.5, _idle),
        "move": Clip(1.4, _walk),
        "hit": Clip(0.3, keyed((0, {}), (0.25, flinch), (1, {}))),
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
