#pragma once

#include <QAbstractListModel>
#include <QFileSystemWatcher>

#include "editor/document/Job.h"
#include "editor/library/LibraryScan.h"

namespace inkfrost {

/// The artist's own materials and then the presets, each group under a row that is its heading.
/// Folders are read on another thread, and the artist's is read again whenever it changes.
class LibraryModel : public QAbstractListModel {
    Q_OBJECT
public:
    LibraryModel(QString presets, QString ownFolder, QObject* parent = nullptr);

    const QString& ownFolder() const { return ownFolder_; }
    void setOwnFolder(const QString& folder);
    void rescan();
    bool isScanning() const { return scanner_.isRunning() || pause_.isActive(); }
    /// Keeps the materials whose name, group or description has all these words, the best matches first.
    void search(const QString& query);

    /// Null for a heading.
    const LibraryEntry* entry(const QModelIndex& index) const;
    QModelIndex indexOf(const QString& file) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {"text/uri-list"}; }
    QMimeData* mimeData(const QModelIndexList& indices) const override;
    Qt::DropActions supportedDragActions() const override { return Qt::CopyAction; }

Q_SIGNALS:
    /// The artist's folder holds more than is listed.
    void cutShort();

private:
    struct Row {
        QString heading;
        int entry = -1;
    };

    void take(const LibraryScan& own, const LibraryScan& presets);
    void arrange();

    QString presets_, ownFolder_, query_;
    std::vector<LibraryEntry> entries_;
    std::vector<Row> rows_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
    Job scanner_;
};

} // namespace inkfrost
