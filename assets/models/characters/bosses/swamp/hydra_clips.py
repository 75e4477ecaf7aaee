"""The Hydra's animation clips, which work for any number of heads.

A head is known here by its side, from -1 for the rightmost to 1 for the leftmost.
"""

from collections.abc import Sequence

from ....toolkit.animation import (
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

_Sides = Sequence[float]


def _necks(
    sides: _Sides,
    lean: float = 0,
    curl: float = 0,
    nod: float = 0,
    gape: float = 0,
    fan: float = 0,
    turn: float = 0,
    swell: float = 0,
) -> Pose:
    """Poses every neck. `nod` is the head's pitch against the body, whatever the neck does.

    `fan` spreads the necks apart, and `turn` points them outward.
    """
    pose = {}
    for n, side in enumerate(sides):
        pose[f"neck{n}"] = BonePose(rx=lean, rz=-fan * side, ry=turn * side)
        pose[f"nape{n}"] = BonePose(rx=curl)
        pose[f"head{n}"] = BonePose(rx=nod - lean - curl - gape * 0.35, grow=swell)
        pose[f"jaw{n}"] = BonePose(rx=gape)
    return pose


def _sway(sides: _Sides, t: float) -> Pose:
    pose = {"tail": BonePose(ry=10 * wave(t)), "fluke": BonePose(ry=20 * wave(t, lag=0.2))}
    for n in range(len(sides)):
        # Each head keeps its own time, so that they seem to have separate minds.
        lag = n * 0.38
        pose[f"neck{n}"] = BonePose(rz=4 * wave(t, lag=lag), rx=4 * wave(t, lag=lag + 0.25))
        pose[f"nape{n}"] = BonePose(rz=-6 * wave(t, lag=lag + 0.15))
        pose[f"head{n}"] = BonePose(ry=10 * wave(t, lag=lag + 0.4))
        pose[f"jaw{n}"] = BonePose(rx=9 + 9 * wave(t, lag=lag))
    return pose | {"body": BonePose(y=0.04 * wave(t))}


def _walk(sides: _Sides, t: float) -> Pose:
    pose = {"body": BonePose(ry=4 * wave(t), rz=3 * wave(t, lag=0.25))}
    for bone, lag in (("arm_l", 0), ("arm_r", 0.5), ("leg_l", 0.5), ("leg_r", 0)):
        lift = max(0.0, wave(t, lag=lag - 0.25))
        pose[bone] = BonePose(z=0.45 * wave(t, lag=lag), y=0.3 * lift)
    return blend((1, pose), (1, _sway(sides, t)), (1, _necks(sides, lean=8)))


def _rear(sides: _Sides) -> Pose:
    return _necks(sides, lean=14, nod=-12, gape=52, fan=14, swell=0.12) | {
        "body": BonePose(rx=-24, y=0.3),
        "arm": BonePose(rx=-45, rz=20),
        "tail": BonePose(rx=45),
    }


def _bite(sides: _Sides) -> Motion:
    wind_up = _necks(sides, lean=-26, curl=-10, nod=5, gape=55, fan=8, swell=0.12)
    strike = _necks(sides, lean=52, curl=22, nod=14, fan=-14, swell=0.25)
    gaping = blend((0.5, strike), (0.5, wind_up), (1, _necks(sides, gape=30)))
    wind_up |= {"body": BonePose(z=-0.4, rx=-6)}
    strike |= {"body": BonePose(z=0.7, rx=4), "leg": BonePose(z=0.4, rx=20)}
    keys = (0.32, wind_up), (0.5, blend((1.1, wind_up))), (0.56, gaping), (STRIKE_TIME, strike)
    return keyframes((0, {}), *keys, (0.74, strike), (1, {}))


def _spit(sides: _Sides) -> Motion:
    wind_up = _necks(sides, lean=-6, curl=-12, nod=-70, fan=-12, swell=0.4)
    strike = _necks(sides, lean=16, curl=16, nod=-22, gape=55, fan=10, turn=14)
    return attack_motion(wind_up | {"body": BonePose(stretch_y=0.1)}, strike, 0.7)


def _tail_sweep(sides: _Sides) -> Motion:
    low = _necks(sides, lean=15, fan=10, gape=20)
    coiled = low | {
        "root": BonePose(ry=-55),
        "tail": BonePose(rx=35, ry=-35, grow=0.25),
        "fluke": BonePose(rx=30, ry=-40, grow=0.2),
    }
    lash = low | {"tail": BonePose(rx=8, ry=-10, grow=0.35), "fluke": BonePose(ry=-15, grow=0.2)}
    return keyframes(
        (0, {}),
        (0.32, coiled),
        (0.46, blend((1.08, coiled))),
        (STRIKE_TIME, lash | {"root": BonePose(ry=180)}),
        (0.78, lash | {"root": BonePose(ry=372), "fluke": BonePose(ry=35)}),
        (1, {"root": BonePose(ry=360)}),
    )


def _surge(sides: _Sides) -> Motion:
    wind_up = _necks(sides, lean=48, curl=-25, nod=25, fan=-16) | {
        "body": BonePose(z=-0.8, y=-0.15, rx=6),
        "leg": BonePose(z=-0.4),
        "tail": BonePose(rx=55),
        "fluke": BonePose(rx=35, grow=0.3),
    }
    strike = _necks(sides, lean=52, curl=14, gape=45, fan=-10) | {
        "body": BonePose(z=0.6, y=0.15),
        "arm": BonePose(rx=50),
        "leg": BonePose(rx=50, z=0.3),
    }
    rattle = shake("fluke", BonePose(ry=25), 0.1, 0.88, 9)
    return layered(attack_motion(wind_up, strike, 0.88), rattle)


def _breath(sides: _Sides) -> Motion:
    wind_up = _necks(sides, lean=-8, nod=-25, fan=26, swell=0.25) | {
        "body": BonePose(rx=-18, y=0.3, grow=0.14),
        "arm": BonePose(rx=-30),
        "tail": BonePose(rx=35),
    }
    strike = _necks(sides, lean=38, curl=16, nod=4, gape=62, turn=16, swell=0.2)
    sweep = shake("body", BonePose(ry=5), STRIKE_TIME, 0.9, 5)
    return layered(attack_motion(wind_up, strike, 0.88), sweep)


def _thrash(sides: _Sides, start: float, end: float) -> Motion:
    heads = range(len(sides))
    return layered(*(shake(f"nape{n}", BonePose(rz=9), start, end, 7 + n % 3) for n in heads))


def _entrance(sides: _Sides) -> Motion:
    # The heads break the surface first and look about, before the body follows.
    bunched = _necks(sides, nod=-70, fan=-20)
    rise = keyframes(
        (0, bunched | {"root": BonePose(y=-7)}),
        (0.25, bunched | {"root": BonePose(y=-2.8)}),
        (0.4, _necks(sides, fan=8, turn=25) | {"root": BonePose(y=-2.4)}),
        (0.58, _necks(sides, lean=20, nod=20)),
        (0.7, _rear(sides)),
        (0.88, _rear(sides)),
        (1, {}),
    )
    return layered(rise, _thrash(sides, 0.62, 0.9))


def _roar(sides: _Sides) -> Motion:
    bowed = _necks(sides, lean=25, curl=25, nod=50, fan=-14) | {"body": BonePose(y=-0.2)}
    rear = keyframes((0, {}), (0.24, bowed), (0.4, _rear(sides)), (0.82, _rear(sides)), (1, {}))
    return layered(rear, _thrash(sides, 0.3, 0.85))


def _death(sides: _Sides) -> Motion:
    slump = {"body": BonePose(y=-0.5), "arm": BonePose(rz=40), "leg": BonePose(rz=40, y=-0.5)}
    body = keyframes((0, {}), (0.3, {}), (0.55, slump))

    def fall(n: int) -> Motion:
        """Drops one neck. The outer heads fall first, and the middle one last."""
        own = {f"{bone}{n}" for bone in ("neck", "nape", "head", "jaw")}
        cry = _necks(sides, lean=-12, nod=-45, gape=55, fan=10)
        limp = _necks(sides, lean=72, curl=22, nod=5, gape=12, turn=28)
        cry, limp = ({b: p for b, p in pose.items() if b in own} for pose in (cry, limp))
        start = 0.65 - 0.3 * abs(sides[n])
        return keyframes((0, {}), (0.14, cry), (start, cry), (start + 0.22, limp))

    return layered(body, _thrash(sides, 0.05, 0.42), *map(fall, range(len(sides))))


def clips(sides: _Sides) -> dict[str, Clip]:
    flinch = _necks(sides, lean=-7, nod=-12, gape=22, fan=4)
    return {
        "idle": Clip(2.4, lambda t: _sway(sides, t)),
        "move": Clip(1.2, lambda t: _walk(sides, t)),
        "hit": Clip(0.3, keyframes((0, {}), (0.25, flinch), (1, {}))),
        "death": Clip(2.0, _death(sides)),
        "entrance": Clip(2.5, _entrance(sides)),
        "roar": Clip(2.0, _roar(sides)),
        "bite": Clip(1.25, _bite(sides)),
        "spit": Clip(1.25, _spit(sides)),
        "tail_sweep": Clip(1.75, _tail_sweep(sides)),
        "surge": Clip(1.5, _surge(sides)),
        "breath": Clip(2.0, _breath(sides)),
    }
