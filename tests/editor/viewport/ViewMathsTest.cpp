#include <QTest>
#include <glm/glm.hpp>

#include "editor/viewport/CameraMoves.h"
#include "editor/viewport/FramePacer.h"
#include "editor/viewport/ViewMap.h"

namespace inkfrost {
namespace {

constexpr QSizeF kTestView(400, 200);

/// Through the renderer's own matrices, which the camera's moves must agree with.
QPointF drawnAt(const Camera& camera, glm::vec3 point, QSizeF view = kTestView) {
    const ViewMatrices matrices = viewMatrices(camera, view.width() / view.height(), point, 1);
    const glm::vec4 clip = matrices.projection * matrices.view * glm::vec4(point, 1);
    return {(clip.x / clip.w + 1) / 2 * view.width(), (1 - clip.y / clip.w) / 2 * view.height()};
}

bool samePlace(QPointF first, QPointF second) {
    return QLineF(first, second).length() < 0.05;
}

/// 10 by 4, for a view ten times that. Column 0 is background, columns 1 to 6 are part 0 and read the ramp at a
/// tenth of their number, and the rest are part 1, which does not read it.
ViewMap stripedMap() {
    Probe probe{10, 4, {}};
    for (int pixel = 0; pixel < 40; ++pixel) {
        const int x = pixel % 10;
        if (x == 0)
            probe.samples.emplace_back();
        else
            probe.samples.push_back({x / 10.0F, 0, x <= 6 ? 1.0F : 0.0F, 0, x <= 6 ? 0 : 1});
    }
    return {probe, {100, 40}};
}

} // namespace

class ViewMathsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void orbitKeepsItsDistanceAndStopsShortOfThePole() {
        QVERIFY(glm::distance(orbited({}, {-225, 0}).position, glm::vec3(4, 0, 0)) < 1e-4F);
        const Camera above = orbited({}, {0, 5000});
        QVERIFY(above.position.y > 3.99F && above.position.z > 0.01F);
    }

    void panAndZoomKeepThePlaceUnderThePointer() {
        const Camera slanted{{3, 2, 5}, {1, 0, -1}};
        for (const Camera& camera : {slanted, withOrthographic(slanted, true)}) {
            const glm::vec3 point = camera.target + viewAxes(camera) * glm::vec3(0.7F, -0.4F, 0);
            const QPointF place = drawnAt(camera, point);
            QVERIFY(samePlace(placeInView(camera, point, kTestView).value_or(QPointF()), place));
            QVERIFY(samePlace(drawnAt(panned(camera, {30, -12}, kTestView), point), place + QPointF(30, -12)));
            const Camera nearer = zoomed(camera, 2, place, kTestView, {});
            QVERIFY(samePlace(drawnAt(nearer, point), place));
            QVERIFY(std::abs(viewHeight(nearer) * 2 - viewHeight(camera)) < 1e-4F);
        }
    }

    void aChangeOfLensKeepsSizesAtTheTarget() {
        const glm::vec3 point(0.5F, 0.8F, 0);
        QVERIFY(samePlace(drawnAt(withOrthographic({}, true), point), drawnAt({}, point)));
        QVERIFY(samePlace(drawnAt(withLens({}, 90), point), drawnAt({}, point)));
    }

    void framingShowsAllOfAModelOfAnySize() {
        for (const float radius : {0.001F, 1.0F, 5000.0F}) {
            for (const QSizeF view : {kTestView, kTestView.transposed()}) {
                for (const bool flat : {false, true}) {
                    const Subject subject{glm::vec3(7, -3, 2) * radius, radius};
                    const Camera camera = framed(withOrthographic({}, flat), subject, view);
                    const QPointF top = drawnAt(camera, subject.centre + glm::vec3(0, radius, 0), view);
                    const double reach = QLineF(top, QRectF({}, view).center()).length();
                    QVERIFY2(reach > 85 && reach < 100, qPrintable(QString::number(reach)));
                    QVERIFY(!isOutOfSight(camera, subject, view));
                    QVERIFY(isOutOfSight(camera, {subject.centre, radius / 100}, view));
                    QVERIFY(isOutOfSight(camera, {subject.centre, radius * 100}, view));
                }
            }
        }
    }

    void thePacerFindsTheFinestStepThatFitsAndStaysThere() {
        FramePacer pacer;
        pacer.setBudget(33);
        pacer.record(1, 10);
        QCOMPARE(pacer.gestureResolution(1000), 1.0F);
        const auto cost = [](float resolution) { return 10 + 80 * resolution * resolution; };
        for (int gesture = 0; gesture < 3; ++gesture) {
            pacer.record(1, cost(1));
            for (int frame = 0; frame < 5; ++frame) {
                QCOMPARE(pacer.gestureResolution(1000), 0.5F);
                pacer.record(0.5F, cost(0.5F));
            }
        }
        pacer.record(0.5F, 900);
        QCOMPARE(pacer.gestureResolution(1000), 0.25F);
        QCOMPARE(pacer.gestureResolution(330), 0.5F);
        pacer.record(1, 12);
        QCOMPARE(pacer.gestureResolution(1000), 1.0F);
    }

    void aMapReadsBetweenItsPixels() {
        const ViewMap map = stripedMap();
        QCOMPARE(map.partAt({5, 20}), -1);
        QCOMPARE(map.partAt({85, 20}), 1);
        QCOMPARE(map.partAt({500, -3}), -1);
        QVERIFY(!map.readingAt({85, 20}));
        QCOMPARE(map.readingAt({32, 20}).value_or(ViewMap::Reading{}).u, 0.27F);
        // Nothing from beyond the ramp's last pixel is mixed in.
        QCOMPARE(map.readingAt({69, 20}).value_or(ViewMap::Reading{}).u, 0.6F);
        QCOMPARE(map.histogram(2), (std::vector{4 / 6.0F, 2 / 6.0F}));
    }

    void aMapDrawsWhereAPlaceOnTheRampLies() {
        const ViewMap map = stripedMap();
        const QList<QLineF> lines = map.linesAt(0.25F, {});
        QCOMPARE(lines.size(), 3);
        for (const QLineF& line : lines) QVERIFY(std::abs(line.x1() - 30) < 1e-3 && std::abs(line.x2() - 30) < 1e-3);
        const QImage mask = map.mask({0.15F, 0.35F}, qRgb(255, 255, 255), qRgb(0, 0, 0));
        QString row;
        for (int x = 0; x < 10; ++x) row += qAlpha(mask.pixel(x, 1)) == 0 ? ' ' : qRed(mask.pixel(x, 1)) ? '#' : '.';
        QCOMPARE(row, " .##......");
    }
};

} // namespace inkfrost

QTEST_GUILESS_MAIN(inkfrost::ViewMathsTest)
#include "ViewMathsTest.moc"
