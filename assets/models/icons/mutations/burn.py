"""Icons of the mutations that burn."""

from ...toolkit.mesh import Mesh, join
from ..emblems import (
    burst,
    flame,
)
from ..relief import (
    around,
    bead,
    blob,
    limb,
    line,
    pad,
    petal,
    place,
    relief,
    ringed_eye,
    spike,
)
from .cell import on_cell


def salamander_skin() -> Mesh:
    spine = [
        (0.35, 0.5, 0.2),
        (0, 0.2, 0.27),
        (-0.05, -0.25, 0.24),
        (0.2, -0.7, 0.15),
        (0.65, -0.68, 0.07),
    ]
    feet = [
        ((0.1, 0.3), (-0.2, 0.62), (-0.2, 0.85)),
        ((0.1, 0.3), (0.45, 0.05), (0.65, 0.1)),
        ((0, -0.25), (-0.45, -0.25), (-0.62, -0.05)),
        ((0, -0.4), (-0.3, -0.62), (-0.35, -0.85)),
    ]
    toes = around(blob("gold", 0.09, 0, 0.07, 0.07), 4)
    legs = join(line("slate", 0.08, *leg) + place(toes, *leg[-1]) for leg in feet)
    spots = [(0.16, 0.38, 0.11), (-0.06, 0.12, 0.15), (-0.04, -0.24, 0.14), (0.12, -0.58, 0.09)]
    animal = relief(
        legs,
        limb("slate", *spine) + blob("slate", 0.5, 0.66, 0.38, 0.3, 40),
        *(blob("gold", x, y, r, r) for x, y, r in spots),
        ringed_eye(0.42, 0.86, 0.13, "butter"),
        ringed_eye(0.7, 0.56, 0.13, "butter"),
    )
    return on_cell("burn", animal, place(flame("blaze"), 0.8, -0.48, 0.42))


def bombardier_gland() -> Mesh:
    legs = join(
        line("ink", 0.05, (0.2, y), (0.55, y + rise), (0.72, y + rise * 0.6 - 0.1))
        for y, rise in ((0.35, 0.2), (0.1, 0), (-0.1, -0.15))
    )
    feeler = line("ink", 0.04, (0.1, 0.8), (0.2, 1.02), (0.42, 1.08))
    beetle = relief(
        (legs + feeler).symmetrize(),
        blob("tiger", 0, 0.72, 0.25, 0.22),
        blob("tiger", 0, 0.42, 0.3, 0.24),
        blob("blue", 0.2, -0.1, 0.27, 0.52).symmetrize(),
        blob("sky", -0.24, 0.08, 0.07, 0.18),
        bead(0.15, 0.78, 0.08).symmetrize(),
    )
    return on_cell(
        "burn", place(burst("gold"), -0.55, -0.55, 0.62), place(beetle, 0.12, 0.12, turn=-45)
    )


def firehawk_eye() -> Mesh:
    head = relief(
        pad(
            "hair",
            (-0.75, -0.85),
            (-0.65, 0.1),
            (-0.15, 0.55),
            (0.5, 0.38),
            (0.45, -0.3),
            (0.3, -0.85),
        ),
        pad("cream", (-0.3, -0.82), (-0.1, -0.3), (0.45, -0.15), (0.35, -0.82)),
        limb("gold", (0.45, 0.02, 0.25), (0.8, -0.02, 0.2), (0.95, -0.25, 0.1), (0.88, -0.48, 0)),
        ringed_eye(0.02, 0.06, 0.29, "butter"),
        limb("ink", (-0.4, 0.42, 0.03), (0, 0.32, 0.08), (0.38, 0.14, 0.03)),
    )
    return on_cell("burn", place(flame("blaze"), -0.38, 0.42, 0.7, 35), head)


def phoenix_down() -> Mesh:
    barbs = [
        limb(
            "blaze",
            (0, y, 0.08),
            (0.3 * k, y + 0.2, 0.17),
            (0.46 * k, y + 0.5, 0.1),
            (0.62 * k, y + 0.72, 0),
        ).symmetrize()
        for y, k in ((0.1, 0.85), (-0.25, 1.05), (-0.6, 0.95))
    ]
    feather = relief(
        place(flame("blaze"), 0, 0.8, 0.5),
        *barbs,
        petal("flame", 0, -0.6, 90, 1.4, 0.2),
        limb("snow", (0, -1.2, 0.05), (0, -0.4, 0.06), (0, 0.5, 0)),
        blob("teal", 0, 0.55, 0.15, 0.2),
    )
    return on_cell("burn", feather.rotate(rz=-40))


def ember_moth_wings() -> Mesh:
    wings = relief(
        pad("dune", (0.05, 0), (0.65, -0.1), (0.75, -0.55), (0.42, -0.85), (0.12, -0.5)),
        pad("butter", (0.05, 0.25), (0.5, 0.62), (1, 0.65), (0.9, 0.1), (0.3, -0.12)),
        blob("fire", 0.62, 0.3, 0.22, 0.22),
        blob("ink", 0.62, 0.3, 0.1, 0.1),
        blob("fire", 0.45, -0.48, 0.13, 0.16),
    )
    body = relief(
        petal("cream", 0.04, 0.45, 66, 0.55, 0.1).symmetrize(),
        blob("bark", 0, -0.2, 0.15, 0.45),
        blob("white", 0, 0.28, 0.21, 0.26),
        bead(0.1, 0.36, 0.07).symmetrize(),
    )
    return on_cell("burn", wings.symmetrize(), body)


def fire_ant_blood() -> Mesh:
    legs = join(
        line("garnet", 0.05, (0, -0.25), (x * 0.7, -0.48), (x, -0.88)) for x in (-0.5, 0.08, 0.55)
    )
    feelers = join(
        line("garnet", 0.04, (0.5, 0.3), (0.4 + x, 0.72), (0.65 + x, 0.85)) for x in (0, 0.28)
    )
    ant = relief(
        legs + feelers,
        blob("tiger", -0.58, -0.3, 0.44, 0.33, 20),
        line("hair", 0.045, (-0.62, 0), (-0.56, -0.3), (-0.46, -0.55)),
        blob("tiger", 0.05, -0.2, 0.26, 0.19, 25),
        spike("cream", 0.72, -0.02, -50, 0.36, 0.1),
        blob("tiger", 0.52, 0.13, 0.36, 0.32),
        bead(0.6, 0.17, 0.13),
    )
    return on_cell("burn", place(flame("blaze"), -0.5, 0.35, 0.55), ant)
