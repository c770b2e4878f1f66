#pragma once

#include <QWidget>
#include <filesystem>

class QLabel;

namespace inkfrost {

class ImageCache;
class Tabs;

/// Shows while a texture of the front material cannot be read, and offers to find it.
class TextureBanner : public QWidget {
    Q_OBJECT
public:
    TextureBanner(const Tabs& tabs, ImageCache& images, QWidget* parent = nullptr);

private:
    std::vector<std::filesystem::path> unreadable() const;
    void refresh();
    void relink();

    const Tabs& tabs_;
    ImageCache& images_;
    QLabel* text_;
};

} // namespace inkfrost
