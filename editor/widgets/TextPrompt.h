#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace inkfrost {

struct TextPrompt {
    QString title, label, text;
    bool severalLines = false;
};

/// Returns at once. `accept` is called if the user confirms.
void askForText(QWidget* parent, const TextPrompt& prompt, const std::function<void(const QString&)>& accept);

} // namespace inkfrost
