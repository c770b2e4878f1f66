// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace @NAMESPACE@
{
    /// Copies a mesh, adding what Inkfrost's shaders need: the normal that all vertices at one position share, and
    /// along each sharp edge a stroke, whose triangles have no area until the outline spreads them.
    /// Directions are stored in each vertex's tangent frame, and so follow skinning.
    public class MeshPreparer
    {
        const int NormalChannel = 6, StrokeChannel = 7, StrokeCorners = 14;
        // The fourth number beside a smooth normal is this, and twice the number of a stroke's corner.
        const float UnderOpenSky = 3;

        readonly Mesh source;
        readonly Vector3[] normals;
        readonly Vector4[] tangents;
        // For each vertex of the copy: the source's that it repeats, and what is added to it.
        readonly List<int> origins = new List<int>();
        readonly List<Vector4> extras = new List<Vector4>(), strokes = new List<Vector4>();
        readonly List<int>[] parts;

        /// It is made of triangles with normals, and has not been prepared.
        public static bool IsWanted(Mesh mesh) =>
            mesh.HasVertexAttribute(VertexAttribute.Normal) &&
            Enumerable.Range(0, mesh.subMeshCount).All(part => mesh.GetTopology(part) == MeshTopology.Triangles) &&
            !(mesh.HasVertexAttribute(VertexAttribute.TexCoord6) &&
              mesh.GetVertexAttributeDimension(VertexAttribute.TexCoord6) == 4);

        public static Mesh Prepared(Mesh source) => new MeshPreparer(source).Copy();

        MeshPreparer(Mesh mesh)
        {
            source = mesh;
            normals = mesh.normals;
            tangents = TangentsOf(mesh.tangents);
            parts = Enumerable.Range(0, mesh.subMeshCount).Select(part => mesh.GetTriangles(part).ToList()).ToArray();
            var survey = new MeshSurvey(mesh);
            for (int vertex = 0; vertex < normals.Length; ++vertex)
            {
                Vector3 smooth = survey.SmoothNormal(vertex);
                smooth = smooth.magnitude > 0 ? InFrame(smooth, vertex) : new Vector3(0, 0, 1);
                origins.Add(vertex);
                extras.Add(new Vector4(smooth.x, smooth.y, smooth.z, UnderOpenSky));
                strokes.Add(new Vector4(0, 0, 0, 0));
            }
            foreach (MeshSurvey.Edge edge in survey.SharpEdges) AddStroke(edge);
        }

        /// Makes those that are missing, or that span no frame with the normal.
        Vector4[] TangentsOf(Vector4[] given)
        {
            Vector4[] made = given.Length > 0 ? given : new Vector4[normals.Length];
            for (int vertex = 0; vertex < made.Length; ++vertex)
            {
                if (Vector3.Cross(made[vertex], normals[vertex]).magnitude > 0.1f) continue;
                Vector3 axis = Mathf.Abs(normals[vertex].y) < 0.999f ? new Vector3(0, 1, 0) : new Vector3(0, 0, -1);
                Vector3 round = MeshSurvey.Unit(Vector3.Cross(normals[vertex], axis));
                made[vertex] = new Vector4(round.x, round.y, round.z, -1);
            }
            return made;
        }

        Vector3 InFrame(Vector3 direction, int vertex)
        {
            Vector3 up = MeshSurvey.Unit(MeshSurvey.Mirrored(normals[vertex]));
            Vector3 across = MeshSurvey.Unit(Vector3.Cross(up, MeshSurvey.Mirrored(tangents[vertex])));
            return new Vector3(Vector3.Dot(direction, Vector3.Cross(across, up)), Vector3.Dot(direction, across),
                               Vector3.Dot(direction, up));
        }

        /// A direction folded onto an octahedron, with 11 bits for each of its two coordinates.
        float Packed(Vector3 direction, int vertex)
        {
            Vector3 at = InFrame(direction, vertex);
            at /= Mathf.Max(Mathf.Abs(at.x) + Mathf.Abs(at.y) + Mathf.Abs(at.z), 1e-20f);
            if (at.z < 0)
                at = new Vector3((1 - Mathf.Abs(at.y)) * (at.x < 0 ? -1 : 1), (1 - Mathf.Abs(at.x)) * (at.y < 0 ? -1 : 1), 0);
            return Mathf.Round((at.x + 1) * 1023) * 4096 + 1024 + Mathf.Round((at.y + 1) * 1023);
        }

        void AddStroke(MeshSurvey.Edge edge)
        {
            for (int at = origins.Count; at < origins.Count + StrokeCorners - 2; at += 2)
                parts[edge.Part].AddRange(new[] { at, at + 2, at + 1, at + 2, at + 3, at + 1 });
            for (int corner = 0; corner < StrokeCorners; ++corner)
            {
                int vertex = corner % 2 == 0 ? edge.From : edge.To;
                Vector4 extra = extras[vertex];
                extra.w += 2 * (corner + 1);
                origins.Add(vertex);
                extras.Add(extra);
                strokes.Add(new Vector4(Packed(edge.Along, vertex), Packed(edge.FirstFace, vertex),
                                        Packed(edge.SecondFace, vertex), 0));
            }
        }

        /// An attribute that the source lacks stays empty.
        T[] Repeated<T>(IList<T> values) => values.Count == 0 ? new T[0] : origins.Select(origin => values[origin]).ToArray();

        Mesh Copy()
        {
            var copy = new Mesh
            {
                name = source.name,
                indexFormat = origins.Count < ushort.MaxValue ? IndexFormat.UInt16 : IndexFormat.UInt32,
                vertices = Repeated(source.vertices),
                normals = Repeated(normals),
                tangents = Repeated(tangents),
                colors = Repeated(source.colors),
                boneWeights = Repeated(source.boneWeights),
                bindposes = source.bindposes,
                subMeshCount = parts.Length
            };
            for (int channel = 0; channel < NormalChannel; ++channel)
            {
                var uvs = new List<Vector4>();
                source.GetUVs(channel, uvs);
                if (uvs.Count > 0) copy.SetUVs(channel, Repeated(uvs).ToList());
            }
            copy.SetUVs(NormalChannel, extras);
            copy.SetUVs(StrokeChannel, strokes);
            for (int part = 0; part < parts.Length; ++part) copy.SetTriangles(parts[part], part);
            CopyBlendShapes(copy);
            copy.bounds = source.bounds;
            return copy;
        }

        void CopyBlendShapes(Mesh copy)
        {
            Vector3[] moves = new Vector3[normals.Length], turns = new Vector3[normals.Length], twists = new Vector3[normals.Length];
            for (int shape = 0; shape < source.blendShapeCount; ++shape)
                for (int frame = 0; frame < source.GetBlendShapeFrameCount(shape); ++frame)
                {
                    source.GetBlendShapeFrameVertices(shape, frame, moves, turns, twists);
                    copy.AddBlendShapeFrame(source.GetBlendShapeName(shape), source.GetBlendShapeFrameWeight(shape, frame),
                                            Repeated(moves), Repeated(turns), Repeated(twists));
                }
        }
    }
}
#endif
