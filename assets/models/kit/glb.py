"""Writes a model as binary glTF.

Written directly, so that every clip keys every channel and a key falls exactly on the strike.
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
_VERTICES, _INDICES, _NEAREST = 34962, 34963, 9728
_ATTRIBUTES = {"POSITION": "f", "NORMAL": "f", "TEXCOORD_0": "f", "JOINTS_0": "B", "WEIGHTS_0": "f"}


def _tidy(values: Sequence[float]) -> tuple[float, ...]:
    """Round away float noise (and -0.0), so that equal values are stored once."""
    return tuple(round(x, 5) + 0.0 for x in values)


class _Buffer:
    def __init__(self) -> None:
        self.data = b""
        self.views: list[Json] = []
        self.accessors: list[Json] = []
        self._known: dict[tuple[str, int, bytes], int] = {}

    def view(self, data: bytes, target: int | None = None) -> int:
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.views.append(view | ({"target": target} if target else {}))
        self.data += data + b"\0" * (-len(data) % 4)
        return len(self.views) - 1

    def add(
        self, rows: Sequence[Sequence[float]], kind: str = "f", target: int | None = None
    ) -> int:
        layout = struct.Struct(f"<{len(rows[0])}{kind}")
        data = b"".join(layout.pack(*row) for row in rows)
        key = (layout.format, target or 0, data)
        if key not in self._known:
            columns = list(zip(*layout.iter_unpack(data), strict=True))
            self._known[key] = len(self.accessors)
            self.accessors.append(
                {
                    "bufferView": self.view(data, target),
                    "componentType": _COMPONENTS[kind],
                    "type": _TYPES[len(columns)],
                    "count": len(rows),
                    "min": [min(c) for c in columns],
                    "max": [max(c) for c in columns],
                }
            )
        return self._known[key]


def _primitive(model: Model, glow: bool, buffer: _Buffer) -> Json:
    shape, bones = model.shape, list(model.bones)
    normals = shape.normals()
    vertices: dict[tuple[tuple[float, ...], ...], int] = {}
    indices = []
    for face, triangle in shape.triangles():
        for i in triangle if face.glow == glow else ():
            v = shape.vertices[i]
            row = [_tidy(v.at), _tidy(shape.corner_normal(face, normals[i]))]
            row.append(palette.uv(face.swatch, v.shade))
            if model.clips:
                pulls = [(bones.index(b), w) for b, w in v.weights if w > 0]
                row += zip(*pulls, *[(0, 0.0)] * (4 - len(pulls)), strict=True)
            indices.append([vertices.setdefault(tuple(row), len(vertices))])
    columns = zip(_ATTRIBUTES.items(), zip(*vertices, strict=True), strict=False)
    return {
        "attributes": {name: buffer.add(rows, kind, _VERTICES) for (name, kind), rows in columns},
        "indices": buffer.add(indices, "H", _INDICES),
    }


def _material(glow: bool) -> Json:
    texture = {"index": 0}
    surface = {"baseColorTexture": texture, "metallicFactor": 0, "roughnessFactor": 0.8}
    light = {"emissiveFactor": [1, 1, 1], "emissiveTexture": texture} if glow else {}
    return {"name": "glow" if glow else "palette", "pbrMetallicRoughness": surface, **light}


def _animation(model: Model, name: str, buffer: _Buffer) -> Json:
    seconds = model.clips[name].seconds
    steps = 10 * ceil(seconds * _FPS / 10)
    frames = [model.transforms(model.pose(name, i / steps)) for i in range(steps + 1)]
    samplers: list[Json] = []
    channels = []
    for node, bone in enumerate(model.bones):
        places, turns, scales = zip(*(frame[bone] for frame in frames), strict=True)
        for before, after in itertools.pairwise(turns):
            if before.dot(after) < 0:
                after.negate()
        quaternions = [(q.x, q.y, q.z, q.w) for q in turns]
        for path, track in (("translation", places), ("rotation", quaternions), ("scale", scales)):
            keys = [_tidy(value) for value in track]
            if name in ("idle", "move") and not _loops(keys):
                raise ValueError(f"clip {name} does not loop in the {path} of {bone}")
            keys = keys[:2] if len(set(keys)) == 1 else keys
            times = [[seconds * i / (len(keys) - 1)] for i in range(len(keys))]
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            samplers.append({"input": buffer.add(times), "output": buffer.add(keys)})
    return {"name": name, "samplers": samplers, "channels": channels}


def _loops(keys: list[tuple[float, ...]]) -> bool:
    # A quaternion that has made a full turn ends as its own negative.
    signs = (1, -1) if len(keys[0]) == 4 else (1,)
    ends = list(zip(keys[0], keys[-1], strict=True))
    return any(all(abs(a - sign * b) < 1e-3 for a, b in ends) for sign in signs)


def _skin(model: Model, name: str, buffer: _Buffer) -> Json:
    nodes: list[Json] = []
    for bone in model.bones:
        children = [i for i, other in enumerate(model.bones.values()) if other.parent == bone]
        node = {"name": bone, "translation": _tidy(model.offset(bone))}
        nodes.append(node | ({"children": children} if children else {}))
    binds = [
        [x for column in Matrix.Translation(-bone.pivot).col for x in column]
        for bone in model.bones.values()
    ]
    return {
        "scenes": [{"nodes": [0, len(nodes)]}],
        "nodes": [*nodes, {"name": name, "mesh": 0, "skin": 0}],
        "skins": [{"joints": list(range(len(nodes))), "inverseBindMatrices": buffer.add(binds)}],
        "animations": [_animation(model, clip, buffer) for clip in model.clips],
    }


def encode(model: Model, name: str) -> bytes:
    buffer = _Buffer()
    kinds = sorted({face.glow for face in model.shape.faces})
    primitives = [_primitive(model, g, buffer) | {"material": i} for i, g in enumerate(kinds)]
    static: Json = {"scenes": [{"nodes": [0]}], "nodes": [{"name": name, "mesh": 0}]}
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        **(_skin(model, name, buffer) if model.clips else static),
        "meshes": [{"name": name, "primitives": primitives}],
        "materials": [_material(glow) for glow in kinds],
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
