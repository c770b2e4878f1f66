// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace @NAMESPACE@
{
    /// Gives an object the copy of its mesh that its look asks for in its shader's tags.
    public static class Meshes
    {
        /// False if it has one already, or needs none.
        public static bool Prepare(Renderer renderer, Material look)
        {
            var skinned = renderer as SkinnedMeshRenderer;
            Renderer source = PrefabUtility.GetCorrespondingObjectFromOriginalSource(renderer);
            Mesh shown = MeshOf(renderer);
            // A mesh that was prepared for another look is made again from the model's own.
            Mesh own = shown != null && !MeshPreparer.IsWanted(shown) && source != null ? MeshOf(source) : shown;
            if (own == null || !MeshPreparer.IsWanted(own)) return false;

            Material[] looks = renderer.sharedMaterials.Where(each => each != null).ToArray();
            string masks = looks.Select(each => each.GetTag("InkfrostMasks", false)).FirstOrDefault(guid => guid != "");
            TextAsset layout = masks != null ? AssetDatabase.LoadAssetAtPath<TextAsset>(AssetDatabase.GUIDToAssetPath(masks)) : null;
            var wishes = new MeshPreparer.Wishes
            {
                Rest = source != null ? source.transform.localToWorldMatrix : Matrix4x4.identity,
                Skinned = skinned != null,
                Strokes = looks.Any(each => each.GetTag("InkfrostStrokes", false) == "1"),
                Radius = source != null ? RadiusOf(source.transform.root.GetComponentsInChildren<Renderer>(true).SelectMany(PlacesOf))
                                        : RadiusOf(own.vertices),
                LongestEdge = looks.Max(each => float.Parse(each.GetTag("InkfrostSubdivide", false, "0"), CultureInfo.InvariantCulture)),
                Masks = layout != null ? layout.bytes : null
            };
            string key = string.Join(" ", Assets.Identity(own), StateOf(own), StateOf(layout), wishes.Rest, wishes.Strokes, wishes.LongestEdge);
            Mesh prepared = Assets.Made(look, own.name, key, ".asset", () => MeshPreparer.Prepared(own, wishes));
            if (prepared == shown) return false;

            Component holder = skinned != null ? (Component)skinned : renderer.GetComponent<MeshFilter>();
            Undo.RecordObject(holder, "Prepare Meshes");
            if (skinned != null) skinned.sharedMesh = prepared;
            else ((MeshFilter)holder).sharedMesh = prepared;
            PrefabUtility.RecordPrefabInstancePropertyModifications(holder);
            return true;
        }

        static string StateOf(Object asset) =>
            asset != null ? AssetDatabase.GetAssetDependencyHash(AssetDatabase.GetAssetPath(asset)).ToString() : "";

        static Mesh MeshOf(Renderer renderer)
        {
            if (renderer is SkinnedMeshRenderer) return ((SkinnedMeshRenderer)renderer).sharedMesh;
            var filter = renderer.GetComponent<MeshFilter>();
            return filter != null ? filter.sharedMesh : null;
        }

        static IEnumerable<Vector3> PlacesOf(Renderer renderer)
        {
            Matrix4x4 rest = renderer.transform.localToWorldMatrix;
            return (MeshOf(renderer) != null ? MeshOf(renderer).vertices : new Vector3[0]).Select(place => rest.MultiplyPoint3x4(place));
        }

        /// About the middle of their bounds.
        static float RadiusOf(IEnumerable<Vector3> places)
        {
            Vector3[] all = places.ToArray();
            Vector3 middle = (all.Aggregate(Vector3.Min) + all.Aggregate(Vector3.Max)) / 2;
            return all.Max(place => (place - middle).magnitude);
        }
    }
}
#endif
