"""Draws a stage's glTF models in Blender's EEVEE as toon/cel does: in bands, with an outline and the sun's shadows.

xvfb-run -a blender -b --factory-startup -P blender_level.py -- STAGE.json OUT.png
"""
import json
import math
import sys
from pathlib import Path

import bpy
import numpy
from mathutils import Vector

# Blender 3.4's glTF importer uses this name, which Debian 12's NumPy lacks.
numpy.bool = bool


def z_up(point: list[float]) -> Vector:
    return Vector((point[0], -point[2], point[1]))


def add_object(data: bpy.types.ID | None) -> bpy.types.Object:
    added = bpy.data.objects.new("added", data)
    bpy.context.scene.collection.objects.link(added)
    return added


def shade_in_bands(material: bpy.types.Material) -> None:
    nodes, links = material.node_tree.nodes, material.node_tree.links
    diffuse, to_rgb, ramp, mix = (nodes.new("ShaderNode" + name) for name in ("BsdfDiffuse", "ShaderToRGB", "ValToRGB", "MixRGB"))
    ramp.color_ramp.interpolation = "CONSTANT"
    ramp.color_ramp.elements[0].color = (0.25, 0.2, 0.35, 1)
    ramp.color_ramp.elements[1].position = 0.2
    mix.blend_type, mix.inputs[0].default_value = "MULTIPLY", 1
    output = next(node for node in nodes if node.type == "OUTPUT_MATERIAL")
    for source, socket in ((diffuse, to_rgb.inputs[0]), (to_rgb, ramp.inputs[0]), (ramp, mix.inputs[1]), (mix, output.inputs[0])):
        links.new(source.outputs[0], socket)
    for texture in (node for node in nodes if node.type == "TEX_IMAGE"):
        links.new(texture.outputs[0], mix.inputs[2])


def ink_material() -> bpy.types.Material:
    ink = bpy.data.materials.new("ink")
    ink.use_nodes, ink.use_backface_culling, ink.shadow_method = True, True, "NONE"
    nodes = ink.node_tree.nodes
    black = nodes.new("ShaderNodeEmission")
    black.inputs[0].default_value = (0, 0, 0, 1)
    ink.node_tree.links.new(black.outputs[0], nodes["Material Output"].inputs[0])
    return ink


def read_model(file: Path, ink: bpy.types.Material, ink_width: float) -> bpy.types.Collection:
    bpy.ops.import_scene.gltf(filepath=str(file))
    model = bpy.data.collections.new(file.stem)
    for part in bpy.context.selected_objects:
        part.users_collection[0].objects.unlink(part)
        model.objects.link(part)
        if part.type == "MESH":
            part.data.materials.append(ink)
            hull = part.modifiers.new("hull", "SOLIDIFY")
            hull.thickness, hull.use_flip_normals, hull.use_rim = -ink_width, True, False
            hull.material_offset = len(part.data.materials)
    return model


def main(stage_file: str, picture: str) -> None:
    stage = json.loads(Path(stage_file).read_text(encoding="utf-8-sig"))
    bpy.ops.wm.read_homefile(use_empty=True)
    ink = ink_material()
    models: dict[str, bpy.types.Collection] = {}
    for entry in stage["models"]:
        scale = entry.get("scale", 1)
        if entry["mesh"] not in models:
            models[entry["mesh"]] = read_model(Path(stage_file).parent / entry["mesh"], ink, 0.03 / scale)
        copy = add_object(None)
        copy.instance_type, copy.instance_collection = "COLLECTION", models[entry["mesh"]]
        copy.location, copy.scale = z_up(entry.get("position", [0, 0, 0])), (scale,) * 3
        copy.rotation_euler.z = math.radians(entry.get("rotation", [0, 0, 0])[1])
    for material in bpy.data.materials:
        if material != ink:
            shade_in_bands(material)

    scene = bpy.context.scene
    scene.camera = camera = add_object(bpy.data.cameras.new("camera"))
    camera.location = z_up(stage["camera"]["position"])
    camera.rotation_euler = (z_up(stage["camera"]["target"]) - camera.location).to_track_quat("-Z", "Y").to_euler()
    camera.data.sensor_fit = "VERTICAL"
    camera.data.angle_y = math.radians(stage["camera"]["fov"])
    sun = add_object(bpy.data.lights.new("sun", "SUN"))
    sun.rotation_euler, sun.data.energy = (0.8, 0, -0.6), math.pi
    scene.view_settings.view_transform = "Standard"
    # As many as Inkfrost's anti-aliasing takes; Blender's own choice is 64.
    scene.eevee.taa_render_samples = 4
    scene.render.resolution_x, scene.render.resolution_y, scene.render.filepath = 1280, 720, picture
    bpy.ops.render.render(write_still=True)


main(*sys.argv[sys.argv.index("--") + 1:])
