"""Sends the selection to Inkfrost, and sends it again on each save.

Inkfrost also runs this file as a script, to turn a .blend or USD file into a GLB.
"""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Iterable

import bpy

bl_info = {
    "name": "Inkfrost Link",
    "description": "Sends the selection to Inkfrost, and again on each save",
    "location": "File > Export > Send to Inkfrost",
    "blender": (3, 4, 0),
    "version": (1, 0, 0),
    "category": "Import-Export",
}

CAUSE_LINE = "inkfrost error "
NOTICE_LINE = "inkfrost notice "
SHAPED_TYPES = {"MESH", "CURVE", "SURFACE", "FONT", "META"}
PROGRAM = bpy.props.StringProperty(name="Inkfrost", subtype="FILE_PATH", default="inkfrost")

editors: "dict[Path, subprocess.Popen[bytes]]" = {}


def write_glb(objects: Iterable[Any], target: Path) -> list[str]:
    """Writes these objects with their armatures, leaves the selection as it was, and returns notices."""
    layer = bpy.context.view_layer
    chosen = {each for each in objects if each is not None and each.name in layer.objects}
    if not any(each.type in SHAPED_TYPES or each.instance_collection for each in chosen):
        raise RuntimeError("there is no mesh to take")
    chosen |= {each.find_armature() for each in chosen} - {None}
    morphs = any(each.type == "MESH" and each.data.shape_keys for each in chosen)
    modified = sorted(each.name for each in chosen if any(m.type != "ARMATURE" for m in each.modifiers))
    selected, active, mode = list(bpy.context.selected_objects), layer.objects.active, getattr(bpy.context.object, "mode", "OBJECT")
    # Inkfrost watches the target, and must never find half of it.
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".inkfrost-") as folder:
        try:
            for each in layer.objects:
                each.select_set(each in chosen)
            draft = Path(folder, "model.glb")
            bpy.ops.export_scene.gltf(filepath=str(draft), export_format="GLB", use_selection=True, export_apply=not morphs)
            os.replace(draft, target)
        finally:
            for each in layer.objects:
                each.select_set(each in selected)
            layer.objects.active = active
            if mode != "OBJECT":
                bpy.ops.object.mode_set(mode=mode)
    if morphs and modified:
        return ["to keep the shape keys, the modifiers of these were not applied: " + ", ".join(modified)]
    return []


def sent_file() -> Path:
    if not bpy.data.filepath:
        return Path(bpy.app.tempdir, "untitled.inkfrost.glb")
    return Path(bpy.data.filepath).with_suffix(".inkfrost.glb")


class SentObject(bpy.types.PropertyGroup):
    target: bpy.props.PointerProperty(type=bpy.types.Object)  # type: ignore[valid-type]


class Preferences(bpy.types.AddonPreferences):
    bl_idname = __name__
    program: PROGRAM  # type: ignore[valid-type]

    def draw(self, context: Any) -> None:
        self.layout.prop(self, "program")


class Send(bpy.types.Operator):
    """Show the selected objects in Inkfrost, and keep them up to date there on each save"""

    bl_idname = "export_scene.inkfrost"
    bl_label = "Send to Inkfrost"

    def execute(self, context: Any) -> set[str]:
        program = shutil.which(context.preferences.addons[__name__].preferences.program)
        if program is None:
            self.report({"ERROR"}, "Inkfrost was not found. Choose it in the add-on's preferences.")
            return {"CANCELLED"}
        target = sent_file()
        try:
            for notice in write_glb(context.selected_objects, target):
                self.report({"WARNING"}, notice)
        except (RuntimeError, OSError) as error:
            self.report({"ERROR"}, f"Nothing was sent: {error}")
            return {"CANCELLED"}
        context.scene.inkfrost_sent.clear()
        for each in context.selected_objects:
            context.scene.inkfrost_sent.add().target = each
        context.scene.inkfrost_file = str(target)
        if target not in editors or editors[target].poll() is not None:
            editors[target] = subprocess.Popen([program, "--mesh", str(target)])
        return {"FINISHED"}


class Stop(bpy.types.Operator):
    """No longer send anything when this file is saved"""

    bl_idname = "export_scene.inkfrost_stop"
    bl_label = "Stop Sending to Inkfrost"

    def execute(self, context: Any) -> set[str]:
        context.scene.inkfrost_sent.clear()
        return {"FINISHED"}


@bpy.app.handlers.persistent
def send_again(*_: Any) -> None:
    scene = bpy.context.scene
    if not scene.inkfrost_sent:
        return
    # A path that came with the file is not written to, unless this Blender has sent to it itself.
    before = Path(scene.inkfrost_file)
    write_glb([each.target for each in scene.inkfrost_sent], before if before in editors else sent_file())


def draw_menu(menu: Any, context: Any) -> None:
    menu.layout.operator(Send.bl_idname)
    if context.scene.inkfrost_sent:
        menu.layout.operator(Stop.bl_idname)


CLASSES = (SentObject, Preferences, Send, Stop)


def register() -> None:
    for each in CLASSES:
        bpy.utils.register_class(each)
    bpy.types.Scene.inkfrost_sent = bpy.props.CollectionProperty(type=SentObject)
    bpy.types.Scene.inkfrost_file = bpy.props.StringProperty()
    bpy.types.TOPBAR_MT_file_export.append(draw_menu)
    bpy.app.handlers.save_post.append(send_again)


def unregister() -> None:
    bpy.app.handlers.save_post.remove(send_again)
    bpy.types.TOPBAR_MT_file_export.remove(draw_menu)
    del bpy.types.Scene.inkfrost_sent, bpy.types.Scene.inkfrost_file
    for each in reversed(CLASSES):
        bpy.utils.unregister_class(each)


def convert(source: Path, target: Path) -> None:
    if source.suffix.lower() == ".blend":
        bpy.ops.wm.open_mainfile(filepath=str(source), load_ui=False, use_scripts=False)
    elif bpy.app.build_options.usd:
        bpy.ops.wm.read_homefile(use_empty=True)
        bpy.ops.wm.usd_import(filepath=str(source), import_usd_preview=True)
    else:
        raise RuntimeError(f"this Blender, {bpy.app.version_string}, was built without USD; the one from blender.org has it")
    shown = [each for each in bpy.context.view_layer.objects if each.visible_get() and not each.hide_render]
    for each in shown:
        each.hide_select = False
    for notice in write_glb(shown, target):
        print(NOTICE_LINE + notice)


if __name__ == "__main__":
    try:
        convert(Path(os.environ["INKFROST_SOURCE"]), Path(os.environ["INKFROST_TARGET"]))
    except RuntimeError as failure:
        print(CAUSE_LINE + str(failure).strip().splitlines()[-1])
        raise
