"""Exports a model as binary glTF.

It bypasses Blender's exporter so that every clip has keyframes on every channel, and one keyframe
falls exactly on an attack's strike.
"""

import itertools
import json
import struct
from collections.abc import Sequence
from math import ceil
from typing import Any

from mathutils import Matrix

from . import palette
from .model import Model

Json = dict[str, Any]
_FPS = 40
_COMPONENTS = {"f": 5126, "H": 5123, "B": 5121}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_ARRAY_BUFFER, _ELEMENT_ARRAY_BUFFER, _NEAREST = 34962, 34963, 9728
_ATTRIBUTES = {"POSITION": "f", "NORMAL": "f", "TEXCOORD_0": "f", "JOINTS_0": "B", "WEIGHTS_0": "f"}


def _rounded(values: Sequence[float]) -> tuple[float, ...]:
    """Rounds away floating-point noise and -0.0, so that equal values are deduplicated."""
    return tuple(round(x, 5) + 0.0 for x in values)


class _Buffer:
    """Accumulates the binary chunk with its buffer views and accessors."""

    def __init__(self) -> None:
        self.data = b""
        self.views: list[Json] = []
        self.accessors: list[Json] = []
        self._accessor_cache: dict[tuple[str, int, bytes], int] = {}

    def view(self, data: bytes, target: int | None = None) -> int:
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.views.append(view | ({"target": target} if target else {}))
        self.data += data + b"\0" * (-len(data) % 4)
        return len(self.views) - 1

    def add(
        self, rows: Sequence[Sequence[float]], component: str = "f", target: int | None = None
    ) -> int:
        """Returns the index of an accessor for `rows`, reusing one that holds the same data."""
        layout = struct.Struct(f"<{len(rows[0])}{component}")
        data = b"".join(layout.pack(*row) for row in rows)
        key = (layout.format, target or 0, data)
        if key not in self._accessor_cache:
            columns = list(zip(*layout.iter_unpack(data), strict=True))
            self._accessor_cache[key] = len(self.accessors)
            self.accessors.append(
                {
                    "bufferView": self.view(data, target),
                    "componentType": _COMPONENTS[component],
                    "type": _TYPES[len(columns)],
                    "count": len(rows),
                    "min": [min(c) for c in columns],
                    "max": [max(c) for c in columns],
                }
            )
        return self._accessor_cache[key]


def _primitive(model: Model, emissive: bool, buffer: _Buffer) -> Json:
    """Writes either the emissive or the lit faces as one indexed glTF primitive."""
    mesh, bones = model.mesh, list(model.bones)
    normals = mesh.normals()
    vertices: dict[tuple[tuple[float, ...], ...], int] = {}
    indices = []
    for face, triangle in mesh.triangles():
        for i in triangle if face.emissive == emissive else ():
            v = mesh.vertices[i]
            row = [_rounded(v.position), _rounded(mesh.corner_normal(face, normals[i]))]
            row.append(palette.uv(face.swatch, v.shade))
            if model.clips:
                influences = [(bones.index(b), w) for b, w in v.weights if w > 0]
                row += zip(*influences, *[(0, 0.0)] * (4 - len(influences)), strict=True)
            indices.append([vertices.setdefault(tuple(row), len(vertices))])
    columns = zip(_ATTRIBUTES.items(), zip(*vertices, strict=True), strict=False)
    return {
        "attributes": {
            name: buffer.add(rows, kind, _ARRAY_BUFFER) for (name, kind), rows in columns
        },
        "indices": buffer.add(indices, "H", _ELEMENT_ARRAY_BUFFER),
    }


def _material(emissive: bool) -> Json:
    texture = {"index": 0}
    surface = {"baseColorTexture": texture, "metallicFactor": 0, "roughnessFactor": 0.8}
    light = {"emissiveFactor": [1, 1, 1], "emissiveTexture": texture} if emissive else {}
    return {"name": "glow" if emissive else "palette", "pbrMetallicRoughness": surface, **light}


def _animation(model: Model, name: str, buffer: _Buffer) -> Json:
    """Bakes a clip into evenly spaced keyframes. A constant channel keeps only two."""
    seconds = model.clips[name].seconds
    steps = 10 * ceil(seconds * _FPS / 10)
    frames = [model.transforms(model.pose(name, i / steps)) for i in range(steps + 1)]
    samplers: list[Json] = []
    channels = []
    for node, bone in enumerate(model.bones):
        translations, rotations, scales = zip(*(frame[bone] for frame in frames), strict=True)
        for before, after in itertools.pairwise(rotations):
            if before.dot(after) < 0:
                after.negate()
        quaternions = [(q.x, q.y, q.z, q.w) for q in rotations]
        for path, track in (
            ("translation", translations),
            ("rotation", quaternions),
            ("scale", scales),
        ):
            keys = [_rounded(value) for value in track]
            if name in ("idle", "move") and not _is_looping(keys):
                raise ValueError(f"clip {name} does not loop in the {path} of {bone}")
            keys = keys[:2] if len(set(keys)) == 1 else keys
            times = [[seconds * i / (len(keys) - 1)] for i in range(len(keys))]
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            samplers.append({"input": buffer.add(times), "output": buffer.add(keys)})
    return {"name": name, "samplers": samplers, "channels": channels}


def _is_looping(keys: list[tuple[float, ...]]) -> bool:
    # After a full turn a quaternion is its own negative, which is the same rotation.
    signs = (1, -1) if len(keys[0]) == 4 else (1,)
    ends = list(zip(keys[0], keys[-1], strict=True))
    return any(all(abs(a - sign * b) < 1e-3 for a, b in ends) for sign in signs)


def _skin(model: Model, name: str, buffer: _Buffer) -> Json:
    nodes: list[Json] = []
    for bone in model.bones:
        children = [i for i, other in enumerate(model.bones.values()) if other.parent == bone]
        node = {"name": bone, "translation": _rounded(model.offset(bone))}
        nodes.append(node | ({"children": children} if children else {}))
    inverse_bind_matrices = [
        [x for column in Matrix.Translation(-bone.pivot).col for x in column]
        for bone in model.bones.values()
    ]
    return {
        "scenes": [{"nodes": [0, len(nodes)]}],
        "nodes": [*nodes, {"name": name, "mesh": 0, "skin": 0}],
        "skins": [
            {
                "joints": list(range(len(nodes))),
                "inverseBindMatrices": buffer.add(inverse_bind_matrices),
            }
        ],
        "animations": [_animation(model, clip, buffer) for clip in model.clips],
    }


def encode(model: Model, name: str) -> bytes:
    buffer = _Buffer()
    emissive_flags = sorted({face.emissive for face in model.mesh.faces})
    primitives = [
        _primitive(model, g, buffer) | {"material": i} for i, g in enumerate(emissive_flags)
    ]
    static: Json = {"scenes": [{"nodes": [0]}], "nodes": [{"name": name, "mesh": 0}]}
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        **(_skin(model, name, buffer) if model.clips else static),
        "meshes": [{"name": name, "primitives": primitives}],
        "materials": [_material(emissive) for emissive in emissive_flags],
        "textures": [{"source": 0, "sampler": 0}],
        "samplers": [{"magFilter": _NEAREST, "minFilter": _NEAREST}],
        "images": [{"bufferView": buffer.view(palette.image()), "mimeType": "image/png"}],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":"), allow_nan=False).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text
    body += struct.pack("<I4s", len(buffer.data), b"BIN\0") + buffer.data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body
