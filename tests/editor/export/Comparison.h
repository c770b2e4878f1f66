#pragma once

#include <QString>

#include "editor/export/Exporter.h"
#include "tests/support/Materials.h"
#include "tests/support/Paths.h"

// What the comparisons with real engines share.
namespace inkfrost::testing {

/// A pixel matches if no channel is further off than this, of 255.
inline constexpr int kTolerance = 3;
/// Of a whole model. That shows that a scene is put together rightly, but can miss a small feature: see
/// FeatureScores.h.
inline constexpr double kRequiredMatch = 0.98;

/// One directional light and a point light, some ambient light, a transparent background, and neither ground nor
/// anti-aliasing. Engines filter their own shadow maps in their own ways, so no light casts shadows.
Stage comparisonStage();
/// A request with a sample scene: the material on a built-in mesh.
ExportRequest comparisonRequest(const Material& material, std::string_view mesh = "figure",
                                const Stage& stage = comparisonStage(), glm::ivec2 size = {192, 192});
/// The same, on a model that the target takes: for `vrm`, one whose file is written into `folder`.
ExportRequest onSuitedModel(const ExportTarget& target, ExportRequest request, const ScratchFolder& folder);

/// Throws Error if it has none.
Scene sampleOf(const ExportRequest& request);
/// What `inkfrost render` draws for the request's sample. It makes a GL context of its own.
Image referencePicture(const ExportRequest& request);

/// Presets whose graphs between them have each way of combining lights, for engines that are too slow to draw them all.
std::vector<Preset> assortedPresets();

/// The largest difference in any channel, once both are laid over `background`.
int distanceOver(Color background, Color first, Color second);
/// Of the pixels that the model covers in either picture, the share that is within `tolerance` in every channel.
/// The reference's background must be transparent. It is laid over `background`, which is the engine's.
double matchingShare(const Image& reference, const Image& engine, Color background = {0, 0, 0, 0},
                     int tolerance = kTolerance);
/// Saves both, if INKFROST_TEST_PICTURES names a folder.
void keepPictures(const std::string& target, std::string name, const Image& reference, const Image& engine);

/// Text with quotes, comment ends, paths, markup, keywords and Chinese, and some that differ only in case.
std::vector<std::string> hostileNames();
/// A lit, outlined material called `name`, with a number parameter for each hostile name. Its ramp and one of its
/// nodes are called `name` too. All the parameters reach the Output.
Material hostileMaterial(const std::string& name);

/// Writes the files under `folder`, over whatever is there.
void unpack(const ExportFiles& files, const std::filesystem::path& folder);

} // namespace inkfrost::testing

#define VERIFY_NO_FAULTS(...)                                \
    do {                                                     \
        const QString found = (__VA_ARGS__);                 \
        QVERIFY2(found.isEmpty(), qPrintable('\n' + found)); \
    } while (false)
