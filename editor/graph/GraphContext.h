#pragma once

namespace inkfrost {

class ImageCache;
class Messages;
class NodeSelection;
class RampTools;
class Tabs;

/// The owners that the graph and the Parameters panel work with.
struct GraphContext {
    const Tabs& tabs;
    NodeSelection& selection;
    ImageCache& images;
    RampTools& rampTools;
    Messages& messages;
};

} // namespace inkfrost
