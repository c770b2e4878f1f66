#include "editor/widgets/Search.h"

namespace inkfrost {
namespace {

QString searchable(const QString& text) {
    return text.toLower().replace("colou", "colo").replace("iz", "is").replace('-', ' ').replace('_', ' ').simplified();
}

} // namespace

std::optional<int> searchRank(const QString& query, const QStringList& fields) {
    const QString wanted = searchable(query);
    if (wanted.isEmpty()) return 0;
    QStringList texts;
    for (const QString& field : fields) texts << searchable(field);
    int rank = texts.value(0) == wanted ? 0 : 1;
    for (const QString& word : wanted.split(' ')) {
        const auto found = std::ranges::find_if(texts, [&](const QString& text) { return text.contains(word); });
        if (found == texts.end()) return {};
        rank += 3 * int(found - texts.begin()) + !found->startsWith(word) + !(' ' + *found).contains(' ' + word);
    }
    return rank;
}

} // namespace inkfrost
