#pragma once

#include <QObject>
#include "editor/document/Job.h"
#include "renderer/mask/PaintSurface.h"
#include "renderer/material/MaskFitter.h"

namespace inkfrost {

class Messages;

/// Lays the model out for masks and carries paint over to it, in the background, once something needs that.
class MaskLayouts : public QObject {
    Q_OBJECT
public:
    explicit MaskLayouts(Messages& messages);

    /// With a mesh and masks that fit each other. Until they are ready, it is without its masks.
    /// The same material gives the same result.
    SceneObject fitted(SceneObject object);

    /// Null until it is ready, along with all the masks of `material`. Asking starts the work.
    std::shared_ptr<const PaintSurface> surface(const std::shared_ptr<const Mesh>& mesh,
                                                const std::shared_ptr<const Material>& material);
    /// On that surface: the mask, or a blank one of this value if it is null.
    Mask maskOn(const std::shared_ptr<const Mesh>& mesh, const std::shared_ptr<const Mask>& mask, float blank,
                int side);
    bool isWorking() const { return job_.isRunning(); }

Q_SIGNALS:
    void changed();

private:
    bool prepare(const SceneObject& object);

    Messages& messages_;
    MaskFitter fitter_;
    std::weak_ptr<const Mesh> mesh_, refused_;
    std::shared_ptr<const PaintSurface> surface_;
    /// What `fitted` last gave for each material, and whether that was with its masks.
    std::map<std::shared_ptr<const Material>, std::shared_ptr<const Material>> results_;
    bool resultsFit_ = false;
    Job job_;
};

} // namespace inkfrost
