#include "editor/widgets/TextPrompt.h"

#include <QInputDialog>

namespace inkfrost {

void askForText(QWidget* parent, const TextPrompt& prompt, const std::function<void(const QString&)>& accept) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(prompt.title);
    dialog->setLabelText(prompt.label);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput, prompt.severalLines);
    dialog->setTextValue(prompt.text);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [accept](const QString& text) { accept(text.trimmed()); });
    dialog->open();
}

} // namespace inkfrost
