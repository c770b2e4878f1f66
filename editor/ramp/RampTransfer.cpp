#include "editor/ramp/RampTransfer.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>

#include "editor/document/Messages.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "editor/ramp/RampChooser.h"
#include "editor/widgets/Task.h"
#include "editor/widgets/Theme.h"
#include "renderer/ramp/Formats.h"
#include "renderer/ramp/Operations.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {

std::optional<std::filesystem::path> fileAmong(const QMimeData& data, const std::vector<std::string>& extensions) {
    const QList<QUrl> urls = data.urls();
    if (urls.size() != 1 || !urls[0].isLocalFile()) return std::nullopt;
    const std::filesystem::path file = toPath(urls[0].toLocalFile());
    return std::ranges::count(extensions, extensionOf(file)) > 0 ? std::optional(file) : std::nullopt;
}

QString namePatterns(const std::vector<std::string>& extensions) {
    QStringList patterns;
    for (const std::string& extension : extensions)
        patterns << '*' + toQString(extension) << '*' + toQString(extension).toUpper();
    return patterns.join(' ');
}

RampTransfer::RampTransfer(RampCursor& cursor, QWidget* panel) : QObject(panel), cursor_(cursor), panel_(panel) {}

void RampTransfer::askToImport() {
    auto* dialog =
        new QFileDialog(panel_, tr("Import Ramp"), folder_,
                        tr("Gradients, palettes and image strips (%1)").arg(namePatterns(readableRampExtensions())));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) { importFile(toPath(file)); });
    dialog->open();
}

void RampTransfer::importFile(const std::filesystem::path& file) {
    folder_ = pathText(folderOf(file));
    readInBackground([file] { return loadRampFile(file); });
}

bool RampTransfer::canImport(const QMimeData& data) {
    if (data.hasUrls() && !data.hasImage()) return fileAmong(data, readableRampExtensions()).has_value();
    return data.hasImage() || data.hasColor() || data.hasText();
}

void RampTransfer::importData(const QMimeData& data) {
    if (data.urls().size() == 1 && data.urls()[0].isLocalFile())
        return importFile(toPath(data.urls()[0].toLocalFile()));
    if (data.hasColor())
        return offer({{{"", {{bandsOf({fromQColor(data.colorData().value<QColor>())})}}}}},
                     cursor_.context().tabs.front(), cursor_.settings());
    const std::string text = data.text().toStdString();
    // Our own copies have both, and the text keeps the stops.
    const QImage picture = text.starts_with('{') ? QImage() : data.imageData().value<QImage>();
    readInBackground([text, picture] {
        try {
            if (picture.isNull()) return parseRampText(text);
            QBuffer png;
            picture.save(&png, "PNG", 100);
            return parseImageStrip(png.data().toStdString());
        } catch (const Error& error) {
            throw Error(tr("That is not a ramp, a picture or a list of colours: %1").arg(error.what()).toStdString());
        }
    });
}

void RampTransfer::readInBackground(const std::function<RampFile()>& read) {
    auto contents = std::make_shared<RampFile>();
    Tabs& tabs = cursor_.context().tabs;
    const auto arrive = [this, &tabs, contents, document = QPointer(&tabs.front()), place = cursor_.settings()] {
        if (tabs.contains(document)) offer(std::move(*contents), *document, place);
    };
    runTask(
        panel_, tr("Importing the ramp"), [contents, read](const Job::Report&) { *contents = read(); },
        [this, &tabs, arrive] { tabs.history().whenIdle(this, arrive); },
        [this](const QString& message) { Q_EMIT cursor_.context().messages.failure(message); });
}

void RampTransfer::offer(RampFile contents, Document& document, const RampTools::Settings& place) {
    const RampContext& context = cursor_.context();
    if (!contents.notes.empty())
        Q_EMIT context.messages.notice(tr("Imported, but %1").arg(toQString(joined(contents.notes, "; "))));
    if (contents.ramps.size() == 1)
        return document.edit(tr("Import Ramp"),
                             [&](Material& material) { takeIncomingRamp(material, place, contents.ramps[0].ramp); });
    context.tabs.show(document);
    std::vector<ShelfRamp> entries;
    for (NamedRamp& ramp : contents.ramps) entries.push_back({std::move(ramp)});
    auto* chooser = new RampChooser(document, place, std::move(entries), tr("Import Ramp"), panel_);
    chooser->setObjectName("rampChoice");
    chooser->setWindowTitle(tr("Choose a Ramp"));
    auto* cancel = new QPushButton(tr("Cancel"), chooser);
    cancel->setToolTip(tr("Keep the ramp as it was"));
    connect(cancel, &QPushButton::clicked, chooser, &QDialog::reject);
    chooser->footer().addWidget(hintLabel(tr("Point at one to try it on the model, and click to keep it.")), 1);
    chooser->footer().addWidget(cancel);
    chooser->open();
}

void RampTransfer::askToExport() {
    const QStringList filters{tr("PNG strip (*.png)"),
                              tr("PNG strip, 16 bit (*.png)"),
                              tr("GIMP or Krita gradient (*.ggr)"),
                              tr("GIMP or Krita palette (*.gpl)"),
                              tr("Hex list (*.hex)"),
                              tr("Inkfrost ramp (*.inkramp)")};
    auto* dialog = new QFileDialog(panel_, tr("Export Ramp"), folder_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix("png");
    dialog->selectFile(toQString(fileStemFor(cursor_.settings().ramp)));
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section('.', -1).chopped(1)); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog, deep = filters[1]](const QString& file) {
        exportFile(toPath(file), dialog->selectedNameFilter() == deep);
    });
    dialog->open();
}

void RampTransfer::exportFile(const std::filesystem::path& file, bool sixteenBit) {
    if (!cursor_.row()) return;
    folder_ = pathText(folderOf(file));
    const bool oneRow = cursor_.ramp()->rows.size() > 1 && !holdsRows(file);
    const NamedRamp ramp{cursor_.settings().ramp, oneRow ? Ramp{{*cursor_.row()}} : *cursor_.ramp()};
    const QString report =
        oneRow ? tr("Exported row %2 to %1").arg(pathText(file), QString::number(cursor_.settings().row + 1))
               : tr("Exported the ramp to %1").arg(pathText(file));
    runTask(
        panel_, tr("Exporting the ramp"),
        [ramp, file, sixteenBit](const Job::Report& goOn) {
            const std::string bytes = encodeRampFile(ramp, file, {.sixteenBit = sixteenBit});
            if (goOn(1)) saveFile(file, bytes);
        },
        [this, report] { Q_EMIT cursor_.context().messages.notice(report); },
        [this](const QString& message) { Q_EMIT cursor_.context().messages.failure(message); });
}

void RampTransfer::copy() {
    if (!cursor_.ramp()) return;
    auto* data = new QMimeData;
    data->setText(toQString(encodeInkramp({cursor_.settings().ramp, *cursor_.ramp()})));
    data->setImageData(toQImage(bake(*cursor_.ramp(), 256)));
    QGuiApplication::clipboard()->setMimeData(data);
}

void RampTransfer::showShelf() {
    auto entries = std::make_shared<std::vector<ShelfRamp>>();
    auto faults = std::make_shared<std::vector<std::string>>();
    const auto show = [this, entries, faults] {
        if (!faults->empty()) Q_EMIT cursor_.context().messages.notice(toQString(faults->front()));
        std::ranges::move(builtInShelf(), std::back_inserter(*entries));
        auto* shelf = new RampChooser(cursor_.context().tabs.front(), cursor_.settings(), std::move(*entries),
                                      tr("Use Shelf Ramp"), panel_);
        shelf->setObjectName("rampShelfPopup");
        shelf->setWindowFlags(Qt::Popup);
        shelf->setAttribute(Qt::WA_NoMouseReplay);
        // A popup has no frame to set it off from the panel.
        shelf->setBackgroundRole(QPalette::Button);
        auto* add = new QPushButton(icon("star"), tr("Add Mine…"), shelf);
        add->setToolTip(tr("Keep the ramp that you are editing on the shelf, for any material"));
        add->setEnabled(cursor_.ramp() != nullptr);
        shelf->footer().addWidget(hintLabel(tr("Point at one to try it on the model, and click to keep it.")), 1);
        shelf->footer().addWidget(add);
        connect(add, &QPushButton::clicked, this, [this, shelf] {
            shelf->reject();
            askToShelve();
        });
        connect(shelf, &RampChooser::removalWanted, this, [this, shelf](const ShelfRamp& ramp) {
            shelf->reject();
            askToRemove(ramp);
        });
        shelf->show();
    };
    runTask(
        panel_, tr("Reading your shelf"),
        [entries, faults, folder = userShelfFolder()](const Job::Report&) { *entries = readShelf(folder, *faults); },
        show);
}

void RampTransfer::askToShelve() {
    if (!cursor_.ramp()) return;
    auto* dialog = new QInputDialog(panel_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add to Shelf"));
    dialog->setLabelText(tr("Name on the shelf:"));
    dialog->setTextValue(toQString(cursor_.settings().ramp));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, ramp = *cursor_.ramp()](const QString& name) {
        try {
            addToShelf(userShelfFolder(), {name.trimmed().toStdString(), ramp});
            Q_EMIT cursor_.context().messages.notice(tr("The ramp is on your shelf."));
        } catch (const Error& error) {
            Q_EMIT cursor_.context().messages.failure(toQString(error.what()));
        }
    });
    dialog->open();
}

void RampTransfer::askToRemove(const ShelfRamp& ramp) {
    const QString path = pathText(ramp.file);
    auto* question = new QMessageBox(
        QMessageBox::Question, tr("Remove from Shelf"),
        tr("Delete %1 from your shelf? Materials that use it keep their own copy.").arg(pathText(ramp.file.filename())),
        QMessageBox::Yes | QMessageBox::Cancel, panel_);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [this, path](int answer) {
        if (QFile file(path); answer == QMessageBox::Yes && !file.remove())
            Q_EMIT cursor_.context().messages.failure(path + ": " + file.errorString());
    });
    question->open();
}

} // namespace inkfrost
