#pragma once

#include <inkfrost/Renderer.h>

#include <QObject>

namespace inkfrost {

class Document;
class MaskLayouts;
class NodeSelection;
class PlacedModels;
class ShownModel;
class Slots;
class StageDocument;
class Tabs;

/// What there is to draw, put together from its owners.
class LiveScene : public QObject {
    Q_OBJECT
public:
    LiveScene(const Tabs& tabs, const NodeSelection& selection, const StageDocument& stage, const ShownModel& model,
              const PlacedModels& placed, const Slots& slots, MaskLayouts& layouts);

    /// For the viewport: each material's `lastGood`, or the previewed output. Its first object is the stage's `model`,
    /// with a material for every part. Its `models` follow, unseen until they are read.
    Scene shown() const;
    /// For an export: each material as it stands, with any errors that it has.
    Scene edited() const;

Q_SIGNALS:
    void changed();

private:
    using MaterialOf = std::function<std::shared_ptr<const Material>(const Document&)>;

    Scene with(const MaterialOf& materialOf) const;

    const Tabs& tabs_;
    const NodeSelection& selection_;
    const StageDocument& stage_;
    const ShownModel& model_;
    const PlacedModels& placed_;
    const Slots& slots_;
    MaskLayouts& layouts_;
};

} // namespace inkfrost
