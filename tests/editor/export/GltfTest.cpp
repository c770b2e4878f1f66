#include <QTest>
#include <QtEndian>
#include <glm/gtc/type_ptr.hpp>

#include "editor/export/gltf/Probes.h"
#include "editor/export/gltf/Seams.h"
#include "editor/io/Conversions.h"
#include "renderer/material/Edits.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/shadergen/Values.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/Comparison.h"
#include "tests/editor/export/Scripts.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

/// A `gltf` export, taken apart.
struct GlbExport {
    explicit GlbExport(const ExportRequest& request) {
        const ExportResult result = makeExport(exportTarget("gltf"), request).value_or(ExportResult());
        std::tie(name, bytes) = *result.files.begin();
        report = result.report;
        const std::size_t length = qFromLittleEndian<quint32>(&bytes.at(12));
        json = Json::parse(bytes.substr(20, length));
        buffer = bytes.substr(28 + length);
    }

    std::string view(const Json& owner) const {
        const Json& entry = json.at("bufferViews").at(owner.at("bufferView").get<int>());
        return buffer.substr(entry.value("byteOffset", 0), entry.at("byteLength"));
    }
    template <typename Element>
    std::vector<Element> attribute(const char* semantic) const {
        const int accessor = json.at("meshes").at(0).at("primitives").at(0).at("attributes").at(semantic);
        const std::string data = view(json.at("accessors").at(accessor));
        const auto* first = reinterpret_cast<const Element*>(data.data());
        return {first, first + data.size() / sizeof(Element)};
    }
    Image texture(const Json& info) const {
        const int source = json.at("textures").at(info.at("index").get<int>()).at("source");
        return fromQImage(QImage::fromData(QByteArray::fromStdString(view(json.at("images").at(source)))));
    }
    const Json& material(int index = 0) const { return json.at("materials").at(index); }
    const Json& mtoon(int index = 0) const { return material(index).at("extensions").at("VRMC_materials_mtoon"); }
    bool tells(Fidelity fidelity, const std::string& node) const {
        return std::ranges::any_of(
            report, [&](const ReportLine& line) { return line.fidelity == fidelity && line.node == node; });
    }

    std::string name, bytes, buffer;
    Json json;
    Report report;
};

/// One white light and a grey ambient light, which is what the fit is for.
ExportRequest gltfRequest(const Material& material, std::string_view mesh = "sphere", int side = 128) {
    Stage stage = comparisonStage();
    stage.lights = {{.towardLight = stage.lights[0].towardLight}};
    stage.ambient = {0x40, 0x40, 0x40};
    return comparisonRequest(material, mesh, stage, glm::ivec2(side));
}

SceneObject& objectOf(ExportRequest& request) {
    if (!request.sample) throw Error("the request has no sample scene");
    return request.sample->objects.at(0);
}

/// Shade from N·L = 0.1 down, and light from 0.5 up: just what MToon does.
Material twoShades() {
    return parseMaterial(R"({"format": "inkfrost-material", "version": 1, "name": "Two shades", "nodes": [
        {"id": "base", "type": "base_color"},
        {"id": "shades", "type": "shade_layers", "inputs": {"color": {"node": "base", "output": "color"},
         "shade": "#8070c0", "tint": true, "threshold": 0.3, "feather": 0.4, "deep_amount": 0}},
        {"id": "output", "type": "output", "inputs": {"color": {"node": "shades", "output": "color"}}}]})",
                         {});
}

Material outlined(Material material, const std::string& units, float width) {
    material.nodes.push_back({"line", "outline", {{"units", Value(units)}, {"width", Value(width)}}});
    connectPorts(material, {"line", "outline"}, {"output", "outline"});
    return material;
}

Image stripes() {
    Image image(128, 128);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            image.at(x, y) = {std::uint8_t(2 * x), std::uint8_t(y < 40 ? 220 : 60), 90};
    return image;
}

/// In 255ths, over the pixels that the model covers in either picture.
double meanDifference(const Image& a, const Image& b) {
    double sum = 0, count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const glm::vec4 first = toVector(a.pixels[i]), second = toVector(b.pixels.at(i));
        if (first.a == 0 && second.a == 0) continue;
        sum += glm::dot(glm::abs(glm::vec3(first) * first.a - glm::vec3(second) * second.a), glm::vec3(85));
        ++count;
    }
    return sum / count;
}

/// Exports that are then validated and drawn together, since the tools are slow to start.
class GlbBatch {
public:
    GlbExport add(ExportRequest request) {
        GlbExport made(request);
        const std::string file = std::to_string(files_.size()) + ".glb";
        files_ += pathText(folder_.write(file, made.bytes));
        const glm::mat4 matrix = objectOf(request).transform;
        const Stage stage = request.sample.value_or(Scene()).stage;
        shots_.push_back({{"file", file},
                          {"size", request.size.y},
                          {"matrix", std::vector(glm::value_ptr(matrix), glm::value_ptr(matrix) + 16)},
                          {"eye", jsonOf(stage.camera.position)},
                          {"fov", stage.camera.fov},
                          {"light", jsonOf(stage.lights.at(0).towardLight)},
                          {"ambient", toHex(stage.ambient)}});
        return made;
    }

    /// Errors and warnings, but for the one that every normal map without tangents gets.
    QString faults() const {
        QString text;
        for (const Json& file : runInNode("validate-gltf.js", files_))
            for (const Json& issue : file)
                if (issue.at("code") != "MESH_PRIMITIVE_GENERATED_TANGENT_SPACE") text += toQString(issue.dump());
        return text;
    }

    std::vector<Image> drawnByThreeVrm() const {
        std::vector<Image> pictures;
        for (const Json& shot : runInBrowser("mtoon.js", folder_.path(), shots_)) {
            if (shot.at("mtoon") != true) throw Error("three-vrm did not take a material for MToon");
            pictures.push_back(canvasPicture(shot.at("picture")));
        }
        return pictures;
    }

private:
    ScratchFolder folder_;
    QStringList files_;
    Json shots_;
};

} // namespace

class GltfTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFitFindsATransitionThatMToonHas() {
        const GlbExport made(gltfRequest(twoShades(), "cube"));
        QVERIFY(std::abs(made.mtoon().at("shadingShiftFactor").get<float>() + 0.3F) < 0.011F);
        QVERIFY(std::abs(made.mtoon().at("shadingToonyFactor").get<float>() - 0.8F) < 0.021F);
        const glm::vec3 lit = inColorSpace(builtInMesh("cube").parts[0].baseColor, ColorSpace::Linear);
        const glm::vec3 shade = JsonField(made.mtoon()).at("shadeColorFactor").vec3();
        QVERIFY(glm::distance(shade, lit * inColorSpace({0x80, 0x70, 0xc0}, ColorSpace::Linear)) < 0.015F);
        QVERIFY(!made.json.contains("images"));
    }

    void aHardEdgeDoesNotDivideByZero() {
        const GlbExport made(gltfRequest(presetNamed("classic/two-tone"), "cube"));
        // Its bright side ignores the light's colour, but must not be taken for emission.
        QVERIFY(!made.material().contains("emissiveFactor"));
        const float toony = made.mtoon().at("shadingToonyFactor");
        QVERIFY(toony > 0.98F && toony < 1);
    }

    void slotsKeepTheirOwnUvsTexturesAndMaterials() {
        Mesh mesh = builtInMesh("cube");
        const std::uint32_t half = mesh.indices.size() / 2;
        mesh.parts = {{"painted", 0, half, {255, 255, 255}, {std::make_shared<const Image>(stripes())}},
                      {"empty", half, 0},
                      {"plain", half, half}};
        ExportRequest request = gltfRequest(twoShades(), "cube");
        objectOf(request).mesh = std::make_shared<const Mesh>(mesh);
        objectOf(request).materials = {request.material, request.material,
                                       std::make_shared<const Material>(outlined(twoShades(), "pixels", 4))};
        const GlbExport made(request);
        QCOMPARE(made.json.at("materials").size(), 2U);
        QCOMPARE(made.json.at("images").size(), 1U);
        const Json& texture = made.material().at("pbrMetallicRoughness").at("baseColorTexture");
        QCOMPARE(matchingShare(stripes(), made.texture(texture), {0, 0, 0, 0}, 1), 1.);
        QVERIFY(made.mtoon().at("shadeMultiplyTexture") == texture && made.mtoon().at("outlineWidthMode") == "none");
        const glm::vec2 uv = mesh.uvs[mesh.indices[0]];
        QVERIFY(made.attribute<glm::vec2>("TEXCOORD_0").at(0) == glm::vec2(uv.x, 1 - uv.y));
        QVERIFY(made.material(1).at("name") == "plain" && made.mtoon(1).at("outlineWidthMode") == "screenCoordinates");
        QCOMPARE(made.mtoon(1).at("outlineWidthFactor").get<float>(), 4.F / 128);
    }

    void snowLiesOnATableButNotBeneathIt() {
        Mesh table;
        for (const auto& [reach, height] : {std::pair(1.F, 0.F), {0.5F, 0.6F}}) {
            for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
                table.indices.push_back(table.positions.size() + corner);
            for (const glm::vec2 at : {glm::vec2(-1, -1), {-1, 1}, {1, 1}, {1, -1}})
                table.positions.emplace_back(at.x * reach, height, at.y * reach);
        }
        prepare(table);
        table.parts[0].baseColor = {150, 40, 20};
        ExportRequest request = gltfRequest(presetNamed("snow/fresh-snow"));
        objectOf(request) = {std::make_shared<const Mesh>(table), {request.material}, modelMatrix({}, table)};
        const GlbExport made(request);
        const Image lit = made.texture(made.material().at("pbrMetallicRoughness").at("baseColorTexture"));
        const auto positions = made.attribute<glm::vec3>("POSITION");
        const auto uvs = made.attribute<glm::vec2>("TEXCOORD_0");
        int bare = 0, snowy = 0;
        for (std::size_t i = 0; i < positions.size(); ++i) {
            const glm::vec3 at = positions[i];
            const float out = std::max(std::abs(at.x), std::abs(at.z));
            const int blue = lit.at(uvs[i].x * lit.width, uvs[i].y * lit.height).b;
            if (out < 0.4F && at.y < 0.5F) {
                QVERIFY(at.y == 0 && blue < 40);
                ++bare;
            } else if (out < 0.4F || out > 0.6F) {
                QVERIFY(at.y > (out < 0.4F ? 0.63F : 0.03F) && blue > 200);
                ++snowy;
            }
        }
        QVERIFY(bare > 100 && snowy > 100);
        QVERIFY(made.tells(Fidelity::Baked, "snow_cover") && made.tells(Fidelity::Approximated, "snow_shading"));
        QVERIFY(made.tells(Fidelity::Dropped, "sparkle") && !made.tells(Fidelity::Dropped, "snow_cover"));
        QVERIFY(GlbExport(request).bytes == made.bytes);
    }

    void threeVrmDrawsWhatMToonCanHoldAsTheViewportDoes() {
        const ScratchFolder folder;
        const std::string file = toUtf8(folder.write("雪 a.png", encodePng(stripes())));
        Material textured = twoShades(), bumpy = twoShades(), cutOut = twoShades();
        setInput(textured, {"base", "map"}, file);
        Image tilts(2, 2, {128, 190, 238});
        tilts.at(0, 0) = {190, 128, 238};
        bumpy.nodes.push_back(
            {"bumps", "normal_map", {{"map", Value(toUtf8(folder.write("n.png", encodePng(tilts))))}}});
        connectPorts(bumpy, {"bumps", "normal"}, {"shades", "normal"});
        const std::string noise = addNode(cutOut, "noise", {});
        connectPorts(cutOut, {noise, cutOut.catalogue->find("noise")->outputs.at(0).name}, {"output", "alpha"});
        setInput(cutOut, {"output", "alpha_mode"}, std::string("cutout"));
        setInput(cutOut, {"output", "two_sided"}, true);
        const std::vector<std::pair<ExportRequest, double>> cases{
            {gltfRequest(textured), 0.97},
            {gltfRequest(bumpy, "cube"), 0.95},
            {gltfRequest(cutOut), 0.95},
            {gltfRequest(outlined(twoShades(), "metres", 0.04F), "cube"), 0.93}};
        GlbBatch batch;
        for (const auto& [request, least] : cases) batch.add(request);
        QCOMPARE(batch.faults(), QString());
        const std::vector<Image> pictures = batch.drawnByThreeVrm();
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const double share = matchingShare(referencePicture(cases[i].first), pictures.at(i));
            QVERIFY2(share >= cases[i].second, qPrintable(QString("case %1: %2").arg(i).arg(share)));
        }
    }

    void aStitchedHullIsClosed() {
        Mesh cube = builtInMesh("cube");
        const std::size_t ownCorners = cube.indices.size();
        stitchHardEdges(cube);
        for (std::size_t corner = ownCorners; corner < cube.indices.size(); corner += 3)
            QCOMPARE(faceArea(cube, corner), 0.F);
        for (std::size_t i = 0; i < cube.positions.size(); ++i) cube.positions[i] += cube.normals[i] * 0.125F;
        QCOMPARE(std::ranges::count(oppositeCorners(cube, Points(cube.positions)), kNoVertex), 0);
    }

    void everyPresetExports_data() {
        QTest::addColumn<Material>("material");
        for (const auto& [name, material] : allPresets()) QTest::newRow(name.c_str()) << material;
    }
    void everyPresetExports() {
        QFETCH(Material, material);
        const ExportRequest request = gltfRequest(material, "sphere", 96);
        const GlbExport made = presets_.add(request);
        references_.emplace_back(QTest::currentDataTag(), referencePicture(request));
        QVERIFY(!isExact(made.report));
        for (const Node& node : material.nodes)
            QVERIFY2(std::ranges::count(made.report, node.id, &ReportLine::node) > 0, node.id.c_str());
    }

    void thoseExportsAreValidAndNear() {
        QCOMPARE(references_.size(), allPresets().size());
        QCOMPARE(presets_.faults(), QString());
        const std::vector<Image> pictures = presets_.drawnByThreeVrm();
        std::vector<double> differences;
        for (const auto& [name, reference] : references_) {
            differences.push_back(meanDifference(reference, pictures.at(differences.size())));
            qInfo("%s: %.1f/255", name.c_str(), differences.back());
        }
        std::ranges::sort(differences);
        QVERIFY(differences[differences.size() / 2] < 12 && differences.back() < 45);
    }

    void hostileNamesAndSlidersAtTheirEndsGiveValidFiles() {
        GlbBatch batch;
        for (const std::string& name : hostileNames()) {
            const GlbExport made = batch.add(gltfRequest(hostileMaterial(name), "cube"));
            QVERIFY(made.json.at("nodes").at(0).at("name") == name);
            QVERIFY(made.name.find_first_of("/\\\"<*") == std::string::npos && made.name.ends_with(".glb"));
        }
        for (const char* name : {"toon/cel", "toon/hologram", "classic/snow"})
            for (const bool high : {false, true})
                batch.add(gltfRequest(withSlidersAt(presetNamed(name), high), "cube", 64));
        QCOMPARE(batch.faults(), QString());
    }

    void theReportTellsWhatIsLost() {
        const auto tells = [](const std::string& preset, Fidelity fidelity, const std::string& type) {
            const Material material = presetNamed(preset);
            return GlbExport(gltfRequest(material, "cube", 64))
                .tells(fidelity, std::ranges::find(material.nodes, type, &Node::type)->id);
        };
        QVERIFY(tells("classic/ink-edge", Fidelity::Dropped, "ink_edge"));
        QVERIFY(tells("toon/manga", Fidelity::Dropped, "halftone"));
        QVERIFY(tells("classic/two-tone-vertex", Fidelity::Dropped, "per_vertex"));
        QVERIFY(tells("classic/posterized", Fidelity::Approximated, "posterize"));
        QVERIFY(tells("toon/toon-metal", Fidelity::Approximated, "matcap"));
        QVERIFY(!tells("toon/cel", Fidelity::Dropped, "rim_light"));
    }

private:
    GlbBatch presets_;
    std::vector<std::pair<std::string, Image>> references_;
};

QTEST_GUILESS_MAIN(GltfTest)
#include "GltfTest.moc"
