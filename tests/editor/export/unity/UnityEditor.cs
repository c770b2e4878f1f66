// Stands in for the parts of UnityEditor that the exported scripts use, as its reference documents them.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class InitializeOnLoadAttribute : Attribute {}
    public class MaterialProperty {}
    public class MaterialEditor { public Object[] targets; }
    public class ShaderGUI { public virtual void OnGUI(MaterialEditor editor, MaterialProperty[] properties) {} }
    public class PropertyModification { public Object target, objectReference; public string propertyPath; }
    public struct UndoPropertyModification { public PropertyModification previousValue, currentValue; }
    public enum DragAndDropVisualMode { None, Copy }
    public static class DragAndDrop { public static Object[] objectReferences = {}; public static DragAndDropVisualMode visualMode; }
    public static class EditorGUILayout { public static void Space() {} }
    public static class EditorApplication { public static Action update; }
    public static class GlobalObjectId { public static string GetGlobalObjectIdSlow(Object asset) => asset.name; }

    public static class Undo
    {
        public static Func<UndoPropertyModification[], UndoPropertyModification[]> postprocessModifications;
        public static void RecordObject(Object changed, string name) {}
    }

    public static class PrefabUtility
    {
        public static void RecordPrefabInstancePropertyModifications(Object changed) {}
        public static Renderer GetCorrespondingObjectFromOriginalSource(Renderer instance) => instance.original;
    }

    public static class AssetDatabase
    {
        public static readonly Dictionary<string, Object> assets = new Dictionary<string, Object>();
        public static string GetAssetPath(Object asset) => "Assets/Looks/look.mat";
        public static string GUIDToAssetPath(string guid) => guid;
        public static Hash128 GetAssetDependencyHash(string path) => Hash128.Compute(path);
        public static bool IsValidFolder(string path) => assets.ContainsKey(path);
        public static void CreateFolder(string parent, string name) => assets.Add(parent + "/" + name, null);
        public static T LoadAssetAtPath<T>(string path) where T : Object => assets.ContainsKey(path) ? (T)assets[path] : null;

        public static void CreateAsset(Object asset, string path)
        {
            assets.Add(path, asset);
            Console.WriteLine(" created: " + path);
        }
    }
}

namespace UnityEditor.SceneManagement
{
    public struct StageHandle { public T[] FindComponentsOfType<T>() where T : Component => Object.scene.OfType<T>().ToArray(); }
    public static class StageUtility { public static StageHandle GetCurrentStageHandle() => new StageHandle(); }
}

// A project's own, which must not hide System.IO's.
public class Path {}
