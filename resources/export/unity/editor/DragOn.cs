// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;

namespace @NAMESPACE@
{
    /// Notices a look that is given to an object by hand, and fits it to that object.
    [InitializeOnLoad]
    public static class DragOn
    {
        static readonly Regex Slot = new Regex(@"^m_Materials\.Array\.data\[(\d+)\]$");
        static readonly Dictionary<(Renderer, int), Material> replaced = new Dictionary<(Renderer, int), Material>();

        static DragOn()
        {
            Undo.postprocessModifications += Note;
            EditorApplication.update += Fit;
        }

        /// Each export has its own copy of these scripts, which minds its own shaders.
        static bool IsOurs(Material material) => material != null && material.GetTag("InkfrostScripts", false) == "@NAMESPACE@";

        static UndoPropertyModification[] Note(UndoPropertyModification[] changes)
        {
            foreach (UndoPropertyModification change in changes)
            {
                PropertyModification now = change.currentValue;
                if (now == null || !(now.target is Renderer) || !IsOurs(now.objectReference as Material)) continue;
                Match slot = Slot.Match(now.propertyPath);
                if (slot.Success)
                    replaced[((Renderer)now.target, int.Parse(slot.Groups[1].Value))] = change.previousValue?.objectReference as Material;
            }
            return changes;
        }

        static void Fit()
        {
            // Unity also assigns a material to whatever it is dragged across, and takes it back again.
            bool dragging = DragAndDrop.objectReferences.Length > 0 && DragAndDrop.visualMode != DragAndDropVisualMode.None;
            if (replaced.Count == 0 || dragging) return;
            var waiting = replaced.ToList();
            replaced.Clear();
            foreach (var each in waiting)
            {
                Renderer renderer = each.Key.Item1;
                int slot = each.Key.Item2;
                if (Application.isPlaying || renderer == null || slot >= renderer.sharedMaterials.Length) continue;
                Material look = renderer.sharedMaterials[slot];
                if (!IsOurs(look)) continue;
                Surfaces.Keep(renderer, slot, each.Value);
                Meshes.Prepare(renderer, look);
            }
        }
    }
}
#endif
