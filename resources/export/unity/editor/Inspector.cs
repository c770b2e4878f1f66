// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace @NAMESPACE@
{
    /// The usual material inspector, and a button that gives prepared meshes to the objects that use the material.
    public class Inspector : ShaderGUI
    {
        static readonly GUIContent Button = new GUIContent(
            "Prepare Meshes",
            "Keeps outlines and snow closed on hard edges. Each object in the open scenes or prefab that uses this " +
            "material gets a copy of its mesh, saved beside the material, with smooth normals in its last two UV sets.");

        public override void OnGUI(MaterialEditor editor, MaterialProperty[] properties)
        {
            base.OnGUI(editor, properties);
            EditorGUILayout.Space();
            if (Application.isPlaying || !GUILayout.Button(Button)) return;
            int count = editor.targets.Cast<Material>().Sum(material => PrepareWearers(material));
            Debug.Log("Inkfrost gave prepared meshes to " + count + " objects.");
            GUIUtility.ExitGUI();
        }

        /// Returns how many objects were changed.
        public static int PrepareWearers(Material material)
        {
            var copies = new Dictionary<Mesh, Mesh>();
            int count = 0;
            foreach (Renderer renderer in StageUtility.GetCurrentStageHandle().FindComponentsOfType<Renderer>())
            {
                var skinned = renderer as SkinnedMeshRenderer;
                Component holder = skinned != null ? (Component)skinned : renderer.GetComponent<MeshFilter>();
                if (holder == null || !renderer.sharedMaterials.Contains(material)) continue;
                Mesh source = skinned != null ? skinned.sharedMesh : ((MeshFilter)holder).sharedMesh;
                if (source == null || !MeshPreparer.IsWanted(source)) continue;
                if (!copies.ContainsKey(source)) copies[source] = Saved(MeshPreparer.Prepared(source), material);

                Undo.RecordObject(holder, "Prepare Meshes");
                if (skinned != null) skinned.sharedMesh = copies[source];
                else ((MeshFilter)holder).sharedMesh = copies[source];
                PrefabUtility.RecordPrefabInstancePropertyModifications(holder);
                ++count;
            }
            return count;
        }

        static Mesh Saved(Mesh mesh, Material beside)
        {
            string path = AssetDatabase.GetAssetPath(beside);
            string folder = path.StartsWith("Assets/") ? path.Substring(0, path.LastIndexOf('/')) : "Assets";
            string name = string.Join("_", mesh.name.Split(Path.GetInvalidFileNameChars()));
            AssetDatabase.CreateAsset(mesh, AssetDatabase.GenerateUniqueAssetPath(folder + "/Prepared " + name + ".asset"));
            return mesh;
        }
    }
}
#endif
