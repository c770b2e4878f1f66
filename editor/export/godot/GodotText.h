#pragma once

#include <glm/mat4x4.hpp>
#include <string>
#include <vector>

namespace inkfrost {

/// What the two versions spell differently.
struct GodotVersion {
    int major = 4;

    const char* pick(const char* inThree, const char* inFour) const { return major == 3 ? inThree : inFour; }
    /// From this version's own folder of templates.
    std::string ownTemplate(const std::string& name) const;
    /// `type(1, 2)`, as a text resource writes it.
    static std::string call(const std::string& type, const std::vector<float>& numbers);
    std::string transform(const glm::mat4& matrix) const;
};

/// A `.tres` or `.tscn` file. It names other files by relative paths, so that an export's folder can be moved.
class GodotResource {
public:
    /// `folder` is where it will lie within the export: empty, or one name and a slash.
    GodotResource(GodotVersion version, std::string folder) : version_(version), folder_(std::move(folder)) {}

    /// These return the value that refers to it. `path` is within the export.
    std::string external(const std::string& type, const std::string& path);
    std::string embed(const std::string& type, const std::string& properties);

    std::string asResource(const std::string& type, const std::string& properties) const;
    std::string asScene(const std::string& nodes) const;

private:
    std::string identifier(std::size_t number) const;
    std::string file(const std::string& heading, const std::string& body) const;

    GodotVersion version_;
    std::string folder_, externals_, embedded_;
    std::vector<std::string> paths_;
    std::size_t embeddedCount_ = 0;
};

} // namespace inkfrost
