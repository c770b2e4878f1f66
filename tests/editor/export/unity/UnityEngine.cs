// Stands in for the parts of UnityEngine that the exported scripts use, as its reference documents them.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.Rendering;

namespace UnityEngine.Rendering
{
    public enum VertexAttribute { Normal = 1, TexCoord6 = 10 }
    public enum IndexFormat { UInt16, UInt32 }
    public enum RenderQueue { GeometryLast = 2500 }
    public enum ShadowCastingMode { Off, On }

    public class CommandBuffer
    {
        public string name;
        public void SetRenderTarget(RenderTexture target) {}
        public void ClearRenderTarget(bool depth, bool color, Color with) {}
        public void DrawRenderer(Renderer drawn, Material material, int part, int pass) => Debug.Log("roof " + drawn.name);
        public void DrawMesh(Mesh mesh, Matrix4x4 place, Material material, int part, int pass) => Debug.Log("prints " + mesh.vertexCount / 4);
        public void Release() {}
    }
}

namespace UnityEngine
{
    public struct Vector2 { public float x, y; }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero => new Vector3();
        public static Vector3 up => new Vector3(0, 1, 0);
        public float magnitude => (float)Math.Sqrt(Dot(this, this));
        public Vector3 normalized => this / magnitude;
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) =>
            new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static Vector3 Min(Vector3 a, Vector3 b) => new Vector3(Math.Min(a.x, b.x), Math.Min(a.y, b.y), Math.Min(a.z, b.z));
        public static Vector3 Max(Vector3 a, Vector3 b) => Min(a * -1, b * -1) * -1;
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float b) => new Vector3(a.x * b, a.y * b, a.z * b);
        public static Vector3 operator /(Vector3 a, float b) => new Vector3(a.x / b, a.y / b, a.z / b);
        public static bool operator ==(Vector3 a, Vector3 b) => (a - b).magnitude < 1e-5f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public override bool Equals(object other) => other is Vector3 && (this - (Vector3)other).magnitude == 0;
        public override int GetHashCode() => (x, y, z).GetHashCode();
    }

    public struct Vector4
    {
        public float x, y, z, w;
        public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        public static Vector4 zero => new Vector4();
        public static implicit operator Vector3(Vector4 a) => new Vector3(a.x, a.y, a.z);
        public static implicit operator Vector4(Vector3 a) => new Vector4(a.x, a.y, a.z, 0);
        public static Vector4 operator +(Vector4 a, Vector4 b) => new Vector4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
        public static Vector4 operator /(Vector4 a, float b) => new Vector4(a.x / b, a.y / b, a.z / b, a.w / b);
        public override string ToString() => string.Join(" ", x, y, z, w);
    }

    /// Only turns and scales.
    public struct Matrix4x4
    {
        public Vector3 x, y, z;
        public static Matrix4x4 identity => new Matrix4x4 { x = new Vector3(1, 0, 0), y = Vector3.up, z = new Vector3(0, 0, 1) };
        public float determinant => Vector3.Dot(Vector3.Cross(x, y), z);
        public Vector3 MultiplyVector(Vector3 a) => x * a.x + y * a.y + z * a.z;
        public Vector3 MultiplyPoint3x4(Vector3 a) => MultiplyVector(a);

        public Matrix4x4 inverse
        {
            get
            {
                Vector3 a = Vector3.Cross(y, z) / determinant, b = Vector3.Cross(z, x) / determinant, c = Vector3.Cross(x, y) / determinant;
                return new Matrix4x4 { x = new Vector3(a.x, b.x, c.x), y = new Vector3(a.y, b.y, c.y), z = new Vector3(a.z, b.z, c.z) };
            }
        }
    }

    public static class Mathf
    {
        public static float Abs(float x) => Math.Abs(x);
        public static float Acos(float x) => (float)Math.Acos(x);
        public static float Sin(float x) => (float)Math.Sin(x);
        public static float Pow(float x, float power) => (float)Math.Pow(x, power);
        public static float Round(float x) => (float)Math.Round(x);
        public static int FloorToInt(float x) => (int)Math.Floor(x);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Clamp(float x, float low, float high) => Math.Min(Math.Max(x, low), high);
    }

    public struct Color
    {
        public float r;
        public static Color white => new Color { r = 1 };
        public static Color clear => new Color();
        public static Color operator +(Color a, Color b) => new Color { r = a.r + b.r };
        public static Color operator /(Color a, float b) => new Color { r = a.r / b };
    }

    public struct BoneWeight
    {
        public int boneIndex0, boneIndex1, boneIndex2, boneIndex3;
        public float weight0, weight1, weight2, weight3;
    }

    public struct Bounds
    {
        public Vector3 min;
        public Bounds(Vector3 middle, Vector3 size) { min = middle - size / 2; }
    }

    public struct Hash128
    {
        int value;
        public static Hash128 Compute(string text) => new Hash128 { value = text.GetHashCode() };
        public override string ToString() => value.ToString("x8");
    }

    public enum MeshTopology { Triangles }
    public enum HideFlags { None, HideAndDontSave }
    public enum RenderTextureFormat { RFloat, ARGBHalf }
    public enum FindObjectsSortMode { None }
    public class ExecuteAlways : Attribute {}
    public class HideInInspector : Attribute {}
    public class AddComponentMenu : Attribute { public AddComponentMenu(string path) {} }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) {} }
    public class RangeAttribute : Attribute { public RangeAttribute(float low, float high) {} }
    public class Texture : Object {}
    public class RenderTexture : Texture { public RenderTexture(int width, int height, int depth, RenderTextureFormat format) {} }
    public class TextAsset : Object { public byte[] bytes; }
    public class GameObject : Object { public int layer; }
    public class Camera : Component { public static Camera main; }
    public class MonoBehaviour : Component {}
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class MeshRenderer : Renderer {}
    public class GUIContent { public GUIContent(string text, string tooltip) {} }
    public static class GUILayout { public static bool Button(GUIContent content) => true; }
    public static class GUIUtility { public static void ExitGUI() {} }
    public static class Application { public static bool isPlaying; }
    public static class Time { public static float time; }

    public class Object
    {
        public static Component[] scene = {};
        public string name = "";
        public HideFlags hideFlags;
        public static T[] FindObjectsByType<T>(FindObjectsSortMode order) => scene.OfType<T>().ToArray();
        public static void DestroyImmediate(Object gone) {}
    }

    public static class Debug
    {
        public static void Log(object message) => Console.WriteLine(" log: " + message);
        public static void LogWarning(object message) => Console.WriteLine(" warning: " + message);
    }

    public static class Graphics
    {
        public static void ExecuteCommandBuffer(CommandBuffer commands) {}
        public static void DrawMesh(Mesh mesh, Matrix4x4 place, Material material, int layer) => Debug.Log("flakes " + mesh.vertexCount / 4);
    }

    public class Shader : Object
    {
        public static Shader Find(string name) => new Shader();
        public static void SetGlobalVector(string name, Vector4 value) => Console.WriteLine(" " + name + ": " + value);
        public static void SetGlobalVectorArray(string name, Vector4[] values) => Console.WriteLine(" " + name + ": " + string.Join(" ", values));
        public static void SetGlobalTexture(string name, Texture value) {}
    }

    public class Material : Object
    {
        public Material parent;
        public int renderQueue = 2000;
        /// Properties, keywords and tags.
        public Dictionary<string, object> values = new Dictionary<string, object>();

        public Material(Shader shader) {}
        public Material(Material other) { values = new Dictionary<string, object>(other.values); }
        public bool HasProperty(string name) => values.ContainsKey(name);
        public bool IsKeywordEnabled(string name) => values.ContainsKey(name);
        public bool IsPropertyOverriden(string name) => parent != null && HasProperty(name);
        public void EnableKeyword(string name) => values[name] = true;
        public int FindPass(string name) => 0;
        public string GetTag(string name, bool inFallbacks, string otherwise = "") => HasProperty(name) ? (string)values[name] : otherwise;
        public float GetFloat(string name) => (float)values[name];
        public Color GetColor(string name) => (Color)values[name];
        public Texture GetTexture(string name) => HasProperty(name) ? (Texture)values[name] : null;
        public Vector2 GetTextureScale(string name) => new Vector2 { x = 1, y = 1 };
        public Vector2 GetTextureOffset(string name) => new Vector2();
        public void SetFloat(string name, float value) => values[name] = value;
        public void SetColor(string name, Color value) => values[name] = value;
        public void SetTexture(string name, Texture value) => values[name] = value;
        public void SetTextureScale(string name, Vector2 value) {}
        public void SetTextureOffset(string name, Vector2 value) {}
    }

    public class Component : Object
    {
        public Component sibling;
        public Transform transform;
        public GameObject gameObject = new GameObject();
        public T GetComponent<T>() where T : class => sibling as T;
        public T[] GetComponentsInChildren<T>(bool inactive = false) => new[] { sibling }.OfType<T>().ToArray();
    }

    public class Transform : Component
    {
        public Vector3 position, forward;
        public Matrix4x4 localToWorldMatrix = Matrix4x4.identity;
        public Transform root => this;
    }

    public class Renderer : Component
    {
        Material[] worn = {};
        /// In the model's own file.
        public Renderer original;
        public bool enabled = true;
        public Bounds bounds;
        public ShadowCastingMode shadowCastingMode = ShadowCastingMode.On;
        public Material[] sharedMaterials { get => worn.ToArray(); set => worn = value.ToArray(); }
    }

    public class SkinnedMeshRenderer : Renderer
    {
        public Mesh sharedMesh;
        public void BakeMesh(Mesh into, bool useScale) => into.vertices = sharedMesh.vertices;
    }

    public class Mesh : Object
    {
        public Vector3[] vertices = {}, normals = {};
        public Vector4[] tangents = {};
        public Color[] colors = {};
        public BoneWeight[] boneWeights = {};
        public Matrix4x4[] bindposes = {};
        public Bounds bounds;
        public IndexFormat indexFormat;
        public int subMeshCount;
        public int vertexCount => vertices.Length;
        public int blendShapeCount => shapes.Count;

        readonly Dictionary<int, List<Vector4>> uvs = new Dictionary<int, List<Vector4>>();
        readonly Dictionary<int, int[]> parts = new Dictionary<int, int[]>();
        readonly List<Vector3[]> shapes = new List<Vector3[]>();

        public void Clear() => uvs.Clear();
        public void GetVertices(List<Vector3> into) { into.Clear(); into.AddRange(vertices); }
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
