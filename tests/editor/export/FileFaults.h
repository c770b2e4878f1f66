#pragma once

#include <QString>

#include "editor/export/Exporter.h"

namespace inkfrost::testing {

/// The first unsafe path, broken JSON, number that is not finite, or one of `hostileNames` that has become code.
/// Empty if there is none.
QString faultOf(const ExportFiles& files);

} // namespace inkfrost::testing
