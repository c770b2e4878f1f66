#pragma once

#include "renderer/gl/DepthMaps.h"
#include "renderer/gl/Frame.h"

namespace inkfrost {

/// The maps of cast shadows and of shelter from snow. Each is drawn again only when what it shows has changed.
class DepthPasses {
public:
    DepthPasses(GpuCaches& caches, Renderer::Statistics& statistics);

    /// Brings the maps up to date, and tells the frame how to read them. Leaves another framebuffer bound.
    void run(Frame& frame);

private:
    void drawShelters(Frame& frame, std::vector<Item> atRest);
    /// `otherCasters` leaves out the looks that do not shadow themselves.
    void drawShadows(Frame& frame, const std::vector<Item>& casters, const std::vector<Item>& otherCasters);
    /// In a level, what moves is drawn over a copy of what stands still. `finer` is the cascade before it.
    void updateShadow(int layer, const glm::mat4& matrix, const std::optional<Frustum>& finer, const Frame& frame,
                      const std::vector<Item>& casters);
    /// Returns whether it had to draw.
    bool update(DepthMaps& maps, int layer, const glm::mat4& matrix, const Frame& frame,
                const std::vector<Item>& items);
    /// Bytes that differ whenever the items' shapes can.
    std::string describe(const Frame& frame, const std::vector<Item>& items, const Frustum& frustum);

    GpuCaches& caches_;
    Renderer::Statistics& statistics_;
    /// Moves nothing, so that one shader serves all the materials that keep their mesh's shape.
    std::shared_ptr<Material> plain_ = std::make_shared<Material>();
    DepthMaps shadows_, stillShadows_, shelters_;
    int shadowLayers_ = 0, shadowSide_ = 0;
};

} // namespace inkfrost
