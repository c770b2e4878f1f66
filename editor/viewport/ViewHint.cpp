#include "editor/viewport/ViewHint.h"

#include <QPainter>

#include "editor/document/MaskTools.h"
#include "editor/document/RampTools.h"
#include "editor/document/ShownModel.h"
#include "editor/document/StageDocument.h"
#include "editor/document/StageTools.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

ViewHint::ViewHint(const ViewContext& context, QWidget* parent) : QWidget(parent), context_(context) {
    setObjectName("viewHint");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&context.rampTools, &RampTools::settingsChanged, this, &ViewHint::refresh);
    connect(&context.maskTools, &MaskTools::settingsChanged, this, &ViewHint::refresh);
    connect(&context.stageTools, &StageTools::changed, this, &ViewHint::refresh);
    connect(&context.stage, &StageDocument::stepped, this, &ViewHint::refresh);
    connect(&context.model, &ShownModel::changed, this, &ViewHint::refresh);
    refresh();
}

QSize ViewHint::sizeHint() const {
    return {0, fontMetrics().height() + 7};
}

QList<ViewHint::Tip> ViewHint::tips() const {
    using Tool = RampTools::Tool;
    const bool isLevel = !context_.stage.current().models.empty();
    const Tip rightDrag = isLevel ? Tip{tr("Right-drag with WASD"), tr("fly")} : Tip{tr("Right-drag"), tr("orbit")};
    if (const StageTools::Tool tool = context_.stageTools.tool(); tool != StageTools::Tool::None) {
        return {tool == StageTools::Tool::DrawPath ? Tip{tr("Click the ground"), tr("add to the path")}
                                                   : Tip{tr("Drag on the stage"), tr("brush the snow")},
                rightDrag,
                {tr("Esc"), tr("put the tool down")},
                {tr("Wheel"), tr("zoom")}};
    }
    if (const MaskTools::Tool tool = context_.maskTools.settings().tool; tool != MaskTools::Tool::None) {
        return {tool >= MaskTools::Tool::FillObject ? Tip{tr("Click the model"), tr("fill the mask")}
                                                    : Tip{tr("Drag on the model"), tr("paint the mask")},
                rightDrag,
                {tr("Esc"), tr("put the tool down")},
                {tr("[ and ]"), tr("size")},
                {tr("Wheel"), tr("zoom")}};
    }
    QList<Tip> tips;
    switch (context_.rampTools.settings().tool) {
        case Tool::Stops:
            tips.append({tr("Drag"), tr("orbit")});
            if (isLevel)
                tips << Tip{tr("Click"), tr("select a model")} << rightDrag;
            else if (context_.model.mesh()->parts.size() > 1)
                tips.append({tr("Click"), tr("select a slot")});
            break;
        case Tool::Edges:
            tips.append({tr("Drag a band's edge"), tr("move it")});
            break;
        case Tool::Brush:
            tips.append({tr("Drag on the model"), tr("paint the light there")});
            break;
        case Tool::Eraser:
            tips.append({tr("Drag on the model"), tr("erase paint")});
            break;
        case Tool::Smudge:
            tips.append({tr("Drag across an edge"), tr("smudge it")});
            break;
        case Tool::Fill:
            tips.append({tr("Click a band"), tr("fill it")});
            break;
        case Tool::Eyedropper:
            tips.append({tr("Click the model"), tr("pick the ramp's colour")});
            break;
    }
    if (context_.rampTools.settings().tool != Tool::Stops) tips.append(rightDrag);
    return tips + QList<Tip>{{tr("Ctrl+drag"), tr("move the light")},
                             {tr("Shift+drag"), tr("pan")},
                             {tr("Wheel"), tr("zoom")}};
}

void ViewHint::refresh() {
    QStringList lines;
    for (const Tip& tip : tips()) lines.append(tr("%1: %2").arg(tip.gesture, tip.effect));
    const QString text = lines.join('\n');
    if (text == accessibleName()) return;
    setAccessibleName(text);
    setToolTip(text);
    update();
}

void ViewHint::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRect room = rect().adjusted(8, 0, -4, 0);
    for (const Tip& tip : tips()) {
        const int gesture = fontMetrics().horizontalAdvance(tip.gesture) + 5;
        const int whole = gesture + fontMetrics().horizontalAdvance(tip.effect);
        if (whole > room.width()) break;
        painter.setPen(theme::kText);
        painter.drawText(room, Qt::AlignVCenter, tip.gesture);
        painter.setPen(theme::kDimText);
        painter.drawText(room.adjusted(gesture, 0, 0, 0), Qt::AlignVCenter, tip.effect);
        room.setLeft(room.left() + whole + 16);
    }
}

} // namespace inkfrost
