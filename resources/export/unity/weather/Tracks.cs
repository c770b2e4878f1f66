// Exported by Inkfrost. Exporting again replaces this file.
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace @NAMESPACE@
{
    /// Footprints: where the walkers have touched the ground lately, drawn on a map that looks down.
    public class Tracks
    {
        // In metres, and seconds.
        const float Width = 32, Cell = 0.05f, SoleHeight = 0.03f, Step = 0.05f;
        const int Side = 1024, MostPrints = 16000;

        readonly RenderTexture map = new RenderTexture(Side, Side, 0, RenderTextureFormat.ARGBHalf);
        readonly Mesh cards = new Mesh { hideFlags = HideFlags.HideAndDontSave }, posed = new Mesh { hideFlags = HideFlags.HideAndDontSave };
        // A place, and when it was pressed.
        readonly Dictionary<(int, int), Vector4> prints = new Dictionary<(int, int), Vector4>();
        readonly List<Vector3> places = new List<Vector3>();
        Transform[] walkers = {};
        float pressed;

        public IEnumerable<Object> Owned => new Object[] { map, cards, posed };

        public void Follow(IEnumerable<Transform> those) => walkers = those.ToArray();

        /// A card of four corners for each value, which its shader reads as the first set of UVs.
        public static void MakeCards(Mesh mesh, List<Vector4> values)
        {
            Vector3[] corners = { new Vector3(-1, -1, 0), new Vector3(1, -1, 0), new Vector3(1, 1, 0), new Vector3(-1, 1, 0) };
            mesh.Clear();
            mesh.vertices = values.SelectMany(value => corners).ToArray();
            mesh.SetUVs(0, values.SelectMany(value => Enumerable.Repeat(value, 4)).ToList());
            mesh.SetTriangles(values.SelectMany((value, card) => new[] { 0, 1, 2, 0, 2, 3 }.Select(corner => 4 * card + corner)).ToList(), 0);
        }

        public void Draw(CommandBuffer commands, Material maps, Vector3 focus, float refill)
        {
            if (Application.isPlaying && refill > 0 && Time.time - pressed >= Step) Press(focus, refill);
            // It moves by whole texels. Heights are counted from below all that it shows.
            Shader.SetGlobalVector("inkfrost_trail_window", new Vector4(-Mathf.Round(focus.x), Mathf.Round(focus.z), 1 / Width, Mathf.Round(focus.y) - Width));
            Shader.SetGlobalVector("inkfrost_trail_times", new Vector4(Time.time, refill, 0, 0));
            Shader.SetGlobalTexture("inkfrost_trails", map);
            commands.SetRenderTarget(map);
            commands.ClearRenderTarget(false, true, Color.clear);
            if (refill > 0 && prints.Count > 0) commands.DrawMesh(cards, Matrix4x4.identity, maps, 0, maps.FindPass("Prints"));
        }

        void Press(Vector3 focus, float refill)
        {
            pressed = Time.time;
            foreach (Transform walker in walkers.Where(each => each != null && (each.position - focus).magnitude < Width))
            {
                SkinnedMeshRenderer[] skins = walker.GetComponentsInChildren<SkinnedMeshRenderer>();
                if (skins.Length == 0) Add(walker.position);
                foreach (SkinnedMeshRenderer skin in skins.Where(each => each.bounds.min.y < walker.position.y + SoleHeight))
                {
                    skin.BakeMesh(posed, true);
                    posed.GetVertices(places);
                    Matrix4x4 toWorld = skin.transform.localToWorldMatrix;
                    foreach (Vector3 place in places.Select(each => toWorld.MultiplyPoint3x4(each)))
                        if (place.y < walker.position.y + SoleHeight) Add(place);
                }
            }
            foreach (var old in prints.OrderByDescending(each => each.Value.w)
                         .Where((each, rank) => rank >= MostPrints || pressed - each.Value.w > refill).ToList())
                prints.Remove(old.Key);
            MakeCards(cards, prints.Values.ToList());
        }

        void Add(Vector3 place) =>
            prints[(Mathf.FloorToInt(place.x / Cell), Mathf.FloorToInt(place.z / Cell))] = new Vector4(-place.x, place.y, place.z, pressed);
    }
}
