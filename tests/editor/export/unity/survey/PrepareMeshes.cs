// Runs the exported mesh survey on meshes.txt. See MeshCopiesTest.cpp.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using Inkfrost;
using UnityEngine;

static class PrepareMeshes
{
    static Vector3[] Vectors(string line)
    {
        float[] numbers = line.Split(' ').Select(float.Parse).ToArray();
        return Enumerable.Range(0, numbers.Length / 3)
            .Select(at => new Vector3(numbers[3 * at], numbers[3 * at + 1], numbers[3 * at + 2])).ToArray();
    }

    static void Print(string kind, Vector3 a, Vector3 b) =>
        Console.WriteLine(string.Join(" ", kind, a.x, a.y, a.z, b.x, b.y, b.z));

    /// Takes the longest edge, or 0.
    static void Main(string[] words)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        string[] lines = File.ReadAllLines("meshes.txt");
        for (int first = 0; first < lines.Length; first += 3)
        {
            Vector3[] positions = Vectors(lines[first]);
            var mesh = new Mesh { vertices = positions.Select(MeshSurvey.Mirrored).ToArray(), subMeshCount = 1 };
            mesh.SetTriangles(Vectors(lines[first + 2]).SelectMany(at => new[] { (int)at.x, (int)at.z, (int)at.y }).ToList(), 0);
            mesh.normals = Vectors(lines[first + 1]).Select(MeshSurvey.Mirrored).ToArray();
            float longest = float.Parse(words[0]);
            if (longest > 0) mesh = MeshSubdivider.Subdivided(mesh, longest);
            positions = mesh.vertices.Select(MeshSurvey.Mirrored).ToArray();
            var survey = new MeshSurvey(mesh);
            Blanket blanket = longest > 0 ? new Blanket(mesh, longest) : null;
            Console.WriteLine("mesh");
            foreach (int vertex in mesh.GetTriangles(0).Distinct())
                Print("point", positions[vertex], blanket?.NormalAt(positions[vertex], survey.SmoothNormal(vertex)) ?? survey.SmoothNormal(vertex));
            foreach (MeshSurvey.Edge edge in survey.SharpEdges.Where(each => longest == 0)) Print("stroke", positions[edge.From], positions[edge.To]);
        }
    }
}
