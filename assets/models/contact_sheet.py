"""Renders a contact sheet of the exported models, on grass, from the game's camera angle.

blender -b --factory-startup -P assets/models/contact_sheet.py -- \\
    OUT.png COLUMNS METRES PIXELS CELL...

A cell is name[:clip[:progress]][@yaw], METRES wide and PIXELS across. The models come through
Blender's own glTF importer, so a sheet also checks the files. Back faces are culled.
"""

import sys
import traceback
from math import ceil, cos, radians, sin
from pathlib import Path

import bpy
import numpy
from mathutils import Euler, Matrix, Vector

MODELS = Path(__file__).resolve().parents[2] / "data" / "models"
PITCH = radians(50)
PILE_DEPTH = 3


def _load(name: str) -> list[bpy.types.Object]:
    bpy.ops.import_scene.gltf(filepath=str(MODELS / f"{name}.glb"))
    objects = list(bpy.context.selected_objects)
    for obj in objects:
        obj.hide_render = True
        for slot in obj.material_slots:
            _simplify_material(slot.material)
    return objects


def _simplify_material(material: bpy.types.Material) -> None:
    """Replaces the imported shader with a diffuse or emissive one that culls back faces."""
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    emissive = material.name.startswith("glow")
    texture = next(n for n in nodes if n.type == "TEX_IMAGE")
    texture.interpolation = "Closest"
    surface = nodes.new("ShaderNodeEmission" if emissive else "ShaderNodeBsdfDiffuse")
    cull = nodes.new("ShaderNodeMixShader")
    link(texture.outputs[0], surface.inputs[0])
    link(nodes.new("ShaderNodeNewGeometry").outputs["Backfacing"], cull.inputs[0])
    link(surface.outputs[0], cull.inputs[1])
    link(nodes.new("ShaderNodeBsdfTransparent").outputs[0], cull.inputs[2])
    link(cull.outputs[0], next(n for n in nodes if n.type == "OUTPUT_MATERIAL").inputs[0])


def _bake_pose(objects: list[bpy.types.Object], clip: str, progress: float) -> bpy.types.Object:
    """Returns a static copy of the skinned mesh, posed at `progress` (0 to 1) of a clip."""
    for rig in (o for o in objects if o.type == "ARMATURE"):
        tracks = rig.animation_data.nla_tracks
        for track in tracks:
            track.mute = True
        rig.animation_data.action = action = tracks[clip].strips[0].action
        frame = progress * max(k.co.x for k in action.fcurves[0].keyframe_points)
        bpy.context.scene.frame_set(int(frame), subframe=frame % 1)
    source = next(o for o in objects if o.type == "MESH")
    mesh = bpy.data.meshes.new_from_object(
        source.evaluated_get(bpy.context.evaluated_depsgraph_get())
    )
    # The two sides of a leaf are coplanar, so each is pushed along its normal to stop z-fighting.
    for vertex, normal in [(v, v.normal.copy()) for v in mesh.vertices]:
        vertex.co += normal * 0.001
    baked = bpy.data.objects.new("still", mesh)
    bpy.context.collection.objects.link(baked)
    return baked


def _set_up_scene(width: float) -> None:
    scene = bpy.context.scene
    bpy.ops.mesh.primitive_plane_add(size=1000)
    grass = bpy.data.materials.new("grass")
    grass.diffuse_color, grass.specular_intensity = (0.14, 0.36, 0.07, 1), 0
    bpy.context.object.data.materials.append(grass)
    bpy.ops.object.light_add(type="SUN", rotation=Euler((radians(35), 0, radians(-40))))
    bpy.context.object.data.energy, bpy.context.object.data.color = 2.3, (1, 0.95, 0.85)
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (0.42, 0.47, 0.58)
    back = Vector((0, -cos(PITCH), sin(PITCH))) * 80
    bpy.ops.object.camera_add(location=back, rotation=(radians(90) - PITCH, 0, 0))
    scene.camera = bpy.context.object
    camera = scene.camera.data
    camera.type, camera.sensor_fit, camera.ortho_scale = "ORTHO", "HORIZONTAL", width
    scene.render.engine = "CYCLES"
    scene.view_settings.view_transform = "Standard"
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = 8, 0, False


def main(out: str, columns: int, metres: float, pixels: int, cells: list[str]) -> None:
    # The importer of Blender 3.4 uses an alias that numpy has since dropped.
    vars(numpy).setdefault("bool", bool)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    rows = ceil(len(cells) / columns)
    loaded: dict[str, list[bpy.types.Object]] = {}
    for i, cell in enumerate(cells):
        model_spec, _, yaw = cell.partition("@")
        fields = model_spec.split(":")
        name, clip, progress = fields + ["", "idle", "0"][len(fields) :]
        if name not in loaded:
            loaded[name] = _load(name)
        baked = _bake_pose(loaded[name], clip, float(progress))
        x, y = i % columns - (columns - 1) / 2, (rows - 1) / 2 - i // columns - 0.2
        # A model whose origin is at its centre is raised above the ground plane. A pile is not.
        depth = -min(v.co.z for v in baked.data.vertices)
        lift = max(0, depth - 0.1) * 1.5 if clip == "idle" and depth < PILE_DEPTH else 0
        place = Matrix.Translation((x * metres, y * metres / sin(PITCH), lift))
        baked.matrix_world = place @ Matrix.Rotation(radians(float(yaw or 0)), 4, "Z")
    _set_up_scene(columns * metres)
    render = bpy.context.scene.render
    render.resolution_x, render.resolution_y, render.filepath = columns * pixels, rows * pixels, out
    bpy.ops.render.render(write_still=True)


if __name__ == "__main__":
    try:
        args = sys.argv[sys.argv.index("--") + 1 :]
        main(args[0], int(args[1]), float(args[2]), int(args[3]), args[4:])
    except Exception:  # noqa: BLE001
        traceback.print_exc()
        sys.exit(1)
