// Exported by Inkfrost. Exporting again replaces this file.
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace @NAMESPACE@
{
    /// Gives every Inkfrost look in the scene its weather, shelter, footprints and snowfall. A scene needs one, from any
    /// export. The shaders' space is Unity's with X turned round.
    [ExecuteAlways, AddComponentMenu("Inkfrost/Weather")]
    public class Weather : MonoBehaviour
    {
        const int MostHeatSources = 16, MostFlakes = 24000, ShelterSide = 1024;

        [Tooltip("Multiplies each look's amount of snow.")] public float amount = 1;
        [Range(0, 1)] public float melt;
        [Tooltip("Where it blows to along X and Z, in metres a second.")] public Vector2 wind;
        [Tooltip("Toward where the snow comes from. Shelter lies the other way.")] public Vector3 snowDirection = Vector3.up;
        [Range(0, 1)] public float snowfall;
        public Color flakeColor = Color.white;
        [Tooltip("Each is a position, and in W the radius that it melts.")] public Vector4[] heat = {};
        [Tooltip("Beyond it, outlines and hatching thin out. At 0 they never do.")] public float lineDistance;
        [Tooltip("How far round the camera there is shelter, in metres.")] public float reach = 42;
        [Tooltip("Seconds until a footprint has filled in. At 0 there are none.")] public float refill = 30;
        [Tooltip("What leaves footprints, with its origin on the ground. If empty, each skinned model does.")] public Transform[] walkers = {};
        // The script's import settings fill it in, which brings the shader into a build.
        [HideInInspector] public Shader shader;

        Material maps, flakes;
        RenderTexture shelter;
        Mesh flakeCards;
        Tracks tracks;
        Vector3 sheltered, shelteredToward;
        bool surveyed;

        /// Call it when roofs have come or gone, or walkers.
        public void Survey() => surveyed = false;

        void OnEnable()
        {
            if (shader == null) shader = Shader.Find("@SHADER@");
            maps = new Material(shader) { hideFlags = HideFlags.HideAndDontSave };
            flakes = new Material(shader) { hideFlags = HideFlags.HideAndDontSave };
            shelter = new RenderTexture(ShelterSide, ShelterSide, 24, RenderTextureFormat.RFloat);
            flakeCards = new Mesh { hideFlags = HideFlags.HideAndDontSave, indexFormat = IndexFormat.UInt32 };
            tracks = new Tracks();
            surveyed = false;
        }

        void OnDisable()
        {
            Shader.SetGlobalVector("inkfrost_air", Vector4.zero);
            Shader.SetGlobalVector("inkfrost_shelter_fall", Vector4.zero);
            foreach (Object each in new Object[] { maps, flakes, shelter, flakeCards }.Concat(tracks.Owned)) DestroyImmediate(each);
        }

        void LateUpdate()
        {
            Transform eye = Camera.main != null && Application.isPlaying ? Camera.main.transform : transform;
            Vector3 focus = eye == transform ? eye.position : eye.position + eye.forward * (0.45f * reach);
            var commands = new CommandBuffer { name = "Inkfrost weather" };
            // In the editor this runs only when the scene has changed.
            if (!surveyed || !Application.isPlaying || (focus - sheltered).magnitude > reach / 4 || snowDirection != shelteredToward)
                DrawShelter(commands, focus);
            tracks.Draw(commands, maps, focus, refill);
            Graphics.ExecuteCommandBuffer(commands);
            commands.Release();

            var sources = new Vector4[MostHeatSources];
            int count = System.Math.Min(heat.Length, MostHeatSources);
            for (int at = 0; at < count; ++at) sources[at] = new Vector4(-heat[at].x, heat[at].y, heat[at].z, heat[at].w);
            Shader.SetGlobalVectorArray("inkfrost_heat", sources);
            Shader.SetGlobalVector("inkfrost_weather", new Vector4(amount, melt, -wind.x, wind.y));
            Shader.SetGlobalVector("inkfrost_air", new Vector4(1, lineDistance, count, 0));
            DrawFlakes();
        }

        void DrawShelter(CommandBuffer commands, Vector3 focus)
        {
            Renderer[] all = FindObjectsByType<Renderer>(FindObjectsSortMode.None);
            tracks.Follow(walkers.Length > 0 ? walkers : all.OfType<SkinnedMeshRenderer>().Select(skin => skin.transform.root).Distinct());
            Vector3 toward = snowDirection.magnitude > 0 ? snowDirection.normalized : Vector3.up;
            Vector3 across = Vector3.Cross(Mathf.Abs(toward.y) < 0.9f ? Vector3.up : new Vector3(0, 0, 1), toward).normalized;
            Vector3[] axes = { across / (2 * reach), Vector3.Cross(toward, across) / (2 * reach), toward / (8 * reach) };
            // It moves by whole texels, so that its edges do not shimmer.
            Shader.SetGlobalVectorArray("inkfrost_shelter_axes", axes.Select(axis => new Vector4(
                -axis.x, axis.y, axis.z, 0.5f - Mathf.Round(Vector3.Dot(axis, focus) * ShelterSide) / ShelterSide)).ToArray());
            Shader.SetGlobalVector("inkfrost_shelter_fall", new Vector4(-toward.x, toward.y, toward.z, 2 * reach / ShelterSide));
            Shader.SetGlobalTexture("inkfrost_shelter", shelter);
            commands.SetRenderTarget(shelter);
            commands.ClearRenderTarget(true, true, Color.clear);
            foreach (Renderer roof in all.Where(each => each is MeshRenderer && each.enabled && each.shadowCastingMode != ShadowCastingMode.Off))
                for (int part = 0; part < roof.sharedMaterials.Length; ++part)
                    commands.DrawRenderer(roof, maps, part, maps.FindPass("Heights"));
            sheltered = focus;
            shelteredToward = snowDirection;
            surveyed = true;
        }

        void DrawFlakes()
        {
            int count = (int)(MostFlakes * snowfall);
            if (flakeCards.vertexCount != 4 * count)
            {
                Tracks.MakeCards(flakeCards, Enumerable.Range(0, count).Select(flake => new Vector4(flake, 0, 0, 0)).ToList());
                flakeCards.bounds = new Bounds(Vector3.zero, new Vector3(1e6f, 1e6f, 1e6f));
            }
            flakes.SetColor("_flake_color", flakeColor);
            if (count > 0) Graphics.DrawMesh(flakeCards, Matrix4x4.identity, flakes, gameObject.layer);
        }
    }
}
