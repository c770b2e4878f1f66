#include <QtTest>

#include "renderer/ramp/RampFiles.h"
#include "tests/renderer/ramp/RampChecks.h"

using namespace inkfrost;
using namespace inkfrost::testing;

// Checks the importer against the .ggr definition, worked out here in doubles with none of the library's code.
class GimpDataTest : public QObject {
    Q_OBJECT

    using Segments = QList<QList<double>>;

    static Segments segmentsOf(const QString& text) {
        Segments segments;
        for (const QString& line : text.split('\n').mid(3)) {
            QList<double> numbers;
            for (const QString& word : line.simplified().split(' ')) numbers << word.toDouble();
            if (numbers.size() >= 13) segments << numbers;
        }
        return segments;
    }

    static glm::vec4 defined(const Segments& segments, double u) {
        const auto& s = *std::find_if(segments.begin(), segments.end(), [u](const auto& each) { return u <= each[2]; });
        const double t = (u - s[0]) / (s[2] - s[0]), m = (s[1] - s[0]) / (s[2] - s[0]);
        const double line = t <= m ? t / m / 2 : 1 - (1 - t) / (1 - m) / 2;
        const double f = std::array{line,
                                    std::pow(t, std::log(0.5) / std::log(std::max(m, 1e-10))),
                                    (std::sin(M_PI * (line - 0.5)) + 1) / 2,
                                    std::sqrt(1 - (line - 1) * (line - 1)),
                                    1 - std::sqrt(1 - line * line),
                                    t >= m ? 1. : 0.}[static_cast<int>(s[11])];
        const auto mix = [f](double a, double b) { return a + (b - a) * f; };
        if (s[12] == 0) return {mix(s[3], s[7]), mix(s[4], s[8]), mix(s[5], s[9]), mix(s[6], s[10])};
        const QColor a = QColor::fromRgbF(s[3], s[4], s[5]), b = QColor::fromRgbF(s[7], s[8], s[9]);
        const double from = std::max(a.hsvHueF(), 0.F), to = std::max(b.hsvHueF(), 0.F);
        const double turn =
            s[12] == 1 ? (from < to ? to - from : 1 - (from - to)) : (to < from ? to - from : to - from - 1);
        const QColor c = QColor::fromHsvF(std::fmod(from + turn * f + 1, 1),
                                          mix(a.hsvSaturationF(), b.hsvSaturationF()), mix(a.valueF(), b.valueF()));
        return {c.redF(), c.greenF(), c.blueF(), mix(s[6], s[10])};
    }

    /// In 255ths, after rounding to 8 bits as a shader's texture does.
    static float worstGap(const Ramp& ramp, const QString& text) {
        const Segments segments = segmentsOf(text);
        float worst = 0;
        for (const int width : {256, 4096}) {
            const Image image = bake(ramp, width);
            for (int x = 0; x < width; ++x)
                worst = std::max(worst, gapOf(toVector(image.at(x, 0)), defined(segments, (x + 0.5) / width)));
        }
        return worst;
    }

    static QMap<QString, QString> gimpFiles(const QString& pattern) {
        QMap<QString, QString> texts;
        for (QDirIterator files("/usr/share/gimp", {pattern}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            if (file.open(QFile::ReadOnly)) texts[file.fileName()] = file.readAll();
        }
        return texts;
    }

private Q_SLOTS:
    void everyGradientMatchesItsDefinition() {
        const auto files = gimpFiles("*.ggr");
        QVERIFY2(files.size() >= 78, "install gimp-data");
        float worst = 0;
        for (const auto& [path, text] : files.toStdMap()) {
            const Ramp ramp = loadRamp(path.toStdString());
            const float gap = worstGap(ramp, text);
            QVERIFY2(gap <= 2, qPrintable(path + " is off by " + QString::number(gap)));
            worst = std::max(worst, gap);
        }
        qInfo("largest difference: %.2f/255", worst);
    }

    void everyBlendTypeAndColourModeMatches() {
        for (int variant = 0; variant < 6 * 3 * 3; ++variant) {
            const QString text = QString("GIMP Gradient\nName: x\n1\n0 %1 1 1 0.1 0 1 0 0.4 0.9 0.2 %2 %3 0 0\n")
                                     .arg(std::array{0.03, 0.5, 0.9}[variant / 18])
                                     .arg(variant % 6)
                                     .arg(variant / 6 % 3);
            QVERIFY2(worstGap(parseRampText(text.toStdString()).ramps[0].ramp, text) <= 2, qPrintable(text));
        }
    }

    void writtenGradientsMatchTheRamp() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Ramp ramp{{randomRow(seed)}};
            if (seed % 4 == 0)
                ramp.rows[0].paint = std::make_shared<RampPaint>(
                    RampPaint{{{0, 0, 0, 0}, {65535, 0, 0, 65535}, {0, 9000, 0, 30000}}, seed % 8 == 0});
            const QString text = QString::fromStdString(encodeRampFile({"x", ramp}, "x.ggr"));
            QVERIFY2(worstGap(ramp, text) <= 2, qPrintable(stopsText(ramp.rows[0].stops)));
        }
    }

    void everyPaletteBecomesEqualBands() {
        const auto files = gimpFiles("*.gpl");
        QVERIFY2(files.size() >= 40, "install gimp-data");
        const QRegularExpression entry(R"(^\s*(\d+)\s+(\d+)\s+(\d+))", QRegularExpression::MultilineOption);
        for (const auto& [path, text] : files.toStdMap()) {
            std::vector<Color> colors;
            for (const auto& match : entry.globalMatch(text)) {
                const auto channel = [&](int group) {
                    return static_cast<std::uint8_t>(match.captured(group).toInt());
                };
                colors.push_back({channel(1), channel(2), channel(3)});
            }
            const Ramp ramp = loadRamp(path.toStdString());
            const Image image = bake(ramp, 4 * static_cast<int>(colors.size()));
            for (int x = 0; x < image.width; ++x) QVERIFY2(image.at(x, 0) == colors[x / 4], qPrintable(path));
            for (const char* name : {"x.gpl", "x.hex"})
                QCOMPARE(parseRampText(encodeRampFile({"x", ramp}, name)).ramps[0].ramp, ramp);
        }
    }
};

QTEST_APPLESS_MAIN(GimpDataTest)
#include "GimpDataTest.moc"
