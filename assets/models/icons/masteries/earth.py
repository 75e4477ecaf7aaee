"""Icons of the masteries of acorns, burrowers and forts."""

from ...toolkit.mesh import Mesh, join
from ..emblems import (
    arrow,
    burst,
    drop,
    flame,
    shield,
    spiral,
    swoosh,
)
from ..parts import arc
from ..relief import around, bead, blob, limb, line, mirrored, patch, place, polar, relief, spike
from . import cast
from .crest import on_crest


def buried_hoard() -> Mesh:
    half = [
        (0.15, -0.42),
        (0.38, -0.25),
        (0.6, -0.4),
        (0.88, -0.28),
        (0.8, -0.52),
        (0.52, -0.78),
        (0, -1.02),
    ]
    ground = patch("soil", *mirrored((0, -0.3), *half))
    return on_crest(
        "wine",
        place(burst("cyan"), 0, 0.18, 0.88),
        place(cast.acorn(), 0.58, -0.18, 0.36, -25).symmetrize(),
        place(cast.acorn(), 0, 0.05, 0.6),
        ground,
    )


def skipping_acorns() -> Mesh:
    hops = line("cyan", 0.07, (-0.95, 0.3), (-0.65, 0.15), (-0.42, -0.6)) + line(
        "cyan", 0.08, (-0.42, -0.6), (-0.22, -0.05), (0.2, 0.3)
    )
    return on_crest(
        "night",
        hops.emissive(),
        place(burst("gold", 8), -0.42, -0.6, 0.34),
        place(cast.acorn(), 0.45, 0.3, 0.7, -35),
    )


def aftershock() -> Mesh:
    waves = join(swoosh("gold", r, -48, 48, 0.09) for r in (0.74, 1.02)).symmetrize()
    return on_crest("wine", waves, place(cast.mole(), 0, 0, 0.72))


def sinkhole() -> Mesh:
    pit = relief(
        blob("nut", 0, -0.4, 1, 0.55),
        blob("ink", 0, -0.38, 0.8, 0.4).emissive(),
        spiral("sand", 0.1).stretch(0.8, 0.4).translate(y=-0.38),
    )
    return on_crest(
        "night",
        place(cast.mole(), 0, 0.45, 0.58),
        pit,
        place(arrow("gold"), 0.72, 0.3, 0.38, -25).symmetrize(),
    )


def venom_quills() -> Mesh:
    quills = join(spike("acid", 0, -0.3, a, 1.28, 0.27) for a in range(18, 170, 24)).stretch(x=0.9)
    face = relief(
        blob("mole", 0, -0.25, 0.6, 0.55),
        blob("blush", 0.38, 0.04, 0.12, 0.12).symmetrize(),
        blob("cream", 0, -0.38, 0.48, 0.42),
        bead(0.2, -0.3, 0.08).symmetrize(),
        bead(0, -0.52, 0.08),
    )
    return on_crest("wine", quills, face, place(drop("acid"), 0.74, -0.5, 0.27).symmetrize())


def curl_up() -> Mesh:
    coat = around(limb("moon", (0, 0.45, 0.2), (0.12, 0.75, 0.12), (0.36, 0.98, 0)), 12)
    ball = relief(
        coat,
        blob("mole", 0, 0, 0.62, 0.62),
        blob("cream", -0.05, 0, 0.4, 0.36),
        line("ink", 0.03, (0.03, 0.1), (0.13, 0.04), (0.23, 0.1)).symmetrize().translate(x=-0.05),
        bead(-0.05, -0.14, 0.07),
    )
    return on_crest("night", place(ball, -0.05, 0.1, 0.95), place(shield(), 0.58, -0.52, 0.44))


def meteor_shower() -> Mesh:
    falls = [(-0.48, 0.3, 0.42), (0.62, -0.05, 0.42), (-0.12, -0.5, 0.55)]
    fires = join(
        place(flame("blaze").stretch(1.15, 1.25).translate(y=0.45), x, y, k, -30)
        for x, y, k in falls
    )
    return on_crest(
        "wine",
        fires,
        join(place(cast.acorn(), x, y, k * 0.72, -30) for x, y, k in falls),
        combo=True,
    )


def sapling() -> Mesh:
    leaf = relief(
        join(
            blob("moss", x, y, 0.2, 0.17)
            for x, y in ((0.3, 0.08), (0.3, -0.08), (0.55, 0.13), (0.55, -0.13), (0.78, 0))
        ),
        line("leaf", 0.025, (0.05, 0), (0.8, 0)),
    )
    shoot = relief(
        line("birch", 0.08, (0, -0.3), (0.04, 0.1), (0, 0.35)),
        place(leaf, 0, 0.22, 1, 28).symmetrize(),
        place(leaf, 0, 0.35, 0.7, 90),
    )
    return on_crest(
        "night",
        blob("soil", 0, -0.72, 0.8, 0.24),
        shoot,
        place(cast.acorn(), 0, -0.42, 0.52, 15),
        combo=True,
    )


def walking_fortress() -> Mesh:
    legs = line("wood", 0.11, (0.2, -0.3), (0.52, -0.55), (0.52, -0.85)) + line(
        "wood", 0.11, (-0.2, -0.3), (-0.35, -0.65), (-0.65, -0.75)
    )
    boots = blob("gold", 0.66, -0.9, 0.27, 0.15, 12) + blob("gold", -0.72, -0.86, 0.25, 0.15, -65)
    return on_crest("wine", relief(legs, boots), place(cast.fort(), 0, 0.32, 0.75, -8), combo=True)


def bramble_moat() -> Mesh:
    thorns = join(
        spike("ivory", *polar(0.72, a), a + (15 if a % 40 == 10 else 180), 0.38, 0.13)
        for a in range(150, 400, 20)
    )
    vine = relief(thorns, line("leaf", 0.1, *arc(0.72, 135, 405)[::2]))
    return on_crest("night", vine, place(cast.fort(), 0, 0.3, 0.64), combo=True)
