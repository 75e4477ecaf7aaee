"""The two chests. One is dark with a round lid, and the other is gilded with a flat one."""

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import Outline, oval
from ..toolkit.primitives import cone, convex_hull, lathe, sphere
from .parts import box, faceted, gem, gilt, glint, glowing, lit, plinth

_RIM = 0.9
_WIDTH = 0.82
_DEPTH = 0.52


def _prism(profile: Outline, start: float, end: float) -> Mesh:
    """Extrudes half of a lid's (z, y) profile, mirrored front to back, along X."""
    return convex_hull((x, y, s * z) for x in (start, end) for z, y in profile for s in (-1, 1))


def _frame() -> Mesh:
    """Builds the metal edging of an open tub or lid."""
    edging = lathe(4, (1.05, -0.08), (1.05, 0.04), (0.86, 0.04), (0.86, -0.04)).rotate(ry=45)
    return gilt(edging.stretch(_WIDTH * 1.414, 1, _DEPTH * 1.414), True)


def _boards(swatch: str, light: float) -> Mesh:
    """Builds the lining of an open chest, as ridges that run from front to back."""
    ridge = lathe(4, (0.19, 0), (0.15, 0.03), (0, 0.03)).rotate(ry=45).stretch(z=3.3)
    return join(
        faceted(ridge, swatch, light - 0.4, light + 0.2 * (i % 2)).translate(x=0.28 * i)
        for i in range(-2, 3)
    )


def _tub(swatch: str, lining: str, used: bool) -> Mesh:
    """Builds the hollow body, with light leaking from under the lid until it is opened."""
    walls = lathe(4, (0.92, 0.15), (1, _RIM), (0.86, _RIM), (0.8, 0.4), (0, 0.4)).rotate(ry=45)
    tub = faceted(walls.stretch(_WIDTH * 1.414, 1, _DEPTH * 1.414), swatch, 0.2, 0.8)
    tub = tub.paint_faces(lining, lambda c, _: abs(c.x) < 0.69 and abs(c.z) < 0.45)
    if used:
        return tub + _frame().translate(y=_RIM) + _boards(lining, 0.7).translate(y=0.55)
    return tub + glowing(box((0, _RIM, 0), (_WIDTH + 0.03, 0.035, _DEPTH + 0.05)), "gold", 0.8, 1)


def _hinged(lid: Mesh, lining: str, used: bool) -> Mesh:
    """Leaves a used chest's lid only ajar, since one thrown back would look like a second box."""
    if used:
        lid += (_frame() + _boards(lining, 0.55)).rotate(rx=180)
    return lid.translate(z=_DEPTH).rotate(rx=-32 * used).translate(0, _RIM + 0.03, -_DEPTH)


def guarded(used: bool) -> Mesh:
    arch = [(_DEPTH, 0), (0.44, 0.3), (0.18, 0.5)]
    strap = _prism([(z + 0.04, y * 1.1) for z, y in arch], 0.5, 0.72)
    studs = join(
        cone(0.09, 0.24).aim((0, 1, z * 2)).translate(0.61, y, z)
        for y, z in ((0.53, 0), (0.36, 0.4), (0.36, -0.4))
    )
    lid = faceted(_prism(arch, -_WIDTH, _WIDTH), "leather", 0.2, 1)
    lid += (faceted(strap, "slate", 0, 0.5) + gilt(studs, used)).symmetrize()
    band = faceted(box((0.61, 0.5, 0.52), (0.11, 0.37, 0.04)), "slate", 0, 0.4)
    foot = gilt(box((0.72, 0.24, 0.44), (0.13, 0.1, 0.13)), used)
    dome = sphere(0.33, 8, 5).stretch(z=0.6)
    face = DecalProjector(dome, (0, 0, 0.2))
    face.draw(oval(0.14, -0.02, 0.1, 0.11, 5), "ink", 0)
    if not used:
        face.draw(oval(0.14, -0.03, 0.045, 0.05, 4), "gold", 0.9, True)
    teeth = join(box((x, -0.32, 0.05), (0.045, 0.1, 0.07)) for x in (-0.11, 0, 0.11))
    skull = (dome + teeth).paint("ivory", 0.4, 1) + face.mesh.symmetrize()
    lock = (
        skull.rotate(-80, 25).translate(0.2, 0.2, 0.85)
        if used
        else skull.rotate(rx=-28).translate(0, 0.92, 0.64)
    )
    chest = plinth(1.1, 0.15, "slate") + _tub("leather", "wood", used) + _hinged(lid, "wood", used)
    chest += (band + foot).symmetrize() + lock
    return chest if used else chest + glint(0.9, 1.6, 0)


def paid(used: bool) -> Mesh:
    roof = [(_DEPTH, 0), (_DEPTH, 0.14), (0.32, 0.38)]
    end = _prism([(z + 0.04, y * 1.12) for z, y in roof], 0.64, _WIDTH + 0.04)
    lid = faceted(_prism(roof, -_WIDTH, _WIDTH), "blue", 0.1, 0.7) + gilt(end, used).symmetrize()
    lid += gilt(box((0, 0.4, 0.04), (0.52, 0.04, 0.22)), used)
    lid += faceted(box((0, 0.42, 0.06), (0.42, 0.03, 0.09)), "ink", 0, 0)
    post = gilt(box((0.76, 0.52, 0.47), (0.1, 0.37, 0.1)), used)
    trim = (post + post.translate(z=-0.94)).symmetrize()
    trim += gilt(
        box((0, 0.24, 0.5), (0.7, 0.08, 0.05)) + box((0, 0.62, 0.53), (0.22, 0.2, 0.05)), used
    )
    trim += lit(gem(0.14, 0.3).translate(0, 0.62, 0.58), "magenta", used)
    chest = (
        plinth(1.1, 0.15, "ruin") + _tub("blue", "wood", used) + _hinged(lid, "wood", used) + trim
    )
    if used:
        return chest
    # A coin hangs over the slot, to say what the chest wants.
    disc = lathe(10, (0, -0.05), (0.38, -0.05), (0.38, 0.06), (0.29, 0.06))
    coin = faceted(disc, "gold", 0.1, 0.5) + glowing(
        lathe(10, (0.29, 0.06), (0, 0.04)), "gold", 0.9
    )
    coin += faceted(box((0, 0.06, 0), (0.05, 0.02, 0.17)), "gold", 0, 0)
    stack = gilt(lathe(6, (0.15, 0.15), (0.15, 0.3), (0, 0.3)), False)
    change = stack.translate(0.42, 0, 0.78) + stack.stretch(y=0.75).translate(0.12, 0, 0.84)
    return chest + coin.rotate(rx=62).translate(0, 1.86, -0.05) + change + glint(-0.7, 1.8, 0)
