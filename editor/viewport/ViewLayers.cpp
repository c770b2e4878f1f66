#include "editor/viewport/ViewLayers.h"

#include <QBoxLayout>
#include <QPushButton>

#include "editor/document/NodeSelection.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "editor/viewport/MaskPainter.h"
#include "editor/viewport/ViewBanner.h"
#include "editor/viewport/ViewportInput.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/Edits.h"

namespace inkfrost {
namespace {

QString previewMessage(const ViewContext& context) {
    const std::optional<Link>& output = context.selection.previewedOutput();
    const Material& material = context.tabs.front().material();
    const PortDefinition* port = output ? outputDefinition(material, *output) : nullptr;
    if (!output || !port) return {};
    return Viewport::tr("Previewing %1: %2")
        .arg(catalogueText(titleOf(material, *material.node(output->node))), catalogueText(port->label));
}

ViewBanner* makePreviewBanner(Viewport& viewport) {
    const ViewContext& context = viewport.state().context();
    auto* banner = new ViewBanner("eye", theme::kWarning, Viewport::tr("Show Material"), &viewport);
    banner->setObjectName("previewBanner");
    banner->button()->setToolTip(Viewport::tr("Stop previewing, and show the whole material again (Esc)"));
    const auto follow = [banner, &context] { banner->setMessage(previewMessage(context)); };
    QObject::connect(&context.selection, &NodeSelection::changed, banner, follow);
    QObject::connect(&context.tabs, &Tabs::switched, banner, follow);
    QObject::connect(banner->button(), &QPushButton::clicked, banner,
                     [&context] { context.selection.previewOutput({}); });
    follow();
    return banner;
}

ViewBanner* makeTroubleBanner(Viewport& viewport) {
    auto* banner = new ViewBanner("warning", theme::kError, {}, &viewport);
    banner->setObjectName("troubleBanner");
    QObject::connect(&viewport, &Viewport::troubleChanged, banner,
                     [banner, &viewport] { banner->setMessage(viewport.trouble()); });
    return banner;
}

ViewBanner* makeWaitingBanner(Viewport& viewport) {
    auto* banner = new ViewBanner("info", theme::kText, {}, &viewport);
    banner->setObjectName("waitingBanner");
    QObject::connect(&viewport, &Viewport::keptWaiting, banner, [banner](bool waiting) {
        banner->setMessage(waiting ? Viewport::tr("Preparing the picture…") : QString());
    });
    return banner;
}

} // namespace

void addViewLayers(Viewport& viewport) {
    auto* overlay = new ViewOverlay(viewport);
    QObject::connect(&viewport, &Viewport::snapshotDrawn, overlay, qOverload<>(&QWidget::update));
    auto* probes = new ProbeCache(viewport);
    auto* gizmos = new Gizmos(viewport);
    auto* handles = new DirectionHandles(viewport, *overlay);
    auto* painter = new ModelPainter(viewport, *probes, *overlay);
    auto* picker = new SlotPicker(viewport, *probes, *overlay);
    new ViewportInput(viewport, *overlay, *handles, *painter, *new MaskPainter(viewport, *overlay), *picker, *gizmos);

    auto* dials = new QVBoxLayout;
    dials->setSpacing(0);
    dials->addWidget(handles->lightDial());
    dials->addWidget(handles->snowDial());
    dials->addStretch();
    auto* banners = new QVBoxLayout;
    banners->setContentsMargins(6, 6, 0, 6);
    banners->addStretch();
    banners->addWidget(makeWaitingBanner(viewport));
    banners->addWidget(makeTroubleBanner(viewport));
    banners->addWidget(makePreviewBanner(viewport));
    auto* row = new QHBoxLayout(&viewport);
    row->setContentsMargins(2, 2, 2, 2);
    // What comes and goes over the picture must never resize it.
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addLayout(banners);
    row->addStretch();
    row->addLayout(dials);
}

} // namespace inkfrost
