// Usage: fuzz_seeds PRESETS OUT. Writes a folder of small valid files for each fuzzer to start from.
#include <inkfrost/Stage.h>

#include <filesystem>
#include <fstream>
#include <vector>

#include "renderer/support/Files.h"
#include "tests/renderer/ramp/AdobeFiles.h"
#include "tests/renderer/scene/files/ImageFixtures.h"

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failed write should stop the build.
    using namespace inkfrost::testing;
    using namespace inkfrost;
    if (argc != 3) return 2;
    const Image picture(5, 4, {200, 100, 50, 220});
    const std::string pixels(256, '\x41');
    std::vector<std::pair<std::string, std::string>> seeds{
        {"psd", psdFile(picture, {.packed = true, .layers = -1, .channels = 4})},
        {"psd", psdFile(picture, {.mode = 1, .depth = 16, .packed = true, .large = true, .layers = -1, .channels = 2})},
        {"psd", psdFile(picture, {.mode = 2, .channels = 1, .palette = pixels + pixels + pixels})},
        {"psd", psdFile(picture, {.depth = 32})},
        {"dds", ddsFile(5, 4, {.code = "DXT5", .mipmaps = 3}, pixels)},
        {"dds", ddsFile(5, 4, {.dxgi = 98}, pixels)},
        {"dds", ddsFile(5, 4, {.bits = 16, .masks = {0xf800, 0x7e0, 0x1f}}, pixels)},
        {"tiff", tiffFile(picture, {.bits = 16, .planar = true})},
        {"tiff", tiffFile(picture, {.bits = 32, .tiled = true})},
        {"tiff", tiffFile(picture, {.photometric = 3})},
        {"exif", exifBlock(6)},
        {"exif", exifBlock(3, true)},
        {"obj",
         "mtllib a\nv 0 0 0 1 0 0\nv 1 0 0\nv 1 1 0\nv .5 .2 0\nvt 0 0\nvt 1 1\nvn 0 0 1\ns 1\nusemtl a\n"
         "f 1/1 2/2 3/1 -1/2\ns off\nf 1//1 2//1 \\\n3//1\nl 1 2\nnewmtl a\nKd 1 0 0\nd .5\n"
         "map_Kd -s 2 2 -o 1 -clamp on a.png\nnorm -bm 2 -s 0 b.png\n"},
        {"headers",
         "ply\nformat ascii 1.0\nelement vertex 1\nproperty float x\nproperty double y\nproperty float z\n"
         "element face 1\nproperty list uchar int vertex_indices\nend_header\n1 2 3\n3 0 0 0\n"},
        {"headers", "ply\nformat binary_little_endian 1.0\nelement vertex 2\nproperty float x\nend_header\n" + pixels},
        {"headers", "solid a\nfacet normal 0 0 1\nouter loop\nvertex 1 2 3\nendloop\nendfacet\nendsolid a\n"},
        {"headers",
         "FBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\nModel: 1, \"Model::a\", \"LodGroup\" {\n"
         "Properties70: {\nP: \"Show\", \"\", \"\", \"\",0\n}\n}\n}\nConnections: {\nC: \"OO\",1,0\n}\n"},
        {"headers",
         std::string("Kaydara FBX Binary  \0\x1a\0\xe8\x1c\0\0\x34\0\0\0\1\0\0\0\5\0\0\0\7Objects", 47) + "I" + pixels},
        {"gltf",
         R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 2]}], "buffers": [{"uri": "a", "byteLength": 68}],
            "nodes": [{"mesh": 0, "skin": 0, "children": [1], "weights": [0.5]}, {"scale": [1, -1, 1]},
              {"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}],
            "skins": [{"joints": [0, 1]}], "meshes": [{"primitives": [{"indices": 1, "material": 0, "mode": 4,
              "attributes": {"POSITION": 0, "NORMAL": 0, "TEXCOORD_0": 0, "JOINTS_0": 2, "WEIGHTS_0": 2, "COLOR_0": 2},
              "targets": [{"POSITION": 3}]}]}],
            "bufferViews": [{"buffer": 0, "byteLength": 64}, {"buffer": 0, "byteOffset": 64, "byteLength": 4}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
              {"bufferView": 1, "componentType": 5121, "count": 3, "type": "SCALAR"},
              {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC4"},
              {"componentType": 5126, "count": 3, "type": "VEC3", "sparse": {"count": 1,
                "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 0}}}],
            "animations": [{"samplers": [{"input": 1, "output": 0}],
              "channels": [{"sampler": 0, "target": {"node": 1, "path": "scale"}}]}],
            "images": [{"bufferView": 0}], "textures": [{"source": 0}], "materials": [{"alphaMode": "BLEND",
              "normalTexture": {"index": 0, "texCoord": 1, "extensions": {"KHR_texture_transform": {"scale": [2, 1]}}},
              "extensions": {"VRMC_materials_mtoon": {"renderQueueOffsetNumber": 1}}}]})"},
        {"ggr", "GIMP Gradient\nName: a\n2\n0 .1 .5 1 0 0 1 0 0 1 1 0 0\n.5 .7 1 0 0 1 1 0 0 .9 0 5 0 1 3\n"},
        {"ggr", "GIMP Gradient\r\n1\r\n0 0.3 1 0.5 0.4 0.4 1 0.4 0.4 0.5 1 1 1\r\n"},
        {"gpl", "GIMP Palette\nName: a\nColumns: 2\nChannels: RGBA\n# b\n1 2 3 4\tc\n255 128 0 255\n"},
        {"hex", "\xef\xbb\xbf;paint.net\nff102030\n# a\n[\"#abc\", 0x123456] // b\r\n"},
        {"mask", std::string("\0\0\0\3\0\0\0\1", 8) + std::string(72, '\0')},
        {"grd", sampleGrd()},
        {"grd", sampleOldGrd()},
        {"aco", sampleAco(1)},
        {"aco", sampleAco(2)},
        {"ase", sampleAse()},
        {"inkramp", R"({"format": "inkfrost-ramp", "version": 1, "name": "a", "ramp": {"blend_rows": true, "rows": [
            {"blend": "hsv_long", "x": [1], "stops": [{"position": 1, "color": "#fff"},
              {"position": 0.1, "color": "#11223344", "interpolation": "smooth", "midpoint": 0.3}]},
            {"paint": ["00000000*9", "ff8800 123456789abc"], "paint_filter": "nearest"}]}})"},
        {"stage", R"({"fog": 8, "models": [{"mesh": "a.glb", "path": [[0, 0, 1]]}], "weather": {"wind": [1, 2]},
            "views": [{"name": "a"}], "heat": [{"position": [0, 0, 0], "radius": 1}],
            "snow_strokes": [{"tool": "add", "radius": 1, "dabs": [[1, 2]]}]})"},
        {"stage", toJson(defaultStage(), {})},
        {"stage", R"({"camera": {"position": [0, 2, 0], "target": [0, 0, 0], "ortho_height": 3, "x": 1},
            "lights": [{"type": "point", "position": [1, 2, 3], "range": 4, "x": {"y": [1.5]}},
                       {"type": "Spot", "target": [1, 0, 0], "angle": 30, "softness": 0.5}],
            "model": {"mesh": "art/hero.fbx", "scale": 2, "materials": {"Skin": "../skin.json"}}, "samples": 2})"},
        {"stage", R"({"model": {"mesh": "cabin", "fit": false, "rotation": [0, 90, 0]}})"},
        {"material", R"({"format": "inkfrost-material", "version": 1, "color_space": "gamma", "x": [1.5],
            "parameters": [{"name": "p", "type": "texture", "value": "../a.png", "range": [0, 1], "x": 1}],
            "nodes": [{"id": "a", "type": "texture", "muted": true, "inputs": {"map": {"parameter": "p"}}},
              {"id": "b", "type": "future", "inputs": {"x": 1}, "y": 2},
              {"id": "o", "type": "output", "inputs": {"color": {"node": "a", "output": "color"}}}],
            "layout": {"x": 1, "nodes": {"a": {"position": [1, 2], "collapsed": true, "x": 1}}}})"}};
    for (const auto& preset : std::filesystem::recursive_directory_iterator(argv[1]))
        if (preset.path().extension() == ".json") seeds.emplace_back("material", readFile(preset, kMegabyte));
    int number = 0;
    for (const auto& [format, bytes] : seeds) {
        const std::filesystem::path folder = std::filesystem::path(argv[2]) / format;
        std::filesystem::create_directories(folder);
        std::ofstream(folder / ("seed" + std::to_string(++number)), std::ios::binary) << bytes;
    }
    return 0;
}
