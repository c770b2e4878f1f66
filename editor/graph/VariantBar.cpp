#include "editor/graph/VariantBar.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/Variants.h"

namespace inkfrost {

VariantBar::VariantBar(const Tabs& tabs) {
    setObjectName("variantBar");
    QLabel* summary = hintLabel({});
    auto* open = new QPushButton(tr("Edit Base"));
    open->setObjectName("openBase");
    open->setToolTip(tr("Open the base, to change it for all its variants. A shipped preset cannot be changed."));
    auto* detach = new QPushButton(tr("Detach"));
    detach->setObjectName("detachVariant");
    detach->setToolTip(tr("Keep the look as it is now, as a material that no longer follows its base"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->addWidget(summary, 0, 0, 1, 2);
    grid->addWidget(open, 1, 0);
    grid->addWidget(detach, 1, 1);

    const auto baseFile = [&tabs] { return fromUtf8(tabs.front().material().inheritance.reference); };
    connect(open, &QPushButton::clicked, this, [this, baseFile] { Q_EMIT openWanted(baseFile()); });
    connect(detach, &QPushButton::clicked, this, [&tabs] {
        tabs.front().edit(tr("Detach Variant"), [](Material& material) { material.inheritance = {}; });
    });
    const auto refresh = [=, this, &tabs] {
        const Material& material = tabs.front().material();
        if (!isVariant(material)) return hide();
        summary->setText(tr("A variant of %1. Values of its own: %2.")
                             .arg(toQString(material.inheritance.base->name))
                             .arg(material.inheritance.values.size()));
        open->setEnabled(baseFile().has_root_directory());
        if (parentWidget()) show();
    };
    connect(&tabs, &Tabs::switched, this, refresh);
    connect(&tabs, &Tabs::materialChanged, this, refresh);
    refresh();
}

} // namespace inkfrost
