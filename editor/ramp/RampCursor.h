#pragma once

#include "editor/document/Workspace.h"

namespace inkfrost {

/// The ramp, row and stop being edited in a workspace's front material, and the way to change them.
/// It keeps the tools' settings pointing at a ramp and row that exist, and follows the selected node's ramp.
class RampCursor : public QObject {
    Q_OBJECT
public:
    RampCursor(Workspace& workspace, QObject* parent);

    Workspace& workspace() const { return workspace_; }
    const RampTools::Settings& settings() const { return workspace_.rampTools().settings(); }
    void changeSettings(const std::function<void(RampTools::Settings&)>& change);

    /// Null if there is none. They last until the next change.
    const Ramp* ramp() const;
    const RampRow* row() const;
    const RampStop* stop() const;
    int stopIndex() const;
    /// Whether any node or parameter names the ramp.
    bool isUsed() const;

    void selectRamp(const std::string& name);
    void selectRow(int index);
    void selectStop(int index);

    /// As a document's. They do nothing if there is nothing to change, or if the ramp would pass its limits.
    void previewRamp(const std::function<void(Ramp&)>& change);
    void previewRow(const std::function<void(RampRow&)>& change);
    void previewStop(const std::function<void(RampStop&)>& change);
    void previewStopPosition(float position);
    void commit(const QString& label) { workspace_.document().commit(label); }
    void cancel() { workspace_.document().cancel(); }

    /// Each is one undo step. A row keeps its last stop.
    void addStopAt(float position);
    void removeStop();
    bool canRemoveStop() const;

Q_SIGNALS:
    /// Anything above may differ.
    void changed();

private:
    void settle();
    void followSelection();

    Workspace& workspace_;
    int stop_ = 0;
};

/// The names of the ramps that a node reads.
std::vector<std::string> rampsReadBy(const Material& material, const Node& node);

/// Previews `source` in place of the ramp that the tools name, or of just its current row if `source` has one row.
/// A material with no ramp gains one.
void previewIncomingRamp(Workspace& workspace, const Ramp& source);

} // namespace inkfrost
