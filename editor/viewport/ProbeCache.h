#pragma once

#include "editor/viewport/ViewContext.h"
#include "editor/viewport/ViewMap.h"
#include "editor/viewport/Viewport.h"

namespace inkfrost {

/// Keeps a map of the view for the edited ramp, and the ramp's histogram. It probes only once a gesture is over,
/// and never for a change to a ramp's colours.
class ProbeCache : public QObject {
    Q_OBJECT
public:
    explicit ProbeCache(Viewport& viewport);

    /// Null while it is out of date.
    std::shared_ptr<const ViewMap> map() const { return map_; }
    /// Waits for a probe if it must. Null if the view cannot be drawn.
    std::shared_ptr<const ViewMap> requireMap();
    /// The front material's ramp that matters most at that place; empty if it uses none there.
    std::string rampAt(QPointF place);
    int probeCount() const { return probeCount_; }

Q_SIGNALS:
    void mapChanged();

private:
    /// What a map depends on.
    struct Basis {
        Scene scene;
        QSize size;
        std::shared_ptr<const Material> material;
        std::string ramp;
    };
    Basis basis() const;
    static bool equivalent(const Basis& first, const Basis& second);
    void probe(const Basis& basis, const std::function<void(std::shared_ptr<const ViewMap>)>& done);
    void askForMap();
    void review();
    void invalidate();

    Viewport& viewport_;
    ViewContext context_;
    QTimer rest_;
    Basis probed_;
    std::shared_ptr<const ViewMap> map_;
    /// The request whose answer is still wanted, or 0.
    int awaited_ = 0;
    int requests_ = 0;
    int probeCount_ = 0;
};

} // namespace inkfrost
