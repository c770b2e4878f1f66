#include "editor/graph/AddNodeMenu.h"

#include <QPainter>
#include "editor/graph/NodeContent.h"
#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

QIcon categoryDot(std::string_view category) {
    QPixmap dot(32, 32);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    paintRounded(painter, QRectF(8, 7, 18, 18), categoryTint(category).lighter(170), Qt::transparent, 5);
    return dot;
}

} // namespace

SearchMenu* makeAddNodeMenu(std::vector<NodeDefinition> nodes, QWidget* parent,
                            const std::function<void(const std::string&, const QString&)>& add) {
    std::ranges::sort(nodes, {}, [](const NodeDefinition& node) {
        return std::tuple(node.category == "Layout", node.category, node.label);
    });
    std::vector<SearchMenu::Entry> entries;
    entries.reserve(nodes.size());
    for (const NodeDefinition& node : nodes) {
        const QString help = catalogueText(node.help), english = toQString(node.help);
        entries.push_back({catalogueText(node.label), readableName(node.category), help, categoryDot(node.category),
                           toQString(node.label),
                           toQString(node.keywords + ' ' + node.category) + (help == english ? "" : ' ' + english)});
    }
    auto* menu = new SearchMenu(
        std::move(entries),
        {"addNode", SearchMenu::tr("Search nodes"), SearchMenu::tr("No node that fits here matches those words.")},
        parent);
    QObject::connect(menu, &SearchMenu::chosen, parent, [add, nodes = std::move(nodes)](int index) {
        add(nodes[index].type, catalogueText(nodes[index].label));
    });
    return menu;
}

} // namespace inkfrost
