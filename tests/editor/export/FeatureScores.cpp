#include "tests/editor/export/FeatureScores.h"

#include <algorithm>

#include "editor/io/Conversions.h"
#include "renderer/gl/HeadlessContext.h"
#include "tests/editor/export/FeatureCase.h"

namespace inkfrost::testing {
namespace {

// More than twice the tolerance, so that no pixel can match both with the feature and without.
constexpr int kVisibleChange = 2 * kTolerance + 2;
constexpr int kFewestChangedPixels = 40;
constexpr double kRequiredOfFeature = 0.97, kRequiredOfNearFeature = 0.8;

struct FeatureScore {
    /// How many pixels the feature changes; of those, how many the engine matches, and how many it is nearer to.
    int changed = 0, matching = 0, nearer = 0;

    double share(bool isNear) const { return (isNear ? nearer : matching) / std::max(1., 1. * changed); }
    bool passes(bool isNear) const { return share(isNear) >= (isNear ? kRequiredOfNearFeature : kRequiredOfFeature); }
};

FeatureScore scoreOf(const Image& drawn, const Image& wanted, const Image& unwanted, QRect area, Color background) {
    FeatureScore score;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (distanceOver(background, wanted.at(x, y), unwanted.at(x, y)) <= kVisibleChange) continue;
            const int error = distanceOver(background, wanted.at(x, y), drawn.at(x, y));
            ++score.changed;
            score.matching += error <= kTolerance ? 1 : 0;
            score.nearer += error < distanceOver(background, unwanted.at(x, y), drawn.at(x, y)) ? 1 : 0;
        }
    }
    return score;
}

class FeatureJudge {
public:
    explicit FeatureJudge(const ComparedEngine& engine) : engine_(engine), target_(exportTarget(engine.target)) {}

    QString faults() {
        const ScratchFolder folder;
        const auto texture = folder.write("纹理 */\"a\" #1.PNG", encodePng(wavyTexture()));
        std::vector<FeatureCase> cases = nodeCases(engine_.lights, texture);
        std::ranges::move(hostCases(texture), std::back_inserter(cases));
        checkTable(cases);

        std::vector<const FeatureCase*> scored;
        std::vector<ExportedCase> exports;
        for (const FeatureCase& each : cases) {
            CaseScene scene = each.scene;
            scene.stage.background = engine_.background;
            const ExportRequest request = scene.request();
            ExportResult result = makeExport(target_, request).value_or(ExportResult());
            checkReport(each, result.report);
            if (std::ranges::all_of(each.features, [&](const Feature& feature) { return isAbsent(feature); })) continue;
            scored.push_back(&each);
            exports.push_back({request, std::move(result.files)});
        }
        const std::vector<Image> pictures = engine_.draw(exports);

        const HeadlessContext context;
        Renderer renderer;
        for (std::size_t i = 0; i < scored.size(); ++i) judge(*scored[i], pictures.at(i), renderer);
        qInfo("worst: %s, %.1f%%", qPrintable(worst_.second), 100 * worst_.first);
        return faults_.join('\n');
    }

private:
    const Shortfall* shortfallOf(const Feature& feature) const {
        const auto found = std::ranges::find(engine_.shortfalls, feature.row, &Shortfall::row);
        return found == engine_.shortfalls.end() ? nullptr : &*found;
    }

    bool isAbsent(const Feature& feature) const {
        const Shortfall* shortfall = shortfallOf(feature);
        return shortfall && shortfall->kind == Shortfall::Kind::Absent;
    }

    void checkTable(const std::vector<FeatureCase>& cases) {
        for (const FeatureCase& each : cases)
            for (const Feature& feature : each.features)
                if (target_.isCompared(feature.row) != (target_.runInEngine && !shortfallOf(feature)))
                    faults_ << toQString(feature.row) + ": the target's `unmatched` says otherwise than this test";
    }

    void checkReport(const FeatureCase& each, const Report& report) {
        for (const Feature& feature : each.features) {
            const Shortfall* shortfall = shortfallOf(feature);
            const auto admits = [&](const ReportLine& line) {
                return line.feature == shortfall->reportedAs && line.fidelity >= Fidelity::Approximated;
            };
            if (shortfall && std::ranges::none_of(report, admits))
                faults_ << toQString(feature.row) + ": the report does not admit that it differs";
        }
    }

    void judge(const FeatureCase& each, const Image& drawn, Renderer& renderer) {
        std::map<const CaseScene*, Image> pictures;
        const auto pictureOf = [&](const CaseScene& scene) -> const Image& {
            Image& picture = pictures[&scene];
            if (!picture.pixels.empty()) return picture;
            Scene shown = sampleOf(scene.request());
            if (engine_.blendsInLinearLight) {
                shown.stage.linearBlending = true;
                shown.stage.background = engine_.background;
            }
            picture = renderer.picture(shown, {kCaseSide, kCaseSide});
            return picture;
        };
        const Image& on = pictureOf(each.scene);
        keepPictures(target_.name, each.name, on, drawn);
        if (drawn.pixels.size() != on.pixels.size())
            throw Error(each.name + ": the engine gave no picture of that size");
        for (const Feature& feature : each.features)
            if (!isAbsent(feature)) judge(each, feature, drawn, on, pictureOf(*feature.off));

        // What the engine adds where the viewport has nothing shows only here.
        const double whole = matchingShare(on, drawn, engine_.background);
        const bool mayDiffer = std::ranges::any_of(each.features, [&](const Feature& one) { return shortfallOf(one); });
        if (!mayDiffer && whole < kRequiredMatch)
            faults_ << QString("%1: %2% of the whole matches").arg(toQString(each.name)).arg(100 * whole);
    }

    void judge(const FeatureCase& each, const Feature& feature, const Image& drawn, const Image& on, const Image& off) {
        const bool isNear = shortfallOf(feature) != nullptr;
        const FeatureScore score = scoreOf(drawn, on, off, feature.area, engine_.background);
        const QString name =
            toQString(feature.row + " (" + (feature.detail.empty() ? each.name : feature.detail) + ')');
        const QString verdict = QString("%1: %2% of its %3 pixels match, and %4% are nearer to it than to its absence")
                                    .arg(name)
                                    .arg(100 * score.share(false), 0, 'f', 1)
                                    .arg(score.changed)
                                    .arg(100 * score.share(true), 0, 'f', 1);
        if (isNear)
            qInfo("%s", qPrintable(verdict));
        else
            worst_ = std::min(worst_, {score.share(false), name});
        if (score.changed < kFewestChangedPixels || !score.passes(isNear)) faults_ << verdict;
        // The proof that this comparison can fail.
        if (scoreOf(drawn, off, on, feature.area, engine_.background).passes(isNear))
            faults_ << name + ": it passes with the feature switched off in the viewport";
    }

    const ComparedEngine& engine_;
    const ExportTarget target_;
    QStringList faults_;
    std::pair<double, QString> worst_{2, {}};
};

} // namespace

DrawCases oneAtATime(const std::function<Image(const ExportedCase&)>& draw) {
    return [draw](const std::vector<ExportedCase>& cases) {
        std::vector<Image> pictures;
        std::ranges::transform(cases, std::back_inserter(pictures), draw);
        return pictures;
    };
}

QString featureFaults(const ComparedEngine& engine) {
    try {
        return FeatureJudge(engine).faults();
    } catch (const Error& error) {
        return toQString(error.what());
    }
}

} // namespace inkfrost::testing
