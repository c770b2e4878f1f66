#include "editor/document/MaskLayouts.h"

#include "editor/document/Messages.h"
#include "editor/io/Conversions.h"
#include "renderer/mask/Mask.h"
#include "renderer/material/Groups.h"
#include "renderer/material/Masks.h"

namespace inkfrost {
namespace {

std::shared_ptr<const Material> withoutPaint(const Material& material) {
    Material bare = *withoutGroups(material);
    for (const MaskInput& input : maskInputs(bare))
        if (!input.isFaceMap) setInput(bare, input.input, std::string());
    return std::make_shared<const Material>(std::move(bare));
}

} // namespace

MaskLayouts::MaskLayouts(Messages& messages) : messages_(messages) {
    connect(&job_, &Job::failed, this, [this](const QString& cause) {
        refused_ = mesh_;
        Q_EMIT messages_.failure(tr("Masks cannot be shown on this model: %1").arg(cause));
    });
    connect(&job_, &Job::ended, this, &MaskLayouts::changed);
}

bool MaskLayouts::prepare(const SceneObject& object) {
    const bool sameMesh = mesh_.lock() == object.mesh;
    if (sameMesh && surface_ && fitter_.isReady(object)) return true;
    if (refused_.lock() == object.mesh || (sameMesh && job_.isRunning())) return false;
    if (!sameMesh) {
        surface_.reset();
        results_.clear();
    }
    mesh_ = object.mesh;
    fitter_.collect();
    const auto made = std::make_shared<std::pair<MaskFitter, std::shared_ptr<const PaintSurface>>>(fitter_, surface_);
    const auto work = [made, object](const Job::Report& report) {
        if (!made->second) made->second = std::make_shared<const PaintSurface>(made->first.laidOut(object.mesh).mesh);
        if (report(0.5F)) made->first.fitted(object);
    };
    job_.start(work, [this, made] {
        std::tie(fitter_, surface_) = *made;
        for (const float stray : fitter_.takeStrays()) {
            const QString notice = toQString(strayPaintNotice(stray));
            Q_EMIT messages_.notice(tr("%1. Its file is unchanged until you paint on it and save.")
                                        .arg(notice.left(1).toUpper() + notice.mid(1)));
        }
    });
    return false;
}

SceneObject MaskLayouts::fitted(SceneObject object) {
    if (std::ranges::none_of(object.materials, [](const auto& material) { return hasPaintedMasks(*material); })) {
        results_.clear();
        return object;
    }
    const bool fits = prepare(object);
    auto known = std::exchange(results_, {});
    if (std::exchange(resultsFit_, fits) != fits) known.clear();
    for (std::shared_ptr<const Material>& material : object.materials) {
        if (!hasPaintedMasks(*material)) continue;
        std::shared_ptr<const Material>& result = known[material];
        if (!result)
            result =
                fits ? fitter_.fitted(SceneObject{object.mesh, {material}}).materials.front() : withoutPaint(*material);
        results_[material] = result;
        material = result;
    }
    if (fits) object.mesh = fitter_.laidOut(object.mesh).mesh;
    return object;
}

std::shared_ptr<const PaintSurface> MaskLayouts::surface(const std::shared_ptr<const Mesh>& mesh,
                                                         const std::shared_ptr<const Material>& material) {
    return prepare({mesh, {material}}) ? surface_ : nullptr;
}

Mask MaskLayouts::maskOn(const std::shared_ptr<const Mesh>& mesh, const std::shared_ptr<const Mask>& mask, float blank,
                         int side) {
    const auto layout = fitter_.laidOut(mesh).layout;
    Mask result = mask ? *fitter_.fitted(mask, mesh) : Mask(side, maskTexel(blank));
    result.layout = layout;
    return result;
}

} // namespace inkfrost
