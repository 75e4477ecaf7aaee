"""Mesh decals: flat-coloured polygons projected onto a surface.

They draw faces and markings with few triangles and no texture of their own.
"""

from mathutils import Matrix, Vector
from mathutils.bvhtree import BVHTree

from .mesh import Mesh, Point, rotation
from .outlines import Outline, anticlockwise, centroid

_RAY_ORIGIN_Z = 20.0


class DecalProjector:
    """Projects 2D outlines orthographically onto `surface`, and collects the decals in `mesh`.

    The projector faces `centre` from the front, orbited by `pitch` and `yaw` degrees. Each decal
    lies `gap` above the surface and the earlier decals, to avoid z-fighting.
    """

    def __init__(
        self, surface: Mesh, centre: Point, pitch: float = 0, yaw: float = 0, gap: float = 0.008
    ) -> None:
        self._frame = Matrix.Translation(centre) @ rotation(-pitch, yaw).to_matrix().to_4x4()
        self._surface = surface.transform(self._frame.inverted())
        self._gap = gap
        self.mesh = Mesh()

    def draw(
        self, outline: Outline, swatch: str, shade: float = 0.8, emissive: bool = False
    ) -> None:
        """Projects a filled polygon, triangulated as a fan."""
        points, n = list(anticlockwise(outline)), len(outline)
        if n <= 5:
            faces = [(0, i, i + 1) for i in range(1, n - 1)]
        else:
            faces = [(n, i, (i + 1) % n) for i in range(n)]
            points.append(centroid(outline))
        self._project(points, faces, swatch, shade, emissive)

    def line(
        self, path: Outline, width: float, swatch: str, shade: float = 0.8, emissive: bool = False
    ) -> None:
        """Projects a stroke that narrows at both ends."""
        points = []
        for i, (x, y) in enumerate(path):
            tangent = Vector(path[min(i + 1, len(path) - 1)]) - Vector(path[max(i - 1, 0)])
            dx, dy = tangent.normalized() * width * (0.5 if 0 < i < len(path) - 1 else 0.3)
            points += [(x - dy, y + dx), (x + dy, y - dx)]
        faces = [
            face
            for i in range(0, len(points) - 2, 2)
            for face in ((i, i + 1, i + 3), (i, i + 3, i + 2))
        ]
        self._project(points, faces, swatch, shade, emissive)

    def _project(
        self,
        outline: Outline,
        faces: list[tuple[int, int, int]],
        swatch: str,
        shade: float,
        emissive: bool,
    ) -> None:
        tree = BVHTree.FromPolygons(
            [v.position for v in self._surface.vertices], [t for _, t in self._surface.triangles()]
        )

        def depth(x: float, y: float) -> float:
            # The offset keeps rays off the seam at x = 0, where they can pass between triangles.
            hit = tree.ray_cast((x + 1e-4, y + 2e-4, _RAY_ORIGIN_Z), (0, 0, -1))[0]
            return float((hit or tree.find_nearest((x, y, 0))[0]).z)

        points = [Vector((x, y, depth(x, y))) for x, y in outline]
        # The surface can bulge through a triangle, so each one is sampled and lifted clear.
        lifts = [0.0] * len(points)
        for face in faces:
            a, b, c = (points[i] for i in face)
            probes = ((a * i + b * j + c * (5 - i - j)) / 5 for i in range(6) for j in range(6 - i))
            bulge = max(depth(p.x, p.y) - p.z for p in probes)
            for i in face:
                lifts[i] = max(lifts[i], bulge)
        lifted = ((p.x, p.y, p.z + lift + self._gap) for p, lift in zip(points, lifts, strict=True))
        decal = Mesh.from_polygons(lifted, faces).paint(swatch, shade, shade)
        self._surface += decal
        self.mesh += (decal.emissive() if emissive else decal).transform(self._frame)
