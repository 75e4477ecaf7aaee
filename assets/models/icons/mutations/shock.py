"""Icons of the mutations that shock."""

from ...toolkit.mesh import Mesh, join
from ..emblems import (
    bolt,
    burst,
)
from ..relief import (
    bead,
    blob,
    limb,
    line,
    patch,
    petal,
    place,
    relief,
    ringed_eye,
    spike,
)
from .cell import on_cell


def torpedo_ray() -> Mesh:
    wing = limb("blue", (0, 0.15, 0.45), (0.45, 0.15, 0.32), (0.8, 0.08, 0.15), (1.02, -0.22, 0.02))
    ray = relief(
        limb("navy", (0, -0.3, 0.14), (0.05, -0.7, 0.08), (-0.15, -1, 0.06), (0.05, -1.25, 0.02)),
        (wing + petal("navy", 0.05, -0.2, -60, 0.45, 0.14)).symmetrize(),
        blob("blue", 0, 0.22, 0.42, 0.56),
        ringed_eye(0.2, 0.52, 0.14).symmetrize(),
        place(bolt("butter"), 0, 0.02, 0.34),
    )
    return on_cell("shock", ray.rotate(rz=-35))


def hornet_stripes() -> Mesh:
    bands = [
        (-0.42, -0.62, 0.16, "ink"),
        (-0.44, -0.46, 0.27, "tiger"),
        (-0.42, -0.29, 0.33, "ink"),
        (-0.36, -0.13, 0.32, "tiger"),
        (-0.26, 0.02, 0.24, "ink"),
    ]
    hornet = relief(
        petal("ghost", 0.05, 0.3, 150, 1.05, 0.22),
        petal("ghost", 0.1, 0.3, 112, 0.85, 0.19),
        spike("snow", -0.4, -0.68, -65, 0.45, 0.09),
        join(line("ink", 0.04, (0.15, 0.1), (x, -0.2), (x - 0.05, -0.45)) for x in (0.25, 0.5)),
        *(blob(swatch, x, y, w, 0.19, -12) for x, y, w, swatch in bands),
        blob("slate", 0.12, 0.2, 0.27, 0.25),
        line("ink", 0.035, (0.55, 0.5), (0.65, 0.8), (0.9, 0.82)),
        blob("fire", 0.56, 0.28, 0.27, 0.32, 20),
        bead(0.62, 0.32, 0.14),
    )
    return on_cell("shock", hornet)


def pistol_shrimp() -> Mesh:
    shell = [(-0.3, -0.72, 0.14), (-0.56, -0.58, 0.19), (-0.7, -0.3, 0.23), (-0.66, 0.02, 0.26)]
    shrimp = relief(
        join(petal("red", -0.25, -0.75, a, 0.42, 0.11) for a in (-35, 0, 35)),
        line("garnet", 0.03, (-0.25, 0.5), (-0.3, 0.85), (-0.85, 0.88))
        + line("garnet", 0.03, (-0.15, 0.5), (0, 0.85), (0.3, 0.95)),
        *(blob("red", x, y, r, r) for x, y, r in shell),
        line("red", 0.08, (-0.4, 0.1), (-0.1, -0.15), (0.2, -0.12)),
        limb("red", (-0.48, 0.3, 0.28), (-0.05, 0.5, 0.08)),
        ringed_eye(-0.32, 0.42, 0.13),
    )
    claw = limb("red", (0.18, -0.1, 0.22), (0.35, 0.32, 0.19), (0.72, 0.58, 0.03)) + limb(
        "red", (0.18, -0.12, 0.22), (0.58, -0.42, 0.16), (0.98, -0.3, 0.03)
    )
    return on_cell("shock", place(burst("cyan", 7), 0.76, 0.1, 0.36), shrimp, claw)


def catfish_whiskers() -> Mesh:
    fins = patch("navy", (-0.55, 0.45), (-1, 0.5), (-0.75, 0.7), (-0.6, 1.02)) + petal(
        "navy", 0.2, 0.3, 115, 0.6, 0.18
    )
    fish = relief(
        fins,
        limb(
            "shark",
            (0.25, -0.05, 0.48),
            (-0.25, 0.08, 0.36),
            (-0.58, 0.35, 0.18),
            (-0.68, 0.62, 0.07),
        )
        + blob("shark", 0.32, -0.1, 0.58, 0.44),
        petal("navy", -0.15, -0.15, 205, 0.62, 0.17),
        blob("white", 0.42, -0.3, 0.38, 0.18),
        blob("ink", 0.44, -0.26, 0.28, 0.07),
        ringed_eye(0.16, 0.1, 0.14),
        ringed_eye(0.64, 0.12, 0.12),
    )
    whiskers = limb(
        "white",
        (0.18, -0.16, 0.05),
        (-0.08, -0.4, 0.06),
        (-0.15, -0.75, 0.05),
        (-0.55, -0.88, 0.02),
    ) + limb(
        "white", (0.7, -0.14, 0.05), (0.98, -0.25, 0.06), (0.95, -0.62, 0.05), (0.62, -0.9, 0.02)
    )
    return on_cell("shock", fish, whiskers)


def thunderbird_plume() -> Mesh:
    wing = relief(
        *(
            petal("navy", 0.1, 0.1, a, length, 0.16)
            for a, length in ((-18, 0.72), (4, 0.86), (25, 1), (46, 1.15))
        ),
        petal("cyan", 0.1, 0.1, 28, 0.6, 0.17),
    )
    bird = relief(
        wing.symmetrize(),
        blob("navy", 0, 0.1, 0.24, 0.42),
        spike("cyan", -0.04, 0.68, 125, 0.38, 0.1),
        spike("fire", 0.12, 0.6, -15, 0.38, 0.11),
        blob("white", 0, 0.6, 0.22, 0.22),
        bead(0.04, 0.63, 0.07),
    )
    return on_cell("shock", place(bolt("ghost"), 0, -0.55, 0.55).stretch(x=1.4), bird)
