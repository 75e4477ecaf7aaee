"""How the Elder Treant moves. Each pattern has a wind-up silhouette of its own."""

from ..kit.motion import (
    STRIKE,
    Clip,
    Joint,
    Motion,
    Pose,
    blow,
    keyed,
    layered,
    tremble,
    wave,
    weigh,
)


def _idle(t: float) -> Pose:
    return {
        "chest": Joint(rz=2 * wave(t), tall=0.015 * wave(t, lag=0.2)),
        "crown": Joint(rz=3 * wave(t, lag=0.2), grow=0.02 * wave(t, 2)),
        "arm": Joint(rz=4 * wave(t, lag=0.15)),
        "hand": Joint(rx=6 * wave(t, lag=0.3)),
        "beard": Joint(rz=4 * wave(t, lag=0.3)),
    }


def _walk(t: float) -> Pose:
    step, lift = wave(t), wave(t, lag=-0.25)
    return {
        "hips": Joint(y=0.12 * abs(lift), rz=-5 * lift),
        "chest": Joint(ry=9 * step, rx=3),
        "crown": Joint(rz=5 * wave(t, lag=-0.1)),
        "leg_l": Joint(y=0.45 * max(0, lift), z=0.5 * step),
        "leg_r": Joint(y=0.45 * max(0, -lift), z=-0.5 * step),
        "arm_l": Joint(rx=20 * step),
        "arm_r": Joint(rx=-20 * step),
        "beard": Joint(rz=7 * step),
    }


def _root_lines() -> Motion:
    wound = {
        "chest": Joint(rx=-10, tall=0.08),
        "arm": Joint(rx=-135, rz=10),
        "hand": Joint(grow=0.2),
    }
    struck = {"hips": Joint(y=-0.35), "chest": Joint(rx=17), "crown": Joint(rx=-12)}
    return blow(
        wound, struck | {"arm": Joint(rx=-44, rz=-8), "hand": Joint(rx=-5, tall=0.3, grow=0.25)}
    )


def _seed_mortar() -> Motion:
    wound = {"chest": Joint(tall=-0.22), "crown": Joint(grow=0.35), "arm": Joint(rz=-18)}
    struck = {
        "chest": Joint(tall=0.25, rx=6),
        "crown": Joint(y=0.3, grow=-0.15, tall=0.3),
        "arm": Joint(rz=45),
    }
    return layered(blow(wound, struck, 0.68), tremble("crown", Joint(rz=6), 0.15, 0.58, 14))


def _poison_ground() -> Motion:
    wound = {"chest": Joint(rx=-22, grow=0.12), "arm": Joint(ry=45, rz=15), "brow": Joint(y=0.15)}
    struck = {
        "hips": Joint(z=0.4),
        "chest": Joint(rx=14),
        "arm": Joint(ry=15, rz=5),
        "hand": Joint(rz=50),
    }
    struck |= {"beard": Joint(y=-0.2, rx=-40), "crown": Joint(rx=-18)}
    return layered(blow(wound, struck, 0.85), tremble("chest", Joint(ry=8), 0.58, 0.88, 10))


def _saplings() -> Motion:
    wound = {"hips": Joint(y=-0.35), "chest": Joint(rx=8), "arm": Joint(ry=-42, rz=-4)}
    wound |= {"hand": Joint(rz=-45)}
    struck = {
        "chest": Joint(rx=-10, tall=0.1),
        "arm": Joint(rz=12, ry=-20),
        "hand": Joint(rz=95, grow=0.3),
    }
    struck |= {"crown": Joint(grow=0.15)}
    return layered(blow(wound, struck), tremble("hand", Joint(rx=10), 0.15, 0.55, 12))


def _branch_sweep() -> Motion:
    reach = {"hand_r": Joint(rz=-55, tall=0.35, grow=0.3)}
    wound = reach | {"chest": Joint(ry=-50, rz=-6), "arm_r": Joint(rz=-25, ry=-15)}
    struck = reach | {"chest": Joint(ry=30, rx=10), "arm_r": Joint(ry=65), "crown": Joint(ry=-15)}
    through = struck | {"chest": Joint(ry=65, rx=10), "arm_r": Joint(ry=85)}
    strained = weigh((1.1, wound))
    return keyed(
        (0, {}), (0.36, wound), (0.51, strained), (STRIKE, struck), (0.72, through), (1, {})
    )


_ROAR = {
    "chest": Joint(rx=-12, tall=0.08),
    "crown": Joint(grow=0.18),
    "arm": Joint(rz=18, ry=-20),
    "hand": Joint(rz=90),
    "beard": Joint(y=-0.2, rx=-20),
}
_ASLEEP = {"eyes": Joint(grow=-1), "brow": Joint(y=-0.15, rz=-25)}


def _entrance() -> Motion:
    furled = _ASLEEP | {"crown": Joint(grow=-0.75), "arm": Joint(rz=70, grow=-0.5)}
    grown = keyed(
        (0, furled | {"root": Joint(y=-4, ry=-200, grow=-0.5)}),
        (0.42, furled | {"root": Joint(tall=0.15)}),
        (0.58, _ASLEEP | {"chest": Joint(rx=14, tall=-0.12), "arm": Joint(ry=-40)}),
        (0.7, _ROAR),
        (0.88, _ROAR),
        (1, {}),
    )
    return layered(grown, tremble("crown", Joint(rz=5), 0.6, 0.9, 20))


def _death() -> Motion:
    bare = _ASLEEP | {
        "crown": Joint(grow=-1),
        "arm": Joint(rz=25, ry=10),
        "hand": Joint(rx=35, rz=50),
    }
    felled = keyed(
        (0, {}),
        (0.14, _ROAR),
        (0.36, _ROAR | {"hips": Joint(rx=8)}),
        (STRIKE, bare | {"hips": Joint(rx=-70, y=0.1), "crown": Joint(grow=0.1)}),
        (0.7, bare | {"hips": Joint(rx=-60, y=0.25), "crown": Joint(grow=0.25)}),
        (0.92, bare | {"hips": Joint(rx=-72)}),
    )
    return layered(felled, tremble("chest", Joint(rz=4), 0.05, 0.4, 18))


_FLINCH = {"chest": Joint(rx=-6), "crown": Joint(rx=9, grow=0.05), "arm": Joint(rz=10)}

CLIPS = {
    "idle": Clip(3.0, _idle),
    "move": Clip(1.6, _walk),
    "hit": Clip(0.3, keyed((0, {}), (0.25, _FLINCH), (1, {}))),
    "death": Clip(2.0, _death()),
    "entrance": Clip(2.5, _entrance()),
    "root_lines": Clip(2.0, _root_lines()),
    "seed_mortar": Clip(1.75, _seed_mortar()),
    "poison_ground": Clip(2.0, _poison_ground()),
    "saplings": Clip(2.0, _saplings()),
    "branch_sweep": Clip(1.5, _branch_sweep()),
}
