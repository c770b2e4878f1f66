// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace @NAMESPACE@
{
    /// Swaps a look for a variant of it that has the colour, textures, cut-out and sides of the material it replaced.
    public static class Surfaces
    {
        const string CutOut = "_MODEL_CUTOUT";
        // As Inkfrost, URP, the built-in pipeline and glTFast name them.
        static readonly string[] Colors = { "_model_color", "_BaseColor", "_Color", "baseColorFactor" };
        static readonly string[] Textures = { "_model_texture", "_BaseMap", "_MainTex", "baseColorTexture" };
        static readonly string[] NormalMaps = { "_model_normal_map", "_BumpMap", "normalTexture" };
        static readonly string[] Cutoffs = { "_model_cutoff", "_Cutoff", "alphaCutoff" };
        static readonly string[] Culls = { "_model_cull", "_Cull", "_CullMode" };

        /// With no `replaced`, it takes the material that the model's file gives the slot.
        public static void Keep(Renderer renderer, int slot, Material replaced)
        {
            Material[] worn = renderer.sharedMaterials;
            Material look = worn[slot];
            Renderer source = PrefabUtility.GetCorrespondingObjectFromOriginalSource(renderer);
            if (replaced == null || replaced == look) replaced = source != null ? source.sharedMaterials.ElementAtOrDefault(slot) : null;
            if (replaced == null || replaced == look || look.GetTexture(Textures[0]) != null || look.IsPropertyOverriden(Colors[0])) return;
            worn[slot] = Assets.Made(look, look.name + " on " + replaced.name, Assets.Identity(look) + Assets.Identity(replaced), ".mat",
                                     () => VariantOn(look, replaced));
            Undo.RecordObject(renderer, "Assign Material");
            renderer.sharedMaterials = worn;
            PrefabUtility.RecordPrefabInstancePropertyModifications(renderer);
        }

        static Material VariantOn(Material look, Material own)
        {
            var variant = new Material(look) { parent = look };
            foreach (string name in Colors.Where(own.HasProperty).Take(1)) variant.SetColor(Colors[0], own.GetColor(name));
            foreach (string name in NormalMaps.Where(own.HasProperty).Take(1)) variant.SetTexture(NormalMaps[0], own.GetTexture(name));
            foreach (string name in Textures.Where(own.HasProperty).Take(1))
            {
                variant.SetTexture(Textures[0], own.GetTexture(name));
                variant.SetTextureScale(Textures[0], own.GetTextureScale(name));
                variant.SetTextureOffset(Textures[0], own.GetTextureOffset(name));
            }
            if (look.GetTag("InkfrostKeepsSides", false) == "1")
                foreach (string name in Culls.Where(own.HasProperty).Take(1)) variant.SetFloat(Culls[0], own.GetFloat(name));
            bool blends = own.renderQueue > (int)RenderQueue.GeometryLast && !own.HasProperty(Colors[0]);
            if (look.GetTag("InkfrostKeepsAlpha", false) != "1" || !(blends || own.IsKeywordEnabled("_ALPHATEST_ON") || own.IsKeywordEnabled(CutOut)))
                return variant;
            if (blends) Debug.LogWarning("Inkfrost: " + own.name + " was blended, and is now cut out. Give it a look that blends.");
            variant.SetFloat("_model_cut_out", 1);
            variant.EnableKeyword(CutOut);
            foreach (string name in Cutoffs.Where(own.HasProperty).Take(1)) variant.SetFloat(Cutoffs[0], own.GetFloat(name));
            return variant;
        }
    }
}
#endif
