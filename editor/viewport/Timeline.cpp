#include "editor/viewport/Timeline.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>
#include <cmath>
#include "editor/document/ShownModel.h"
#include "editor/document/StageDocument.h"
#include "editor/io/Conversions.h"
#include "editor/viewport/ViewState.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

Timeline::Timeline(ViewState& state, QAction& play, QWidget* parent)
    : QWidget(parent), state_(state), list_(new QComboBox), time_(new NumberField) {
    setObjectName("timeline");
    QToolButton* button = toolButton("play", tr("Play or pause the animation (Space)"));
    button->setObjectName("playAnimation");
    list_->setObjectName("animationList");
    list_->setToolTip(tr("The animation that the model plays"));
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list_->setMinimumContentsLength(14);
    list_->setMaxVisibleItems(24);
    time_->setObjectName("animationTime");
    time_->setToolTip(tr("Drag to scrub through the animation, or click to type a time"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 3, 6, 0);
    row->addWidget(button);
    row->addWidget(list_);
    row->addWidget(time_, 1);

    connect(button, &QToolButton::clicked, this, [this, &play] {
        if (list_->currentIndex() > 0) return play.toggle();
        choose(1);
        play.setChecked(true);
    });
    connect(&play, &QAction::changed, button,
            [button, &play] { button->setIcon(icon(play.isChecked() && play.isVisible() ? "pause" : "play")); });
    connect(list_, &QComboBox::activated, this, &Timeline::choose);
    connect(time_, &NumberField::began, &play, [&play] { play.setChecked(false); });
    connect(time_, &NumberField::changed, &state, &ViewState::setSeconds);
    connect(&state.context().model, &ShownModel::changed, this, &Timeline::listAnimations);
    connect(&state, &ViewState::sceneChanged, this, &Timeline::refresh);
    listAnimations();
}

void Timeline::listAnimations() {
    animations_ = animationsOf(*state_.context().model.mesh());
    list_->clear();
    list_->addItem(tr("Rest pose"));
    for (const Animation& animation : animations_) list_->addItem(toQString(animation.name));
    list_->view()->setMinimumWidth(list_->view()->sizeHintForColumn(0) + 24);
    refresh();
}

void Timeline::choose(int row) {
    const std::string name = row > 0 ? animations_[row - 1].name : std::string();
    state_.context().stage.edit(tr("Choose Animation"), [&](Stage& stage) { stage.model.pose.animation = name; });
    state_.setSeconds(0);
}

void Timeline::refresh() {
    setHidden(animations_.empty() || !state_.context().stage.current().model.visible);
    const auto chosen =
        std::ranges::find(animations_, state_.context().stage.current().model.pose.animation, &Animation::name);
    const float length = chosen == animations_.end() ? 0 : chosen->length, seconds = state_.seconds();
    list_->setCurrentIndex(chosen == animations_.end() ? 0 : static_cast<int>(chosen - animations_.begin()) + 1);
    time_->setEnabled(length > 0);
    time_->setScale({.high = length > 0 ? length : 1, .lowest = 0, .highest = length, .unit = tr("s")});
    time_->setValue(length > 0 ? std::round((seconds > length ? std::fmod(seconds, length) : seconds) * 100) / 100 : 0);
}

} // namespace inkfrost
