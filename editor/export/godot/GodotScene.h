#pragma once

#include "editor/export/engine/SampleScene.h"
#include "editor/export/godot/GodotText.h"

namespace inkfrost {

/// A sample's scene, which starts with the stage's environment, camera and lights.
class GodotScene {
public:
    GodotScene(GodotVersion version, const EngineExport& engine);

    /// `kind` is its `type` or `instance`, and any other attribute.
    void addNode(const std::string& name, const std::string& kind, const glm::mat4& place);
    /// A property of the node that was added last.
    void set(const std::string& property, const std::string& value);
    void set(const std::string& property, float number);
    void set(const std::string& property, Color color);

    /// Adds it as `sample/sample.tscn`, and a `project.godot` that runs it.
    void addProject(glm::ivec2 windowSize, ExportFiles& files) const;

    GodotResource file;

private:
    std::string typed(const std::string& type) const;
    void addEnvironment();
    void addCamera();
    void addLight(std::size_t index);
    void addShadow(bool isSun);
    void addCone(const Light& light);

    GodotVersion version_;
    const EngineExport& engine_;
    std::string nodes_;
};

} // namespace inkfrost
