#pragma once

#include <inkfrost/Material.h>

#include <QWidget>

namespace inkfrost {

class LibraryModel;
class LibraryView;
class Messages;
class Tabs;
class Thumbnails;

/// Presets and the artist's own materials as pictures, to click or to drag onto the model.
/// Its commands are its `actions()`.
class LibraryPanel : public QWidget {
    Q_OBJECT
public:
    LibraryPanel(const Tabs& tabs, Messages& messages, QWidget* parent = nullptr);
    QSize sizeHint() const override { return {220, 400}; }

Q_SIGNALS:
    void openWanted(const std::filesystem::path& file);
    void variantWanted(const std::filesystem::path& file);
    /// A group was clicked, and is to be added to the graph.
    void groupWanted(const std::filesystem::path& file);

private:
    QAction* addCommand(const char* name, const QString& iconName, const QString& text, const QString& help,
                        void (LibraryPanel::*run)());
    void apply(const QString& file);
    void showMenu(QPoint place);
    void chooseFolder();
    void askForName();
    /// Asks before it replaces a file, unless `replace`.
    void save(Material material, const QString& name, bool replace);

    const Tabs& tabs_;
    Messages& messages_;
    LibraryModel* library_;
    Thumbnails* thumbnails_;
    LibraryView* view_;
    /// The tile that is marked: the last one applied or saved.
    QString marked_;
};

} // namespace inkfrost
