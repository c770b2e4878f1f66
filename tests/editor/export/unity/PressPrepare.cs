// Reads the positions, normals and triangles of a mesh asset, has three objects show that mesh, and presses the
// inspector's button twice. Then it prints the fields of an asset that holds the prepared mesh.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

static class PressPrepare
{
    const int FloatsInVertex = 26;

    static T[] Read<T>(string file)
    {
        byte[] bytes = File.ReadAllBytes(file);
        var words = new T[bytes.Length / 4];
        Buffer.BlockCopy(bytes, 0, words, 0, bytes.Length);
        return words;
    }

    static string Hex(IEnumerable<byte> bytes) => BitConverter.ToString(bytes.ToArray()).Replace("-", "");

    static void Main(string[] inspector)
    {
        float[] numbers = Read<float>("vertices");
        Func<int, Vector3[]> column = first => Enumerable.Range(0, numbers.Length / FloatsInVertex)
            .Select(vertex => vertex * FloatsInVertex + first)
            .Select(at => new Vector3(numbers[at], numbers[at + 1], numbers[at + 2])).ToArray();
        var mesh = new Mesh { name = "a/b", vertices = column(0), normals = column(3), subMeshCount = 1 };
        mesh.SetTriangles(Read<int>("indices").ToList(), 0);
        mesh.AddBlendShapeFrame("shape", 100, mesh.normals, null, null);

        var assigned = new[] { new Material() };
        var skinned = new SkinnedMeshRenderer { sharedMesh = mesh, sharedMaterials = assigned };
        StageHandle.components = new Component[]
        {
            skinned,
            new Renderer { sibling = new MeshFilter { sharedMesh = mesh }, sharedMaterials = assigned },
            new Renderer { sibling = new MeshFilter { sharedMesh = mesh }, sharedMaterials = new[] { new Material() } }
        };
        var gui = (ShaderGUI)Activator.CreateInstance(Type.GetType(inspector[0]));
        for (int press = 0; press < 2; ++press) gui.OnGUI(new MaterialEditor { targets = assigned }, null);
        Print(skinned.sharedMesh);
    }

    static void Print(Mesh mesh)
    {
        List<Vector4> extras = new List<Vector4>(), strokes = new List<Vector4>();
        mesh.GetUVs(6, extras);
        mesh.GetUVs(7, strokes);
        var numbers = new List<float>();
        for (int vertex = 0; vertex < mesh.vertices.Length; ++vertex)
        {
            foreach (Vector3 each in new[] { mesh.vertices[vertex], mesh.normals[vertex] })
                numbers.AddRange(new[] { each.x, each.y, each.z });
            Vector4 tangent = mesh.tangents[vertex];
            numbers.AddRange(new[] { tangent.x, tangent.y, tangent.z, tangent.w, 1, 1, 1, 1, 0, 0, 0, 0 });
            foreach (Vector4 each in new[] { extras[vertex], strokes[vertex] })
                numbers.AddRange(new[] { each.x, each.y, each.z, each.w });
        }
        Console.WriteLine(" shapes: " + mesh.blendShapeCount);
        Console.WriteLine(" indexCount: " + mesh.GetTriangles(0).Length);
        Console.WriteLine(" m_IndexBuffer: " + Hex(mesh.GetTriangles(0).SelectMany(BitConverter.GetBytes)));
        Console.WriteLine(" m_VertexCount: " + mesh.vertices.Length);
        Console.WriteLine(" m_DataSize: " + numbers.Count * 4);
        Console.WriteLine(" _typelessdata: " + Hex(numbers.SelectMany(BitConverter.GetBytes)));
    }
}
