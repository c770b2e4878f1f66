#pragma once

namespace inkfrost {

class Messages;
class NodeSelection;
class RampTools;
class Tabs;

/// The owners that the Ramp and Reference panels work with.
struct RampContext {
    Tabs& tabs;
    const NodeSelection& selection;
    RampTools& rampTools;
    Messages& messages;
};

} // namespace inkfrost
