#include "editor/document/ShownModel.h"

namespace inkfrost {
namespace {

/// The history keeps a model that is no longer shown only if it has at most this many triangles.
constexpr std::size_t kKeptTriangles = 250'000;

} // namespace

Mesh openingFigure() {
    return builtInMesh("figure");
}

ShownModel::ShownModel(Mesh figure)
    : opened_(std::make_shared<OpenedModel>(OpenedModel{"figure", std::make_shared<const Mesh>(std::move(figure))})) {}

void ShownModel::show(std::shared_ptr<OpenedModel> model) {
    if (model == opened_) return;
    const auto left = std::exchange(opened_, std::move(model));
    if (left->mesh->indices.size() / 3 > kKeptTriangles) left->mesh.reset();
    Q_EMIT changed();
}

void ShownModel::replaceMesh(std::shared_ptr<const Mesh> mesh) {
    opened_->mesh = std::move(mesh);
    Q_EMIT changed();
}

} // namespace inkfrost
