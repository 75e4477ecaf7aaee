"""Icons of the interface: feats, hidden entries, outfits, talking and retrying."""

from collections.abc import Callable

from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import oval, star
from ..toolkit.primitives import inflate
from .parts import arc, disc, ring, sparkle
from .relief import blob, layers, line, mirrored, pad, patch, place, polar, relief


def _medal(metal: str, cloth: str, stripe: str) -> Mesh:
    band = relief(
        patch(cloth, (0.2, 1.25), (0.85, 1.25), (0.3, 0.1), (-0.3, 0.1)),
        patch(stripe, (0.44, 1.25), (0.61, 1.25), (0.08, 0.1), (-0.08, 0.1)),
    )
    stamp = inflate(star(0.56, 0.26), 0.2).with_shading("flat").paint(metal, 0.7, 1.2)
    coin = disc(metal, 0.72, 0, 0, 0.45) + ring(0.72, 0.11).paint(metal, 0.4) + stamp
    return layers(band.mirror(), band, coin.translate(y=-0.35))


def feat() -> Mesh:
    return _medal("gold", "blue", "snow") + sparkle(0.72, 0.12, 0.3)


def feat_locked() -> Mesh:
    return _medal("slate", "iron", "slate")


def unknown() -> Mesh:
    path = [
        (-0.48, 0.48),
        (-0.3, 0.84),
        (0.12, 0.94),
        (0.48, 0.66),
        (0.38, 0.24),
        (0.04, 0),
        (0, -0.28),
    ]
    return (line("moon", 0.2, *path) + blob("moon", 0, -0.86, 0.24, 0.24)).paint("moon", 0.2, 1.1)


def outfit() -> Mesh:
    """A tunic on a hanger."""
    hook = line("gold", 0.07, (0, 0.6), (0, 0.85), (0.2, 1.02), (0.05, 1.22), (-0.17, 1.1))
    half = [(0, 0.36), (0.28, 0.68), (0.62, 0.58), (1.1, 0.05), (0.78, -0.24), (0.52, 0.04)]
    tunic = relief(
        patch("blue", *mirrored(*half, (0.48, -0.35), (0.72, -0.95), (0, -1.02))),
        line("gold", 0.07, (0, 0.34), (0.28, 0.66)).symmetrize(),
        line("snow", 0.07, (1.06, 0.05), (0.78, -0.2)).symmetrize(),
        line("snow", 0.07, (-0.68, -0.92), (0, -0.99), (0.68, -0.92)),
        line("leather", 0.11, (-0.44, -0.35), (0.44, -0.35)),
        blob("gold", 0, -0.35, 0.17, 0.17),
    )
    return layers(hook + patch("wood", (-0.4, 0.3), (0.4, 0.3), (0.3, 0.66), (-0.3, 0.66)), tunic)


def talk() -> Mesh:
    bubble = pad("cream", *oval(0, 0.15, 1, 0.75, 12)) + patch(
        "cream", (-0.6, -0.2), (-0.72, -0.95), (0.1, -0.4)
    )
    dots = join(blob("navy", x, 0.15, 0.16, 0.16) for x in (-0.48, 0, 0.48))
    return relief(bubble.paint("cream", 0.6, 1.1).emissive(), dots)


def retry() -> Mesh:
    """An hourglass, inside an arrow that turns anticlockwise."""
    tip = place(patch("teal", (-0.36, 0), (0, 0.5), (0.36, 0)), *polar(1, 150), turn=160)
    turn = (line("teal", 0.13, *arc(1, -140, 150)[::2]) + tip).paint("teal", 0.4, 0.9).emissive()
    bulb = [(0.4, 0.58), (0.36, 0.3), (0.08, 0)]
    glass = relief(
        patch("sky", *mirrored(*bulb, (0.36, -0.3), (0.4, -0.58))).paint("sky", 0.7).emissive(),
        patch("gold", *mirrored((0.28, 0.32), (0.03, 0), (0.03, -0.3), (0.32, -0.55))).emissive(),
        join(line("leather", 0.1, (-0.42, y), (0.42, y)) for y in (-0.6, 0.6)),
    )
    return layers(turn, glass.rotate(rz=14))


def spike_trap() -> Mesh:
    plate = relief(
        patch("slate", *mirrored((0.8, -0.25), (1.1, -0.75), (1.1, -1))),
        line("red", 0.07, (-1, -0.82), (1, -0.82)),
    )
    spikes = (
        relief(patch("steel", *mirrored((0, height), (0.24, -0.55)))).translate(x)
        for x, height in ((-0.6, 0.6), (0.6, 0.6), (0, 1.1))
    )
    return layers(plate, *spikes)


ICONS: dict[str, Callable[[], Mesh]] = {
    icon.__name__: icon for icon in (feat, feat_locked, unknown, outfit, talk, retry, spike_trap)
}
