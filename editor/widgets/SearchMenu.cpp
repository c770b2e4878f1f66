#include "editor/widgets/SearchMenu.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QVBoxLayout>

#include "editor/widgets/Search.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

SearchMenu::SearchMenu(std::vector<Entry> entries, const Wording& wording, QWidget* parent)
    : QFrame(parent, Qt::Popup),
      entries_(std::move(entries)),
      nothingFound_(wording.nothingFound),
      search_(new QLineEdit),
      list_(new QListWidget),
      help_(hintLabel({})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    setFixedSize(270, 380);

    search_->setObjectName(wording.name + "Search");
    search_->setPlaceholderText(wording.prompt);
    search_->setToolTip(tr("Type part of a name, or what you want to do"));
    search_->addAction(icon("search", theme::kDimText), QLineEdit::LeadingPosition);
    search_->installEventFilter(this);
    list_->setObjectName(wording.name + "List");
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

    connect(search_, &QLineEdit::textChanged, this, &SearchMenu::fill);
    connect(search_, &QLineEdit::returnPressed, this, &SearchMenu::choose);
    connect(list_, &QListWidget::itemEntered, this, [this](QListWidgetItem* item) {
        if (item->flags()) list_->setCurrentItem(item);
    });
    connect(list_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (item->flags()) choose();
    });
    connect(list_, &QListWidget::currentItemChanged, this,
            [this] { help_->setText(current() >= 0 ? entries_[current()].help : QString()); });
    fill();
}

void SearchMenu::popUp(QPoint globalPosition) {
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::max(room.left(), std::min(globalPosition.x() - 12, room.right() - width())),
         std::max(room.top(), std::min(globalPosition.y() - 12, room.bottom() - height())));
    show();
    search_->setFocus();
}

void SearchMenu::fill() {
    const QString query = search_->text().trimmed();
    std::vector<std::pair<int, int>> matches;
    for (int index = 0; index < std::ssize(entries_); ++index) {
        const Entry& entry = entries_[index];
        std::optional<int> best;
        for (const QString& name : {entry.text, entry.otherName})
            if (const auto rank = searchRank(query, {name, entry.keywords + ' ' + entry.category, entry.help}))
                best = std::min(*rank, best.value_or(*rank));
        if (best) matches.emplace_back(*best, index);
    }
    std::ranges::sort(matches);
    list_->clear();
    QString category;
    for (const auto& [rank, index] : matches) {
        const Entry& entry = entries_[index];
        if (query.isEmpty() && std::exchange(category, entry.category) != entry.category) {
            auto* heading = new QListWidgetItem(category, list_);
            heading->setFlags({});
            heading->setForeground(theme::kDimText);
            QFont bold = font();
            bold.setBold(true);
            heading->setFont(bold);
        }
        auto* item = new QListWidgetItem(entry.icon, entry.text, list_);
        item->setData(Qt::UserRole, index);
        if (!list_->currentItem()) list_->setCurrentItem(item);
    }
    if (matches.empty()) help_->setText(nothingFound_);
}

int SearchMenu::current() const {
    const QListWidgetItem* item = list_->currentItem();
    return item && item->flags() ? item->data(Qt::UserRole).toInt() : -1;
}

void SearchMenu::choose() {
    const int index = current();
    if (index < 0) return;
    close();
    Q_EMIT chosen(index);
}

bool SearchMenu::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown) return false;
    QCoreApplication::sendEvent(list_, event);
    return true;
}

} // namespace inkfrost
