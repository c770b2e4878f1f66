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

    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        string[] lines = File.ReadAllLines("meshes.txt");
        for (int first = 0; first < lines.Length; first += 3)
        {
            Vector3[] positions = Vectors(lines[first]);
            var mesh = new Mesh { vertices = positions.Select(MeshSurvey.Mirrored).ToArray(), subMeshCount = 1 };
            mesh.SetTriangles(Vectors(lines[first + 2]).SelectMany(at => new[] { (int)at.x, (int)at.z, (int)at.y }).ToList(), 0);
            var survey = new MeshSurvey(mesh);
            Console.WriteLine("mesh");
            for (int vertex = 0; vertex < positions.Length; ++vertex) Print("point", positions[vertex], survey.SmoothNormal(vertex));
            foreach (MeshSurvey.Edge edge in survey.SharpEdges) Print("stroke", positions[edge.From], positions[edge.To]);
        }
    }
}
