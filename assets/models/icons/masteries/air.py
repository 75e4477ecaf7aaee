"""Icons of the masteries of birds and insects."""

from ...toolkit.mesh import Mesh, join
from ..emblems import (
    bolt,
    cloud,
    flame,
    hoop,
    icicle,
    shield,
    snowflake,
    spiral,
    swoosh,
    turning_arrow,
)
from ..parts import disc
from ..relief import (
    around,
    bead,
    blob,
    limb,
    line,
    mirrored,
    pad,
    petal,
    place,
    polar,
    relief,
    ringed_eye,
)
from . import cast
from .crest import on_crest


def endless_wheel() -> Mesh:
    wheel = around(place(cast.feather().stretch(x=1.35), 0.2, 0.52, 0.5, 22), 5)
    return on_crest("wine", hoop("gold", 0.66, 0.08), wheel, blob("gold", 0, 0, 0.2, 0.2))


def returning_feathers() -> Mesh:
    return on_crest(
        "night",
        turning_arrow("gold", 0.76, -70, 160),
        place(cast.feather().stretch(x=1.25), -0.12, -0.2, 0.85, -40),
    )


def frost_wings() -> Mesh:
    wings = join(place(icicle(), *polar(0.6, a), 0.62, a + 90) for a in (32, -18)).symmetrize()
    return on_crest(
        "wine",
        wings.translate(y=0.3),
        place(cast.dragonfly().stretch(x=1.1), 0, 0.1, 0.85),
        place(snowflake(), 0.55, -0.58, 0.45),
    )


def wingmen() -> Mesh:
    flyer = cast.dragonfly()
    return on_crest(
        "night", place(flyer, 0.55, -0.42, 0.54).symmetrize(), place(flyer, 0, 0.45, 0.68)
    )


def _firefly() -> Mesh:
    side = petal("sky", 0.1, 0.25, -10, 0.85, 0.24) + line(
        "moon", 0.05, (0.12, 0.75), (0.25, 1), (0.5, 1.05)
    )
    return relief(
        blob("butter", 0, -0.42, 0.44, 0.52).emissive(),
        side.symmetrize(),
        blob("teal", 0, 0.15, 0.3, 0.3),
        blob("mint", 0, 0.55, 0.36, 0.3),
        bead(0.16, 0.57, 0.1).symmetrize(),
    )


def prism_ray() -> Mesh:
    beams = (
        limb(swatch, (-0.3, 0.25, 0.06), (x, y, 0.2)).paint(swatch, 0.7, 1).emissive()
        for swatch, x, y in (("gold", 0.88, 0.22), ("acid", 0.6, -0.55), ("cyan", -0.12, -0.88))
    )
    return on_crest("wine", join(beams), place(_firefly(), -0.48, 0.45, 0.62, 45))


def burning_glass() -> Mesh:
    lens = relief(
        line("bark", 0.09, (-0.3, -0.3), (-0.62, -0.62)),
        blob("gold", 0, 0, 0.4, 0.4),
        blob("sky", 0, 0, 0.3, 0.3),
    )
    ray = limb("butter", (-0.4, 0.45, 0.2), (0.45, -0.55, 0.06)).emissive()
    return on_crest(
        "night",
        ray,
        place(flame(), 0.5, -0.3, 0.62),
        place(lens, -0.12, -0.1, 0.9),
        place(_firefly(), -0.5, 0.55, 0.5, 40),
    )


def _mantis_head() -> Mesh:
    feeler = line("mint", 0.04, (0.1, 0.3), (0.25, 0.7), (0.55, 0.85))
    return relief(
        feeler.symmetrize(),
        pad("teal", *mirrored((0, 0.4), (0.52, 0.28), (0.12, -0.52))),
        ringed_eye(0.44, 0.22, 0.26, "butter").symmetrize(),
    )


def praying_stance() -> Mesh:
    arm = relief(
        line("teal", 0.11, (0.3, -0.25), (0.62, -0.7)),
        limb("white", (0.58, -0.75, 0.1), (0.22, -0.5, 0.19), (0.04, 0.12, 0)),
    )
    return on_crest(
        "wine",
        swoosh("gold", 0.88, -35, 215, 0.15),
        place(_mantis_head(), 0, 0.32, 0.85),
        arm.symmetrize(),
    )


def flying_cuts() -> Mesh:
    cuts = join(
        place(swoosh("white", 0.7, -65, 65, 0.15), x, x, size, 45)
        for x, size in ((-0.3, 0.75), (-0.1, 0.98), (0.1, 1.2))
    )
    return on_crest("night", cuts, place(_mantis_head(), -0.42, -0.45, 0.72, -20))


def full_moon() -> Mesh:
    craters = (
        blob("gold", x, y, r, r).paint("butter", 0, 0).emissive()
        for x, y, r in ((-0.35, 0.62, 0.15), (0.3, 0.7, 0.1), (0.55, 0.4, 0.13))
    )
    moon = relief(disc("butter", 0.84, 0, 0.4, 1).translate(y=0.18), *craters)
    return on_crest("wine", moon, place(cast.owl(), 0, -0.35, 0.95))


def winter_moon() -> Mesh:
    moon = swoosh("butter", 0.72, 70, 250, 0.22).translate(-0.02, 0.14)
    return on_crest(
        "night", moon, place(cast.owl(), 0.05, -0.42, 0.9), place(snowflake(), 0.4, 0.48, 0.5)
    )


def eye_of_the_storm() -> Mesh:
    return on_crest(
        "wine",
        place(spiral("raven", 0.13), 0, 0, 0.95),
        place(cast.crow(), 0, 0.32, 0.95),
        place(shield(), 0, -0.42, 0.46),
        combo=True,
    )


def thunderhead() -> Mesh:
    return on_crest(
        "night",
        place(bolt(), 0.42, -0.48, 0.62) + place(bolt(), -0.42, -0.42, 0.55),
        place(cloud("slate"), 0, 0.38, 1.05),
        place(cast.crow(), 0, 0.45, 0.7),
        combo=True,
    )


def carpet_bombing() -> Mesh:
    fires = join(place(flame(), x, y, 0.45) for x, y in ((-0.62, -0.42), (0, -0.65), (0.62, -0.42)))
    return on_crest(
        "wine",
        fires,
        place(cast.dragonfly(), 0, 0.5, 0.7, -75),
        place(cast.acorn(), 0, -0.12, 0.28),
        combo=True,
    )


def escort_wing() -> Mesh:
    escort = place(cast.dragonfly(), 0.55, 0.42, 0.55, -35).symmetrize()
    return on_crest("night", escort, place(shield(), 0, -0.32, 0.64), combo=True)
