// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace @NAMESPACE@
{
    /// Halves each triangle's longest edge until all are short, so that snow has vertices to lift. Where an edge splits
    /// depends only on its ends, so seams stay shut.
    public class MeshSubdivider
    {
        readonly MeshCopy copy;
        readonly float longest;
        readonly Dictionary<(int, int), int> middles = new Dictionary<(int, int), int>();

        public static Mesh Subdivided(Mesh mesh, float longestEdge) => new MeshSubdivider(mesh, longestEdge).copy.ToMesh();

        MeshSubdivider(Mesh mesh, float longestEdge)
        {
            copy = new MeshCopy(mesh);
            // A float cannot halve an edge for ever, so far from the origin the edges stay a little longer.
            longest = Mathf.Max(longestEdge, copy.Positions.Max(place => place.magnitude) * 2e-5f);
            foreach (List<int> part in copy.Parts)
            {
                int[] coarse = part.ToArray();
                part.Clear();
                // Anticlockwise, which breaks ties as Inkfrost does.
                for (int at = 0; at < coarse.Length; at += 3) Add(part, coarse[at], coarse[at + 2], coarse[at + 1]);
            }
        }

        float Squared(int from, int to)
        {
            Vector3 side = copy.Positions[to] - copy.Positions[from];
            return Vector3.Dot(side, side);
        }

        void Add(List<int> part, int a, int b, int c)
        {
            float first = Squared(a, b), second = Squared(b, c), third = Squared(c, a);
            if (!(Mathf.Max(first, Mathf.Max(second, third)) > longest * longest)) part.AddRange(new[] { a, c, b });
            else if (first >= second && first >= third) Split(part, a, b, c);
            else if (second >= third) Split(part, b, c, a);
            else Split(part, c, a, b);
        }

        void Split(List<int> part, int from, int to, int apex)
        {
            var key = from < to ? (from, to) : (to, from);
            if (!middles.TryGetValue(key, out int middle)) middles[key] = middle = copy.Between(from, to);
            Add(part, from, middle, apex);
            Add(part, middle, to, apex);
        }
    }
}
#endif
