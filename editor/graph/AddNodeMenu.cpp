#include "editor/graph/AddNodeMenu.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QVBoxLayout>

#include "editor/graph/NodeContent.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/Search.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

QIcon categoryDot(std::string_view category) {
    QPixmap dot(32, 32);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    paintRounded(painter, QRectF(8, 7, 18, 18), categoryTint(category).lighter(170), Qt::transparent, 5);
    return dot;
}

} // namespace

AddNodeMenu::AddNodeMenu(std::vector<NodeDefinition> nodes, QWidget* parent)
    : QFrame(parent, Qt::Popup),
      nodes_(std::move(nodes)),
      search_(new QLineEdit),
      list_(new QListWidget),
      help_(hintLabel({})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    setFixedSize(270, 380);
    std::ranges::sort(nodes_, {}, [](const NodeDefinition& node) {
        return std::tuple(node.category == "Layout", node.category, node.label);
    });

    search_->setObjectName("addNodeSearch");
    search_->setPlaceholderText(tr("Search nodes"));
    search_->setToolTip(tr("Type part of a name, or what you want to do"));
    search_->addAction(icon("search", theme::kDimText), QLineEdit::LeadingPosition);
    search_->installEventFilter(this);
    list_->setObjectName("addNodeList");
    list_->setFrameShape(NoFrame);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setMouseTracking(true);
    list_->setIconSize({16, 16});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setBackgroundRole(QPalette::Window);
    help_->setAlignment(Qt::AlignTop);
    help_->setContentsMargins(3, 2, 3, 0);
    help_->setFixedHeight(4 * fontMetrics().lineSpacing() + 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(search_);
    layout->addWidget(list_);
    layout->addWidget(help_);

    connect(search_, &QLineEdit::textChanged, this, &AddNodeMenu::fill);
    connect(search_, &QLineEdit::returnPressed, this, &AddNodeMenu::choose);
    connect(list_, &QListWidget::itemEntered, this, [this](QListWidgetItem* item) {
        if (item->flags()) list_->setCurrentItem(item);
    });
    connect(list_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (item->flags()) choose();
    });
    connect(list_, &QListWidget::currentItemChanged, this,
            [this] { help_->setText(current() ? toQString(current()->help) : QString()); });
    fill();
}

void AddNodeMenu::popUp(QPoint globalPosition) {
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::max(room.left(), std::min(globalPosition.x() - 12, room.right() - width())),
         std::max(room.top(), std::min(globalPosition.y() - 12, room.bottom() - height())));
    show();
    search_->setFocus();
}

void AddNodeMenu::fill() {
    const QString query = search_->text().trimmed();
    std::vector<std::pair<int, int>> matches;
    for (int index = 0; index < int(nodes_.size()); ++index) {
        const NodeDefinition& node = nodes_[index];
        const std::optional<int> rank = searchRank(
            query, {toQString(node.label), toQString(node.keywords + ' ' + node.category), toQString(node.help)});
        if (rank) matches.emplace_back(*rank, index);
    }
    std::ranges::sort(matches);
    list_->clear();
    const std::string* category = nullptr;
    for (const auto& [rank, index] : matches) {
        const NodeDefinition& node = nodes_[index];
        if (query.isEmpty() && (!category || *category != node.category)) {
            category = &node.category;
            auto* heading = new QListWidgetItem(readableName(node.category), list_);
            heading->setFlags({});
            heading->setForeground(theme::kDimText);
            QFont bold = font();
            bold.setBold(true);
            heading->setFont(bold);
        }
        auto* item = new QListWidgetItem(categoryDot(node.category), toQString(node.label), list_);
        item->setData(Qt::UserRole, index);
        if (!list_->currentItem()) list_->setCurrentItem(item);
    }
    if (matches.empty()) help_->setText(tr("No node that fits here matches those words."));
}

const NodeDefinition* AddNodeMenu::current() const {
    const QListWidgetItem* item = list_->currentItem();
    return item && item->flags() ? &nodes_[item->data(Qt::UserRole).toInt()] : nullptr;
}

void AddNodeMenu::choose() {
    const NodeDefinition* node = current();
    if (!node) return;
    close();
    Q_EMIT chosen(node->type, toQString(node->label));
}

bool AddNodeMenu::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown) return false;
    QCoreApplication::sendEvent(list_, event);
    return true;
}

} // namespace inkfrost
