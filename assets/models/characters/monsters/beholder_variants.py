"""The Beholder's variants: Frost is an indigo snowflake, and Venom a plum spider."""

from ...toolkit.mesh import Mesh
from ...toolkit.model import Model
from ...toolkit.primitives import lathe, sphere, tube
from .beholder import eyeball, rigged


def _icicle(yaw: float, length: float) -> Mesh:
    crystal = lathe(4, (0.08, 0.36), (0.19, 0.36 + length * 0.4), (0, 0.36 + length))
    crystal = crystal.with_shading("flat").paint("lilac", 0.4, 1)
    # The icicles lie nearly horizontal, so that the silhouette is a star from behind too.
    return crystal.rotate(rx=90, ry=yaw).rotate(rx=20)


def frost() -> Model:
    ruff = _icicle(60, 0.34).bind("feeler_l") + _icicle(120, 0.34).bind("crest_l")
    spine = _icicle(180, 0.34).bind("body")
    return rigged(eyeball("dusk", "indigo", "violet") + ruff.symmetrize() + spine)


def _leg(z: float, reach: float, bone: str) -> Mesh:
    path = [(0.3, 0, z, 0.13), (0.54, 0.1, z + reach * 0.6, 0.11), (0.56, -0.4, z + reach, 0)]
    return tube(3, *path).paint("charcoal", 0.3, 0.8).bind(bone)


def venom() -> Model:
    sac = sphere(0.3, 7, 4).paint("bone", 0.4, 0.9).translate(0, 0.24, -0.36)
    legs = _leg(0.1, 0.22, "feeler_l") + _leg(-0.05, 0, "body") + _leg(-0.2, -0.22, "crest_l")
    eye = eyeball("mulberry", "plum", "lime").scale(0.92)
    return rigged(eye + sac.bind("body") + legs.symmetrize())
