#pragma once

#include <QLineF>
#include <QList>
#include <vector>

namespace inkfrost {

/// The lines along which a grid of values, row after row, crosses `level`. Value (x, y) lies at (x + ½, y + ½).
/// They break where a value is NaN, and where neighbours differ by more than `largestStep`.
QList<QLineF> contourLines(const std::vector<float>& values, int width, float level, float largestStep);

} // namespace inkfrost
