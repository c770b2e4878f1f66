#pragma once

#include <QDateTime>
#include <QStringList>
#include <functional>
#include <vector>

namespace inkfrost {

/// A material file, as the Library lists it.
struct LibraryEntry {
    QString file;
    /// The folder that it lies in, from the top of its library; empty at the top.
    QString folder;
    bool own = false;
    /// The file's own name stands in for a material that has none.
    QString name, description;
    /// Why it cannot be read, if it cannot.
    QString fault;
    QDateTime changed;
    qint64 size = 0;
    bool operator==(const LibraryEntry&) const = default;
};

struct LibraryScan {
    /// By folder, then by name.
    std::vector<LibraryEntry> entries;
    /// Every folder that was looked in.
    QStringList folders;
    /// It stopped at one of the limits below.
    bool cutShort = false;
};

inline constexpr int kMaxLibraryFiles = 10000, kMaxLibraryFolders = 500;

/// Lists the materials under `root`. Other JSON files, such as stages, are left out, and a file that is unchanged
/// since `known` listed it is not read again. It stops early once `goOn` says false.
LibraryScan scanLibrary(const QString& root, bool own, const std::vector<LibraryEntry>& known,
                        const std::function<bool()>& goOn);

} // namespace inkfrost
