#pragma once

#include <inkfrost/Stage.h>
#include <QString>

namespace inkfrost {

/// In metres, as a game would have it: scaled, but not fitted.
glm::vec3 trueSizeOf(const Mesh& mesh, const StageModel& model);
QString sizeText(glm::vec3 size);
/// Empty unless Fit shows the model at so different a size that what is measured in metres looks otherwise.
QString fitWarning(const Mesh& mesh, const StageModel& model);

} // namespace inkfrost
