#pragma once

#include <inkfrost/Material.h>

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace inkfrost {

class Document;
class Workspace;

/// The front material's name, description and colour space. Typing in one box is one undo step.
class MaterialFields : public QWidget {
    Q_OBJECT
public:
    explicit MaterialFields(Workspace& workspace, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void type(const QString& label, std::string Material::*field, const QString& text);
    void endTyping(bool keep);

    Workspace& workspace_;
    QLineEdit* name_;
    QPlainTextEdit* description_;
    QComboBox* colorSpace_;
    /// The document that is being typed into, and what that step will be called.
    QPointer<Document> typing_;
    QString step_;
};

} // namespace inkfrost
