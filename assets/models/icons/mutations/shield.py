"""Icons of the mutations that shield."""

from ...toolkit.mesh import Mesh, join
from ..parts import sparkle
from ..relief import (
    bead,
    blob,
    limb,
    line,
    petal,
    place,
    polar,
    relief,
    ringed_eye,
    spike,
)
from .cell import on_cell


def armadillo_plates() -> Mesh:
    bands = (
        limb(
            "nut" if i % 2 else "wood",
            (x * 0.85, top, 0.13),
            (x - 0.06, top / 2 - 0.1, 0.15),
            (x, -0.3, 0.13),
        )
        for i, (x, top) in enumerate(
            ((-0.68, 0.15), (-0.46, 0.42), (-0.22, 0.55), (0.02, 0.55), (0.26, 0.42))
        )
    )
    animal = relief(
        limb("blush", (-0.7, -0.3, 0.1), (-0.9, -0.55, 0.07), (-0.85, -0.8, 0.02)),
        join(line("blush", 0.11, (x, -0.3), (x + 0.04, -0.65)) for x in (-0.45, 0.15)),
        blob("bark", -0.2, 0.08, 0.62, 0.55),
        *bands,
        petal("blush", 0.5, 0.05, 95, 0.5, 0.11) + petal("blush", 0.6, 0.05, 62, 0.48, 0.1),
        limb("skin", (0.55, -0.1, 0.25), (0.78, -0.28, 0.14), (0.98, -0.45, 0.07)),
        bead(0.64, -0.1, 0.075),
        blob("ink", 1.01, -0.47, 0.06, 0.06),
    )
    return on_cell("shield", animal)


def porcupine_coat() -> Mesh:
    quills = join(
        spike("snow", 0.1, -0.35, a, 1.3 - abs(a - 125) / 300, 0.19) for a in range(62, 200, 17)
    )
    roots = join(spike("bark", 0.1, -0.35, a, 0.95, 0.2) for a in range(70, 195, 17))
    animal = relief(
        quills,
        roots,
        join(line("slate", 0.1, (x, -0.5), (x, -0.8)) for x in (-0.2, 0.35)),
        blob("bark", 0.05, -0.4, 0.5, 0.3),
        limb("nut", (0.52, -0.32, 0.29), (0.85, -0.46, 0.15)),
        blob("nut", 0.42, -0.05, 0.09, 0.1),
        bead(0.64, -0.27, 0.08),
        blob("ink", 0.96, -0.45, 0.08, 0.08),
    )
    return on_cell("shield", animal)


def pangolin_scales() -> Mesh:
    scale = relief(
        petal("bog", -0.03, 0, 0, 0.66, 0.24).paint("ink"), petal("honey", 0, 0, 0, 0.56, 0.19)
    )
    # The scales run from the tip of the tail to the neck, so that each overlaps the one behind.
    rows = [
        (-0.42, -0.78, 20, 0.7),
        (-0.72, -0.5, -50, 0.8),
        (-0.75, -0.15, -88, 0.9),
        (-0.4, -0.02, -110, 0.95),
        (-0.6, 0.28, -110, 1),
        (-0.05, 0.02, -125, 0.9),
        (-0.2, 0.32, -130, 1),
        (-0.3, 0.6, -140, 1),
        (0.22, 0.22, -145, 0.95),
        (0.12, 0.68, -165, 1),
        (0.4, 0.48, -175, 0.95),
    ]
    body = relief(
        join(line("skin", 0.1, (x, -0.1), (x + 0.08, -0.48)) for x in (-0.12, 0.28)),
        limb("skin", (0.35, 0.25, 0.27), (0.68, 0.08, 0.16), (0.92, -0.2, 0.06)),
        bead(0.62, 0.15, 0.08),
        blob("ink", 0.93, -0.22, 0.06, 0.06),
    )
    return on_cell(
        "shield", relief(body, *(place(scale, x, y, size, turn) for x, y, turn, size in rows))
    )


def hermit_shell() -> Mesh:
    whorls = [(-0.72, 0.72, 0.16), (-0.55, 0.55, 0.3), (-0.32, 0.33, 0.47), (-0.05, 0.05, 0.62)]
    shell = relief(
        *(
            blob("blossom" if i % 2 else "cream", x, y, r, r * 0.7, 45)
            for i, (x, y, r) in enumerate(whorls)
        ),
        blob("garnet", 0.15, -0.2, 0.42, 0.28, 45),
    )
    claw = limb("fire", (0, 0, 0.2), (0.2, 0.14, 0.13), (0.42, 0.06, 0)) + limb(
        "fire", (0, 0, 0.16), (0.18, -0.17, 0.1), (0.38, -0.12, 0)
    )
    crab = relief(
        join(
            line("fire", 0.06, (0.15, -0.4), (x + 0.08, -0.52), (x, -0.85)) for x in (-0.42, -0.15)
        ),
        line("fire", 0.05, (0.25, -0.2), (0.3, 0.12))
        + line("fire", 0.05, (0.45, -0.2), (0.66, 0.1)),
        blob("fire", 0.3, -0.32, 0.33, 0.25),
        place(claw, 0.5, -0.62, 1.15, -10),
        ringed_eye(0.3, 0.15, 0.15),
        ringed_eye(0.68, 0.12, 0.15),
    )
    return on_cell("shield", shell, crab)


def stag_beetle_horn() -> Mesh:
    antler = (
        limb("tiger", (0.2, 0.2, 0.12), (0.52, 0.55, 0.13), (0.46, 0.92, 0.1), (0.12, 1.15, 0.02))
        + spike("tiger", 0.48, 0.58, 170, 0.36, 0.09)
        + spike("tiger", 0.45, 0.88, 50, 0.3, 0.08)
    )
    legs = join(
        line("nut", 0.05, (0.2, y), (0.62, y + 0.05), (0.78, y - 0.2))
        for y in (-0.05, -0.38, -0.68)
    )
    beetle = relief(
        (antler + legs).symmetrize(),
        blob("wine", 0.19, -0.55, 0.26, 0.44).symmetrize(),
        blob("hair", 0, -0.12, 0.42, 0.2),
        blob("hair", 0, 0.15, 0.36, 0.19),
        blob("blush", -0.22, -0.48, 0.06, 0.14),
        ringed_eye(0.24, 0.17, 0.1).symmetrize(),
    )
    return on_cell("shield", beetle)


def oyster_pearl() -> Mesh:
    lid = relief(
        *(
            limb("berry", (0, -0.25, 0.1), (*polar(0.72, a), 0.22))
            for a in (10, 170, 37, 143, 64, 116, 90)
        )
    )
    bowl = relief(blob("moon", 0, -0.52, 0.95, 0.38), blob("garnet", 0, -0.4, 0.8, 0.2))
    return on_cell(
        "shield", lid, bowl, relief(blob("white", 0, -0.1, 0.4, 0.4), sparkle(0.26, 0.18, 0.28, 0))
    )
