"""Works in Blender as an artist would, in the current folder. See BlenderTest.cpp."""

import os
import shutil
import sys
from pathlib import Path

import addon_utils
import bpy

sys.dont_write_bytecode = True
here = Path.cwd()


def keep_sent(name: str) -> None:
    shutil.copy(here / "雪 scene.inkfrost.glb", here / name)


def make_scene() -> None:
    """A box of 2 by 4 by 6, doubled along X by a modifier; a hidden ball; and a script that must not run."""
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.mesh.primitive_uv_sphere_add(radius=50)
    bpy.context.object.hide_render = True
    bpy.ops.mesh.primitive_cube_add()
    box = bpy.context.object
    box.scale = (1, 2, 3)
    box.modifiers.new("Twice", "ARRAY")
    box.data.materials.append(bpy.data.materials.new("屋根"))
    script = bpy.data.texts.new("on_load.py")
    script.write(f"open({str(here / 'script ran')!r}, 'w').close()")
    script.use_module = True
    bpy.ops.wm.save_as_mainfile(filepath=str(here / "雪 scene.blend"))


def use_add_on() -> None:
    sys.path.append(os.environ["ADD_ON_FOLDER"])
    addon_utils.enable("inkfrost_link", default_set=True)
    bpy.context.preferences.addons["inkfrost_link"].preferences.program = str(here / "editor")
    box = bpy.context.object
    for _ in range(2):
        bpy.ops.export_scene.inkfrost()
    keep_sent("first.glb")
    box.scale.z = 5
    box.select_set(False)
    bpy.ops.wm.save_as_mainfile(filepath=str(here / "later.blend"))
    keep_sent("second.glb")
    print("still selected:", len(bpy.context.selected_objects))
    bpy.ops.export_scene.inkfrost_stop()
    box.scale.z = 7
    bpy.ops.wm.save_mainfile()
    keep_sent("third.glb")


make_scene()
use_add_on()
