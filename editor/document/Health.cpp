#include "editor/document/Health.h"

#include <algorithm>

#include "renderer/material/Edits.h"

namespace inkfrost {

bool sameLook(const Material& first, const Material& second) {
    const auto sameNode = [](const Node& a, const Node& b) {
        return a.id == b.id && a.type == b.type && a.muted == b.muted && a.inputs == b.inputs;
    };
    return first.colorSpace == second.colorSpace && first.catalogue == second.catalogue &&
           first.parameters == second.parameters && first.ramps == second.ramps &&
           std::ranges::equal(first.nodes, second.nodes, sameNode);
}

Health::Health(QObject* parent) : QObject(parent) {}

void Health::examine(std::shared_ptr<const Material> material) {
    std::vector<Diagnostic> found = validate(*material);
    if (!hasErrors(found))
        accept(std::move(material));
    else if (!lastGood_)
        accept(std::make_shared<const Material>(starterMaterial()));
    diagnosticsDiffer_ |= found != diagnostics_;
    diagnostics_ = std::move(found);
}

void Health::announce() {
    if (std::exchange(diagnosticsDiffer_, false)) Q_EMIT diagnosticsChanged();
    if (std::exchange(lookDiffers_, false)) Q_EMIT lookChanged();
}

void Health::accept(std::shared_ptr<const Material> material) {
    lookDiffers_ |= lastGood_ && !sameLook(*lastGood_, *material);
    lastGood_ = std::move(material);
}

} // namespace inkfrost
