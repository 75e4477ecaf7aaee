"""Icons of the mutations that chill."""

from ...toolkit.mesh import Mesh, join
from ..emblems import (
    red_heart,
    snowflake,
    swoosh,
)
from ..relief import (
    bead,
    blob,
    limb,
    line,
    petal,
    place,
    relief,
    ringed_eye,
    spike,
)
from .cell import on_cell


def snow_hare_step() -> Mesh:
    hare = relief(
        petal("white", 0.5, 0.3, 105, 0.8, 0.14),
        blob("snow", -0.72, -0.05, 0.18, 0.18),
        line("white", 0.1, (0.25, -0.15), (0.6, -0.35), (0.82, -0.32)),
        blob("white", -0.1, -0.1, 0.58, 0.33, 20),
        limb("white", (-0.35, -0.22, 0.27), (-0.58, -0.52, 0.12), (-0.92, -0.72, 0.11)),
        petal("white", 0.45, 0.3, 138, 0.9, 0.17),
        petal("pink", 0.35, 0.39, 138, 0.62, 0.08),
        blob("white", 0.58, 0.2, 0.35, 0.27, -15),
        bead(0.62, 0.25, 0.09),
        blob("pink", 0.9, 0.13, 0.06, 0.06),
    )
    return on_cell("frost", hare, place(snowflake(), 0.25, -0.72, 0.3))


def polar_pelt() -> Mesh:
    legs = join(
        line("white", 0.17, (x, -0.1), (x + lean, -0.58))
        + blob("white", x + lean + 0.06, -0.66, 0.21, 0.11)
        for x, lean in ((-0.62, -0.08), (0.2, 0.08))
    )
    bear = relief(
        line("moon", 0.14, (-0.35, -0.1), (-0.28, -0.62)),
        legs + blob("white", -0.25, 0.12, 0.68, 0.52),
        blob("white", 0.36, 0.6, 0.13, 0.13),
        blob("slate", 0.36, 0.61, 0.06, 0.06),
        limb("white", (0.46, 0.26, 0.36), (0.7, 0.18, 0.23), (0.92, 0.12, 0.16)),
        bead(0.62, 0.33, 0.075),
        blob("ink", 1.02, 0.17, 0.1, 0.09),
        line("slate", 0.025, (0.72, 0.05), (0.95, 0.02)),
    )
    return on_cell("frost", bear)


def narwhal_tusk() -> Mesh:
    twists = (
        line("nut", 0.02, (0.36 + t - w, 0.3 + t + w * 0.3), (0.36 + t + w, 0.3 + t - w * 0.3))
        for t, w in ((0.05, 0.1), (0.2, 0.08), (0.35, 0.055))
    )
    whale = relief(
        spike("ivory", 0.2, 0.14, 45, 1.25, 0.14),
        *twists,
        petal("navy", -0.78, -0.15, 65, 0.45, 0.13) + petal("navy", -0.78, -0.15, 135, 0.45, 0.13),
        limb(
            "navy",
            (0.1, -0.2, 0.45),
            (-0.25, -0.55, 0.36),
            (-0.68, -0.52, 0.18),
            (-0.78, -0.15, 0.07),
        ),
        limb("white", (0.42, -0.28, 0.08), (0.15, -0.56, 0.16), (-0.25, -0.78, 0.08)),
        petal("blue", 0, -0.5, -50, 0.52, 0.13),
        ringed_eye(0.15, -0.1, 0.14),
    )
    return on_cell("frost", whale)


def wood_frog_heart() -> Mesh:
    side = blob("nut", 0.65, -0.45, 0.28, 0.38, -25) + blob("nut", 0.72, -0.82, 0.3, 0.1)
    frog = relief(
        side.symmetrize(),
        blob("nut", 0, -0.3, 0.6, 0.55),
        blob("nut", 0, 0.35, 0.72, 0.42) + blob("nut", 0.42, 0.7, 0.26, 0.26).symmetrize(),
        blob("bark", 0.5, 0.58, 0.26, 0.17, -35).symmetrize(),
        ringed_eye(0.42, 0.7, 0.18, "butter").symmetrize(),
        line("ink", 0.035, (-0.42, 0.3), (0, 0.19), (0.42, 0.3)),
    )
    return on_cell(
        "frost",
        frog,
        relief(place(red_heart("blue"), 0, -0.42, 0.52), place(snowflake(), 0, -0.4, 0.26)),
    )


def snow_leopard_claws() -> Mesh:
    toes = [(-0.52, 0.22, 115), (-0.2, 0.45, 98), (0.2, 0.45, 82), (0.52, 0.22, 65)]
    rosettes = (
        place(swoosh("ink", 0.12, 0, 320, 0.06), x, y, turn=x * 400)
        for x, y in ((-0.28, -0.1), (0.22, -0.02), (0.02, -0.42), (-0.2, -0.78), (0.22, -0.8))
    )
    paw = relief(
        limb("ruin", (0, -0.72, 0.42), (0, -0.1, 0.58)),
        *(blob("ruin", x, y, 0.21, 0.28, a - 90) for x, y, a in toes),
        *rosettes,
    )
    claws = join(spike("navy", x * 1.12, y + 0.2, a, 0.55, 0.11) for x, y, a in toes)
    return on_cell("frost", claws.rotate(rz=-35), paw.rotate(rz=-35))
