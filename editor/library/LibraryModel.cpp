#include "editor/library/LibraryModel.h"

#include <QMimeData>
#include <QSet>
#include <QUrl>

#include <QFileInfo>
#include "editor/io/Conversions.h"
#include "editor/widgets/Search.h"

namespace inkfrost {
namespace {

/// Beyond this many, a file that is rewritten in place is noticed only with the next change to its folder.
constexpr int kMostWatchedPaths = 2000;

QString groupOf(const LibraryEntry& entry) {
    if (!entry.own) return readableName(entry.folder.toStdString());
    return entry.folder.isEmpty() ? LibraryModel::tr("My materials")
                                  : LibraryModel::tr("My materials / %1").arg(entry.folder);
}

} // namespace

LibraryModel::LibraryModel(QString presets, QString ownFolder, QObject* parent)
    : QAbstractListModel(parent), presets_(std::move(presets)), ownFolder_(std::move(ownFolder)) {
    pause_.setSingleShot(true);
    pause_.setInterval(200);
    pause_.callOnTimeout(this, &LibraryModel::rescan);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &pause_, qOverload<>(&QTimer::start));
    rescan();
}

void LibraryModel::setOwnFolder(const QString& folder) {
    ownFolder_ = folder;
    rescan();
}

void LibraryModel::rescan() {
    const auto scans = std::make_shared<std::pair<LibraryScan, LibraryScan>>();
    scanner_.start(
        [scans, own = ownFolder_, presets = presets_, known = entries_](const Job::Report& report) {
            const auto goOn = [&] { return report(0); };
            *scans = {scanLibrary(own, true, known, goOn), scanLibrary(presets, false, known, goOn)};
        },
        [this, scans] { take(scans->first, scans->second); });
}

void LibraryModel::take(const LibraryScan& own, const LibraryScan& presets) {
    QSet<QString> wanted(own.folders.begin(), own.folders.end());
    for (const LibraryEntry& each : own.entries) {
        if (wanted.size() < kMostWatchedPaths) wanted << each.file;
    }
    QStringList stale;
    for (const QString& path : watcher_.directories() + watcher_.files()) {
        if (!wanted.remove(path)) stale << path;
    }
    if (!stale.isEmpty()) watcher_.removePaths(stale);
    // What changed between reading a folder and watching it is found by reading it once more.
    if (!wanted.isEmpty() && watcher_.addPaths(wanted.values()).size() < wanted.size()) pause_.start();

    std::vector<LibraryEntry> entries = own.entries;
    entries.insert(entries.end(), presets.entries.begin(), presets.entries.end());
    if (own.cutShort) Q_EMIT cutShort();
    if (entries == entries_) return;
    beginResetModel();
    entries_ = std::move(entries);
    arrange();
    endResetModel();
}

void LibraryModel::search(const QString& query) {
    beginResetModel();
    query_ = query;
    arrange();
    endResetModel();
}

void LibraryModel::arrange() {
    struct Match {
        int group, rank, entry;
        auto operator<=>(const Match&) const = default; // NOLINT(modernize-use-nullptr): misreads a defaulted <=>.
    };
    std::vector<Match> matches;
    int group = 0;
    for (int index = 0; index < int(entries_.size()); ++index) {
        const LibraryEntry& each = entries_[index];
        if (index > 0 && (each.own != entries_[index - 1].own || each.folder != entries_[index - 1].folder)) ++group;
        const std::optional<int> rank =
            searchRank(query_, {each.name, groupOf(each), each.description, QFileInfo(each.file).completeBaseName()});
        if (rank) matches.push_back({group, *rank, index});
    }
    std::ranges::sort(matches);
    rows_.clear();
    group = -1;
    for (const Match& match : matches) {
        if (std::exchange(group, match.group) != match.group) rows_.push_back({groupOf(entries_[match.entry])});
        rows_.push_back({.entry = match.entry});
    }
}

const LibraryEntry* LibraryModel::entry(const QModelIndex& index) const {
    return index.isValid() && rows_[index.row()].entry >= 0 ? &entries_[rows_[index.row()].entry] : nullptr;
}

QModelIndex LibraryModel::indexOf(const QString& file) const {
    for (int row = 0; row < rowCount(); ++row) {
        if (const LibraryEntry* each = entry(index(row)); each && each->file == file) return index(row);
    }
    return {};
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(rows_.size());
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole || !index.isValid()) return {};
    return entry(index) ? entry(index)->name : rows_[index.row()].heading;
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex& index) const {
    return entry(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled : Qt::NoItemFlags;
}

QMimeData* LibraryModel::mimeData(const QModelIndexList& indices) const {
    const LibraryEntry* dragged = entry(indices.value(0));
    if (!dragged) return nullptr;
    auto* data = new QMimeData;
    data->setUrls({QUrl::fromLocalFile(dragged->file)});
    return data;
}

} // namespace inkfrost
