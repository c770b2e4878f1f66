// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace @NAMESPACE@
{
    /// The way that a blanket laid over a subdivided mesh would face: the mean normal of the surface nearby. Snow grows
    /// along it, and so rounds off a hard edge. Directions are in the shader's space.
    public class Blanket
    {
        /// The surface in one cell of the grid that faces roughly along one axis.
        class Patch
        {
            public Vector3 Centre, Normal;
            public float Area;
        }

        const int MostCells = 96;

        readonly float reach, cellSize;
        readonly Vector3 origin;
        readonly Dictionary<(int, int, int), Patch[]> cells = new Dictionary<(int, int, int), Patch[]>();
        readonly Dictionary<Vector3, Vector3> known = new Dictionary<Vector3, Vector3>();

        public Blanket(Mesh mesh, float longestEdge)
        {
            Vector3[] positions = mesh.vertices.Select(MeshSurvey.Mirrored).ToArray();
            Vector3[] normals = mesh.normals.Select(MeshSurvey.Mirrored).ToArray();
            reach = 2 * longestEdge;
            origin = positions.Aggregate(Vector3.Min);
            Vector3 size = positions.Aggregate(Vector3.Max) - origin;
            cellSize = new[] { reach / 2.5f, size.x / MostCells, size.y / MostCells, size.z / MostCells }.Max();
            int[] corners = Enumerable.Range(0, mesh.subMeshCount).SelectMany(part => mesh.GetTriangles(part)).ToArray();
            for (int at = 0; at < corners.Length; at += 3)
            {
                int a = corners[at], b = corners[at + 1], c = corners[at + 2];
                Add((positions[a] + positions[b] + positions[c]) / 3, normals[a] + normals[b] + normals[c],
                    Vector3.Cross((positions[b] - positions[a]) / reach, (positions[c] - positions[a]) / reach).magnitude);
            }
        }

        public Vector3 NormalAt(Vector3 position, Vector3 own)
        {
            if (known.TryGetValue(position, out Vector3 found)) return found;
            var near = new List<(Vector3, float)>();
            var low = CellOf(position, -reach);
            var high = CellOf(position, reach);
            for (int x = low.Item1; x <= high.Item1; ++x)
                for (int y = low.Item2; y <= high.Item2; ++y)
                    for (int z = low.Item3; z <= high.Item3; ++z)
                        if (cells.TryGetValue((x, y, z), out Patch[] cell))
                            foreach (Patch patch in cell.Where(each => each != null))
                            {
                                Vector3 away = (patch.Centre / patch.Area - position) / reach;
                                float nearness = 1 - Vector3.Dot(away, away);
                                if (nearness > 0) near.Add((MeshSurvey.Unit(patch.Normal), patch.Area * nearness * nearness));
                            }
            // Twice: on a fold, what counts as the other way should not hang on which face the vertex belongs to.
            for (int round = 0; round < 2; ++round)
            {
                Vector3 sum = own * 0.001f;
                foreach (var patch in near)
                {
                    float sameWay = Mathf.Clamp((Vector3.Dot(patch.Item1, own) + 0.9f) / 0.7f, 0, 1);
                    sum += patch.Item1 * (patch.Item2 * (0.12f + 0.88f * sameWay * sameWay * (3 - 2 * sameWay)));
                }
                own = MeshSurvey.Unit(sum);
            }
            return known[position] = own;
        }

        (int, int, int) CellOf(Vector3 position, float shift)
        {
            Vector3 at = (position + new Vector3(shift, shift, shift) - origin) / cellSize;
            return (Mathf.FloorToInt(at.x), Mathf.FloorToInt(at.y), Mathf.FloorToInt(at.z));
        }

        void Add(Vector3 centre, Vector3 normal, float area)
        {
            if (!(area > 0)) return;
            if (!cells.TryGetValue(CellOf(centre, 0), out Patch[] cell)) cells[CellOf(centre, 0)] = cell = new Patch[6];
            float[] ways = { normal.x, -normal.x, normal.y, -normal.y, normal.z, -normal.z };
            int side = Math.Max(Array.IndexOf(ways, ways.Max()), 0);
            Patch patch = cell[side] ?? (cell[side] = new Patch());
            patch.Centre += centre * area;
            patch.Normal += normal * area;
            patch.Area += area;
        }
    }
}
#endif
