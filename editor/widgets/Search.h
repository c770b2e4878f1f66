#pragma once

#include <QStringList>
#include <optional>

namespace inkfrost {

/// How well something matches what was typed into a search box: lower is better, and nothing means not at all.
/// Every word must be in one of `fields`, which come most telling first. Case and American spellings do not matter.
std::optional<int> searchRank(const QString& query, const QStringList& fields);

} // namespace inkfrost
