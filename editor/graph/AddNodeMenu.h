#pragma once

#include <QFrame>

#include "renderer/material/Catalogue.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace inkfrost {

/// A popup list of nodes by category, which narrows as the artist types. It deletes itself on closing.
class AddNodeMenu : public QFrame {
    Q_OBJECT
public:
    AddNodeMenu(std::vector<NodeDefinition> nodes, QWidget* parent);
    void popUp(QPoint globalPosition);

Q_SIGNALS:
    void chosen(const std::string& type, const QString& label);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    const NodeDefinition* current() const;
    void choose();

    std::vector<NodeDefinition> nodes_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* help_;
};

} // namespace inkfrost
