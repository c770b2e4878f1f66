#include "editor/ramp/AdjustDialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QVBoxLayout>

#include "editor/widgets/NumberField.h"

namespace inkfrost {

void AdjustDialog::forRamp(RampCursor& cursor, QWidget* panel, const QString& title, const std::vector<Slider>& sliders,
                           RampChange change) {
    if (cursor.row()) (new AdjustDialog(cursor, panel, title, sliders))->start(std::move(change));
}

void AdjustDialog::forRows(RampCursor& cursor, QWidget* panel, const QString& title, const std::vector<Slider>& sliders,
                           RowChange change) {
    if (!cursor.row()) return;
    auto* dialog = new AdjustDialog(cursor, panel, title, sliders);
    dialog->allRows_->setVisible(cursor.ramp()->rows.size() > 1);
    dialog->start(
        [dialog, change = std::move(change), current = cursor.settings().row](Ramp& ramp, const auto& values) {
            for (int row = 0; row < std::ssize(ramp.rows); ++row)
                if (row == current || dialog->allRows_->isChecked()) change(ramp.rows[row], values);
        });
}

AdjustDialog::AdjustDialog(RampCursor& cursor, QWidget* panel, const QString& title, const std::vector<Slider>& sliders)
    : QDialog(panel), cursor_(cursor), before_(*cursor.ramp()), allRows_(new QCheckBox(tr("All rows"), this)) {
    setObjectName("rampAdjustment");
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QVBoxLayout(this);
    for (const Slider& slider : sliders) {
        auto* field = fields_.emplace_back(new NumberField(slider.label, this));
        field->setObjectName(slider.name);
        field->setToolTip(slider.help);
        field->setScale(slider.scale);
        field->setValue(slider.value);
        field->setDefault(slider.value);
        field->setMinimumWidth(240);
        field->installEventFilter(this);
        connect(field, &NumberField::changed, this, &AdjustDialog::preview);
        connect(field, &NumberField::cancelled, this, &AdjustDialog::preview);
        layout->addWidget(field);
    }
    allRows_->setObjectName("allRows");
    allRows_->setToolTip(tr("Change every row of the ramp, not just the current one"));
    allRows_->hide();
    connect(allRows_, &QCheckBox::toggled, this, &AdjustDialog::preview);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    buttons->button(QDialogButtonBox::Ok)->setToolTip(tr("Keep the change"));
    buttons->button(QDialogButtonBox::Cancel)->setToolTip(tr("Put the ramp back as it was"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(allRows_);
    footer->addWidget(buttons, 1);
    layout->addLayout(footer);
    setTabOrder(fields_.back(), allRows_);
}

void AdjustDialog::start(RampChange change) {
    change_ = std::move(change);
    cursor_.begin(windowTitle(), [this] { accept(); });
    // Over the panel's lower part, so that both the strip and the model stay in view.
    adjustSize();
    if (const QWidget* panel = parentWidget(); panel->isVisible())
        move(panel->mapToGlobal(QPoint(0, panel->height() - height())));
    fields_.front()->setFocus();
    open();
    preview();
}

void AdjustDialog::preview() {
    std::vector<float> values(fields_.size());
    std::ranges::transform(fields_, values.begin(), &NumberField::value);
    cursor_.previewRamp([&](Ramp& ramp) { change_(ramp = before_, values); });
}

// A slider would take Enter to start typing, which any digit does as well.
bool AdjustDialog::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter) return QDialog::eventFilter(watched, event);
    accept();
    return true;
}

void AdjustDialog::done(int result) {
    for (NumberField* field : fields_) {
        field->finish();
        disconnect(field, nullptr, this, nullptr);
    }
    if (result == Accepted)
        cursor_.commit();
    else
        cursor_.cancel();
    QDialog::done(result);
}

} // namespace inkfrost
