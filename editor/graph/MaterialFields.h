#pragma once

#include <inkfrost/Material.h>

#include <QWidget>

#include "editor/document/Document.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace inkfrost {

class Tabs;

/// The front material's name, description and colour space. Typing in one box is one undo step.
class MaterialFields : public QWidget {
    Q_OBJECT
public:
    explicit MaterialFields(const Tabs& tabs, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void type(const QString& label, std::string Material::*field, const QString& text);

    const Tabs& tabs_;
    QLineEdit* name_;
    QPlainTextEdit* description_;
    QComboBox* colorSpace_;
    MaterialEdit typing_;
};

} // namespace inkfrost
