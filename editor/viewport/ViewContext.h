#pragma once

namespace inkfrost {

class ImageCache;
class LiveScene;
class MaskTools;
class Messages;
class NodeSelection;
class PlacedModels;
class RampTools;
class ShownModel;
class Slots;
class StageDocument;
class StageTools;
class Tabs;

/// The owners that the viewport and its tools work with.
struct ViewContext {
    Tabs& tabs;
    NodeSelection& selection;
    StageDocument& stage;
    const ShownModel& model;
    Slots& slots;
    const LiveScene& scene;
    ImageCache& images;
    RampTools& rampTools;
    MaskTools& maskTools;
    Messages& messages;
    StageTools& stageTools;
    const PlacedModels& placed;
};

} // namespace inkfrost
