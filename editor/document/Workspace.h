#pragma once

#include "editor/document/ImageCache.h"
#include "editor/document/Links.h"
#include "editor/document/LiveScene.h"
#include "editor/document/Loader.h"
#include "editor/document/MaskLayouts.h"
#include "editor/document/MaskTools.h"
#include "editor/document/Messages.h"
#include "editor/document/NodeSelection.h"
#include "editor/document/PlacedModels.h"
#include "editor/document/RampTools.h"
#include "editor/document/Reloader.h"
#include "editor/document/StageDocument.h"
#include "editor/document/StageFile.h"
#include "editor/document/StageTools.h"

namespace inkfrost {

/// The owners of all that one window has open. Each knows only some of those above it. A panel is handed the ones that
/// it uses, and never this.
struct Workspace {
    /// Opens on `material`, the default stage and the built-in figure.
    explicit Workspace(Material material, Mesh figure = openingFigure());

    Messages messages;
    History history;
    ImageCache images;
    RampTools rampTools;
    Tabs tabs;
    Links links{tabs, messages};
    NodeSelection selection{tabs};
    StageDocument stage{history};
    ShownModel model;
    PlacedModels placed{stage, tabs, messages};
    StageTools stageTools{stage};
    Slots slots{tabs, model, stage};
    StageFile stageFile{tabs, stage, model, slots};
    MaskLayouts maskLayouts{messages};
    MaskTools maskTools{tabs, stage, model, slots, maskLayouts, rampTools, messages};
    LiveScene scene{tabs, selection, stage, model, placed, slots, maskLayouts};
    Loader loader{tabs, stage, model, slots, stageFile, messages};
    Reloader reloader{tabs, model, loader, messages};
};

} // namespace inkfrost
