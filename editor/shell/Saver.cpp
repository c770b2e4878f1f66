#include "editor/shell/Saver.h"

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

std::filesystem::path suggestedFile(const Document& document) {
    return document.file().empty() ? fromUtf8(fileStemFor(document.title()) + ".json") : document.file();
}

QString askToKeep(QWidget* window, const QString& question, const QString& details, const QString& saveLabel) {
    return ask(window, question, details,
               {{"save", saveLabel},
                {"discard", Saver::tr("&Don't Save"), QMessageBox::DestructiveRole},
                {"cancel", Saver::tr("Cancel"), QMessageBox::RejectRole}});
}

} // namespace

Saver::Saver(Workspace& workspace, QWidget* window)
    : workspace_(workspace), window_(window), exports_(workspace.tabs, workspace.messages) {
    connect(&workspace.reloader, &Reloader::conflicted, this, [this](Document* document) {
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
        Q_EMIT workspace_.messages.failure(toQString(error.what()));
        return false;
    }
    Q_EMIT workspace_.messages.notice(tr("Saved %1").arg(pathText(file)));
    return true;
}

bool Saver::save(const QPointer<Document>& document) {
    if (!document) return false;
    return document->file().empty() ? saveAs(document) : saveTo(*document, std::filesystem::path(document->file()));
}

bool Saver::saveAs(const QPointer<Document>& document) {
    const History::Pause pause(workspace_.history);
    const auto file = askToSave(window_, tr("Save “%1” As").arg(tabTitle(workspace_.slots, *document)),
                                tr("Materials (*.json)"), suggestedFile(*document));
    return file && document && saveTo(*document, *file);
}

bool Saver::saveTo(Document& document, const std::filesystem::path& file) {
    return attempt(file, [&] {
        for (const Document* other : workspace_.tabs.all())
            if (std::error_code missing; other != &document && equivalent(other->file(), file, missing))
                failOn(file, tr("it is open in another tab; close that first, or choose another name").toStdString());
        document.save(file);
        noteRecentFile(file);
        exports_.follow(document);
    });
}

bool Saver::exportJson() {
    const History::Pause pause(workspace_.history);
    const QPointer<Document> document = &workspace_.tabs.front();
    const auto file =
        askToSave(window_, tr("Export Material JSON"), tr("Materials (*.json)"), suggestedFile(*document).filename());
    return file && document && attempt(*file, [&] { document->saveCopy(*file); });
}

bool Saver::saveStage() {
    const History::Pause pause(workspace_.history);
    const std::filesystem::path file = workspace_.stageFile.path();
    return file.empty() ? saveStageAs() : saveStageTo(file);
}

bool Saver::saveStageAs() {
    const History::Pause pause(workspace_.history);
    std::filesystem::path suggestion = workspace_.stageFile.path();
    if (suggestion.empty())
        suggestion = fromUtf8(fileStemFor(pathText(fromUtf8(workspace_.model.source()).stem())) + ".stage.json");
    const auto file = askToSave(window_, tr("Save Stage As"), tr("Stages (*.json)"), suggestion);
    return file && saveStageTo(*file);
}

bool Saver::saveStageTo(const std::filesystem::path& file) {
    QStringList names;
    for (const Document* document : workspace_.stageFile.unsavedMaterials())
        names << tabTitle(workspace_.slots, *document);
    if (!names.isEmpty()) {
        const QString answer =
            ask(window_, tr("Save the slots' materials too?"),
                tr("A stage names the file of each slot's material, and these are not saved:\n\n%1\n\n"
                   "Any that have no file yet go in a folder beside the stage.")
                    .arg(bulleted(names)),
                {{"save", tr("&Save All")},
                 {"stageOnly", tr("Stage &Only"), QMessageBox::DestructiveRole},
                 {"cancel", tr("Cancel"), QMessageBox::RejectRole}});
        if (answer == "cancel" || (answer == "save" && !saveSlotMaterials(file))) return false;
    }
    return attempt(file, [&] {
        workspace_.stageFile.save(file);
        noteRecentFile(file);
    });
}

bool Saver::saveSlotMaterials(const std::filesystem::path& stageFile) {
    const auto folder = folderOf(stageFile) / fromUtf8(toUtf8(stageFile.stem().stem()) + "-materials");
    std::error_code ignored;
    const auto taken = [&](const std::string& stem) { return exists(folder / fromUtf8(stem + ".json"), ignored); };
    return std::ranges::all_of(workspace_.stageFile.unsavedMaterials(), [&](Document* document) {
        std::filesystem::path file = document->file();
        const QString name = workspace_.slots.namesOf(*document).value(0, document->title());
        if (file.empty()) file = folder / fromUtf8(uniqueName(fileStemFor(name), taken) + ".json");
        return attempt(file, [&] {
            create_directories(file.parent_path(), ignored);
            document->save(file);
        });
    });
}

bool Saver::saveAll() {
    const History::Pause pause(workspace_.history);
    // Slots' materials that have no file get theirs with the stage, which saves asking for each.
    bool stageNeeded = false;
    const std::vector<QPointer<Document>> tabs(workspace_.tabs.all().begin(), workspace_.tabs.all().end());
    for (const QPointer<Document>& document : tabs) {
        if (!document || !document->isModified()) continue;
        if (document->file().empty() && !workspace_.slots.namesOf(*document).isEmpty())
            stageNeeded = true;
        else if (!save(document))
            return false;
    }
    return (!stageNeeded && !workspace_.stageFile.isModified()) || saveStage();
}

bool Saver::closeDocument(const QPointer<Document>& document) {
    const History::Pause pause(workspace_.history);
    if (document->isModified()) {
        const QString answer =
            askToKeep(window_, tr("Save “%1” before closing it?").arg(tabTitle(workspace_.slots, *document)),
                      tr("Its changes will be lost otherwise."), tr("&Save"));
        if (answer == "cancel" || (answer == "save" && !save(document))) return false;
    }
    if (!document) return false;
    if (const QStringList names = workspace_.slots.namesOf(*document); !names.isEmpty())
        Q_EMIT workspace_.messages.notice(tr("The shared material is now on %1.").arg(names.join(", ")));
    workspace_.tabs.close(*document, &workspace_.slots.shared());
    return true;
}

bool Saver::mayClose() {
    const History::Pause pause(workspace_.history);
    QStringList names;
    for (const Document* document : workspace_.tabs.all())
        if (document->isModified()) names << tabTitle(workspace_.slots, *document);
    if (workspace_.stageFile.isModified()) names << tr("The stage (lights, setting and slots)");
    if (names.isEmpty()) return true;
    const QString answer = askToKeep(window_, tr("Save your changes before closing?"), bulleted(names),
                                     names.size() > 1 ? tr("&Save All") : tr("&Save"));
    return answer == "discard" || (answer == "save" && saveAll());
}

bool Saver::mayReplaceStage(const QString& name, bool keepsLights) {
    const History::Pause pause(workspace_.history);
    const StageFile& stage = workspace_.stageFile;
    if (!(keepsLights && stage.path().empty() && workspace_.stage.current().models.empty()
              ? stage.hasUnsavedAssignments()
              : stage.isModified()))
        return true;
    const QString details =
        keepsLights ? tr("Another model starts a new stage, with the same lights. The materials that are assigned to "
                         "this model's slots do not carry over.")
                    : tr("The lights, the setting and the slots' materials have changes that are not saved.");
    const QString answer =
        askToKeep(window_, tr("Save the stage before opening %1?").arg(name), details, tr("&Save Stage"));
    return answer == "discard" || (answer == "save" && saveStage());
}

void Saver::askAboutChangedFiles() {
    const History::Pause pause(workspace_.history);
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
            Q_EMIT workspace_.messages.failure(toQString(error.what()));
        }
    }
}

} // namespace inkfrost
