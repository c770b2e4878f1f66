#pragma once

#include <inkfrost/Material.h>
#include <QRectF>
#include "editor/graph/GraphGestures.h"

namespace inkfrost {

// Frames and comments in the graph. They are drawn behind the nodes.

QRectF rectOf(const Note& note);
/// A frame round `area`, with room for its title.
Note frameAround(const QRectF& area);
void paintNote(QPainter& painter, const Note& note, bool picked);
/// The topmost note that can be grabbed here. A frame is grabbed by its title or its corner.
std::optional<std::size_t> noteAt(const Material& material, QPointF point);
/// Picks and moves the note, or from its corner resizes it.
std::unique_ptr<GraphGesture> noteGesture(GraphView& view, std::size_t index, const GraphPointer& press);

} // namespace inkfrost
