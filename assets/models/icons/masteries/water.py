"""Icons of the masteries of the animals of sea and pond."""

from ...spirits import pond
from ...toolkit.mesh import Mesh, join
from ...toolkit.outlines import star
from ..artifacts import beaver_head
from ..emblems import (
    bolt,
    burst,
    drop,
    hoop,
    skull,
    spiral,
    turning_arrow,
)
from ..parts import disc, fit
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
    polar,
    relief,
    ringed_eye,
    spike,
)
from . import cast
from .crest import on_crest


def circling_sharks() -> Mesh:
    return on_crest(
        "wine",
        around(turning_arrow("gold", 0.8, 30, -15), 2),
        around(place(cast.shark(), 0, 0.5, 0.7, -8), 2),
    )


def great_white() -> Mesh:
    upper = join(
        spike("snow", x, 0.02 - x * x * 0.9, -90, 0.3, 0.1) for x in (-0.42, -0.21, 0, 0.21, 0.42)
    )
    lower = join(
        spike("snow", x, -0.72 + x * x * 0.9, 90, 0.25, 0.09) for x in (-0.32, -0.11, 0.11, 0.32)
    )
    shark = relief(
        patch("shark", (-0.25, 0.6), (0.1, 1.22), (0.25, 0.6))
        + patch("shark", (0.6, 0), (1.2, -0.65), (0.5, -0.55)).symmetrize(),
        pad("spirit", *mirrored((0, 0.82), (0.58, 0.48), (0.84, -0.25), (0.5, -0.85))),
        pad("white", *mirrored((0, 0.36), (0.55, 0.08), (0.72, -0.45), (0.35, -0.92))),
        pad("garnet", *mirrored((0, 0.06), (0.48, -0.1), (0.52, -0.52), (0, -0.76))),
        upper + lower,
        ringed_eye(0.44, 0.36, 0.12).symmetrize(),
        line("navy", 0.04, (0.28, 0.42), (0.52, 0.54)).symmetrize(),
    )
    return on_crest("night", shark.scale(0.92))


def _eel(*spine: tuple[float, float]) -> Mesh:
    """Builds an eel from its head, which faces right, to its tail."""
    x, y = spine[0]
    body = limb(
        "spirit", *((u, v, 0.22 * (1 - (i / len(spine)) ** 2)) for i, (u, v) in enumerate(spine))
    )
    return relief(
        body + blob("spirit", x + 0.08, y, 0.38, 0.26),
        bead(x + 0.16, y + 0.07, 0.08),
        line("navy", 0.025, (x + 0.05, y - 0.1), (x + 0.4, y - 0.08)),
    )


def living_current() -> Mesh:
    aura = relief(
        patch("gold", *star(1.05, 0.8, 11)).paint("gold", 0.7, 1), disc("indigo", 0.72, 0)
    ).emissive()
    return on_crest(
        "wine",
        aura,
        _eel((0.1, 0.38), (-0.35, 0.25), (-0.42, -0.2), (0, -0.45), (0.4, -0.3), (0.5, 0)),
    )


def overload() -> Mesh:
    return on_crest(
        "night",
        place(burst("cyan", 7), 0.35, 0.25, 0.78),
        place(bolt(), 0.38, 0.28, 0.8, -12),
        _eel((-0.48, 0.45), (-0.8, 0.1), (-0.5, -0.35), (-0.1, -0.72), (0.35, -0.7), (0.6, -0.5)),
    )


def toxic_pool() -> Mesh:
    pool = relief(
        blob("acid", 0, -0.52, 0.92, 0.34)
        + limb("acid", (0.3, 0.25, 0.08), (0.46, 0, 0.11), (0.48, -0.45, 0.15)),
        *(
            blob("leaf", x, y, r, r * 0.7)
            for x, y, r in ((-0.42, -0.52, 0.15), (0.08, -0.64, 0.11))
        ),
    )
    return on_crest("wine", pool, place(fit(pond.flask_mesh(20), 2), -0.25, 0.38, 0.68, -100))


def toad_familiar() -> Mesh:
    haunch = blob("teal", 0.66, -0.42, 0.28, 0.36, -25) + blob("teal", 0.66, -0.76, 0.3, 0.11)
    toad = relief(
        haunch.symmetrize(),
        blob("teal", 0, -0.3, 0.62, 0.55),
        blob("cream", 0, -0.38, 0.4, 0.42),
        line("jade", 0.09, (0.45, -0.2), (0.32, -0.78)).symmetrize(),
        blob("teal", 0, 0.25, 0.74, 0.42) + blob("teal", 0.42, 0.62, 0.28, 0.28).symmetrize(),
        ringed_eye(0.42, 0.63, 0.2, "butter").symmetrize(),
        line("indigo", 0.04, (-0.48, 0.22), (0, 0.08), (0.48, 0.22)),
    )
    return on_crest("night", toad)


def beaver_dam() -> Mesh:
    logs = relief(
        *(
            line("bark", 0.16, (-w, y + tilt), (w, y - tilt))
            for w, y, tilt in ((0.78, -0.08, 0.05), (0.82, -0.36, -0.05), (0.6, -0.6, 0.04))
        )
    )
    spray = join(place(drop("ghost"), *polar(0.92, a), 0.26, a + 90) for a in (18, 48)).symmetrize()
    waves = join(blob("cyan", x, -0.82 + x * x * 0.4, 0.27, 0.2) for x in (-0.6, -0.2, 0.2, 0.6))
    return on_crest("wine", spray, place(beaver_head(), 0, 0.42, 0.78), logs, waves)


def log_thrower() -> Mesh:
    log = relief(
        line("bark", 0.34, (-0.55, 0), (0.55, 0)),
        *(line("bog", 0.03, (x, y), (x + 0.55, y)) for x, y in ((-0.6, 0.12), (-0.35, -0.14))),
        blob("wood", 0.6, 0, 0.3, 0.35),
        place(hoop("bark", 0.16, 0.03), 0.6, 0),
    )
    return on_crest(
        "night",
        place(beaver_head(), -0.35, 0.45, 0.72, 12),
        place(turning_arrow("gold", 0.6, 110, 20), 0.35, 0.25, 0.85),
        place(log.paint_faces("hair", lambda c, _: c.x < 0.28 and c.y > 0.18), 0, -0.4, 1.05, -16),
    )


def whirlpool() -> Mesh:
    sea = disc("indigo", 0.86, 0) + place(spiral("cyan", 0.11), 0, 0, 0.9).translate(z=0.2)
    flukes = limb(
        "white", (0, 0.35, 0.12), (0.28, 0.52, 0.2), (0.52, 0.62, 0.13), (0.68, 0.88, 0)
    ).symmetrize()
    tail = relief(
        limb("white", (0, -0.22, 0.24), (0.03, 0.1, 0.17), (0, 0.4, 0.12)) + flukes
    ).paint("white", 0.2, 1)
    return on_crest(
        "wine", sea.stretch(1.08, 0.72).translate(y=-0.3), tail.translate(y=0.02), combo=True
    )


def breach() -> Mesh:
    splash = place(drop("cyan"), 0.78, -0.35, 0.24, 130).symmetrize() + join(
        blob("cyan", x, -0.78 + x * x * 0.4, 0.24, 0.17) for x in (-0.52, -0.18, 0.18, 0.52)
    )
    flukes = join(petal("spirit", -0.6, 0.48, a, 0.52, 0.15) for a in (75, 170))
    whale = relief(
        flukes,
        limb(
            "spirit",
            (0.32, -0.08, 0.48),
            (0.02, 0.3, 0.38),
            (-0.38, 0.42, 0.18),
            (-0.6, 0.48, 0.08),
        ),
        limb("white", (0.3, -0.42, 0.13), (-0.02, -0.22, 0.16), (-0.22, 0.1, 0.07)),
        line("navy", 0.03, (0.52, -0.46), (0.22, -0.28), (0.08, -0.08)),
        petal("shark", -0.05, 0.1, 205, 0.55, 0.14),
        bead(0.36, -0.02, 0.09),
    )
    return on_crest("night", splash, whale, combo=True)


def sea_mines() -> Mesh:
    horns = around(
        line("steel", 0.09, (0, 0.6), (0, 0.9)) + blob("red", 0, 0.92, 0.14, 0.14), 8, 22
    )
    mine = relief(
        horns,
        blob("steel", 0, 0, 0.72, 0.72),
        ringed_eye(0.28, 0.15, 0.2).symmetrize(),
        blob("blush", 0, -0.25, 0.17, 0.14),
        blob("ink", 0, -0.25, 0.07, 0.06),
    )
    chain = join(place(hoop("gold", 0.11, 0.04), 0, y) for y in (-0.55, -0.74, -0.93))
    return on_crest("wine", chain, place(mine, 0, 0.18, 0.85), combo=True)


def deadly_spines() -> Mesh:
    return on_crest(
        "night",
        around(spike("acid", 0, 0.4, 90, 0.68, 0.27), 9),
        place(cast.pufferfish(), 0, 0, 0.72),
        place(skull(), 0.58, -0.62, 0.36),
        combo=True,
    )
