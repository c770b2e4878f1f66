// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace @NAMESPACE@
{
    /// The usual material inspector, and a button for the objects that got the material in some other way than by hand.
    public class Inspector : ShaderGUI
    {
        static readonly GUIContent Button = new GUIContent(
            "Prepare Meshes",
            "Does what dragging this material on does, to each object in the open scenes or prefab that uses it: the " +
            "object keeps its model's colours and textures, and gets a copy of its mesh on which outlines and snow stay closed.");

        public override void OnGUI(MaterialEditor editor, MaterialProperty[] properties)
        {
            base.OnGUI(editor, properties);
            EditorGUILayout.Space();
            if (Application.isPlaying || !GUILayout.Button(Button)) return;
            int count = editor.targets.Cast<Material>().Sum(material => PrepareWearers(material));
            Debug.Log("Inkfrost gave prepared meshes to " + count + " objects.");
            GUIUtility.ExitGUI();
        }

        /// Returns how many objects were given a mesh.
        public static int PrepareWearers(Material material)
        {
            int count = 0;
            foreach (Renderer renderer in StageUtility.GetCurrentStageHandle().FindComponentsOfType<Renderer>())
            {
                Material[] worn = renderer.sharedMaterials;
                if (!worn.Any(each => each == material || (each != null && each.parent == material))) continue;
                for (int slot = 0; slot < worn.Length; ++slot)
                    if (worn[slot] == material) Surfaces.Keep(renderer, slot, null);
                if (Meshes.Prepare(renderer, material)) ++count;
            }
            return count;
        }
    }
}
#endif
