"""Icons of the mutations that strengthen the riposte."""

from ...toolkit.mesh import Mesh, join
from ...toolkit.outlines import oval
from ..emblems import (
    burst,
    red_heart,
)
from ..relief import (
    bead,
    blob,
    limb,
    line,
    pad,
    patch,
    petal,
    place,
    relief,
    ringed_eye,
    spike,
)
from .cell import on_cell


def vipers_patience() -> Mesh:
    coils = [
        line("grass", 0.18, (-w, y + 0.06), (0, y - 0.04), (w, y + 0.06))
        for w, y in ((0.68, -0.72), (0.5, -0.42))
    ]
    diamonds = (
        patch("melon", *oval(x, y, 0.12, 0.12, 4)).paint("melon", 0.4, 0.4)
        for x, y in ((-0.45, -0.72), (0, -0.77), (0.45, -0.72), (-0.25, -0.44), (0.25, -0.44))
    )
    snake = relief(
        limb("butter", (-0.7, -0.6, 0.12), (-0.88, -0.3, 0.1), (-0.82, 0.05, 0.04)),
        limb(
            "grass", (0.2, -0.3, 0.18), (0.1, -0.02, 0.17), (-0.32, 0.25, 0.16), (-0.15, 0.6, 0.16)
        ),
        *coils,
        *diamonds,
        line("red", 0.035, (0.55, 0.48), (0.8, 0.42), (0.95, 0.52))
        + line("red", 0.035, (0.8, 0.42), (0.92, 0.28)),
        pad("grass", (-0.2, 0.62), (0.1, 0.88), (0.66, 0.56), (0.15, 0.34)),
        blob("butter", 0.22, 0.64, 0.14, 0.12).emissive(),
        blob("ink", 0.23, 0.64, 0.04, 0.11),
    )
    return on_cell("riposte", snake)


def mongoose_reflex() -> Mesh:
    animal = relief(
        limb("wood", (-0.4, -0.5, 0.12), (-0.8, -0.3, 0.17), (-0.85, 0.2, 0.13), (-0.65, 0.6, 0)),
        line("bark", 0.08, (-0.25, -0.55), (-0.2, -0.85), (0.02, -0.88))
        + line("bark", 0.07, (0.15, 0), (0.45, -0.2), (0.65, -0.12)),
        limb("wood", (-0.28, -0.48, 0.29), (-0.05, -0.05, 0.25), (0.2, 0.38, 0.2)),
        *(
            line("bark", 0.04, (x - 0.2, y + 0.1), (x + 0.03, y - 0.02))
            for x, y in ((-0.3, -0.46), (-0.19, -0.25), (-0.08, -0.04))
        ),
        limb("cream", (0.35, 0.35, 0.12), (0.72, 0.2, 0.05)),
        spike("snow", 0.72, 0.5, -90, 0.2, 0.05),
        blob("bark", 0.08, 0.72, 0.12, 0.12),
        limb("wood", (0.3, 0.55, 0.27), (0.6, 0.55, 0.16), (0.88, 0.54, 0.06)),
        ringed_eye(0.42, 0.62, 0.11, "tiger"),
        blob("pink", 0.9, 0.55, 0.07, 0.07),
    )
    return on_cell("riposte", animal, place(burst("gold", 8), 0.68, -0.6, 0.32))


def hummingbird_pulse() -> Mesh:
    bird = relief(
        join(petal("jade", -0.2, -0.4, a, 0.65, 0.1) for a in (215, 240, 265)),
        *(petal("mint", 0, 0.05, a, k, 0.15) for a, k in ((175, 0.8), (150, 1), (125, 1.05))),
        limb("teal", (0.15, 0.1, 0.26), (0.02, -0.2, 0.26), (-0.25, -0.48, 0.09)),
        spike("butter", 0.42, 0.42, 8, 0.72, 0.065),
        blob("candy", 0.29, 0.16, 0.18, 0.18),
        blob("teal", 0.26, 0.42, 0.24, 0.22),
        bead(0.3, 0.45, 0.075),
    )
    return on_cell("riposte", bird, place(red_heart(), 0.68, -0.55, 0.3))


def falcon_stoop() -> Mesh:
    wing = relief(
        petal("steel", 0.15, -0.25, 48, 0.85, 0.16),
        limb("steel", (0.15, -0.35, 0.16), (0.52, -0.05, 0.22), (0.66, 0.45, 0.14), (0.6, 1.05, 0)),
    )
    falcon = relief(
        join(petal("steel", 0, 0.2, a, 0.8, 0.11) for a in (78, 102, 90)),
        wing.symmetrize(),
        blob("cream", 0, -0.1, 0.27, 0.55),
        *(line("bark", 0.03, (-0.12, y + 0.06), (0, y), (0.12, y + 0.06)) for y in (-0.2, 0, 0.2)),
        spike("gold", 0, -0.8, -90, 0.36, 0.13),
        blob("slate", 0, -0.62, 0.28, 0.26),
        ringed_eye(0.14, -0.66, 0.1, "butter").symmetrize(),
    )
    return on_cell("riposte", falcon.rotate(rz=40))


def lyrebird_echo() -> Mesh:
    horn = limb(
        "tiger",
        (0, -0.45, 0.07),
        (0.52, -0.1, 0.15),
        (0.42, 0.45, 0.12),
        (0.58, 0.85, 0.1),
        (0.85, 0.75, 0.08),
        (0.78, 0.55, 0.04),
    )
    strings = join(line("snow", 0.025, (x * 0.3, -0.4), (x, 0.8)) for x in (-0.24, 0, 0.24))
    bird = relief(
        line("butter", 0.035, (-0.05, -0.7), (-0.05, -1))
        + line("butter", 0.035, (0.12, -0.7), (0.15, -1)),
        blob("nut", 0, -0.56, 0.36, 0.26),
        limb("nut", (0.2, -0.55, 0.15), (0.48, -0.52, 0.11), (0.58, -0.35, 0.17)),
        petal("bark", 0.15, -0.55, 180, 0.48, 0.13),
        spike("butter", 0.72, -0.33, 10, 0.26, 0.06),
        bead(0.6, -0.32, 0.06),
    )
    return on_cell("riposte", relief(strings, horn.symmetrize()), bird)


def flea_legs() -> Mesh:
    plates = [(-0.35, 0.28, 0.3), (-0.15, 0.36, 0.44), (0.08, 0.42, 0.44), (0.3, 0.46, 0.34)]
    flea = relief(
        join(
            line("nut", 0.045, (x, 0.3), (x + 0.12, -0.05), (x + 0.32, -0.12)) for x in (0.2, 0.48)
        ),
        *(blob("hair", x, y, 0.24, h, 12) for x, y, h in plates),
        line("nut", 0.03, (0.6, 0.65), (0.62, 0.9), (0.42, 1)),
        spike("nut", 0.72, 0.4, -50, 0.32, 0.06),
        blob("tiger", 0.6, 0.5, 0.25, 0.25),
        ringed_eye(0.65, 0.54, 0.13),
    )
    leg = (
        limb("gold", (-0.05, 0.12, 0.19), (0.05, -0.38, 0.09))
        + limb("gold", (0.05, -0.38, 0.09), (-0.6, -0.42, 0.06))
        + limb("gold", (-0.6, -0.42, 0.06), (-0.72, -0.88, 0.05))
    )
    return on_cell("riposte", place(leg, -0.32, 0.2, 0.8, -22), flea, leg)
