"""Icons of the mutations that poison."""

from ...toolkit.mesh import Mesh, join
from ..emblems import (
    cloud,
    drop,
    skull,
)
from ..relief import (
    bead,
    blob,
    limb,
    line,
    mirrored,
    pad,
    patch,
    place,
    polar,
    relief,
    ringed_eye,
    spike,
)
from .cell import on_cell


def cobra_fangs() -> Mesh:
    cobra = relief(
        line("plum", 0.19, (-0.6, -0.8), (0, -0.88), (0.6, -0.8)),
        pad("grape", *mirrored((0, 0.95), (0.62, 0.72), (0.85, 0.15), (0.5, -0.4), (0.2, -0.8))),
        line("butter", 0.2, (0, 0), (0, -0.72)),
        *(line("dune", 0.025, (-0.17, y), (0.17, y)) for y in (-0.45, -0.62)),
        blob("garnet", 0, 0.08, 0.32, 0.36),
        spike("snow", 0.19, 0.25, -90, 0.5, 0.1).symmetrize(),
        blob("plum", 0, 0.5, 0.46, 0.3),
        blob("acid", 0.24, 0.55, 0.15, 0.1, 25).emissive().symmetrize(),
        blob("ink", 0.23, 0.55, 0.035, 0.09).symmetrize(),
    )
    return on_cell("poison", cobra)


def dart_frog_skin() -> Mesh:
    toes = join(blob("sky", *polar(0.15, a), 0.08, 0.08) for a in (20, 90, 160))
    hind = limb(
        "blue", (0.2, -0.45, 0.18), (0.7, -0.2, 0.14), (0.55, -0.65, 0.08), (0.8, -0.8, 0.07)
    ) + place(toes, 0.8, -0.8, turn=-120)
    fore = line("blue", 0.08, (0.25, 0.15), (0.6, 0.2), (0.75, 0.5)) + place(
        toes, 0.75, 0.5, turn=-25
    )
    spots = [(0.14, 0.2), (-0.17, 0.02), (0.12, -0.18), (-0.08, -0.42)]
    frog = relief(
        (hind + fore).symmetrize(),
        pad("red", *mirrored((0, 0.88), (0.38, 0.6), (0.4, 0), (0.3, -0.45), (0, -0.68))),
        *(blob("ink", x, y, 0.1, 0.1) for x, y in spots),
        ringed_eye(0.29, 0.62, 0.19).symmetrize(),
    )
    return on_cell("poison", frog.rotate(rz=-12))


def komodo_bite() -> Mesh:
    teeth = join(spike("snow", x, 0.15 + x * 0.2, -85, 0.3, 0.08) for x in (0.12, 0.38, 0.64))
    lizard = relief(
        patch("garnet", (-0.4, 0), (0.7, 0.3), (0.45, -0.5)),
        teeth,
        line("butter", 0.045, (0, -0.2), (0.5, -0.28), (0.78, -0.2), (1, -0.08))
        + line("butter", 0.045, (0.78, -0.2), (1, -0.34)),
        limb("soil", (-0.65, -0.6, 0.36), (-0.45, -0.1, 0.38))
        + limb("soil", (-0.4, -0.25, 0.25), (0.1, -0.5, 0.17), (0.55, -0.62, 0.11)),
        limb("nut", (-0.42, 0.25, 0.42), (0.15, 0.42, 0.29), (0.72, 0.48, 0.2)),
        *(
            blob("bark", x, y, 0.08, 0.07)
            for x, y in ((-0.62, 0.2), (-0.45, 0.02), (-0.7, -0.35), (-0.55, -0.6))
        ),
        ringed_eye(-0.15, 0.48, 0.16, "butter"),
        line("bark", 0.05, (-0.35, 0.7), (0.05, 0.58)),
        blob("ink", 0.74, 0.54, 0.05, 0.04),
    )
    return on_cell("poison", lizard, place(drop("grape"), 0.92, -0.72, 0.26))


def plague_rat() -> Mesh:
    rat = relief(
        limb(
            "blush", (-0.6, -0.5, 0.09), (-0.95, -0.1, 0.08), (-0.7, 0.4, 0.06), (-0.85, 0.8, 0.03)
        ),
        blob("blush", -0.15, -0.75, 0.24, 0.08) + blob("blush", 0.4, -0.68, 0.16, 0.07),
        blob("stone", -0.15, -0.25, 0.58, 0.5),
        blob("stone", 0.48, 0.45, 0.2, 0.24),
        spike("snow", 0.76, -0.18, -90, 0.26, 0.07),
        limb("stone", (0.3, 0.02, 0.35), (0.65, -0.05, 0.22), (0.95, -0.1, 0.08)),
        blob("stone", 0.08, 0.4, 0.29, 0.31),
        blob("blush", 0.09, 0.4, 0.18, 0.2),
        blob("pink", 0.99, -0.08, 0.1, 0.1),
        ringed_eye(0.52, 0.07, 0.13, "red"),
    )
    return on_cell("poison", rat, place(skull(), -0.28, -0.3, 0.32))


def scorpion_tail() -> Mesh:
    joints = [(-0.42, -0.35), (-0.68, -0.1), (-0.75, 0.25), (-0.6, 0.58), (-0.28, 0.76)]
    claw = limb("tiger", (0, 0, 0.15), (0.18, 0.16, 0.12), (0.42, 0.08, 0)) + limb(
        "tiger", (0, 0, 0.13), (0.18, -0.16, 0.09), (0.38, -0.1, 0)
    )
    legs = join(
        line("hair", 0.05, (x, -0.5), (x - 0.12, -0.72), (x - 0.2, -0.9)) for x in (-0.25, 0, 0.25)
    )
    animal = relief(
        legs,
        line("hair", 0.07, (0.2, -0.4), (0.55, -0.05))
        + line("hair", 0.07, (0.2, -0.5), (0.6, -0.68)),
        *(blob("tiger", x, y, 0.2, 0.2) for x, y in joints),
        limb("grape", (0.1, 0.72, 0.24), (0.38, 0.62, 0.11), (0.48, 0.3, 0)),
        blob("tiger", -0.02, -0.46, 0.44, 0.26),
        place(claw, 0.58, -0.06, 1.1, 20),
        place(claw, 0.62, -0.68, 1.1),
        bead(0.24, -0.4, 0.08),
    )
    return on_cell("poison", animal)


def skunk_musk() -> Mesh:
    curl = [(-0.2, -0.5, 0.15), (-0.5, -0.05, 0.3), (-0.42, 0.5, 0.38), (0.05, 0.68, 0.22)]
    skunk = relief(
        limb("slate", *curl),
        limb("snow", *((x, y, r * 0.45) for x, y, r in curl)),
        blob("slate", -0.2, -0.8, 0.14, 0.16) + blob("slate", 0.35, -0.8, 0.13, 0.16),
        blob("slate", 0.05, -0.5, 0.48, 0.32),
        blob("slate", 0.42, 0.02, 0.12, 0.13),
        limb("slate", (0.55, -0.28, 0.31), (0.92, -0.42, 0.1)),
        limb(
            "snow",
            (-0.25, -0.36, 0.08),
            (0.15, -0.24, 0.1),
            (0.52, -0.04, 0.09),
            (0.85, -0.26, 0.03),
        ),
        ringed_eye(0.6, -0.33, 0.12),
        blob("pink", 0.98, -0.42, 0.08, 0.08),
    )
    return on_cell("poison", place(cloud("acid"), 0.7, 0.5, 0.42), skunk)
