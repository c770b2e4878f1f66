#pragma once

#include "editor/export/Exporter.h"

namespace inkfrost::testing {

/// Draws the request's sample as a programmer's engine would, knowing only the files of a `glsl` or `essl` export.
/// The shelter map is drawn with the depth pass of `unmoved`, the export of a material with no offset.
/// It needs a QGuiApplication, and throws Error.
Image drawnFromInputList(const ExportFiles& files, const ExportFiles& unmoved, const ExportRequest& request);

/// The export's first list of inputs, as text.
const std::string& inputListOf(const ExportFiles& files);

} // namespace inkfrost::testing
