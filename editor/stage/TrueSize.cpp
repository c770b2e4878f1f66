#include "editor/stage/TrueSize.h"

#include <QCoreApplication>

namespace inkfrost {
namespace {

QString metresText(float metres) {
    return QString::number(metres, metres < 100 ? 'g' : 'f', metres < 10 ? 2 : metres < 100 ? 3 : 0);
}

} // namespace

glm::vec3 trueSizeOf(const Mesh& mesh, const StageModel& model) {
    return (mesh.bounds.max - mesh.bounds.min) * model.scale;
}

QString sizeText(glm::vec3 size) {
    return QCoreApplication::translate("TrueSize", "%1 × %2 × %3 m")
        .arg(metresText(size.x), metresText(size.y), metresText(size.z));
}

QString fitWarning(const Mesh& mesh, const StageModel& model) {
    if (!model.fit || (mesh.radius > 0.5F && mesh.radius < 2)) return {};
    return QCoreApplication::translate(
               "TrueSize",
               "Fit changes what is measured in metres: 0.1 m of snow looks as %1 m would on the real model.")
        .arg(metresText(0.1F * mesh.radius));
}

} // namespace inkfrost
