#pragma once

#include <QPointF>
#include <functional>

namespace inkfrost {

/// What a drag in the viewport does, from its press on.
struct Gesture {
    std::function<void(QPointF from, QPointF to)> move;
    /// Escape ends it without `keep`.
    std::function<void(bool keep)> end;
    Qt::CursorShape cursor = Qt::ClosedHandCursor;
};

} // namespace inkfrost
