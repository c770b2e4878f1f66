// Exported by Inkfrost. Exporting again replaces this file.
#if UNITY_EDITOR
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace @NAMESPACE@
{
    /// A mesh's triangles while vertices are added to them. Each new vertex lies halfway between two earlier ones.
    public class MeshCopy
    {
        // Later sets of UVs are Inkfrost's own, or Unity's for motion vectors.
        const int ArtistsChannels = 3;

        public readonly List<int>[] Parts;
        public readonly List<Vector3> Positions;
        readonly Mesh source;
        readonly List<(int, int)> parents = new List<(int, int)>();

        public MeshCopy(Mesh mesh)
        {
            source = mesh;
            Positions = mesh.vertices.ToList();
            Parts = Enumerable.Range(0, mesh.subMeshCount).Select(part => mesh.GetTriangles(part).ToList()).ToArray();
        }

        public int Between(int from, int to)
        {
            parents.Add((from, to));
            Positions.Add((Positions[from] + Positions[to]) / 2);
            return Positions.Count - 1;
        }

        public int Repeat(int vertex) => Between(vertex, vertex);

        /// An attribute that the source lacks stays empty.
        public List<T> Spread<T>(IEnumerable<T> values, Func<T, T, T> middle)
        {
            List<T> all = values.ToList();
            if (all.Count == 0) return all;
            foreach (var pair in parents)
                all.Add(pair.Item1 == pair.Item2 ? all[pair.Item1] : middle(all[pair.Item1], all[pair.Item2]));
            return all;
        }

        public Mesh ToMesh()
        {
            var copy = new Mesh
            {
                name = source.name,
                indexFormat = Positions.Count < ushort.MaxValue ? IndexFormat.UInt16 : IndexFormat.UInt32,
                vertices = Positions.ToArray(),
                normals = Spread(source.normals, (a, b) => MeshSurvey.Unit(a + b)).ToArray(),
                tangents = Spread(source.tangents, (a, b) => (a + b) / 2).ToArray(),
                colors = Spread(source.colors, (a, b) => (a + b) / 2).ToArray(),
                boneWeights = Spread(source.boneWeights, SharedBones).ToArray(),
                bindposes = source.bindposes,
                subMeshCount = Parts.Length
            };
            foreach (int channel in Enumerable.Range(0, ArtistsChannels).Append(MeshPreparer.MaskChannel))
            {
                var uvs = new List<Vector4>();
                source.GetUVs(channel, uvs);
                if (uvs.Count > 0) copy.SetUVs(channel, Spread(uvs, (a, b) => (a + b) / 2));
            }
            for (int part = 0; part < Parts.Length; ++part) copy.SetTriangles(Parts[part], part);
            CopyBlendShapes(copy);
            copy.bounds = source.bounds;
            return copy;
        }

        static BoneWeight SharedBones(BoneWeight a, BoneWeight b)
        {
            var holds = new[] { a, b }
                .SelectMany(each => new[]
                {
                    (each.boneIndex0, each.weight0), (each.boneIndex1, each.weight1),
                    (each.boneIndex2, each.weight2), (each.boneIndex3, each.weight3)
                })
                .GroupBy(hold => hold.Item1, (bone, all) => new { bone, weight = all.Sum(hold => hold.Item2) })
                .OrderByDescending(hold => hold.weight).ThenBy(hold => hold.bone)
                .Concat(Enumerable.Repeat(new { bone = 0, weight = 0f }, 3)).Take(4).ToArray();
            float total = Mathf.Max(holds.Sum(hold => hold.weight), 1e-6f);
            return new BoneWeight
            {
                boneIndex0 = holds[0].bone, weight0 = holds[0].weight / total,
                boneIndex1 = holds[1].bone, weight1 = holds[1].weight / total,
                boneIndex2 = holds[2].bone, weight2 = holds[2].weight / total,
                boneIndex3 = holds[3].bone, weight3 = holds[3].weight / total
            };
        }

        void CopyBlendShapes(Mesh copy)
        {
            int count = source.vertexCount;
            Vector3[] moves = new Vector3[count], turns = new Vector3[count], twists = new Vector3[count];
            Func<Vector3[], Vector3[]> spread = changes => Spread(changes, (a, b) => (a + b) / 2).ToArray();
            for (int shape = 0; shape < source.blendShapeCount; ++shape)
                for (int frame = 0; frame < source.GetBlendShapeFrameCount(shape); ++frame)
                {
                    source.GetBlendShapeFrameVertices(shape, frame, moves, turns, twists);
                    copy.AddBlendShapeFrame(source.GetBlendShapeName(shape), source.GetBlendShapeFrameWeight(shape, frame),
                                            spread(moves), spread(turns), spread(twists));
                }
        }
    }
}
#endif
