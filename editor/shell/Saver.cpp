#include "editor/shell/Saver.h"

#include <QRegularExpression>
#include <QTimer>
#include <algorithm>

#include "editor/document/Looks.h"
#include "editor/io/Conversions.h"
#include "editor/shell/MaterialTabs.h"
#include "editor/shell/Prompts.h"
#include "editor/shell/RecentFiles.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

/// Letters and digits of any script, joined by hyphens.
std::string stemFrom(const QString& name) {
    static const QRegularExpression separators("[^\\p{L}\\p{N}_]+");
    const QString stem = name.toLower().split(separators, Qt::SkipEmptyParts).join('-').left(60);
    return stem.isEmpty() ? "material" : stem.toStdString();
}

std::filesystem::path suggestedFile(const Document& document) {
    return document.file().empty() ? fromUtf8(stemFrom(document.title()) + ".json") : document.file();
}

QString askToKeep(QWidget* window, const QString& question, const QString& details, const QString& saveLabel) {
    return ask(window, question, details,
               {{"save", saveLabel},
                {"discard", Saver::tr("&Don't Save"), QMessageBox::DestructiveRole},
                {"cancel", Saver::tr("Cancel"), QMessageBox::RejectRole}});
}

} // namespace

Saver::Saver(Workspace& workspace, QWidget* window) : workspace_(workspace), window_(window) {
    connect(&workspace, &Workspace::changedOnDisk, this, [this](Document* document) {
        if (changedOnDisk_.contains(document)) return;
        changedOnDisk_.append(document);
        if (changedOnDisk_.size() == 1) QTimer::singleShot(0, this, &Saver::askAboutChangedFiles);
    });
}

bool Saver::attempt(const std::filesystem::path& file, const std::function<void()>& write) {
    try {
        if (isShippedPreset(file))
            failOn(file, tr("this folder holds the presets that come with Inkfrost; choose another").toStdString());
        write();
    } catch (const Error& error) {
        Q_EMIT workspace_.failure(toQString(error.what()));
        return false;
    }
    Q_EMIT workspace_.notice(tr("Saved %1").arg(pathText(file)));
    return true;
}

bool Saver::save(Document& document) {
    return document.file().empty() ? saveAs(document) : saveTo(document, std::filesystem::path(document.file()));
}

bool Saver::saveAs(Document& document) {
    const auto file = askToSave(window_, tr("Save “%1” As").arg(tabTitle(workspace_, document)),
                                tr("Materials (*.json)"), suggestedFile(document));
    return file && saveTo(document, *file);
}

bool Saver::saveTo(Document& document, const std::filesystem::path& file) {
    return attempt(file, [&] {
        for (const Document* other : workspace_.documents())
            if (std::error_code missing; other != &document && equivalent(other->file(), file, missing))
                failOn(file, tr("it is open in another tab; close that first, or choose another name").toStdString());
        document.save(file);
        noteRecentFile(file);
    });
}

bool Saver::exportJson() {
    const Document& document = workspace_.document();
    const auto file =
        askToSave(window_, tr("Export Material JSON"), tr("Materials (*.json)"), suggestedFile(document).filename());
    return file && attempt(*file, [&] { document.saveCopy(*file); });
}

bool Saver::saveStage() {
    const std::filesystem::path file = workspace_.stageFile();
    return file.empty() ? saveStageAs() : saveStageTo(file);
}

bool Saver::saveStageAs() {
    std::filesystem::path suggestion = workspace_.stageFile();
    if (suggestion.empty())
        suggestion = fromUtf8(stemFrom(pathText(fromUtf8(workspace_.stage().model.source).stem())) + ".stage.json");
    const auto file = askToSave(window_, tr("Save Stage As"), tr("Stages (*.json)"), suggestion);
    return file && saveStageTo(*file);
}

bool Saver::saveStageTo(const std::filesystem::path& file) {
    QStringList names;
    for (const Document* document : unsavedSlotMaterials()) names << tabTitle(workspace_, *document);
    if (!names.isEmpty()) {
        const QString answer = ask(window_, tr("Save the slots' materials too?"),
                                   tr("A stage names the file that each slot wears, and these are not saved:\n\n%1\n\n"
                                      "Any that have no file yet go in a folder beside the stage.")
                                       .arg(bulleted(names)),
                                   {{"save", tr("&Save All")},
                                    {"stageOnly", tr("Stage &Only"), QMessageBox::DestructiveRole},
                                    {"cancel", tr("Cancel"), QMessageBox::RejectRole}});
        if (answer == "cancel" || (answer == "save" && !saveSlotMaterials(file))) return false;
    }
    return attempt(file, [&] {
        workspace_.saveStage(file);
        noteRecentFile(file);
    });
}

std::vector<Document*> Saver::unsavedSlotMaterials() const {
    std::vector<Document*> unsaved;
    for (Document* document : workspace_.documents())
        if ((document->file().empty() || document->isModified()) && !slotsOf(workspace_, *document).isEmpty())
            unsaved.push_back(document);
    Document& shared = workspace_.sharedDocument();
    if (shared.isModified() && slotsOf(workspace_, shared).isEmpty()) unsaved.push_back(&shared);
    return unsaved;
}

bool Saver::saveSlotMaterials(const std::filesystem::path& stageFile) {
    const auto folder = folderOf(stageFile) / fromUtf8(toUtf8(stageFile.stem().stem()) + "-materials");
    std::error_code ignored;
    const auto taken = [&](const std::string& stem) { return exists(folder / fromUtf8(stem + ".json"), ignored); };
    return std::ranges::all_of(unsavedSlotMaterials(), [&](Document* document) {
        std::filesystem::path file = document->file();
        const QString name = slotsOf(workspace_, *document).value(0, document->title());
        if (file.empty()) file = folder / fromUtf8(uniqueName(stemFrom(name), taken) + ".json");
        return attempt(file, [&] {
            create_directories(file.parent_path(), ignored);
            document->save(file);
        });
    });
}

bool Saver::saveAll() {
    // Slots' materials that have no file get theirs with the stage, which saves asking for each.
    bool stageNeeded = false;
    for (Document* document : std::vector(workspace_.documents())) {
        if (!document->isModified()) continue;
        if (document->file().empty() && !slotsOf(workspace_, *document).isEmpty())
            stageNeeded = true;
        else if (!save(*document))
            return false;
    }
    return (!stageNeeded && !workspace_.isStageModified()) || saveStage();
}

bool Saver::closeDocument(Document& document) {
    if (document.isModified()) {
        const QString answer =
            askToKeep(window_, tr("Save “%1” before closing it?").arg(tabTitle(workspace_, document)),
                      tr("Its changes will be lost otherwise."), tr("&Save"));
        if (answer == "cancel" || (answer == "save" && !save(document))) return false;
    }
    workspace_.closeDocument(document);
    return true;
}

bool Saver::mayClose() {
    QStringList names;
    for (const Document* document : workspace_.documents())
        if (document->isModified()) names << tabTitle(workspace_, *document);
    if (workspace_.isStageModified()) names << tr("The stage (lights, setting and slots)");
    if (names.isEmpty()) return true;
    const QString answer = askToKeep(window_, tr("Save your changes before closing?"), bulleted(names),
                                     names.size() > 1 ? tr("&Save All") : tr("&Save"));
    return answer == "discard" || (answer == "save" && saveAll());
}

void Saver::askAboutChangedFiles() {
    for (; !changedOnDisk_.isEmpty(); changedOnDisk_.removeFirst()) {
        const QPointer<Document> document = changedOnDisk_.first();
        if (!document) continue;
        const QString answer =
            ask(window_, tr("Another program has saved %1.").arg(pathText(document->file().filename())),
                tr("You have unsaved edits to it here. If you reload it, Undo brings them back."),
                {{"reload", tr("&Reload")}, {"keep", tr("&Keep Mine"), QMessageBox::RejectRole}});
        try {
            if (document && answer == "reload") document->reload();
            if (document && answer == "keep") document->keepOverDisk();
        } catch (const Error& error) {
            Q_EMIT workspace_.failure(toQString(error.what()));
        }
    }
}

} // namespace inkfrost
