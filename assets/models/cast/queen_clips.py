"""How the Beholder Queen moves. Each pattern has a wind-up silhouette of its own."""

from ..kit.motion import STRIKE, Clip, Joint, Motion, Pose, blow, keyed, layered, tremble, wave

STALKS = ("crest", "temple", "flank", "feeler")
_SHUT = {"lid": Joint(rx=66)}
_WIDE = {"lid": Joint(rx=-18)}


def _stalks(joint: Joint) -> Pose:
    return dict.fromkeys(STALKS, joint)


def _hover(t: float, lean: float) -> Pose:
    sway = {n: Joint(rz=9 * wave(t, lag=i / 5), ry=lean * 1.5) for i, n in enumerate(STALKS)}
    return sway | {
        "body": Joint(y=0.15 * wave(t), rx=lean, rz=2 * wave(t, lag=0.3)),
        "skirt": Joint(ry=14 * wave(t, lag=0.2), rx=lean * 2, grow=0.1 * wave(t, lag=0.35)),
        "crown": Joint(y=0.05 * wave(t, lag=0.15)),
    }


def _idle(t: float) -> Pose:
    shut = max(0.0, 1 - abs(t - 0.7) / 0.06)
    return _hover(t, 0) | {"lid": Joint(rx=66 * shut)}


def _rotating_beams() -> Motion:
    gather = _SHUT | _stalks(Joint(rz=32, grow=-0.1)) | {"body": Joint(y=0.4, grow=-0.08)}
    fire = _WIDE | _stalks(Joint(rz=-22, grow=0.3))
    fire |= {"body": Joint(y=-0.45, rx=10), "crown": Joint(y=0.5), "skirt": Joint(y=0.3, grow=0.3)}
    held = keyed((0, {}), (0.3, gather), (0.53, gather), (STRIKE, fire))
    return layered(held, tremble("body", Joint(x=0.07), 0.1, STRIKE, 20))


def _shot_rings() -> Motion:
    wound = _WIDE | _stalks(Joint(grow=-0.35)) | {"body": Joint(grow=0.28, ry=-35)}
    struck = _stalks(Joint(grow=0.4)) | {"body": Joint(tall=-0.25, ry=25), "crown": Joint(y=0.7)}
    return blow(wound, struck | {"skirt": Joint(grow=0.35)}, 0.68)


def _blink() -> Motion:
    furled = _SHUT | _stalks(Joint(rz=35, grow=-0.3))
    gone = furled | {"body": Joint(ry=360, tall=1.5, grow=-1)}
    return keyed(
        (0, {}),
        (0.25, furled | {"body": Joint(tall=-0.2, ry=-25)}),
        (0.48, furled | {"body": Joint(tall=0.4, ry=200, grow=-0.35)}),
        (STRIKE, gone),
        (0.74, _WIDE | _stalks(Joint(grow=0.2)) | {"body": Joint(ry=360, grow=0.15)}),
        (1, {"body": Joint(ry=360)}),
    )


def _brood() -> Motion:
    wound = _stalks(Joint(rz=-35)) | {"lid": Joint(rx=35), "skirt": Joint(grow=-0.45)}
    wound |= {"body": Joint(y=1.0, tall=0.18, rx=-12)}
    struck = _WIDE | _stalks(Joint(rz=28)) | {"body": Joint(y=-0.7, tall=-0.28)}
    struck |= {"skirt": Joint(y=0.5, grow=0.6)}
    return layered(blow(wound, struck), tremble("skirt", Joint(ry=18), 0.15, 0.58, 12))


def _entrance() -> Motion:
    furled = _SHUT | _stalks(Joint(rz=40, grow=-0.7))
    glare = _WIDE | _stalks(Joint(grow=0.25)) | {"body": Joint(y=0.5, grow=0.15)}
    rise = keyed(
        (0, furled | {"body": Joint(y=-2.6, ry=-360, grow=-1), "crown": Joint(grow=-1)}),
        (0.4, furled | {"body": Joint(y=0.6), "crown": Joint(y=1.5)}),
        (0.6, furled | {"body": Joint(tall=-0.15)}),
        (0.7, glare),
        (0.88, glare),
        (1, {}),
    )
    return layered(rise, tremble("body", Joint(rz=3), 0.65, 0.9, 20))


def _death() -> Motion:
    shock = _WIDE | _stalks(Joint(rz=20, grow=0.2)) | {"body": Joint(y=0.6, grow=0.2)}
    limp = _SHUT | _stalks(Joint(rz=-20, grow=-0.2)) | {"skirt": Joint(y=0.7, grow=0.2)}
    toppled = limp | {"crown": Joint(x=1.5, y=-0.5, z=0.5, rz=-55)}
    fall = keyed(
        (0, {}),
        (0.12, shock),
        (0.4, shock),
        (STRIKE, limp | {"body": Joint(y=-1.7, tall=-0.4), "crown": Joint(y=1.4, rz=-15)}),
        (0.72, limp | {"body": Joint(y=-1.3, tall=-0.15), "crown": Joint(x=0.8, y=0.9, rz=-35)}),
        (0.95, toppled | {"body": Joint(y=-2.1, tall=-0.5, grow=-0.25)}),
    )
    return layered(fall, tremble("body", Joint(rz=9), 0.05, 0.45, 16))


_FLINCH = {"body": Joint(z=-0.2, rx=-7), "lid": Joint(rx=40), "crown": Joint(y=0.2, rz=6)}

CLIPS = {
    "idle": Clip(2.6, _idle),
    "move": Clip(1.2, lambda t: _hover(t, 8)),
    "hit": Clip(0.3, keyed((0, {}), (0.25, _FLINCH), (1, {}))),
    "death": Clip(2.0, _death()),
    "entrance": Clip(2.5, _entrance()),
    "rotating_beams": Clip(2.25, _rotating_beams()),
    "shot_rings": Clip(1.5, _shot_rings()),
    "blink": Clip(1.5, _blink()),
    "brood": Clip(2.0, _brood()),
}
