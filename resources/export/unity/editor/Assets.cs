// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System;
using UnityEditor;
using UnityEngine;

namespace @NAMESPACE@
{
    /// What is made for a look is saved in a folder beside it, and made only once.
    public static class Assets
    {
        public static string Identity(UnityEngine.Object asset) => GlobalObjectId.GetGlobalObjectIdSlow(asset).ToString();

        /// `key` holds all that the asset is made from.
        public static T Made<T>(Material look, string name, string key, string extension, Func<T> make) where T : UnityEngine.Object
        {
            string own = AssetDatabase.GetAssetPath(look.parent != null ? look.parent : look);
            string folder = own.StartsWith("Assets/") ? own.Substring(0, own.LastIndexOf('/')) : "Assets";
            if (!AssetDatabase.IsValidFolder(folder + "/Prepared")) AssetDatabase.CreateFolder(folder, "Prepared");
            // In full, since a project may have a Path of its own.
            string safe = string.Join("_", name.Split(System.IO.Path.GetInvalidFileNameChars()));
            string path = folder + "/Prepared/" + safe + " " + Hash128.Compute(key).ToString().Substring(0, 8) + extension;
            T asset = AssetDatabase.LoadAssetAtPath<T>(path);
            if (asset == null) AssetDatabase.CreateAsset(asset = make(), path);
            return asset;
        }
    }
}
#endif
