#include "editor/shell/ExportReportView.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <set>

#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

/// Makes a row as high as its wrapped text.
class WrappingCells : public QStyledItemDelegate {
public:
    explicit WrappingCells(QTreeView* view) : QStyledItemDelegate(view), view_(*view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int kPadding = 8;
        const QRect room(0, 0, view_.columnWidth(index.column()) - 2 * kPadding, 0);
        const QRect text = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString());
        return {QStyledItemDelegate::sizeHint(option, index).width(), text.height() + kPadding};
    }

private:
    const QTreeView& view_;
};

QColor fidelityColor(Fidelity fidelity) {
    switch (fidelity) {
        case Fidelity::Exact:
        case Fidelity::Translated:
            return theme::kDimText;
        case Fidelity::Approximated:
            return theme::kWarning;
        case Fidelity::Baked:
            return theme::kAccent;
        default:
            return theme::kError;
    }
}

} // namespace

ExportReportView::ExportReportView(QWidget* parent) : QTreeWidget(parent) {
    setObjectName("exportReport");
    setToolTip(tr("What becomes of each part of the material, with the greatest losses first"));
    setHeaderLabels({tr("Result"), tr("Feature"), tr("Node"), tr("What happens")});
    headerItem()->setToolTip(
        0, tooltipText(tr("Result"), tr("Exact: as in the viewport.\n"
                                        "Translated: the same code, but not compared in this engine.\n"
                                        "Approximated: near it.\n"
                                        "Baked: right as it is now, but no longer adjustable.\n"
                                        "Dropped: left out.")));
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setAlternatingRowColors(true);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(new WrappingCells(this));
    const int letter = fontMetrics().averageCharWidth();
    setColumnWidth(0, 14 * letter);
    setColumnWidth(1, 19 * letter);
    setColumnWidth(2, 15 * letter);
    header()->setSectionsMovable(false);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
}

void ExportReportView::setReport(const Report& report) {
    clear();
    std::set<std::string> materials;
    for (const ReportLine& line : report)
        if (!line.node.empty()) materials.insert(line.material);
    for (const ReportLine& line : report) {
        QString node = toQString(line.node);
        if (materials.size() > 1 && !node.isEmpty()) node = tr("%1, in %2").arg(node, toQString(line.material));
        auto* row = new QTreeWidgetItem(
            this, {toQString(fidelityName(line.fidelity)), toQString(line.feature), node, toQString(line.sentence)});
        row->setForeground(0, fidelityColor(line.fidelity));
        row->setForeground(2, theme::kDimText);
    }
}

} // namespace inkfrost
