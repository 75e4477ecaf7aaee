"""Icons of the mutations that call companions."""

from ...toolkit.mesh import Mesh
from ..emblems import (
    cloud,
    red_heart,
)
from ..relief import (
    around,
    bead,
    blob,
    limb,
    line,
    mirrored,
    pad,
    patch,
    petal,
    place,
    relief,
    ringed_eye,
)
from .cell import on_cell


def _howling_wolf(fur: str) -> Mesh:
    outline = [
        (-0.75, -0.9),
        (-0.55, -0.5),
        (-0.7, -0.48),
        (-0.45, -0.08),
        (-0.85, 0.22),
        (-0.42, 0.3),
        (-0.58, 0.58),
        (-0.12, 0.5),
        (0.1, 0.58),
        (0.48, 0.98),
        (0.62, 0.85),
        (0.36, 0.42),
        (0.74, 0.64),
        (0.76, 0.52),
        (0.42, 0.05),
        (0.55, -0.35),
        (0.42, -0.32),
        (0.45, -0.9),
    ]
    return relief(
        patch(fur, *outline),
        patch(
            "white",
            (0.72, 0.52),
            (0.2, 0.18),
            (-0.05, -0.25),
            (0.15, -0.85),
            (0.4, -0.32),
            (0.52, -0.35),
            (0.41, 0.05),
        ),
        blob("ink", 0.55, 0.92, 0.11, 0.09, -40),
        ringed_eye(-0.02, 0.34, 0.1, "butter"),
    )


def wolf_pack() -> Mesh:
    return on_cell(
        "companion",
        place(_howling_wolf("slate"), 0.62, -0.32, 0.65),
        place(_howling_wolf("steel"), -0.2, 0),
    )


def hive_heart() -> Mesh:
    hive = relief(
        *(
            line("gold", 0.19, (-w, y), (0, y - 0.04), (w, y))
            for w, y in ((0.32, -0.68), (0.52, -0.38), (0.54, -0.06), (0.4, 0.26), (0.15, 0.54))
        ),
        place(red_heart("garnet"), 0, -0.32, 0.3),
    )
    bee = relief(
        petal("ghost", 0, 0.1, 120, 0.42, 0.13) + petal("ghost", 0.05, 0.1, 70, 0.4, 0.12),
        blob("butter", 0, 0, 0.36, 0.24),
        blob("ink", -0.18, 0, 0.055, 0.2) + blob("ink", 0.02, 0, 0.06, 0.235),
        bead(0.22, 0.03, 0.05),
    )
    return on_cell("companion", hive, place(bee, 0.62, 0.48, 1.1, 15))


def remora_bond() -> Mesh:
    host = relief(
        patch("shark", (-0.3, 0.5), (-0.28, 1), (0.25, 0.55))
        + patch("shark", (-0.65, 0.3), (-1, 0.78), (-0.9, 0.3), (-1, -0.02)),
        pad("shark", (-0.8, 0.3), (-0.1, 0.64), (0.6, 0.58), (1, 0.3), (0.5, 0), (-0.2, 0.02)),
        blob("white", 0.35, 0.12, 0.5, 0.11, 8),
        bead(0.6, 0.38, 0.075),
    )
    remora = relief(
        patch("butter", (-0.4, -0.45), (-0.8, -0.22), (-0.7, -0.48), (-0.78, -0.75))
        + petal("butter", 0.15, -0.5, -135, 0.42, 0.1),
        limb("ivory", (0.45, -0.36, 0.22), (0, -0.42, 0.19), (-0.5, -0.47, 0.06)),
        line("slate", 0.04, (-0.45, -0.47), (0.25, -0.42)),
        blob("teal", 0.34, -0.14, 0.28, 0.09),
        bead(0.48, -0.37, 0.085),
    )
    return on_cell("companion", host, remora)


def lion_pride() -> Mesh:
    mane = around(petal("hair", 0, 0.2, 90, 0.85, 0.27), 12)
    face = relief(
        mane,
        blob("gold", 0.46, 0.5, 0.18, 0.18).symmetrize(),
        pad("gold", *mirrored((0, 0.58), (0.5, 0.4), (0.54, -0.1), (0.25, -0.58))),
        blob("cream", 0, -0.5, 0.17, 0.15),
        blob("cream", 0.16, -0.3, 0.21, 0.16).symmetrize(),
        patch("ink", (-0.16, -0.1), (0.16, -0.1), (0, -0.3)),
        bead(0.25, 0.14, 0.09).symmetrize(),
    )
    return on_cell("companion", face)


def octopus_ink() -> Mesh:
    arms = (
        limb("teal", (0.2, -0.05, 0.17), (0.62, -0.2, 0.14), (0.92, 0, 0.09), (0.8, 0.25, 0.04))
        + limb(
            "teal", (0.2, -0.1, 0.17), (0.48, -0.55, 0.13), (0.8, -0.68, 0.08), (0.92, -0.48, 0.04)
        )
        + limb("teal", (0.1, -0.1, 0.16), (0.15, -0.6, 0.12), (0.3, -0.9, 0.08), (0.5, -0.92, 0.04))
    )
    animal = relief(
        arms.symmetrize(),
        blob("teal", 0, 0.38, 0.56, 0.58),
        ringed_eye(0.24, 0.2, 0.17).symmetrize(),
        blob("ink", 0, -0.04, 0.08, 0.08),
    )
    return on_cell("companion", place(cloud("indigo"), 0.55, 0.62, 0.5), animal)


def meerkat_watch() -> Mesh:
    meerkat = relief(
        limb("nut", (0.1, -0.8, 0.1), (0.55, -0.7, 0.08), (0.75, -0.25, 0.03)),
        blob("soil", 0, -0.92, 0.7, 0.16),
        limb("nut", (0, -0.55, 0.33), (0, -0.1, 0.26), (0, 0.3, 0.2)),
        blob("cream", 0, -0.45, 0.19, 0.36),
        line("bark", 0.07, (0.25, 0.02), (0.2, -0.15), (0.09, -0.28)).symmetrize(),
        blob("bark", 0.46, 0.58, 0.12, 0.15).symmetrize(),
        pad("wood", *mirrored((0, 0.92), (0.38, 0.78), (0.42, 0.45), (0, 0.16))),
        blob("bark", 0.2, 0.58, 0.16, 0.14, -25).symmetrize(),
        ringed_eye(0.19, 0.59, 0.085).symmetrize(),
        blob("ink", 0, 0.34, 0.08, 0.06),
    )
    return on_cell("companion", meerkat)
