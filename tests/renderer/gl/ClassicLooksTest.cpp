#include <QTest>

#include "tests/renderer/gl/ClassicMaths.h"
#include "tests/renderer/gl/Easel.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

constexpr Color kClay{0xcc, 0x80, 0x40};
constexpr int kSphereSide = 96;

Material classicWith(const QString& look, const QString& settings, const Ramp& ramp) {
    Material material = presetNamed("classic/" + look.toStdString());
    for (auto& [name, own] : material.ramps) own = ramp;
    for (const QString& setting : settings.split(' ', Qt::SkipEmptyParts))
        material.setFromText(setting.section('=', 0, 0).toStdString(), setting.section('=', 1).toStdString());
    return material;
}

Stage twoLightStage() {
    Stage stage = plainStage({-0.5F, 0.7F, 0.6F});
    stage.camera = {};
    stage.ambient = {0x20, 0x28, 0x38};
    stage.lights[0].color = {0xff, 0xf0, 0xd8};
    stage.lights[0].intensity = 0.7F;
    stage.lights.push_back({.type = Light::Type::Point,
                            .position = {2, -1, 2},
                            .range = 7,
                            .color = {0x80, 0xb0, 0xff},
                            .intensity = 0.9F});
    return stage;
}

constexpr glm::dvec3 kEye(0, 0, 4);

glm::dvec3 rayThrough(int x, int y) {
    const glm::dvec2 across = ((glm::dvec2(x, y) + 0.5) * (2.0 / kSphereSide) - 1.0) * std::tan(glm::radians(17.5));
    return glm::normalize(glm::dvec3(across.x, -across.y, -1));
}

std::optional<glm::dvec3> hitOnSphere(glm::dvec3 ray, double radius) {
    const double along = -glm::dot(kEye, ray), inside = radius * radius - glm::dot(kEye, kEye) + along * along;
    return inside < 0 ? std::nullopt : std::optional(kEye + ray * (along - std::sqrt(inside)));
}

/// Of the pixels that either covers, the share within 2/255 of what `expected` gives for its ray.
double agreement(const Image& image, const std::function<std::optional<glm::dvec3>(glm::dvec3)>& expected) {
    int covered = 0, agreeing = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const auto color = expected(rayThrough(x, y));
            covered += color || image.at(x, y).a != 0 ? 1 : 0;
            agreeing += color && difference(image.at(x, y), toColor(glm::vec4(*color, 1))) <= 2 ? 1 : 0;
        }
    }
    return covered < 4000 ? 0 : static_cast<double>(agreeing) / covered;
}

} // namespace

class ClassicLooksTest : public QObject {
    Q_OBJECT
    Easel easel_;
    SharedMesh sphere_ = ball(192);

private Q_SLOTS:
    void givesTheWorkedValues_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QColor>("expected");
        QTest::newRow("lambert") << "" << QColor(61, 38, 19);
        QTest::newRow("stepped") << "gain=2 tooniness=4 color_merge=4" << QColor(96, 64, 32);
        QTest::newRow("ramp") << "gain=2" << QColor(150, 94, 47);
        QTest::newRow("ramp-posterized") << "gain=2 color_merge=4" << QColor(140, 94, 47);
        QTest::newRow("ink-edge") << "gain=2 color_merge=4 edge=0.9" << QColor(28, 19, 9);
        QTest::newRow("blinn-phong") << "specular_color=#fff shininess=32" << QColor(154, 131, 112);
        QTest::newRow("snow") << "snow_color=#fff rim_color=#808080 snow_size=1" << QColor(116, 116, 116);
        QTest::newRow("pbr-metallic") << "metallic=0 roughness=0.5" << QColor(133, 98, 77);
        QTest::newRow("pbr-specular") << "specular_color=#808080 smoothness=0.5" << QColor(174, 160, 153);
    }

    void givesTheWorkedValues() {
        QFETCH(QString, settings);
        QFETCH(QColor, expected);
        Ramp bands{{RampRow{}}};
        for (int band = 0; band < 4; ++band) {
            const std::uint8_t grey = 51 + 68 * band;
            bands.rows[0].stops.push_back({band / 4.F, {grey, grey, grey}, Interpolation::Constant});
        }
        Stage stage = plainStage({0, 1, 0});
        stage.lights[0].intensity = 0.5F;
        const Image image =
            easel_.draw(classicWith(QTest::currentDataTag(), settings, bands), card({0, 0.6F, 0.8F}, kClay), stage);
        COMPARE_COLOR(middleOf(image), toColor({expected.redF(), expected.greenF(), expected.blueF(), 1}));
    }

    void matchesTheFormulaOverASphere_data() {
        QTest::addColumn<QStringList>("variations");
        const auto row = [](const char* look, const QStringList& variations) { QTest::newRow(look) << variations; };
        row("lambert", {});
        row("posterized", {"tooniness=2.5", "tooniness=11"});
        row("stepped", {"tooniness=2.5 color_merge=3 gain=2", "tooniness=9 color_merge=17 gain=0.6"});
        row("ramp", {"gain=0.4", "gain=2"});
        row("ramp-posterized", {"gain=0.7 color_merge=2.5", "gain=2 color_merge=13"});
        row("ink-edge", {"edge=0.15 gain=2", "edge=0.8 color_merge=3"});
        row("two-tone", {"threshold=-0.3 bright_color=#fc8 dark_color=#346 outline_color=#f00 outline_width=0.08",
                         "threshold=0.9 outline_width=0"});
        row("blinn-phong", {"shininess=1 specular_color=#48f", "shininess=200 specular_color=#fff"});
        row("pbr-metallic", {"metallic=1 roughness=0.25", "metallic=0.5 roughness=1"});
        row("pbr-specular", {"specular_color=#e0b040 smoothness=0.75", "specular_color=#202020 smoothness=0"});
        row("snow", {"snow_size=1.4 snow_direction=2,1,0 rim_power=0.7 snow_color=#cdf model_color=#8f8",
                     "snow_size=0.3 brightness=3 rim_color=#f80 tessellate=true"});
    }

    void matchesTheFormulaOverASphere() {
        QFETCH(QStringList, variations);
        const std::string look = QTest::currentDataTag();
        const Stage stage = twoLightStage();
        const std::string clay = easel_.texture(2, [](glm::vec2) { return toVector(kClay); });
        for (const QString& settings : variations << QString()) {
            Material material = classicWith(look.c_str(), settings, referenceRamp());
            if (material.parameter("albedo_map")) material.set("albedo_map", clay);
            const auto expected = [&](glm::dvec3 ray) -> std::optional<glm::dvec3> {
                if (const auto hit = hitOnSphere(ray, 1))
                    return classicColor(look, material, stage, {*hit, *hit, -ray, kClay});
                const Parameter* width = material.parameter("outline_width");
                if (!width || !hitOnSphere(ray, 1 + std::get<float>(width->value))) return std::nullopt;
                return glm::dvec3(toVector(std::get<Color>(material.parameter("outline_color")->value)));
            };
            const double share = agreement(easel_.draw(material, sphere_, stage, glm::ivec2(kSphereSide)), expected);
            QVERIFY2(share >= 0.99, qPrintable(QString("%1 agree with %2").arg(share).arg(settings)));
        }
    }

    void twoToneVertexBlendsItsChoiceAcrossTriangles() {
        const SharedMesh mesh = ball(12);
        const Stage stage = twoLightStage();
        for (const char* settings : {"threshold=0.5", "threshold=-0.2 bright_color=#fc8 dark_color=#346"}) {
            const Material material = classicWith("two-tone-vertex", QString("outline_width=0 ") + settings, {});
            const auto expected = [&](glm::dvec3 ray) -> std::optional<glm::dvec3> {
                for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
                    const auto corner = [&](int i) {
                        return glm::dvec3(mesh->positions[mesh->indices[first + i % 3]]);
                    };
                    // Each corner weighs as much as the volume between the ray and the side opposite.
                    glm::dvec3 weights(0), color(0);
                    int i = 0;
                    for (; i < 3; ++i) {
                        weights[i] = glm::dot(ray, glm::cross(corner(i + 2) - kEye, corner(i + 1) - kEye));
                        if (weights[i] <= 0) break;
                    }
                    if (i < 3) continue;
                    for (i = 0; i < 3; ++i)
                        color += weights[i] * classicColor("two-tone", material, stage, {corner(i), corner(i)});
                    return color / (weights.x + weights.y + weights.z);
                }
                return std::nullopt;
            };
            QVERIFY(agreement(easel_.draw(material, mesh, stage, glm::ivec2(kSphereSide)), expected) >= 0.99);
        }
    }
};

QTEST_GUILESS_MAIN(ClassicLooksTest)
#include "ClassicLooksTest.moc"
