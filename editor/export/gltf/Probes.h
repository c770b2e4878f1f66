#pragma once

#include "renderer/gl/GraphMeter.h"

// Sheets for the meter, and pictures from its readings.
namespace inkfrost {

/// The mesh's vertices, each on a pixel of its own, in order. Further pixels may follow.
MeterSheet vertexSheet(Mesh mesh);
/// `side` × `side` points spread evenly over the mesh's area, each in its own tangent space.
MeterSheet probeSheet(const Mesh& mesh, int side);
/// The same points with nothing left but their place in a repeating texture.
MeterSheet flattened(MeterSheet probes);
/// The square of UVs from 0 to 1, flattened likewise.
MeterSheet squareSheet(glm::ivec2 size);

/// Fills the pixels that were not measured from their neighbours, so that filtering finds no false border.
void padReadings(GraphMeter::Readings& readings, glm::ivec2 size);
glm::vec4 meanReading(const GraphMeter::Readings& readings);
/// As a colour texture stores a linear colour and its alpha.
Color storedColor(glm::vec4 linear);

/// A sequence of points that fills the unit square evenly, however many are taken.
glm::vec2 evenlySpread(int index);

} // namespace inkfrost
