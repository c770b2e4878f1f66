#include "editor/graph/MaterialFields.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

MaterialFields::MaterialFields(const Tabs& tabs, QWidget* parent)
    : QWidget(parent), tabs_(tabs), name_(new QLineEdit), description_(new QPlainTextEdit), colorSpace_(new QComboBox) {
    name_->setObjectName("materialName");
    name_->setPlaceholderText(tr("Name"));
    name_->setToolTip(tr("The material's name, in the Library and in exports"));
    description_->setObjectName("materialDescription");
    description_->setPlaceholderText(tr("Description"));
    description_->setToolTip(tr("What the look is for. The Library shows and searches it."));
    description_->setTabChangesFocus(true);
    description_->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    colorSpace_->setObjectName("materialColorSpace");
    colorSpace_->addItems({tr("Linear"), tr("Gamma")});
    colorSpace_->setToolTip(tooltipText(tr("Colour space"), tr("Linear mixes light as most engines now do. Gamma works "
                                                               "on sRGB numbers as they stand, as older ones did.")));
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->addRow(name_);
    form->addRow(description_);
    form->addRow(tr("Colour space"), colorSpace_);

    name_->installEventFilter(this);
    description_->installEventFilter(this);
    connect(name_, &QLineEdit::textEdited, this,
            [this](const QString& text) { type(tr("Rename Material"), &Material::name, text); });
    connect(description_, &QPlainTextEdit::textChanged, this,
            [this] { type(tr("Change Description"), &Material::description, description_->toPlainText()); });
    connect(colorSpace_, &QComboBox::activated, this, [this](int index) {
        tabs_.front().edit(tr("Change Colour Space"),
                           [&](Material& material) { material.colorSpace = ColorSpace(index); });
    });
    connect(&tabs, &Tabs::materialChanged, this, &MaterialFields::refresh);
    connect(&tabs, &Tabs::switched, this, &MaterialFields::refresh);
    refresh();
}

void MaterialFields::refresh() {
    const Material& material = tabs_.front().material();
    if (name_->text() != toQString(material.name)) {
        name_->setText(toQString(material.name));
        name_->setCursorPosition(0);
    }
    const QSignalBlocker quiet(description_);
    const QString description = toQString(material.description);
    if (description_->toPlainText() != description) description_->setPlainText(description);
    colorSpace_->setCurrentIndex(int(material.colorSpace));
}

void MaterialFields::type(const QString& label, std::string Material::*field, const QString& text) {
    if (!typing_.isOpen()) typing_.begin(tabs_.front(), label);
    typing_.preview([&](Material& material) { material.*field = text.toStdString(); });
}

bool MaterialFields::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusOut) typing_.commit();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride) {
        // Undo belongs to the window's history, which holds the typing too.
        if (!key->matches(QKeySequence::Undo) && !key->matches(QKeySequence::Redo)) return false;
        typing_.commit();
        event->ignore();
        return true;
    }
    const bool enter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (key->key() != Qt::Key_Escape && (!enter || key->modifiers().testFlag(Qt::ShiftModifier))) return false;
    typing_.end(enter);
    return true;
}

} // namespace inkfrost
