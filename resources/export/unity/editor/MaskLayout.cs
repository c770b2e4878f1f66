// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace @NAMESPACE@
{
    /// Masks lie on UVs of their own. This finds each of a mesh's triangles among those that they were painted on.
    public class MaskLayout
    {
        // Three corners, each a position and a UV.
        const int Stride = 15;

        readonly float[] numbers;
        readonly float tolerance;
        readonly Dictionary<(int, int, int), List<int>> cells = new Dictionary<(int, int, int), List<int>>();

        public MaskLayout(byte[] bytes, float radius)
        {
            numbers = new float[bytes.Length / sizeof(float)];
            Buffer.BlockCopy(bytes, 0, numbers, 0, bytes.Length);
            // An exporter may have rounded the positions.
            tolerance = radius * 0.004f;
            for (int first = 0; first < numbers.Length; first += Stride)
                for (int near = 0; near < 8; ++near)
                {
                    Vector3 shift = new Vector3(near % 2 - 0.5f, near / 2 % 2 - 0.5f, near / 4 - 0.5f) * (3 * tolerance);
                    var key = CellOf(Corner(first, 0) + Corner(first, 1) + Corner(first, 2) + shift);
                    if (!cells.ContainsKey(key)) cells[key] = new List<int>();
                    cells[key].Add(first);
                }
        }

        public Mesh Laid(Mesh mesh, Matrix4x4 rest)
        {
            var copy = new MeshCopy(mesh);
            var uvs = new List<Vector4>(new Vector4[mesh.vertexCount]);
            var made = new Dictionary<(int, float, float), int>();
            int lost = 0;
            foreach (List<int> part in copy.Parts)
                for (int at = 0; at < part.Count; at += 3)
                {
                    int[] found = Find(part.GetRange(at, 3)
                        .Select(vertex => MeshSurvey.Mirrored(rest.MultiplyPoint3x4(copy.Positions[vertex]))).ToArray());
                    if (found == null) ++lost;
                    for (int corner = 0; found != null && corner < 3; ++corner)
                    {
                        var key = (part[at + corner], numbers[found[corner] + 3], numbers[found[corner] + 4]);
                        if (!made.ContainsKey(key))
                        {
                            made[key] = copy.Repeat(key.Item1);
                            uvs.Add(new Vector4(key.Item2, key.Item3, 0, 0));
                        }
                        part[at + corner] = made[key];
                    }
                }
            if (lost * 300 > copy.Parts.Sum(part => part.Count))
                Debug.LogWarning("Inkfrost: " + lost + " triangles of " + mesh.name + " are not those that the masks were painted on.");
            Mesh laid = copy.ToMesh();
            laid.SetUVs(MeshPreparer.MaskChannel, uvs);
            return laid;
        }

        Vector3 Corner(int first, int corner) =>
            new Vector3(numbers[first + 5 * corner], numbers[first + 5 * corner + 1], numbers[first + 5 * corner + 2]);

        (int, int, int) CellOf(Vector3 sum)
        {
            Vector3 at = sum / (3 * tolerance);
            return (Mathf.FloorToInt(at.x), Mathf.FloorToInt(at.y), Mathf.FloorToInt(at.z));
        }

        /// Where each corner's numbers start; null if no triangle lies there.
        int[] Find(Vector3[] places)
        {
            if (!cells.TryGetValue(CellOf(places[0] + places[1] + places[2]), out List<int> near)) return null;
            int[] best = null;
            float least = 1.5f * tolerance;
            foreach (int first in near)
                // Unity's triangles run the other way round.
                for (int turn = 3; turn < 6; ++turn)
                {
                    int[] corners = { turn % 3, (turn - 1) % 3, (turn - 2) % 3 };
                    float error = places.Zip(corners, (place, corner) => (place - Corner(first, corner)).magnitude).Sum();
                    if (error >= least) continue;
                    least = error;
                    best = corners.Select(corner => first + 5 * corner).ToArray();
                }
            return best;
        }
    }
}
#endif
