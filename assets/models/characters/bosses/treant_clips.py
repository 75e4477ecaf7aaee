"""The Elder Treant's animation clips. Each attack pattern's wind-up has a distinct silhouette."""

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
    wave,
)


def _idle(t: float) -> Pose:
    return {
        "chest": BonePose(rz=2 * wave(t), stretch_y=0.015 * wave(t, lag=0.2)),
        "crown": BonePose(rz=3 * wave(t, lag=0.2), grow=0.02 * wave(t, 2)),
        "arm": BonePose(rz=4 * wave(t, lag=0.15)),
        "hand": BonePose(rx=6 * wave(t, lag=0.3)),
        "beard": BonePose(rz=4 * wave(t, lag=0.3)),
    }


def _walk(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "hips": BonePose(y=0.12 * abs(lift), rz=-5 * lift),
        "chest": BonePose(ry=9 * step, rx=3),
        "crown": BonePose(rz=5 * wave(t, lag=-0.1)),
        "leg_l": BonePose(y=0.45 * max(0, lift), z=0.5 * step),
        "leg_r": BonePose(y=0.45 * max(0, -lift), z=-0.5 * step),
        "arm_l": BonePose(rx=20 * step),
        "arm_r": BonePose(rx=-20 * step),
        "beard": BonePose(rz=7 * step),
    }


def _root_lines() -> Motion:
    wind_up = {
        "chest": BonePose(rx=-10, stretch_y=0.08),
        "arm": BonePose(rx=-135, rz=10),
        "hand": BonePose(grow=0.2),
    }
    strike = {"hips": BonePose(y=-0.35), "chest": BonePose(rx=17), "crown": BonePose(rx=-12)}
    return attack_motion(
        wind_up,
        strike
        | {"arm": BonePose(rx=-44, rz=-8), "hand": BonePose(rx=-5, stretch_y=0.3, grow=0.25)},
    )


def _seed_mortar() -> Motion:
    wind_up = {
        "chest": BonePose(stretch_y=-0.22),
        "crown": BonePose(grow=0.35),
        "arm": BonePose(rz=-18),
    }
    strike = {
        "chest": BonePose(stretch_y=0.25, rx=6),
        "crown": BonePose(y=0.3, grow=-0.15, stretch_y=0.3),
        "arm": BonePose(rz=45),
    }
    return layered(
        attack_motion(wind_up, strike, 0.68), shake("crown", BonePose(rz=6), 0.15, 0.58, 14)
    )


def _poison_ground() -> Motion:
    wind_up = {
        "chest": BonePose(rx=-22, grow=0.12),
        "arm": BonePose(ry=45, rz=15),
        "brow": BonePose(y=0.15),
    }
    strike = {
        "hips": BonePose(z=0.4),
        "chest": BonePose(rx=14),
        "arm": BonePose(ry=15, rz=5),
        "hand": BonePose(rz=50),
    }
    strike |= {"beard": BonePose(y=-0.2, rx=-40), "crown": BonePose(rx=-18)}
    return layered(
        attack_motion(wind_up, strike, 0.85), shake("chest", BonePose(ry=8), 0.58, 0.88, 10)
    )


def _saplings() -> Motion:
    wind_up = {"hips": BonePose(y=-0.35), "chest": BonePose(rx=8), "arm": BonePose(ry=-42, rz=-4)}
    wind_up |= {"hand": BonePose(rz=-45)}
    strike = {
        "chest": BonePose(rx=-10, stretch_y=0.1),
        "arm": BonePose(rz=12, ry=-20),
        "hand": BonePose(rz=95, grow=0.3),
    }
    strike |= {"crown": BonePose(grow=0.15)}
    return layered(attack_motion(wind_up, strike), shake("hand", BonePose(rx=10), 0.15, 0.55, 12))


def _branch_sweep() -> Motion:
    reach = {"hand_r": BonePose(rz=-55, stretch_y=0.35, grow=0.3)}
    wind_up = reach | {"chest": BonePose(ry=-50, rz=-6), "arm_r": BonePose(rz=-25, ry=-15)}
    strike = reach | {
        "chest": BonePose(ry=30, rx=10),
        "arm_r": BonePose(ry=65),
        "crown": BonePose(ry=-15),
    }
    follow_through = strike | {"chest": BonePose(ry=65, rx=10), "arm_r": BonePose(ry=85)}
    overshoot = blend((1.1, wind_up))
    return keyframes(
        (0, {}),
        (0.36, wind_up),
        (0.51, overshoot),
        (STRIKE_TIME, strike),
        (0.72, follow_through),
        (1, {}),
    )


_ROAR = {
    "chest": BonePose(rx=-12, stretch_y=0.08),
    "crown": BonePose(grow=0.18),
    "arm": BonePose(rz=18, ry=-20),
    "hand": BonePose(rz=90),
    "beard": BonePose(y=-0.2, rx=-20),
}
_ASLEEP = {"eyes": BonePose(grow=-1), "brow": BonePose(y=-0.15, rz=-25)}


def _entrance() -> Motion:
    folded = _ASLEEP | {"crown": BonePose(grow=-0.75), "arm": BonePose(rz=70, grow=-0.5)}
    grown = keyframes(
        (0, folded | {"root": BonePose(y=-4, ry=-200, grow=-0.5)}),
        (0.42, folded | {"root": BonePose(stretch_y=0.15)}),
        (0.58, _ASLEEP | {"chest": BonePose(rx=14, stretch_y=-0.12), "arm": BonePose(ry=-40)}),
        (0.7, _ROAR),
        (0.88, _ROAR),
        (1, {}),
    )
    return layered(grown, shake("crown", BonePose(rz=5), 0.6, 0.9, 20))


def _death() -> Motion:
    bare = _ASLEEP | {
        "crown": BonePose(grow=-1),
        "arm": BonePose(rz=25, ry=10),
        "hand": BonePose(rx=35, rz=50),
    }
    felled = keyframes(
        (0, {}),
        (0.14, _ROAR),
        (0.36, _ROAR | {"hips": BonePose(rx=8)}),
        (STRIKE_TIME, bare | {"hips": BonePose(rx=-70, y=0.1), "crown": BonePose(grow=0.1)}),
        (0.7, bare | {"hips": BonePose(rx=-60, y=0.25), "crown": BonePose(grow=0.25)}),
        (0.92, bare | {"hips": BonePose(rx=-72)}),
    )
    return layered(felled, shake("chest", BonePose(rz=4), 0.05, 0.4, 18))


_FLINCH = {"chest": BonePose(rx=-6), "crown": BonePose(rx=9, grow=0.05), "arm": BonePose(rz=10)}

CLIPS = {
    "idle": Clip(3.0, _idle),
    "move": Clip(1.6, _walk),
    "hit": Clip(0.3, keyframes((0, {}), (0.25, _FLINCH), (1, {}))),
    "death": Clip(2.0, _death()),
    "entrance": Clip(2.5, _entrance()),
    "root_lines": Clip(2.0, _root_lines()),
    "seed_mortar": Clip(1.75, _seed_mortar()),
    "poison_ground": Clip(2.0, _poison_ground()),
    "saplings": Clip(2.0, _saplings()),
    "branch_sweep": Clip(1.5, _branch_sweep()),
}
