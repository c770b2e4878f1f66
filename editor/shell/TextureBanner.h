#pragma once

#include <QWidget>
#include <filesystem>

class QLabel;

namespace inkfrost {

class Workspace;

/// Shows while a texture of the front material cannot be read, and offers to find it.
class TextureBanner : public QWidget {
    Q_OBJECT
public:
    explicit TextureBanner(Workspace& workspace, QWidget* parent = nullptr);

private:
    std::vector<std::filesystem::path> unreadable() const;
    void refresh();
    void relink();

    Workspace& workspace_;
    QLabel* text_;
};

} // namespace inkfrost
