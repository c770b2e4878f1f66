#pragma once

#include <QString>
#include "editor/export/Exporter.h"

namespace inkfrost::testing {

struct ArtistsWork {
    /// By unity/Artist.cs.
    QString printed;
    /// The sample, with its mesh as the scripts made it from an FBX's, and the same without what they added.
    ExportFiles prepared, unprepared;
};

/// Runs a URP export's scripts under Mono, on its sample's model, which must stand unturned at its true size.
ArtistsWork dragOntoFbx(const ExportRequest& request);

} // namespace inkfrost::testing
