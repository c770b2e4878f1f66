#pragma once

#include <inkfrost/Renderer.h>

#include "renderer/gl/HeadlessContext.h"

namespace inkfrost {

/// A renderer that needs no display, for commands.
/// A material's texture that cannot be read is an Error of `readTextures`; a model's is a warning, and is left out.
class Studio {
public:
    Studio();

    Renderer& renderer() { return renderer_; }
    /// Reads every texture that the scene's materials name. Throws an Error that names the file.
    void readTextures(const Scene& scene);
    /// Prints what the renderer has noticed, as warnings.
    void printNotices();

private:
    std::shared_ptr<const Image> image(const std::filesystem::path& file);
    std::shared_ptr<const Image> imageIfReadable(const std::filesystem::path& file);

    std::map<std::filesystem::path, std::shared_ptr<const Image>> images_;
    HeadlessContext context_;
    Renderer renderer_;
};

} // namespace inkfrost
