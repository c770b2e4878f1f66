#pragma once

#include <QListView>

namespace inkfrost {

class LibraryModel;
class Thumbnails;

/// The Library's tiles, in as many columns as fit. Only tiles that are drawn ask for their pictures.
class LibraryView : public QListView {
    Q_OBJECT
public:
    LibraryView(LibraryModel& library, Thumbnails& thumbnails, QWidget* parent = nullptr);

Q_SIGNALS:
    /// By a click with the left button, Enter or Space.
    void chosen(const QModelIndex& index);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    LibraryModel& library_;
    Thumbnails& thumbnails_;
};

} // namespace inkfrost
