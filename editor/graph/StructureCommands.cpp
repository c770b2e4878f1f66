#include "editor/graph/StructureCommands.h"

#include <QFileDialog>
#include "editor/document/Looks.h"
#include "editor/document/Messages.h"
#include "editor/document/NodeSelection.h"
#include "editor/document/Tabs.h"
#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/graph/Notes.h"
#include "editor/io/Conversions.h"
#include "renderer/material/Groups.h"
#include "renderer/material/NodeSources.h"
#include "renderer/material/Variants.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

std::filesystem::path groupFolder() {
    return toPath(libraryFolder()) / "groups";
}

} // namespace

StructureCommands::StructureCommands(GraphView& view) : view_(view), context_(view.context()) {}

void StructureCommands::askAndEdit(const TextPrompt& prompt,
                                   const std::function<void(Material&, const std::string&)>& change) const {
    askForText(&view_, prompt,
               [context = context_, document = QPointer(&context_.tabs.front()), step = prompt.title,
                change](const QString& text) {
                   if (!context.tabs.contains(document)) return;
                   try {
                       document->edit(step,
                                      [&](Material& material) { change(material, text.trimmed().toStdString()); });
                   } catch (const Error& error) {
                       Q_EMIT context.messages.failure(toQString(error.what()));
                   }
               });
}

void StructureCommands::group(const std::vector<std::string>& ids) const {
    if (groupOutputs(groupOf(context_.tabs.front().material(), ids, {})).empty())
        return view_.say(tr("A group needs an output: wire one of these nodes to a node outside them."));
    askAndEdit({tr("Group Nodes"), tr("The group is kept in your Library, under this name:"), tr("Group")},
               [ids](Material& material, const std::string& name) {
                   if (!std::ranges::all_of(ids, [&](const std::string& id) { return material.node(id) != nullptr; }))
                       return;
                   const auto fileOf = [](const std::string& stem) { return groupFolder() / fromUtf8(stem + ".json"); };
                   const auto file = fileOf(uniqueName(fileStemFor(toQString(name)), [&](const std::string& stem) {
                       return QFile::exists(pathText(fileOf(stem)));
                   }));
                   Material made = groupOf(material, ids, name);
                   saveWithItsFiles(made, file);
                   replaceWithGroup(material, ids,
                                    groupSource(toUtf8(file), std::make_shared<const Material>(std::move(made))));
               });
}

void StructureCommands::ungroup(const std::string& id) const {
    std::vector<std::string> ids;
    context_.tabs.front().edit(tr("Ungroup"), [&](Material& material) { ids = inkfrost::ungroup(material, id); });
    context_.selection.select(ids);
}

void StructureCommands::addGroup(const std::filesystem::path& file, QPointF place) const {
    Document& document = context_.tabs.front();
    try {
        const auto group = std::make_shared<const Material>(loadMaterial(file, context_.tabs.catalogue()));
        if (groupOutputs(*group).empty())
            throw Error(tr("%1 is no group: it has no Group Output node.").arg(pathText(file)).toStdString());
        if (file == document.file() || std::ranges::count(linkedFiles(*group), toUtf8(document.file())) > 0)
            throw Error(tr("%1 would then hold itself.").arg(pathText(document.file())).toStdString());
        std::string id;
        document.edit(tr("Add Group"), [&](Material& material) {
            id = addGroupNode(material, groupSource(toUtf8(file), group), toPlace(snapped(place)));
        });
        context_.selection.select({id});
        view_.reveal(view_.graph().boundsOf({id}));
    } catch (const Error& error) {
        Q_EMIT context_.messages.failure(toQString(error.what()));
    }
}

void StructureCommands::askForGroup(QPointF place) const {
    auto* dialog = new QFileDialog(&view_, tr("Add Group"), pathText(groupFolder()), tr("Groups (*.json)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [*this, place](const QString& file) { addGroup(toPath(file), place); });
    dialog->open();
}

void StructureCommands::addReroute(const InputId& wire, QPointF place) const {
    context_.tabs.front().edit(tr("Add Reroute"), [&](Material& material) {
        const glm::vec2 corner = toPlace(snapped(place - QPointF(kBendWidth, kNodeRowHeight) / 2));
        insertIntoWire(material, addNode(material, kRerouteNode, corner), wire);
    });
}

void StructureCommands::addNote(Note::Kind kind, QPointF place) const {
    const std::vector<std::string>& ids = context_.selection.nodes();
    const bool isFrame = kind == Note::Kind::Frame;
    Note note{.kind = kind, .position = toPlace(snapped(place)), .size = {200, 80}};
    if (isFrame) note = frameAround(ids.empty() ? QRectF(place, QSizeF(460, 200)) : view_.graph().boundsOf(ids));
    askAndEdit({isFrame ? tr("Add Frame") : tr("Add Comment"), tr("Text:"), {}, !isFrame},
               [note](Material& material, const std::string& text) { material.notes.emplace_back(note).text = text; });
}

void StructureCommands::rename() const {
    const Material& shown = context_.tabs.front().material();
    if (const std::optional<std::size_t> index = view_.graph().pickedNote()) {
        const Note& note = shown.notes[*index];
        return askAndEdit({tr("Edit Note"), tr("Text:"), toQString(note.text), note.kind == Note::Kind::Comment},
                          [index = *index](Material& material, const std::string& text) {
                              if (index < material.notes.size()) material.notes[index].text = text;
                          });
    }
    const std::string id = context_.selection.nodes().front();
    askAndEdit(
        {tr("Rename Node"), tr("Its name, or nothing for the usual one:"), toQString(titleOf(shown, *shown.node(id)))},
        [id](Material& material, const std::string& text) {
            if (Node* node = material.node(id); node && text != titleOf(material, *node)) node->label = text;
        });
}

} // namespace inkfrost
