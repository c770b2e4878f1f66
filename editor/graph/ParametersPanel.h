#pragma once

#include <QScrollArea>

#include <filesystem>
#include "editor/graph/GraphContext.h"

class QLabel;
class QVBoxLayout;

namespace inkfrost {

class ValueRow;
struct EditableValue;

/// The front material for those who never open the graph: its name and its exposed parameters.
/// Below them are all the settings of the selected node.
class ParametersPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit ParametersPanel(const GraphContext& context, QWidget* parent = nullptr);
    QSize sizeHint() const override { return {280, 400}; }

Q_SIGNALS:
    void openWanted(const std::filesystem::path& file);

private:
    struct Section {
        QLabel *title = nullptr, *note = nullptr;
        QVBoxLayout* layout = nullptr;
        std::vector<ValueRow*> rows;
    };

    Section addSection(QVBoxLayout& column, const QString& name);
    void showValues(Section& section, const std::vector<EditableValue>& values);
    void refresh();
    void refreshNode();
    void revealNode();

    GraphContext context_;
    Section parameters_, node_;
    std::string shownNode_;
};

} // namespace inkfrost
