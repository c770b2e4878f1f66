#pragma once

#include "tests/editor/export/Comparison.h"

// Scores each feature on the pixels that it changes. docs/testing.md gives the method.
namespace inkfrost::testing {

/// A feature that an engine is known not to draw as the viewport does.
struct Shortfall {
    enum class Kind {
        /// Its pixels must be nearer to the viewport's with the feature than without.
        Near,
        /// Not scored.
        Absent
    };
    std::string row;
    Kind kind = Kind::Near;
    /// The feature of the line in which the export's report must admit it.
    std::string reportedAs;
};

struct ExportedCase {
    ExportRequest request;
    ExportFiles files;
};

/// Gives a picture for each.
using DrawCases = std::function<std::vector<Image>(const std::vector<ExportedCase>&)>;
DrawCases oneAtATime(const std::function<Image(const ExportedCase&)>& draw);

struct ComparedEngine {
    std::string target;
    DrawCases draw;
    std::vector<Shortfall> shortfalls;
    /// What the nodes are drawn under.
    std::vector<Light> lights = comparisonStage().lights;
    Color background{0, 0, 0, 0};
    /// The viewport is then to show the engine's way.
    bool blendsInLinearLight = false;
};

/// Has the engine draw every node and every feature of the host, and gives a line for each that fails. All but the
/// shortfalls must match. If the target is run in its engine, the shortfalls must be just its `unmatched`.
QString featureFaults(const ComparedEngine& engine);

} // namespace inkfrost::testing
