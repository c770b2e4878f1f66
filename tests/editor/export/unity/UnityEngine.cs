// Stands in for the parts of Unity's scripting API that the exported scripts use, as its reference documents them.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;
using Object = UnityEngine.Object;

namespace UnityEngine.Rendering
{
    public enum VertexAttribute { Normal = 1, TexCoord6 = 10 }
    public enum IndexFormat { UInt16, UInt32 }
}

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero => new Vector3();
        public float magnitude => (float)Math.Sqrt(Dot(this, this));
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) =>
            new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float b) => new Vector3(a.x * b, a.y * b, a.z * b);
        public static Vector3 operator /(Vector3 a, float b) => a * (1 / b);
    }

    public struct Vector4
    {
        public float x, y, z, w;
        public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        public static implicit operator Vector3(Vector4 a) => new Vector3(a.x, a.y, a.z);
    }

    public static class Mathf
    {
        public static float Abs(float x) => Math.Abs(x);
        public static float Acos(float x) => (float)Math.Acos(x);
        public static float Sin(float x) => (float)Math.Sin(x);
        public static float Round(float x) => (float)Math.Round(x);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Clamp(float x, float low, float high) => Math.Min(Math.Max(x, low), high);
    }

    public struct Color {}
    public struct BoneWeight {}
    public struct Matrix4x4 {}
    public struct Bounds {}
    public enum MeshTopology { Triangles }
    public class Object { public string name = ""; }
    public class Material : Object {}
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class Renderer : Component { public Material[] sharedMaterials; }
    public class SkinnedMeshRenderer : Renderer { public Mesh sharedMesh; }
    public class GUIContent { public GUIContent(string text, string tooltip) {} }
    public static class GUILayout { public static bool Button(GUIContent content) => true; }
    public static class GUIUtility { public static void ExitGUI() {} }
    public static class Application { public static bool isPlaying => false; }
    public static class Debug { public static void Log(object message) => Console.WriteLine(" log: " + message); }

    public class Component : Object
    {
        public Component sibling;
        public T GetComponent<T>() where T : class => sibling as T;
    }

    public class Mesh : Object
    {
        public Vector3[] vertices, normals;
        public Vector4[] tangents = {};
        public Color[] colors = {};
        public BoneWeight[] boneWeights = {};
        public Matrix4x4[] bindposes = {};
        public Bounds bounds;
        public IndexFormat indexFormat;
        public int subMeshCount;
        public int blendShapeCount => shapes.Count;

        readonly Dictionary<int, List<Vector4>> uvs = new Dictionary<int, List<Vector4>>();
        readonly Dictionary<int, int[]> parts = new Dictionary<int, int[]>();
        readonly List<Vector3[]> shapes = new List<Vector3[]>();

        public bool HasVertexAttribute(VertexAttribute which) => which == VertexAttribute.Normal || uvs.ContainsKey(6);
        public int GetVertexAttributeDimension(VertexAttribute which) => 4;
        public MeshTopology GetTopology(int part) => MeshTopology.Triangles;
        public int[] GetTriangles(int part) => parts[part];
        public void SetTriangles(List<int> indices, int part) => parts[part] = indices.ToArray();
        public void SetUVs(int channel, List<Vector4> values) => uvs[channel] = Fitting(values).ToList();
        public void GetUVs(int channel, List<Vector4> into) { if (uvs.ContainsKey(channel)) into.AddRange(uvs[channel]); }
        public int GetBlendShapeFrameCount(int shape) => 1;
        public string GetBlendShapeName(int shape) => "shape";
        public float GetBlendShapeFrameWeight(int shape, int frame) => 100;
        public void GetBlendShapeFrameVertices(int shape, int frame, Vector3[] moves, Vector3[] turns, Vector3[] twists) =>
            shapes[shape].CopyTo(moves, 0);
        public void AddBlendShapeFrame(string shape, float weight, Vector3[] moves, Vector3[] turns, Vector3[] twists) =>
            shapes.Add(Fitting(moves).ToArray());

        IList<T> Fitting<T>(IList<T> values)
        {
            if (values.Count != vertices.Length) throw new ArgumentException("there must be one for each vertex");
            return values;
        }
    }
}

namespace UnityEditor
{
    public class MaterialProperty {}
    public class MaterialEditor { public Object[] targets; }
    public class ShaderGUI { public virtual void OnGUI(MaterialEditor editor, MaterialProperty[] properties) {} }
    public static class EditorGUILayout { public static void Space() {} }
    public static class Undo { public static void RecordObject(Object changed, string name) {} }
    public static class PrefabUtility { public static void RecordPrefabInstancePropertyModifications(Object changed) {} }

    public static class AssetDatabase
    {
        public static string GetAssetPath(Object asset) => "Assets/Looks/look.mat";
        public static string GenerateUniqueAssetPath(string path) => path;
        public static void CreateAsset(Object asset, string path) => Console.WriteLine(" created: " + path);
    }
}

namespace UnityEditor.SceneManagement
{
    public struct StageHandle
    {
        public static Component[] components;
        public T[] FindComponentsOfType<T>() where T : Component => components.OfType<T>().ToArray();
    }

    public static class StageUtility { public static StageHandle GetCurrentStageHandle() => new StageHandle(); }
}
