#pragma once

#include <QWidget>

#include "editor/ramp/RampCursor.h"
#include "editor/ramp/Shelf.h"

class QMimeData;

namespace inkfrost {

/// Brings ramps in and sends them out: files, the clipboard, drops and the shelf.
/// Faults go to `Messages::failure`.
class RampTransfer : public QObject {
    Q_OBJECT
public:
    RampTransfer(RampCursor& cursor, QWidget* panel);

    void askToImport();
    /// Reads it in the background, and offers a choice if it holds several ramps.
    void importFile(const std::filesystem::path& file);
    /// A ramp file, a picture, a colour or text. A material's file is left for the window.
    static bool canImport(const QMimeData& data);
    void importData(const QMimeData& data);

    void askToExport();
    /// As our own text, which keeps everything, and as a picture for other programs.
    void copy();

    /// In a popup over the panel, which leaves the model in view.
    void showShelf();
    void askToShelve();

private:
    void readInBackground(const std::function<RampFile()>& read);
    void offer(RampFile contents, Document& document, const RampTools::Settings& place);
    void exportFile(const std::filesystem::path& file, bool sixteenBit);
    void askToRemove(const ShelfRamp& ramp);

    RampCursor& cursor_;
    QWidget* panel_;
    /// Where the last import or export was.
    QString folder_;
};

/// The one local file that was dropped or copied, if its extension is among these.
std::optional<std::filesystem::path> fileAmong(const QMimeData& data, const std::vector<std::string>& extensions);
/// Like "*.png *.PNG *.jpg *.JPG", for a file dialog.
QString namePatterns(const std::vector<std::string>& extensions);

} // namespace inkfrost
