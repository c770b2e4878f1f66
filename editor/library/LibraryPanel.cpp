#include "editor/library/LibraryPanel.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

#include <QLineEdit>
#include "editor/document/Looks.h"
#include "editor/document/Messages.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/io/Presets.h"
#include "editor/io/SaveFile.h"
#include "editor/io/UserFolders.h"
#include "editor/library/LibraryModel.h"
#include "editor/library/LibraryView.h"
#include "editor/library/Thumbnails.h"
#include "editor/widgets/TextPrompt.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/Groups.h"
#include "renderer/support/Files.h"

namespace inkfrost {

LibraryPanel::LibraryPanel(const Tabs& tabs, Messages& messages, QWidget* parent)
    : QWidget(parent),
      tabs_(tabs),
      messages_(messages),
      library_(new LibraryModel(pathText(presetFolder()), libraryFolder(), this)),
      thumbnails_(
          new Thumbnails(tabs.catalogue(), pathText(userFolder(QStandardPaths::CacheLocation) / "thumbnails"), this)),
      view_(new LibraryView(*library_, *thumbnails_)) {
    setObjectName("libraryPanel");
    auto* search = new QLineEdit;
    search->setObjectName("librarySearch");
    search->setPlaceholderText(tr("Search"));
    search->setToolTip(tr("Search the names and descriptions. Enter applies the first that is found."));
    search->setClearButtonEnabled(true);
    search->addAction(icon("search", theme::kDimText), QLineEdit::LeadingPosition);
    QAction* keep = addCommand("saveToLibrary", "add", tr("Save to Library…"),
                               tr("Keep a copy of this material among your own"), &LibraryPanel::askForName);
    QAction* choose = addCommand("chooseLibraryFolder", "folder", tr("Choose Library Folder…"),
                                 tr("Choose the folder that holds your own materials"), &LibraryPanel::chooseFolder);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(3, 0, 4, 0);
    top->addWidget(search, 1);
    top->addWidget(toolButton(keep));
    top->addWidget(toolButton(choose));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(5, 4, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(view_);

    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this, &LibraryPanel::showMenu);
    connect(view_, &LibraryView::chosen, this,
            [this](const QModelIndex& index) { apply(library_->entry(index)->file); });
    connect(search, &QLineEdit::textChanged, library_, &LibraryModel::search);
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        const LibraryEntry* first = library_->entry(library_->index(1));
        if (first && !search->text().isEmpty()) apply(first->file);
    });
    connect(library_, &QAbstractItemModel::modelReset, this, [this] {
        view_->selectionModel()->select(library_->indexOf(marked_), QItemSelectionModel::ClearAndSelect);
    });
    connect(library_, &LibraryModel::cutShort, this, [this] {
        Q_EMIT messages_.notice(tr("The Library lists only the first %1 files and %2 folders in %3.")
                                    .arg(kMaxLibraryFiles)
                                    .arg(kMaxLibraryFolders)
                                    .arg(library_->ownFolder()));
    });
    connect(&tabs, &Tabs::switched, this, [this] {
        marked_.clear();
        view_->clearSelection();
    });
}

QAction* LibraryPanel::addCommand(const char* name, const QString& iconName, const QString& text, const QString& help,
                                  void (LibraryPanel::*run)()) {
    auto* action = new QAction(icon(iconName), text, this);
    action->setObjectName(name);
    action->setToolTip(help);
    connect(action, &QAction::triggered, this, run);
    addAction(action);
    return action;
}

void LibraryPanel::apply(const QString& file) {
    try {
        const Material material = loadMaterial(toPath(file), tabs_.catalogue());
        if (!groupOutputs(material).empty()) return Q_EMIT groupWanted(toPath(file));
        applyLook(tabs_.front(), material);
        marked_ = file;
        view_->setCurrentIndex(library_->indexOf(file));
    } catch (const Error& error) {
        Q_EMIT messages_.failure(toQString(error.what()));
    }
}

void LibraryPanel::showMenu(QPoint place) {
    QMenu* menu = passingMenu(this);
    if (const LibraryEntry* entry = library_->entry(view_->indexAt(place))) {
        const QString file = entry->file;
        menu->addAction(icon("check"), tr("Apply"), this, [this, file] { apply(file); });
        menu->addAction(icon("open"), tr("Open in a New Tab"), this, [this, file] { Q_EMIT openWanted(toPath(file)); });
        menu->addAction(icon("link"), tr("New Variant of It"), this,
                        [this, file] { Q_EMIT variantWanted(toPath(file)); });
        if (entry->own) {
            menu->addAction(tr("Show Its Folder"), this,
                            [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(file).path())); });
        }
        menu->addSeparator();
    }
    menu->addActions(actions());
    menu->popup(view_->viewport()->mapToGlobal(place));
}

void LibraryPanel::chooseFolder() {
    auto* dialog = new QFileDialog(this, tr("Choose the Folder of Your Own Materials"), library_->ownFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& folder) {
        setLibraryFolder(folder);
        library_->setOwnFolder(folder);
        view_->scrollToTop();
    });
    dialog->open();
}

void LibraryPanel::askForName() {
    tabs_.history().finishEdit();
    askForText(this,
               {tr("Save to Library"), tr("Keep a copy of this material under the name:"),
                toQString(tabs_.front().material().name)},
               [this, material = tabs_.front().material()](const QString& name) { save(material, name, false); });
}

void LibraryPanel::save(Material material, const QString& name, bool replace) {
    const QDir folder(library_->ownFolder());
    const QString fileName = toQString(fileStemFor(name) + ".json"), file = folder.filePath(fileName);
    if (!replace && QFileInfo::exists(file)) {
        auto* question =
            new QMessageBox(QMessageBox::Question, tr("Save to Library"),
                            tr("Your library already has %1. Replace it?").arg(fileName), QMessageBox::Cancel, this);
        question->setAttribute(Qt::WA_DeleteOnClose);
        connect(question->addButton(tr("Replace"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
                [this, material, name] { save(material, name, true); });
        return question->open();
    }
    try {
        material.name = name.toStdString();
        saveWithItsFiles(material, toPath(folder.absoluteFilePath(fileName)));
        marked_ = file;
        library_->rescan();
        view_->scrollToTop();
        Q_EMIT messages_.notice(tr("Saved %1").arg(QDir::toNativeSeparators(file)));
    } catch (const Error& error) {
        Q_EMIT messages_.failure(toQString(error.what()));
    }
}

} // namespace inkfrost
