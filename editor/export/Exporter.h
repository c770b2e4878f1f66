#pragma once

#include <inkfrost/Renderer.h>

#include <set>

#include "editor/export/Report.h"
#include "editor/io/ModelLoader.h"

// An export is made in memory, so that its report can be read before anything is written. See Writer.h.
namespace inkfrost {

struct ExportRequest {
    std::shared_ptr<const Material> material;
    /// If given, a sample scene is exported too. Its objects are the stage's `model` and then its `models`, and may
    /// use other materials.
    std::optional<Scene> sample;
    /// Of the sample scene's window.
    glm::ivec2 size{1024, 1024};
    Progress progress;

    /// It shares no texture's name and no shader with the other exports in its folder.
    bool keepsApart = false;

    /// Ends in a slash.
    std::string textureFolder() const;
    struct Cancelled : std::exception {};
    /// Tells `progress` how far the work is, and throws Cancelled if it says to stop.
    void advance(float share) const {
        if (progress && !progress(share)) throw Cancelled();
    }
};

/// Bytes by UTF-8 path within the export's folder, with forward slashes.
using ExportFiles = std::map<std::string, std::string>;

struct ExportResult {
    ExportFiles files;
    Report report;
};

struct ExportTarget {
    /// `name` is what `--to` takes.
    std::string name, label;
    /// A sentence on what it writes, and one on how that has been checked.
    std::string summary, proof;
    /// The tests run its output in the program that it is for.
    bool runInEngine = false;
    /// Throws Error. The same request gives the same bytes.
    std::function<ExportResult(const ExportRequest&)> make;
    /// It exports the model itself, so the request must have a sample.
    bool needsModel = false;
    /// It carries all that a model says of its surface.
    bool keepsSurfaces = false;
    /// Its looks take the surface of the material that they replace, but for further UV sets and opacity maps.
    bool takesEngineSurfaces = false;
    /// Of that surface they take only the colour, textures, cut-out and sides.
    bool takesCutOutAndSides = false;
    /// It writes the model's skins, morphs and animations.
    bool keepsRig = false;
    /// Its sample holds every model of the stage, and the weather.
    bool takesStage = false;
    /// Without a sample, its files are named after the material, so that many exports can lie in one folder.
    bool sharesFolder = true;
    /// It is given the materials with their groups, and their masks as they were painted.
    bool takesMaterialsAsStored = false;
    /// What becomes of One Light Bands, Nearest Only, and a Painted Mask on its sample; unset if nothing is lost.
    std::optional<Fidelity> oneLightBands = Fidelity::Approximated, nearestOnly = Fidelity::Dropped, paintedMasks;
    /// Set if a test scores every built-in node and every feature of the host in its engine: those that it then finds
    /// to differ. The test holds this list to its pictures: see docs/testing.md.
    std::optional<std::set<std::string>> unmatched;

    bool isCompared(const std::string& feature) const { return unmatched && !unmatched->contains(feature); }
};

std::vector<ExportTarget> exportTargets();
/// Throws an Error that lists the known ones.
ExportTarget exportTarget(std::string_view name);
/// Gives nothing if it was cancelled. It may run on any thread that holds no window's GL context. Throws Error.
std::optional<ExportResult> makeExport(const ExportTarget& target, const ExportRequest& request);

} // namespace inkfrost
