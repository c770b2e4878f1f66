#pragma once

#include "editor/document/Document.h"
#include "editor/document/RampTools.h"
#include "editor/ramp/RampContext.h"

namespace inkfrost {

/// The ramp, row and stop being edited in the front material, and the way to change them.
/// It keeps the tools' settings pointing at a ramp and row that exist, and follows the selected node's ramp.
class RampCursor : public QObject {
    Q_OBJECT
public:
    RampCursor(const RampContext& context, QObject* parent);

    const RampContext& context() const { return context_; }
    const RampTools::Settings& settings() const { return context_.rampTools.settings(); }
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

    /// As a MaterialEdit's, of the front material. The previews do nothing outside one, if there is nothing to change,
    /// or if the ramp would pass its limits.
    void begin(const QString& label, std::function<void()> wrapUp = {});
    void setLabel(const QString& label) { edit_.setLabel(label); }
    void previewRamp(const std::function<void(Ramp&)>& change);
    void previewRow(const std::function<void(RampRow&)>& change);
    void previewStop(const std::function<void(RampStop&)>& change);
    void previewStopPosition(float position);
    void commit() { edit_.commit(); }
    void cancel() { edit_.cancel(); }

    /// Each is one undo step. A row keeps its last stop.
    void editRamp(const QString& label, const std::function<void(Ramp&)>& change);
    void editRow(const QString& label, const std::function<void(RampRow&)>& change);
    void addStopAt(float position);
    void removeStop();
    bool canRemoveStop() const;

Q_SIGNALS:
    /// Anything above may differ.
    void changed();

private:
    void settle();
    void followSelection();

    RampContext context_;
    MaterialEdit edit_;
    int stop_ = 0;
};

/// The names of the ramps that a node reads.
std::vector<std::string> rampsReadBy(const Material& material, const Node& node);

/// Puts `source` in place of the ramp that `settings` name, or of just its current row if `source` has one row.
/// A material with no ramp gains one.
void takeIncomingRamp(Material& material, const RampTools::Settings& settings, const Ramp& source);

} // namespace inkfrost
