#pragma once

#include "editor/document/Document.h"

namespace inkfrost {

/// The tabs that an undo step opens and those that it puts away.
struct TabChange {
    std::vector<QPointer<Document>> opened, putAway;

    TabChange reversed() const { return {putAway, opened}; }
};

/// A window's open materials, and which is in front. Opening, closing and switching tabs are not undo steps; each
/// finishes the open edit first. Undoing an edit brings its material to the front.
class Tabs : public QObject {
    Q_OBJECT
public:
    Tabs(History& history, Material first);

    History& history() const { return history_; }
    /// The node definitions that every material here uses: those of the first.
    const std::shared_ptr<const Catalogue>& catalogue() const { return catalogue_; }

    /// There always is one. Across a dialog or a load, keep a QPointer to it and ask `contains` afterwards.
    Document& front() const { return *front_; }
    /// In the order of their tabs.
    const std::vector<Document*>& all() const { return tabs_; }
    bool contains(const Document* document) const;

    void show(Document& document);
    /// A new untitled tab, in front.
    Document& add(Material material);
    /// Without asking. Its steps leave the history. If it was in front, `next` comes forward, or else the last tab.
    void close(Document& document, Document* next = nullptr);
    void move(int from, int to);

    /// A document that has no tab until `arrange` gives it one.
    Document& create(Material material);
    /// The file's open document, or else a new one with no tab. A shipped preset gives an untitled copy. Throws Error.
    Document& documentFor(const std::filesystem::path& file);
    /// The tabs as `change` would leave them, with a new material if it would leave none.
    std::vector<Document*> after(const TabChange& change);
    void arrange(std::vector<Document*> tabs, Document& front);

Q_SIGNALS:
    /// Tabs came or went, or another is in front. It is for the other owners, which so settle before any panel hears.
    void arranged();
    /// Another document is in front.
    void switched();
    void closed();
    /// Tabs came, went or moved, or the title, file or modified mark of one may differ.
    void changed();
    /// The front document's signals, whichever it is.
    void materialChanged(const inkfrost::Material& before);
    void diagnosticsChanged();
    /// Any document's.
    void lookChanged();
    void refused(const QString& reason);

private:
    void announceChange();

    History& history_;
    std::shared_ptr<const Catalogue> catalogue_;
    /// Parent of every document, those that only the history still knows included.
    QObject owner_;
    std::vector<Document*> tabs_;
    Document* front_;
};

} // namespace inkfrost
