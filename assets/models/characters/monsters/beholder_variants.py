"""The Beholder's variants: Frost is an indigo snowflake, and Venom a long-legged spider."""

from ...toolkit.mesh import Mesh
from ...toolkit.model import Model
from ...toolkit.primitives import lathe, tube
from .beholder import eyeball, rigged


def _icicle(yaw: float, length: float) -> Mesh:
    crystal = lathe(4, (0.08, 0.36), (0.19, 0.36 + length * 0.4), (0, 0.36 + length))
    crystal = crystal.with_shading("flat").paint("indigo", 0.2, 1.2)
    crystal = crystal.paint_faces("moon", lambda c, _: c.y > 0.36 + length * 0.4)
    # The icicles lie nearly horizontal, so that the silhouette is a star from behind too.
    return crystal.rotate(rx=90, ry=yaw).rotate(rx=20)


def frost() -> Model:
    ruff = _icicle(60, 0.62).bind("feeler_l") + _icicle(120, 0.62).bind("crest_l")
    spine = _icicle(0, 0.5) + _icicle(180, 0.62)
    spine += (_icicle(90, 0.32) + _icicle(150, 0.32)).symmetrize()
    return rigged(
        eyeball("indigo", "moon", "raven", "snow") + ruff.symmetrize() + spine.bind("body")
    )


def _leg(z: float, reach: float, bone: str) -> Mesh:
    path = [(0.3, 0, z, 0.1), (0.7, 0.3, z + reach * 0.5, 0.09), (0.92, -0.55, z + reach, 0)]
    return tube(3, *path).paint("moss", 0.2).bind(bone)


def venom() -> Model:
    rows = [(0.25, -0.1), (0.43, 0.15), (0.45, 0.3), (0.43, 0.41), (0.33, 0.58), (0.26, 0.68)]
    sac = lathe(7, *rows, (0.12, 0.8), (0, 1.02)).paint("acid", -0.3, 1, axis=2).emissive()
    sac = sac.paint_faces("tar", lambda c, _: 0.3 < c.y < 0.41 or 0.58 < c.y < 0.68 or c.y > 0.8)
    sac = sac.scale(0.8).rotate(rx=-78).translate(0, 0.16, -0.3)
    legs = _leg(0.1, 0.6, "feeler_l") + _leg(-0.05, 0, "body") + _leg(-0.2, -0.65, "crest_l")
    eye = eyeball("tar", "ink", "acid", "acid").scale(0.92)
    return rigged(eye + sac.bind("body") + legs.symmetrize())
