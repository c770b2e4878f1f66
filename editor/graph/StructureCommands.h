#pragma once

#include <inkfrost/Material.h>
#include <QCoreApplication>
#include <QPointF>
#include <filesystem>
#include "editor/graph/GraphContext.h"
#include "editor/widgets/TextPrompt.h"
#include "renderer/material/Edits.h"

namespace inkfrost {

class GraphView;

/// The commands that give a graph its order: groups, reroutes, names, frames and comments.
class StructureCommands {
    Q_DECLARE_TR_FUNCTIONS(StructureCommands)
public:
    explicit StructureCommands(GraphView& view);

    /// Asks for a name, and saves the group in the artist's library.
    void group(const std::vector<std::string>& ids) const;
    void ungroup(const std::string& id) const;
    void addGroup(const std::filesystem::path& file, QPointF place) const;
    void askForGroup(QPointF place) const;
    void addReroute(const InputId& wire, QPointF place) const;
    /// A frame goes round the selection, if there is one.
    void addNote(Note::Kind kind, QPointF place) const;
    /// The picked note, or else the selected node.
    void rename() const;

private:
    /// `change` is made to the material that is now in front, unless that has been closed since.
    void askAndEdit(const TextPrompt& prompt, const std::function<void(Material&, const std::string&)>& change) const;

    GraphView& view_;
    GraphContext context_;
};

} // namespace inkfrost
