"""Icons of the contracts: a sign for the task, on a sealed parchment."""

from collections.abc import Callable

from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import star
from . import emblems
from .relief import (
    blob,
    layers,
    limb,
    line,
    mirrored,
    pad,
    patch,
    petal,
    place,
    relief,
    spike,
)


def _on_parchment(*subjects: Mesh) -> Mesh:
    """Layers subjects, which are about 2 units across, between the parchment and its seal."""
    sheet = patch("cream", *mirrored((0.98, 1.05), (0.98, -1.05))).paint("cream", 0.55, 1)
    roll = line("cream", 0.14, (-1.04, 0), (1.04, 0)).paint("wood", 0, 1.1)
    ribbon = patch("red", (0, 0), (0.26, -0.36), (0.1, -0.34), (0.04, -0.46), (-0.1, -0.1))
    seal = relief(
        ribbon.symmetrize().paint("red", 0, 0.3),
        pad("red", *star(0.3, 0.26, 7)),
        patch("gold", *star(0.16, 0.07)).emissive(),
    )
    return layers(
        sheet.emissive(),
        roll.translate(y=1.08) + roll.translate(y=-1.08),
        *(place(subject, 0, 0.03, 0.8) for subject in subjects),
        seal.translate(0.88, -0.82),
    )


def _sword() -> Mesh:
    blade = patch("steel", *mirrored((0, 1.25), (0.2, 0.92), (0.2, -0.5))).paint("sky", 0.1, 0.9)
    return relief(
        blade.emissive(),
        line("bark", 0.11, (0, -0.55), (0, -1.05)),
        line("gold", 0.12, (-0.42, -0.52), (0.42, -0.52)),
    )


def nerve() -> Mesh:
    """A winged boot."""
    outline = [(-0.3, 0.7), (0.35, 0.7), (0.35, -0.1), (0.95, -0.35), (1, -0.7), (-0.35, -0.7)]
    boot = relief(patch("blue", *outline), line("navy", 0.1, (-0.3, -0.68), (0.95, -0.68)))
    wing = relief(
        *(petal("snow", 0, 0.05, a, k, 0.2) for a, k in ((190, 0.85), (160, 1.1), (130, 1.2)))
    )
    return _on_parchment(boot.rotate(rz=-10).translate(y=0.05), wing.emissive())


def riposte() -> Mesh:
    """A sword that strikes a spark."""
    return _on_parchment(
        place(emblems.burst("slime", 8), 0.2, 0.2, 0.9), place(_sword(), 0, 0, 1.05, -42)
    )


def cull() -> Mesh:
    skull = emblems.skull().recolour({"white": "slate", "ink": "snow"})
    spots = ((-0.52, 0.45), (0.52, 0.45), (0, -0.35))
    return _on_parchment(*(place(skull, x, y, 0.6) for x, y in spots))


def trophy() -> Mesh:
    """A horned head on a plaque."""
    plaque = patch("leather", *mirrored((0, 0.7), (0.78, 0.55), (0.7, -0.45), (0, -1.05)))
    horn = limb("gold", (0.3, 0.2, 0.2), (0.85, 0.45, 0.17), (0.85, 1.1, 0))
    return _on_parchment(plaque, horn.symmetrize(), place(emblems.skull(), 0, -0.1, 0.6))


def untouched() -> Mesh:
    return _on_parchment(emblems.shield().scale(1.05), place(emblems.red_heart(), 0, 0.05, 0.45))


def rooted() -> Mesh:
    roots = limb("bark", (0.05, -0.2, 0.2), (0.42, -0.55, 0.15), (0.95, -0.62, 0.04))
    roots += limb("bark", (0.05, -0.2, 0.18), (0.2, -0.7, 0.13), (0.42, -1.02, 0.04))
    trunk = roots.symmetrize() + line("bark", 0.23, (0, -0.3), (0, 0.4))
    return _on_parchment(trunk.paint("bark", 0.4), place(emblems.cloud("leaf"), 0, 0.5, 0.85))


def pilgrim() -> Mesh:
    """A signpost."""
    board = patch("teal", (-0.6, 0.27), (0.6, 0.27), (0.98, 0), (0.6, -0.27), (-0.6, -0.27))
    return _on_parchment(
        line("bark", 0.14, (0, -0.92), (0, 0.92)),
        place(board.paint("teal", 0.2, 0.7), 0, 0.52, 1, 7),
        place(board.mirror().paint("tiger", 0.4), 0, -0.2, 1, 6),
    )


def harvest() -> Mesh:
    orb = relief(blob("teal", 0, 0, 1, 1), blob("snow", -0.35, 0.4, 0.28, 0.2, 35).emissive())
    spots = ((0.15, 0.62, 0.36), (0.56, -0.05, 0.42), (-0.35, -0.25, 0.62))
    return _on_parchment(*(place(orb, *spot) for spot in spots))


def giant() -> Mesh:
    """A crowned skull."""
    crown = patch("gold", *mirrored((0, 0.55), (0.32, 0.12), (0.75, 0.48), (0.58, -0.2)))
    skull = emblems.skull().recolour({"white": "slime"})
    return _on_parchment(
        place(skull, 0, -0.25, 0.85), crown.paint("gold", 0.4).translate(y=0.55).emissive()
    )


def focus() -> Mesh:
    """An open eye."""
    lid = mirrored(
        (0, 0.55), (0.4, 0.47), (0.75, 0.27), (1.05, 0), (0.75, -0.27), (0.4, -0.47), (0, -0.55)
    )
    lashes = join(
        spike("tiger", 0, 0, angle, 1.12, 0.42).emissive() for angle in (55, 90, 125, 235, 270, 305)
    )
    eye = relief(
        patch("snow", *lid).emissive(),
        blob("blue", 0, 0, 0.48, 0.48),
        blob("ink", 0, 0, 0.24, 0.24),
        blob("snow", -0.15, 0.17, 0.1, 0.1).emissive(),
    )
    return _on_parchment(lashes, eye)


ICONS: dict[str, Callable[[], Mesh]] = {
    f"contract_{icon.__name__}": icon
    for icon in (nerve, riposte, cull, trophy, untouched, rooted, pilgrim, harvest, giant, focus)
}
