"""The sites' icons. They are a few bold shapes each, because the minimap shows them at 20 px."""

from ..icons.relief import blob, limb, line, mirrored, patch, polar, relief, spike
from ..toolkit.mesh import Mesh, join


def _bar(swatch: str, x: float, y: float, w: float, h: float) -> Mesh:
    return patch(swatch, (x - w, y - h), (x + w, y - h), (x + w, y + h), (x - w, y + h))


def _sword(blade: str, width: float) -> Mesh:
    edge = patch(blade, *mirrored((0, 1.1), (width, 0.8), (width, -0.45))).emissive()
    return relief(
        edge,
        line("gold", 0.11, (0, -0.5), (0, -0.95)),
        line("gold", 0.12, (-0.36, -0.45), (0.36, -0.45)),
    )


def guarded_chest() -> Mesh:
    body = patch("leather", *mirrored((0.6, 0.8), (0.9, 0.6), (1, 0.2), (1, -0.8)))
    skull = relief(blob("snow", 0, 0.08, 0.52, 0.46), _bar("snow", 0, -0.42, 0.27, 0.18)).emissive()
    eyes = blob("ink", 0.22, 0.02, 0.15, 0.17).symmetrize()
    return relief(body, _bar("slate", 0.74, -0.04, 0.13, 0.76).symmetrize(), skull, eyes)


def paid_chest() -> Mesh:
    body = patch("gold", *mirrored((0.8, 0.5), (1, 0.2), (1, -0.85)))
    coin = relief(blob("ink", 0, 0.4, 0.58, 0.58), blob("gold", 0, 0.4, 0.5, 0.5).emissive())
    return relief(body, _bar("blue", 0, -0.4, 0.74, 0.26), coin, _bar("ink", 0, 0.4, 0.08, 0.27))


def shrine() -> Mesh:
    antler = limb("gold", (0.3, -0.15, 0.15), (0.8, 0.25, 0.15), (0.8, 0.9, 0.08))
    head = patch("ruin", *mirrored((0.85, -0.1), (0.45, -0.4), (0.2, -1))).emissive()
    crystal = patch("teal", *mirrored((0, 1.1), (0.42, 0.5), (0, -0.12))).emissive()
    return relief(
        antler.symmetrize(), head, blob("ink", 0.2, -0.42, 0.1, 0.1).symmetrize(), crystal
    )


def nerve_shrine() -> Mesh:
    blade = _sword("snow", 0.16).scale(1.15).rotate(rz=45)
    return relief(blob("slime", 0, 0, 0.85, 0.85).emissive(), blade, blade.mirror())


def cursed_idol() -> Mesh:
    horns = spike("gold", 0.55, 0.45, 60, 0.75, 0.25).symmetrize()
    eyes = join(blob("acid", x, y, 0.2, 0.2) for x, y in ((0, 0.42), (-0.42, 0.12), (0.42, 0.12)))
    grin = patch("snow", *mirrored((0, -0.3), (0.62, -0.2), (0.35, -0.58), (0, -0.66)))
    return relief(horns, blob("plum", 0, 0, 0.9, 0.88), (eyes + grin).emissive())


def war_horn() -> Mesh:
    horn = limb(
        "ivory", (-0.9, 0.2, 0.1), (-0.55, -0.42, 0.22), (0.15, -0.42, 0.33), (0.55, 0.25, 0.42)
    )
    band = line("blue", 0.11, (-0.2, -0.25), (-0.22, -0.76))
    return relief(
        horn,
        band,
        blob("gold", 0.58, 0.45, 0.58, 0.34, -18),
        blob("ink", 0.6, 0.48, 0.38, 0.17, -18),
    )


def spring() -> Mesh:
    basin = patch("ruin", *mirrored((1, -0.3), (0.8, -0.72), (0.45, -0.95)))
    round_end = ((x, y + 0.1) for x, y in (polar(0.55, a) for a in range(30, -91, -20)))
    drop = patch("blue", *mirrored((0, 1.15), *round_end)).shade(lambda _: 1).emissive()
    return relief(basin, drop, blob("snow", -0.2, 0.1, 0.12, 0.2).emissive())


def cage() -> Mesh:
    dome = patch("slate", *mirrored((0.3, 0.9), (0.7, 0.68), (0.9, 0.25), (0.9, -0.9)))
    cub = patch("snow", *mirrored((0.2, 0.22), (0.5, 0.58), (0.58, -0.2), (0, -0.68))).emissive()
    bar = line("gold", 0.1, (0, 0.92), (0.62, 0.72), (0.86, 0.2), (0.86, -0.85))
    frame = bar.symmetrize() + line("gold", 0.13, (-0.86, -0.85), (0.86, -0.85))
    eyes = blob("ink", 0.23, -0.08, 0.11, 0.12).symmetrize() + blob("ink", 0, -0.48, 0.11, 0.09)
    return relief(dome, cub, eyes, frame, blob("gold", 0, 1.02, 0.2, 0.2))


def fairy_ring() -> Mesh:
    cap = patch("pink", *mirrored(*(polar(1, a) for a in range(90, -11, -20)))).shade(lambda _: 0.2)
    spots = join(blob("snow", x, y, 0.19, 0.19) for x, y in ((0, 0.6), (-0.52, 0.2), (0.52, 0.2)))
    stalk = patch("cream", *mirrored((0.3, 0), (0.45, -0.95)))
    door = patch("bark", *mirrored((0, -0.38), (0.18, -0.55), (0.18, -0.95)))
    return relief(stalk, door, cap.emissive(), spots.emissive())


def sunken_bell() -> Mesh:
    bell = patch("grass", *mirrored((0.25, 0.8), (0.5, 0.55), (0.6, -0.15), (0.9, -0.55)))
    gold = blob("gold", 0, 0.9, 0.2, 0.2) + blob("gold", 0, -0.78, 0.24, 0.24)
    return relief(gold, bell, line("gold", 0.12, (-0.85, -0.55), (0.85, -0.55))).rotate(rz=-16)


def kings_sword() -> Mesh:
    ice = patch("blue", *mirrored((0.35, 1), (0.72, 0.4), (0.38, -1.1)))
    return relief(ice, _sword("snow", 0.2).stretch(x=1.3).rotate(rz=180).translate(y=0.15))
