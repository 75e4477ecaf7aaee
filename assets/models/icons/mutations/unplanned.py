"""Icons of the mutations that belong to no plan."""

from ...toolkit.mesh import Mesh, join
from ...toolkit.outlines import star
from ..emblems import (
    burst,
    drop,
    hoop,
    red_heart,
)
from ..parts import sparkle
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
    spike,
)
from .cell import on_cell


def mayfly_heart() -> Mesh:
    tails = join(
        line("butter", 0.028, (-0.45, -0.4), (-0.75, y * 0.6 - 0.15), (-1, y))
        for y in (0.2, -0.15, -0.5)
    )
    fly = relief(
        tails,
        petal("sky", 0.2, -0.1, 135, 0.8, 0.2),
        pad("ghost", (0.25, -0.1), (-0.2, 0.45), (-0.05, 1), (0.35, 0.6)),
        line("shark", 0.02, (0.22, 0), (0, 0.85)),
        limb("birch", (0.35, -0.12, 0.18), (0, -0.4, 0.14), (-0.45, -0.4, 0.07)),
        line("birch", 0.035, (0.6, 0.1), (0.75, 0.4), (0.95, 0.45)),
        blob("birch", 0.58, 0, 0.19, 0.18),
        bead(0.63, 0.02, 0.09),
    )
    return on_cell("none", fly, place(red_heart(), 0.55, -0.6, 0.38))


def cats_ninth() -> Mesh:
    ear = relief(
        patch("slate", (0.15, 0.4), (0.72, 0.85), (0.72, 0)),
        patch("pink", (0.38, 0.38), (0.63, 0.64), (0.64, 0.2)),
    )
    whiskers = join(line("snow", 0.025, (0.38, -0.42), (1, y)) for y in (-0.3, -0.58))
    cat = relief(
        ear.symmetrize(),
        blob("slate", 0, -0.18, 0.8, 0.66),
        blob("acid", 0.34, -0.08, 0.22, 0.18, 15).emissive().symmetrize(),
        blob("ink", 0.33, -0.08, 0.06, 0.16).symmetrize(),
        patch("pink", (-0.11, -0.32), (0.11, -0.32), (0, -0.46)),
        line("snow", 0.02, (0, -0.46), (0.1, -0.57), (0.22, -0.53)).symmetrize(),
        whiskers.symmetrize(),
    )
    return on_cell(
        "none",
        cat,
        hoop("gold", 0.42, 0.1).stretch(1, 0.45).paint("gold", 0.8, 1).translate(y=0.88),
    )


def magpie_greed() -> Mesh:
    bird = relief(
        join(petal("teal", -0.25, -0.25, a, 0.75, 0.12) for a in (215, 232)),
        join(line("ink", 0.04, (x, -0.5), (x, -0.85), (x + 0.14, -0.88)) for x in (-0.05, 0.18)),
        blob("indigo", 0.05, -0.08, 0.56, 0.4, 45),
        blob("snow", 0.14, -0.26, 0.36, 0.22, 45),
        petal("blue", 0.15, 0.2, 222, 0.9, 0.19),
        petal("snow", 0.15, 0.22, 218, 0.45, 0.11),
        spike("slate", 0.5, 0.52, -8, 0.45, 0.11),
        blob("indigo", 0.3, 0.52, 0.3, 0.28),
        ringed_eye(0.35, 0.57, 0.11),
    )
    coin = relief(blob("gold", 0, 0, 1, 1), patch("butter", *star(0.62, 0.3)))
    return on_cell("none", bird, place(coin, 0.82, 0.2, 0.28))


def honey_badger() -> Mesh:
    badger = relief(
        blob("slate", 0.76, 0.25, 0.16, 0.2).symmetrize(),
        pad("iron", *mirrored((0, 0.7), (0.7, 0.45), (0.8, -0.2), (0.4, -0.78))),
        pad("white", *mirrored((0, 0.88), (0.55, 0.75), (0.74, 0.36), (0.35, 0.32), (0, 0.2))),
        patch("snow", (0.15, -0.02), (0.58, 0.17), (0.5, -0.1), (0.3, -0.13)).symmetrize(),
        blob("ink", 0.34, -0.02, 0.07, 0.08).symmetrize(),
        blob("red", 0, -0.56, 0.33, 0.2),
        spike("snow", 0.2, -0.44, -90, 0.26, 0.075).symmetrize(),
        blob("slate", 0, -0.3, 0.34, 0.16),
        blob("ink", 0, -0.24, 0.15, 0.1),
    )
    return on_cell("none", badger, place(drop("gold"), 0.78, -0.6, 0.32))


def vampire_bat() -> Mesh:
    wing = patch(
        "plum",
        (0.1, 0.1),
        (0.62, 0.75),
        (1, 0.35),
        (1.08, -0.3),
        (0.84, -0.1),
        (0.68, -0.45),
        (0.5, -0.22),
        (0.1, -0.5),
    )
    ribs = line("grape", 0.035, (0.62, 0.75), (0.68, -0.42)) + line(
        "grape", 0.035, (0.62, 0.75), (0.92, 0.25), (1.07, -0.28)
    )
    bat = relief(
        petal("mole", 0.16, 0.25, 75, 0.62, 0.16).symmetrize(),
        blob("mole", 0, -0.3, 0.25, 0.3),
        blob("mole", 0, 0.1, 0.41, 0.36),
        ringed_eye(0.18, 0.18, 0.12, "red").symmetrize(),
        blob("ink", 0, -0.07, 0.22, 0.06),
        spike("snow", 0.12, -0.08, -90, 0.28, 0.065).symmetrize(),
    )
    return on_cell("none", relief(wing, ribs).symmetrize(), bat, place(drop("red"), 0, -0.78, 0.28))


def elephant_memory() -> Mesh:
    ear = relief(
        pad("spirit", (0.3, 0.6), (0.8, 0.78), (1.05, 0.3), (0.75, -0.35), (0.35, -0.1)),
        blob("blush", 0.7, 0.27, 0.21, 0.35),
    )
    head = relief(
        limb("ivory", (0.28, -0.1, 0.1), (0.42, -0.45, 0.08), (0.62, -0.56, 0.02)).symmetrize(),
        blob("spirit", 0, 0.3, 0.5, 0.52)
        + limb("spirit", (0, 0.1, 0.26), (0, -0.4, 0.17), (0.05, -0.78, 0.13), (0.35, -0.85, 0.11)),
        bead(0.25, 0.32, 0.085).symmetrize(),
        *(line("shark", 0.02, (-0.1, y), (0.1, y)) for y in (-0.12, -0.3)),
    )
    return on_cell("none", ear.symmetrize(), head)


def truffle_snout() -> Mesh:
    pig = relief(
        pad("pink", (0.25, 0.6), (0.82, 0.85), (0.85, 0.4), (0.6, 0.2)).symmetrize(),
        blob("blush", 0, 0, 0.8, 0.7),
        blob("berry", 0, -0.2, 0.42, 0.31),
        blob("pink", 0, -0.18, 0.37, 0.26),
        blob("garnet", 0.14, -0.18, 0.07, 0.12).symmetrize(),
        bead(0.38, 0.22, 0.1).symmetrize(),
    )
    truffle = relief(
        around(blob("bark", 0.14, 0, 0.17, 0.17), 6),
        sparkle(0.08, 0.08, 0.2, 0).paint("gold", 1, 1),
    )
    return on_cell("none", pig, place(truffle, 0.65, -0.62, 1.1))


def archerfish_aim() -> Mesh:
    fish = relief(
        patch("gold", (-0.45, 0), (-0.95, 0.32), (-0.85, 0), (-0.95, -0.32))
        + petal("gold", -0.05, 0.25, 150, 0.55, 0.15)
        + petal("gold", -0.05, -0.25, 210, 0.55, 0.15),
        pad(
            "white",
            (-0.62, 0),
            (-0.15, 0.38),
            (0.35, 0.28),
            (0.72, 0.02),
            (0.3, -0.32),
            (-0.15, -0.38),
        ),
        *(
            limb("ink", (x, top, 0.075), (x, -0.08, 0.03))
            for x, top in ((-0.36, 0.2), (-0.12, 0.31), (0.12, 0.29))
        ),
        ringed_eye(0.4, 0.05, 0.13, "butter"),
    )
    jet = limb("cyan", (0.28, 0.25, 0.04), (0.5, 0.55, 0.08), (0.72, 0.75, 0.15))
    return on_cell(
        "none", place(burst("blue", 7), 0.72, 0.72, 0.34), jet, place(fish, -0.22, -0.3, 1.05, 45)
    )
