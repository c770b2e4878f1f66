// Does what an artist would with an export, and prints what came of it. It reads a mesh from the files `vertices` and
// `indices`, and takes it as Blender's FBX would be: lying on its back at a hundredth of its size, in a matrix that
// undoes both. Its arguments are the scripts' namespace, and the shader's tags as NAME=VALUE.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

static class Artist
{
    const int FloatsInVertex = 26;
    static readonly Matrix4x4 Fbx = new Matrix4x4 { x = new Vector3(100, 0, 0), y = new Vector3(0, 0, -100), z = new Vector3(0, 100, 0) };

    static T[] Read<T>(string file)
    {
        byte[] bytes = File.ReadAllBytes(file);
        var words = new T[bytes.Length / 4];
        Buffer.BlockCopy(bytes, 0, words, 0, bytes.Length);
        return words;
    }

    static string Hex(IEnumerable<byte> bytes) => BitConverter.ToString(bytes.ToArray()).Replace("-", "");

    static Mesh Imported()
    {
        float[] numbers = Read<float>("vertices");
        Func<int, float, Vector3[]> column = (first, scale) => Enumerable.Range(0, numbers.Length / FloatsInVertex)
            .Select(vertex => vertex * FloatsInVertex + first)
            .Select(at => Fbx.inverse.MultiplyVector(new Vector3(numbers[at], numbers[at + 1], numbers[at + 2])) * scale).ToArray();
        var mesh = new Mesh { name = "a/b", vertices = column(0, 1), normals = column(3, 100), subMeshCount = 1 };
        mesh.SetTriangles(Read<int>("indices").ToList(), 0);
        mesh.AddBlendShapeFrame("shape", 100, mesh.normals, null, null);
        return mesh;
    }

    static Renderer Showing(Mesh mesh, Material material, Renderer original)
    {
        var renderer = new MeshRenderer { name = "house", sibling = new MeshFilter { sharedMesh = mesh }, sharedMaterials = new[] { material }, original = original };
        renderer.transform = new Transform { localToWorldMatrix = Fbx, sibling = renderer };
        return renderer;
    }

    static void Main(string[] words)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var look = new Material((Shader)null) { name = "look" };
        foreach (string tag in words.Skip(1)) look.values[tag.Split('=')[0]] = tag.Split('=')[1];
        if (File.Exists("masks")) AssetDatabase.assets[look.GetTag("InkfrostMasks", false)] = new TextAsset { bytes = File.ReadAllBytes("masks") };
        var own = new Material((Shader)null) { name = "leaves" };
        own.values = new Dictionary<string, object>
        {
            { "_BaseColor", new Color { r = 0.25f } }, { "_BaseMap", new Texture { name = "leaf" } }, { "_Cull", 0f }, { "_Cutoff", 0.3f }, { "_ALPHATEST_ON", true }
        };
        Mesh mesh = Imported();
        Renderer file = Showing(mesh, own, null), dragged = Showing(mesh, look, file);
        Object.scene = new Component[] { dragged, Showing(mesh, look, file), Showing(mesh, own, file) };

        RuntimeHelpers.RunClassConstructor(Type.GetType(words[0] + ".DragOn").TypeHandle);
        Func<Material, PropertyModification> slot = material =>
            new PropertyModification { target = dragged, propertyPath = "m_Materials.Array.data[0]", objectReference = material };
        Undo.postprocessModifications(new[] { new UndoPropertyModification { previousValue = slot(own), currentValue = slot(look) } });
        DragAndDrop.objectReferences = new Object[] { look };
        foreach (var mode in new[] { DragAndDropVisualMode.Copy, DragAndDropVisualMode.None })
        {
            DragAndDrop.visualMode = mode;
            EditorApplication.update();
            Console.WriteLine(" fitted: " + (dragged.sharedMaterials[0].parent == look));
        }
        Material worn = dragged.sharedMaterials[0];
        Console.WriteLine(" surface: " + string.Join(" ", worn.GetColor("_model_color").r, worn.GetTexture("_model_texture").name,
                                                     worn.GetFloat("_model_cull"), worn.GetFloat("_model_cutoff"), worn.IsKeywordEnabled("_MODEL_CUTOUT")));
        Print(dragged.GetComponent<MeshFilter>().sharedMesh);

        var gui = (ShaderGUI)Activator.CreateInstance(Type.GetType(words[0] + ".Inspector"));
        for (int press = 0; press < 2; ++press) gui.OnGUI(new MaterialEditor { targets = new Object[] { look } }, null);
        if (Type.GetType(words[0] + ".Weather") != null) Play(Type.GetType(words[0] + ".Weather"));
    }

    /// With a walker that has two vertices on the ground, and one above it.
    static void Play(Type type)
    {
        var walker = new SkinnedMeshRenderer { sharedMesh = new Mesh { vertices = new[] { Vector3.zero, new Vector3(0.3f, 0, 0), Vector3.up } } };
        walker.transform = new Transform { sibling = walker };
        var weather = (Component)Activator.CreateInstance(type);
        weather.transform = new Transform();
        Object.scene = new[] { Object.scene[0], walker };
        Application.isPlaying = true;
        Time.time = 1;
        type.GetField("snowfall").SetValue(weather, 0.5f);
        foreach (string message in new[] { "OnEnable", "LateUpdate" })
            type.GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(weather, null);
    }

    /// The fields of an asset that holds it, with every set of UVs four wide.
    static void Print(Mesh mesh)
    {
        var columns = new List<IList<Vector4>> { mesh.tangents };
        foreach (int channel in new[] { 3, 5, 6, 7 })
        {
            var uvs = new List<Vector4>();
            mesh.GetUVs(channel, uvs);
            columns.Add(uvs);
        }
        var numbers = new List<float>();
        for (int vertex = 0; vertex < mesh.vertexCount; ++vertex)
        {
            foreach (Vector3 each in new[] { mesh.vertices[vertex], mesh.normals[vertex] }) numbers.AddRange(new[] { each.x, each.y, each.z });
            foreach (Vector4 each in columns.Select(column => column[vertex])) numbers.AddRange(new[] { each.x, each.y, each.z, each.w });
        }
        Console.WriteLine(" shapes: " + mesh.blendShapeCount);
        Console.WriteLine(" indexCount: " + mesh.GetTriangles(0).Length);
        Console.WriteLine(" m_IndexBuffer: " + Hex(mesh.GetTriangles(0).SelectMany(BitConverter.GetBytes)));
        Console.WriteLine(" m_VertexCount: " + mesh.vertexCount);
        Console.WriteLine(" m_DataSize: " + numbers.Count * 4);
        Console.WriteLine(" _typelessdata: " + Hex(numbers.SelectMany(BitConverter.GetBytes)));
    }
}
