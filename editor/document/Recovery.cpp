#include "editor/document/Recovery.h"

#include <QDir>
#include <QPointer>
#include <QUuid>
#include <algorithm>

#include "editor/document/Workspace.h"
#include "editor/io/Conversions.h"
#include "editor/io/MaskFiles.h"
#include "editor/io/SaveFile.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"

namespace inkfrost {
namespace {

constexpr int kCopyDelayMs = 1000;
constexpr std::size_t kCopySizeLimit = 1024 * kMegabyte;
constexpr std::size_t kCopyTabLimit = 100'000;

struct CopiedTab {
    std::filesystem::path file;
    std::shared_ptr<const Material> material;
    bool modified = false, shared = false;
    std::vector<std::string> slotNames;
};

/// Plain values, which the writing thread can hold while the editing goes on.
struct WorkCopy {
    std::vector<std::string> unsaved;
    std::vector<CopiedTab> tabs;
    Stage stage;
    std::filesystem::path stageFile;
};

std::filesystem::path maskFolderOf(std::filesystem::path file) {
    return file.replace_extension(".masks");
}

void removeCopy(const std::filesystem::path& file) {
    QFile::remove(pathText(file));
    QDir(pathText(maskFolderOf(file))).removeRecursively();
}

WorkCopy copyOf(const Workspace& workspace) {
    WorkCopy copy{{}, {}, workspace.stage.current(), workspace.stageFile.path()};
    copy.stage.model.source = workspace.model.source();
    for (const Document* document : workspace.tabs.all()) {
        CopiedTab tab{document->file(), document->snapshot(), document->isModified() || document->isPreviewing(),
                      document == &workspace.slots.shared()};
        for (const auto& [name, assigned] : workspace.slots.assigned())
            if (assigned == document) tab.slotNames.push_back(name);
        if (tab.modified) copy.unsaved.push_back(document->title().toStdString());
        copy.tabs.push_back(std::move(tab));
    }
    if (workspace.stageFile.isModified()) copy.unsaved.push_back(Recovery::tr("The stage").toStdString());
    return copy;
}

// Materials and the stage are held as the text of their own files, so that their own readers upgrade them.
std::string textOf(WorkCopy copy, const std::filesystem::path& file) {
    const std::filesystem::path folder = folderOf(file);
    for (CopiedTab& tab : copy.tabs) {
        if (!tab.modified || tab.material->masks.empty()) continue;
        Material material = *tab.material;
        saveMasksBeside(material, maskFolderOf(file) / std::to_string(&tab - copy.tabs.data()));
        tab.material = std::make_shared<const Material>(std::move(material));
    }
    Json tabs = Json::array();
    for (const CopiedTab& tab : copy.tabs)
        tabs.push_back({{"file", toUtf8(tab.file)},
                        {"modified", tab.modified},
                        {"shared", tab.shared},
                        {"slots", tab.slotNames},
                        {"material", toJson(*tab.material, folder)}});
    const Json json{{"format", "inkfrost-recovery"},
                    {"version", 1},
                    {"unsaved", copy.unsaved},
                    {"tabs", tabs},
                    {"stage_file", toUtf8(copy.stageFile)},
                    {"stage", toJson(copy.stage, folder)}};
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::vector<std::string> textsIn(const JsonField& list) {
    std::vector<std::string> texts;
    for (const JsonField& item : list.items(kCopyTabLimit)) texts.push_back(item.text());
    return texts;
}

WorkCopy readCopy(const std::filesystem::path& file, const std::shared_ptr<const Catalogue>& nodes) {
    return parseFile(file, kCopySizeLimit, [&](std::string_view text) {
        const Json json = parseJson(text);
        const JsonField root(json);
        WorkCopy copy{textsIn(root.at("unsaved")),
                      {},
                      parseStage(root.at("stage").text(), folderOf(file)),
                      fromUtf8(root.at("stage_file").text())};
        for (const JsonField& tab : root.at("tabs").items(kCopyTabLimit))
            copy.tabs.push_back(
                {fromUtf8(tab.at("file").text()),
                 std::make_shared<const Material>(parseMaterial(tab.at("material").text(), folderOf(file), nodes)),
                 tab.at("modified").toggle(), tab.at("shared").toggle(), textsIn(tab.at("slots"))});
        return copy;
    });
}

Document& reopen(Workspace& workspace, const CopiedTab& tab) {
    std::error_code missing;
    if (Document* opened = exists(tab.file, missing) ? workspace.loader.openMaterial(tab.file) : nullptr) {
        if (tab.modified)
            opened->edit(Recovery::tr("Recover %1").arg(opened->title()), [&](Material& m) { m = *tab.material; });
        return *opened;
    }
    Document& untitled = workspace.tabs.add(*tab.material);
    untitled.keepOverDisk();
    return untitled;
}

QString lockNameFor(std::filesystem::path file) {
    return pathText(file.replace_extension(".lock"));
}

} // namespace

void AbandonedWork::discard() const {
    removeCopy(file);
}

Recovery::Recovery(Workspace& workspace, const std::filesystem::path& folder, QObject* parent)
    : QObject(parent),
      workspace_(workspace),
      file_(folder / (QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".json")),
      lock_(lockNameFor(file_)) {
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(kCopyDelayMs);
    connect(&timer_, &QTimer::timeout, this, &Recovery::write);
    connect(&workspace.tabs, &Tabs::materialChanged, this, &Recovery::schedule);
    connect(&workspace.stage, &StageDocument::changed, this, &Recovery::schedule);
    connect(&workspace.stageFile, &StageFile::changed, this, &Recovery::schedule);
}

Recovery::~Recovery() {
    writer_.clear();
    writer_.waitForDone();
    removeCopy(file_);
    for (const AbandonedWork& work : restored_) work.discard();
}

// A running timer is left alone, so that a long stroke cannot put the copy off.
void Recovery::schedule() {
    if (!timer_.isActive()) timer_.start();
}

void Recovery::write() {
    // Restored slots get their materials only once their model has arrived.
    const bool restoring = !restored_.empty() && !workspace_.loader.loading().empty();
    if (restoring || writer_.activeThreadCount() > 0) return schedule();
    WorkCopy copy = copyOf(workspace_);
    if (copy.unsaved.empty() && !written_ && restored_.empty()) return;
    written_ = !copy.unsaved.empty();

    writer_.start([this, copy = std::move(copy), replaced = restored_.size()] {
        QString problem;
        try {
            if (copy.unsaved.empty()) {
                removeCopy(file_);
            } else {
                QDir().mkpath(pathText(folderOf(file_)));
                if (!lock_.isLocked()) lock_.tryLock();
                saveFile(file_, textOf(copy, file_));
            }
        } catch (const std::exception& error) {
            problem = toQString(error.what());
        }
        QMetaObject::invokeMethod(this, [this, problem, replaced] {
            if (problem.isEmpty() && replaced == restored_.size())
                for (const AbandonedWork& work : std::exchange(restored_, {})) work.discard();
            if (!std::exchange(warned_, !problem.isEmpty()) && warned_)
                Q_EMIT workspace_.messages.failure(
                    tr("Unsaved work could not be recovered after a crash.\n%1").arg(problem));
        });
    });
}

std::vector<AbandonedWork> Recovery::findAbandoned(const std::filesystem::path& folder) {
    std::vector<AbandonedWork> found;
    for (const QFileInfo& info : QDir(pathText(folder)).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const auto file = toPath(info.absoluteFilePath());
        AbandonedWork work{file, info.lastModified(), {}, std::make_shared<QLockFile>(lockNameFor(file))};
        // A lock is stale only when its process has gone, however old it is.
        work.lock->setStaleLockTime(0);
        if (!work.lock->tryLock() || !QFile::exists(info.absoluteFilePath())) continue;
        try {
            for (const std::string& title : readCopy(file, builtInNodes()).unsaved) work.titles << toQString(title);
        } catch (const Error&) {
            // Restoring it will give the cause, and the user can then discard it.
            work.titles << info.fileName();
        }
        found.push_back(std::move(work));
    }
    return found;
}

void Recovery::restore(const AbandonedWork& work) {
    WorkCopy copy = readCopy(work.file, workspace_.tabs.catalogue());
    const QPointer<Document> first = &workspace_.tabs.front();
    SlotMaterials assigned;
    QPointer<Document> shared;
    for (const CopiedTab& tab : copy.tabs) {
        Document& document = reopen(workspace_, tab);
        for (const std::string& name : tab.slotNames) assigned[name] = &document;
        if (tab.shared) shared = &document;
    }
    if (first && first->file().empty() && !first->isModified()) workspace_.tabs.close(*first);
    if (shared) workspace_.tabs.show(*shared);

    std::error_code missing;
    if (const auto model = fromUtf8(copy.stage.model.source); model.has_root_directory() && !exists(model, missing)) {
        Q_EMIT workspace_.messages.failure(tr("%1: the model is no longer there").arg(pathText(model)));
        copy.stage.model.source.clear();
    }
    workspace_.loader.restoreStage(copy.stage, copy.stageFile, assigned);
    restored_.push_back(work);
    schedule();
}

} // namespace inkfrost
