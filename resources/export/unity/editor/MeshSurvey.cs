// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace @NAMESPACE@
{
    /// Joins a mesh's vertices by position, and finds the normal that they share and the edges where it folds or ends.
    /// Directions are in the shader's space: Unity's with X turned round.
    public class MeshSurvey
    {
        public class Edge
        {
            public int Part, From, To;
            public Vector3 Along, FirstFace, SecondFace;
        }

        // The cosines of 24, 1 and 35 degrees.
        const float Sharp = 0.9135f, Flat = 0.99985f, Leaning = 0.8192f;

        readonly Vector3[] positions;
        readonly int[] pointOfVertex;
        readonly List<Vector3> sums = new List<Vector3>(), rims = new List<Vector3>(), planes = new List<Vector3>();
        readonly Vector3 middle;
        readonly Dictionary<(int, int), Edge> edges = new Dictionary<(int, int), Edge>();

        public MeshSurvey(Mesh mesh)
        {
            positions = mesh.vertices.Select(Mirrored).ToArray();
            middle = (positions.Aggregate(Vector3.Min) + positions.Aggregate(Vector3.Max)) / 2;
            var points = new Dictionary<Vector3, int>();
            pointOfVertex = new int[positions.Length];
            for (int vertex = 0; vertex < positions.Length; ++vertex)
            {
                // Adding zero makes -0 and 0 one key.
                Vector3 key = positions[vertex] + Vector3.zero;
                if (points.TryGetValue(key, out pointOfVertex[vertex])) continue;
                points[key] = pointOfVertex[vertex] = sums.Count;
                sums.Add(Vector3.zero);
                rims.Add(Vector3.zero);
                planes.Add(Vector3.zero);
            }
            for (int part = 0; part < mesh.subMeshCount; ++part)
            {
                int[] indices = mesh.GetTriangles(part);
                // Anticlockwise, as the shader's space has them.
                for (int first = 0; first < indices.Length; first += 3)
                    AddFace(part, new[] { indices[first], indices[first + 2], indices[first + 1] });
            }
        }

        public IEnumerable<Edge> SharpEdges => edges.Values.Where(NeedsStroke);

        /// Where the faces cancel, as on a card with two sides, it points outward in their plane.
        public Vector3 SmoothNormal(int vertex)
        {
            Vector3 sum = sums[pointOfVertex[vertex]], rim = rims[pointOfVertex[vertex]];
            Vector3 plane = planes[pointOfVertex[vertex]], outward = positions[vertex] - middle;
            return Unit(sum.magnitude > 0.001f ? sum : rim.magnitude > 0.01f ? rim : outward - plane * Vector3.Dot(plane, outward));
        }

        public static Vector3 Mirrored(Vector3 place) => new Vector3(-place.x, place.y, place.z);

        /// Unity's own `normalized` gives zero for the short vectors of a small triangle.
        public static Vector3 Unit(Vector3 direction) =>
            direction.magnitude > 0 ? direction / direction.magnitude : Vector3.zero;

        /// The hull is too thin along a sharp fold, and along any at whose end the smooth normal leans far from the face.
        bool NeedsStroke(Edge edge)
        {
            float fold = Vector3.Dot(edge.FirstFace, edge.SecondFace);
            bool leans = new[] { edge.From, edge.To }.Any(end => Vector3.Dot(edge.FirstFace, SmoothNormal(end)) < Leaning);
            return fold < Sharp || (fold < Flat && leans);
        }

        Vector3 Side(int from, int to) => Unit(positions[to] - positions[from]);

        void AddFace(int part, int[] corners)
        {
            Vector3 face = Unit(Vector3.Cross(Side(corners[0], corners[1]), Side(corners[0], corners[2])));
            if (face.magnitude == 0) return;
            for (int corner = 0; corner < 3; ++corner)
            {
                int from = corners[corner], to = corners[(corner + 1) % 3];
                Vector3 along = Side(from, to), back = Side(from, corners[(corner + 2) % 3]);
                float angle = Mathf.Acos(Mathf.Clamp(Vector3.Dot(along, back), -1, 1));
                int here = pointOfVertex[from], there = pointOfVertex[to];
                sums[here] += face * angle;
                planes[here] = face;
                rims[here] -= Unit(along + back) * Mathf.Sin(angle / 2);

                var key = here < there ? (here, there) : (there, here);
                if (!edges.TryGetValue(key, out Edge edge))
                    edges[key] = new Edge
                    {
                        Part = part, From = from, To = to, Along = along, FirstFace = face, SecondFace = face * -1
                    };
                // The neighbour is the face that turns least, which passes over the back of a doubled surface.
                else if (Vector3.Dot(edge.FirstFace, face) > Vector3.Dot(edge.FirstFace, edge.SecondFace))
                    edge.SecondFace = face;
            }
        }
    }
}
#endif
