// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace @NAMESPACE@
{
    /// Copies a mesh, adding what Inkfrost's shaders need: the normal that all vertices at one position share, each
    /// vertex's place and its model's axes at rest, and along each sharp edge a stroke, whose triangles have no area
    /// until the outline spreads them. Directions are stored in each vertex's tangent frame, and so follow skinning.
    public class MeshPreparer
    {
        public class Wishes
        {
            /// From the mesh's space to its model's. An FBX file has a turn and a scale there.
            public Matrix4x4 Rest = Matrix4x4.identity;
            public bool Skinned, Strokes = true;
            /// The model's, and the longest edge as a share of it; 0 leaves the edges whole.
            public float Radius = 1, LongestEdge;
            /// The file of the triangles that masks were painted on, or null.
            public byte[] Masks;
        }

        public const int RestChannel = 3, MaskChannel = 5, NormalChannel = 6, StrokeChannel = 7;
        const int StrokeCorners = 14;
        // The fourth number beside a smooth normal is this, and twice the number of a stroke's corner.
        const float UnderOpenSky = 3;

        readonly MeshCopy copy;
        readonly Vector3[] normals;
        readonly Vector4[] tangents;
        readonly List<Vector4> extras = new List<Vector4>(), strokes = new List<Vector4>(), masks = new List<Vector4>();

        /// It is made of triangles with normals, and has not been prepared.
        public static bool IsWanted(Mesh mesh) =>
            mesh.HasVertexAttribute(VertexAttribute.Normal) &&
            Enumerable.Range(0, mesh.subMeshCount).All(part => mesh.GetTopology(part) == MeshTopology.Triangles) &&
            !(mesh.HasVertexAttribute(VertexAttribute.TexCoord6) &&
              mesh.GetVertexAttributeDimension(VertexAttribute.TexCoord6) == 4);

        public static Mesh Prepared(Mesh source) => Prepared(source, new Wishes());

        /// The copy stays readable, which keeps a build's vertex compression from rounding its codes to half floats.
        public static Mesh Prepared(Mesh source, Wishes wishes)
        {
            float scale = Mathf.Pow(Mathf.Abs(wishes.Rest.determinant), 1f / 3);
            float edge = wishes.LongestEdge * wishes.Radius / scale;
            if (wishes.Masks != null) source = new MaskLayout(wishes.Masks, wishes.Radius).Laid(source, wishes.Rest);
            if (edge > 0) source = MeshSubdivider.Subdivided(source, edge);
            // Skinning leaves no scale in a mesh's matrix.
            return new MeshPreparer(source, wishes, edge, wishes.Skinned ? 1 : 1 / scale).Copy(wishes.Rest);
        }

        MeshPreparer(Mesh mesh, Wishes wishes, float edge, float unscale)
        {
            copy = new MeshCopy(mesh);
            normals = mesh.normals;
            tangents = TangentsOf(mesh.tangents);
            mesh.GetUVs(MaskChannel, masks);
            if (masks.Count == 0) masks.AddRange(new Vector4[normals.Length]);
            var survey = new MeshSurvey(mesh);
            Blanket blanket = edge > 0 ? new Blanket(mesh, edge) : null;
            Vector3 right = MeshSurvey.Mirrored(wishes.Rest.inverse.MultiplyVector(new Vector3(-1, 0, 0)));
            Vector3 up = MeshSurvey.Mirrored(wishes.Rest.inverse.MultiplyVector(new Vector3(0, 1, 0)));
            for (int vertex = 0; vertex < normals.Length; ++vertex)
            {
                Vector3 smooth = survey.SmoothNormal(vertex);
                if (blanket != null) smooth = blanket.NormalAt(MeshSurvey.Mirrored(copy.Positions[vertex]), smooth);
                smooth = smooth.magnitude > 0 ? InFrame(smooth, vertex) : new Vector3(0, 0, 1);
                extras.Add(new Vector4(smooth.x, smooth.y, smooth.z, UnderOpenSky));
                strokes.Add(new Vector4(0, 0, 0, unscale));
                masks[vertex] = new Vector4(masks[vertex].x, masks[vertex].y, Packed(right, vertex), Packed(up, vertex));
            }
            if (wishes.Strokes)
                foreach (MeshSurvey.Edge each in survey.SharpEdges) AddStroke(each);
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
            for (int at = extras.Count; at < extras.Count + StrokeCorners - 2; at += 2)
                copy.Parts[edge.Part].AddRange(new[] { at, at + 2, at + 1, at + 2, at + 3, at + 1 });
            for (int corner = 0; corner < StrokeCorners; ++corner)
            {
                int vertex = corner % 2 == 0 ? edge.From : edge.To;
                Vector4 extra = extras[vertex];
                extra.w += 2 * (corner + 1);
                copy.Repeat(vertex);
                extras.Add(extra);
                strokes.Add(new Vector4(Packed(edge.Along, vertex), Packed(edge.FirstFace, vertex),
                                        Packed(edge.SecondFace, vertex), strokes[vertex].w));
            }
        }

        Mesh Copy(Matrix4x4 rest)
        {
            Mesh mesh = copy.ToMesh();
            mesh.tangents = copy.Spread(tangents, null).ToArray();
            mesh.SetUVs(RestChannel, copy.Positions.Select(place => (Vector4)rest.MultiplyPoint3x4(place)).ToList());
            mesh.SetUVs(MaskChannel, copy.Spread(masks, null));
            mesh.SetUVs(NormalChannel, extras);
            mesh.SetUVs(StrokeChannel, strokes);
            return mesh;
        }
    }
}
#endif
