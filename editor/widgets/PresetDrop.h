#pragma once

#include <inkfrost/Material.h>

class QMimeData;

namespace inkfrost {

/// The material in a drag of one material file. Nothing for any other drag, or a file that cannot be read: a panel
/// leaves those to the window, which says what is wrong with them.
std::optional<Material> droppedPreset(const QMimeData& data, const std::shared_ptr<const Catalogue>& nodes);

} // namespace inkfrost
