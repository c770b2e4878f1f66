#include <QTest>

#include "editor/io/SaveFile.h"
#include "tests/renderer/gl/Easel.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

constexpr int kReferenceSide = 192;

std::filesystem::path referenceFile(const std::string& preset) {
    return sourcePath("tests/fixtures/presets/" + preset + ".png");
}

/// The pixels of `picture` that no mixture of the nine nearest in `other` comes close to. Another rasteriser may move
/// an edge by a pixel, but it does not add or lose a speck or a line.
int strayPixels(const Image& picture, const Image& other) {
    constexpr float kMargin = 6.F / 255;
    int count = 0;
    for (int y = 1; y + 1 < picture.height; ++y) {
        for (int x = 1; x + 1 < picture.width; ++x) {
            glm::vec4 least(1), most(0);
            for (int i = 0; i < 9; ++i) {
                const glm::vec4 neighbour = toVector(other.at(x + i % 3 - 1, y + i / 3 - 1));
                least = glm::min(least, neighbour);
                most = glm::max(most, neighbour);
            }
            const glm::vec4 pixel = toVector(picture.at(x, y));
            count += pixel == glm::clamp(pixel, least - kMargin, most + kMargin) ? 0 : 1;
        }
    }
    return count;
}

/// Empty if it is the preset's look.
QString departureFrom(const std::string& preset, const Image& picture) {
    const Image reference = loadImage(referenceFile(preset));
    const int strays = strayPixels(picture, reference) + strayPixels(reference, picture);
    const int differing = differingPixels(reference, picture, 3);
    if (strays <= 8 && differing <= std::ssize(reference.pixels) / 200) return {};
    return QString("%1 pixels differ, and %2 are unlike their neighbours too").arg(differing).arg(strays);
}

} // namespace

/// With INKFROST_REWRITE_PRESETS set, it first draws anew the references that are missing or no longer match.
class PresetPicturesTest : public QObject {
    Q_OBJECT
    Easel easel_;

    Image pictureOf(const std::string& preset, const Material& material) {
        const Stage stage = loadStage(referenceFile(preset).replace_filename("stage.json"));
        const auto mesh = std::make_shared<const Mesh>(builtInMesh(stage.model.source));
        return easel_.draw(material, mesh, stage, glm::ivec2(kReferenceSide), modelMatrix(stage.model, *mesh));
    }

private Q_SLOTS:
    void eachLooksAsItsReferenceDoes_data() {
        QTest::addColumn<Material>("material");
        for (const auto& [name, material] : allPresets()) QTest::newRow(name.c_str()) << material;
    }
    void eachLooksAsItsReferenceDoes() {
        QFETCH(Material, material);
        const std::string preset = QTest::currentDataTag();
        const Image picture = pictureOf(preset, material);
        const auto fault = [&] {
            return std::filesystem::exists(referenceFile(preset)) ? departureFrom(preset, picture)
                                                                  : QString("it has no reference picture");
        };
        if (qEnvironmentVariableIsSet("INKFROST_REWRITE_PRESETS") && !fault().isEmpty())
            saveFile(referenceFile(preset), encodePng(picture));
        QCOMPARE(fault(), QString());
    }

    void aSmallLossIsNoticed() {
        using Change = std::tuple<std::string, std::string, Value>;
        for (const auto& [preset, parameter, value] : {Change{"snow/fresh-snow", "sparkle", 0.F},
                                                       {"snow/snowfield", "sparkle", 0.F},
                                                       {"snow/fresh-snow", "shelter", 0.F},
                                                       {"toon/cel", "inner_lines", false},
                                                       {"toon/cel", "rim_strength", 0.F},
                                                       {"toon/cel", "outline_pixels", 1.5F}}) {
            Material material = presetNamed(preset);
            material.set(parameter, value);
            const QString departure = departureFrom(preset, pictureOf(preset, material));
            qInfo() << parameter.c_str() << departure;
            QVERIFY2(!departure.isEmpty(), parameter.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(PresetPicturesTest)
#include "PresetPicturesTest.moc"
