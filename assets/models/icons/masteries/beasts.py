"""Icons of the masteries of foxes, tigers and rhinos."""

from ...toolkit.mesh import Mesh, join
from ...toolkit.outlines import star
from ..animals import tiger_head
from ..artifacts import fox_head
from ..emblems import arrow, bolt, flame, hoop, icicle, red_heart, shield, swoosh, turning_arrow
from ..parts import sparkle
from ..relief import around, blob, limb, line, mirrored, patch, petal, place, polar, relief, spike
from . import cast
from .crest import on_crest


def _wisp() -> Mesh:
    return flame("cyan", "snow")


def fox_kits() -> Mesh:
    return on_crest(
        "wine",
        place(fox_head(), 0, 0.38, 0.72),
        place(fox_head(), 0.52, -0.48, 0.54, -14).symmetrize(),
    )


def wisp_ring() -> Mesh:
    wisps = join(place(_wisp(), *polar(0.78, 90 + 60 * i), 0.33) for i in range(6))
    return on_crest("night", hoop("blue", 0.78, 0.05), wisps, place(fox_head(), 0, -0.06, 0.56))


def tenth_tail() -> Mesh:
    tails = join(petal("moon", 0, -0.5, a, 1.05, 0.17) for a in (105, 130, 155, 180))
    path = [
        (0.1, -0.5, 0.1),
        (0.6, -0.15, 0.28),
        (0.55, 0.35, 0.32),
        (0.3, 0.7, 0.17),
        (0.45, 1.05, 0),
    ]
    tenth = limb("gold", *path).paint_faces("snow", lambda c, _: c.y > 0.55)
    return on_crest(
        "wine",
        tails,
        tenth,
        place(fox_head(), -0.1, -0.45, 0.62),
        sparkle(-0.55, 0.68, 0.3),
        combo=True,
    )


def funeral_pyre() -> Mesh:
    logs = relief(
        *(line("bark", 0.13, (-0.68, -0.72 + tilt), (0.68, -0.72 - tilt)) for tilt in (-0.16, 0.16))
    )
    return on_crest(
        "night",
        place(flame().stretch(x=1.25), 0, 0.15, 0.95),
        logs,
        place(fox_head(), 0, -0.2, 0.6),
        combo=True,
    )


def pounce() -> Mesh:
    paw = relief(
        join(spike("snow", x, -0.12, -90, 0.28, 0.06) for x in (-0.14, 0, 0.14)),
        blob("tiger", 0, 0, 0.25, 0.21),
    )
    return on_crest(
        "wine",
        around(swoosh("cyan", 0.9, 0, 200, 0.13), 2, 20),
        place(tiger_head("tiger"), 0, 0.14, 0.58),
        place(paw, 0.45, -0.42, turn=15).symmetrize(),
    )


def man_eater() -> Mesh:
    fangs = spike("snow", 0.2, -0.02, -95, 0.5, 0.1).symmetrize()
    return on_crest(
        "night",
        place(tiger_head("tiger", "red"), 0, 0.32, 0.76),
        place(red_heart(), 0, -0.55, 0.58),
        fangs,
    )


def avalanche() -> Mesh:
    peak = relief(
        patch("stone", (-1, -0.45), (-0.25, 1.05), (0.95, -0.45)),
        patch(
            "snow",
            (-0.62, 0.32),
            (-0.25, 1.05),
            (0.85, -0.35),
            (0.15, -0.1),
            (-0.1, 0.35),
            (-0.35, 0.2),
        ),
    )
    ice = join(
        place(icicle().stretch(x=1.3), x, y, 0.42, 200)
        for x, y in ((0.42, 0.62), (0.85, 0.3), (0.58, -0.42))
    )
    return on_crest("wine", peak, ice, place(tiger_head("tiger"), -0.28, -0.42, 0.54), combo=True)


def royal_guard() -> Mesh:
    crown = patch("gold", *mirrored((0, 0.4), (0.2, 0.08), (0.45, 0.32), (0.36, -0.15))).paint(
        "gold", 0.6, 1.1
    )
    return on_crest(
        "night",
        place(tiger_head("tiger"), 0, 0.25, 0.54),
        crown.translate(y=0.78),
        place(tiger_head("white"), 0.55, -0.46, 0.46, -10).symmetrize(),
        combo=True,
    )


def ball_lightning() -> Mesh:
    ball = relief(
        patch("cyan", *star(0.82, 0.6, 10)).emissive(),
        blob("blue", 0, 0, 0.56, 0.56),
        place(bolt("butter"), 0, 0, 0.48),
    )
    return on_crest(
        "wine",
        place(tiger_head("white", "cyan"), -0.45, 0.48, 0.54, 12),
        ball.translate(0.28, -0.25),
        combo=True,
    )


def storm_stride() -> Mesh:
    trail = join(
        place(bolt(), x, y, 0.6, -62) for x, y in ((-0.48, 0.22), (-0.42, -0.35), (0.05, -0.65))
    )
    return on_crest(
        "night", trail, place(tiger_head("white", "cyan"), 0.42, 0.3, 0.64, -15), combo=True
    )


def rhino_return() -> Mesh:
    return on_crest(
        "wine",
        turning_arrow("gold", 0.76, -40, 135).translate(y=0.1),
        place(cast.rhino().mirror(), -0.1, -0.32, 0.85),
    )


def iron_hide() -> Mesh:
    armoured = cast.rhino().paint_faces("steel", lambda c, n: c.x < 0.3 and n.y > -0.3)
    return on_crest("night", place(armoured, 0, 0.2, 1.02), place(shield(), -0.42, -0.5, 0.48))


def crossing_herds() -> Mesh:
    return on_crest(
        "wine",
        place(cast.rhino().mirror(), 0.35, 0.48, 0.7),
        place(cast.rhino(), -0.32, -0.4, 0.7),
        around(place(arrow("gold"), -0.7, 0.45, 0.34, -90), 2),
        combo=True,
    )


def thundering_hooves() -> Mesh:
    bolts = join(
        place(bolt(), x, y, 0.55, turn)
        for x, y, turn in ((-0.62, -0.42, -15), (-0.02, -0.6, 10), (0.58, -0.42, 40))
    )
    return on_crest("night", bolts, place(cast.rhino(), 0, 0.35, 0.95, 8), combo=True)
