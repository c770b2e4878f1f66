#pragma once

#include "renderer/import/ImportedModel.h"

namespace inkfrost {

/// What follows any reader: it hides coarser levels of detail, makes sure that a pose can name every object, morph
/// and clip, and checks the model. Returns how many triangles it shows. Throws Error.
std::size_t settleModel(ImportedModel& imported);

/// Gives the prepared mesh its rig, or else says in a notice why it cannot move.
void attachImportedRig(ImportedModel& imported, std::shared_ptr<const Model> model);

} // namespace inkfrost
