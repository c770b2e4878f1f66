#include "editor/export/godot/GodotText.h"

#include <algorithm>

#include "editor/export/Templates.h"
#include "renderer/support/Text.h"

namespace inkfrost {

std::string GodotVersion::ownTemplate(const std::string& name) const {
    return exportTemplate("godot/" + std::to_string(major) + '/' + name);
}

std::string GodotVersion::call(const std::string& type, const std::vector<float>& numbers) {
    std::string text = type + '(';
    for (const float number : numbers) text.append(text.back() == '(' ? "" : ", ").append(numberText(number));
    return text + ')';
}

std::string GodotVersion::transform(const glm::mat4& matrix) const {
    std::vector<float> numbers;
    for (int row = 0; row < 3; ++row) numbers.insert(numbers.end(), {matrix[0][row], matrix[1][row], matrix[2][row]});
    numbers.insert(numbers.end(), {matrix[3].x, matrix[3].y, matrix[3].z});
    return call(pick("Transform", "Transform3D"), numbers);
}

std::string GodotResource::identifier(std::size_t number) const {
    return version_.major == 3 ? std::to_string(number) : inQuotes(std::to_string(number));
}

std::string GodotResource::external(const std::string& type, const std::string& path) {
    const std::size_t index = std::ranges::find(paths_, path) - paths_.begin();
    if (index == paths_.size()) {
        paths_.push_back(path);
        const std::string relative = path.starts_with(folder_) ? path.substr(folder_.size()) : "../" + path;
        externals_ +=
            "[ext_resource type=\"" + type + "\" path=\"" + relative + "\" id=" + identifier(index + 1) + "]\n";
    }
    return "ExtResource(" + identifier(index + 1) + ')';
}

std::string GodotResource::embed(const std::string& type, const std::string& properties) {
    const std::string id = identifier(++embeddedCount_);
    embedded_ += "[sub_resource type=\"" + type + "\" id=" + id + "]\n" + properties + '\n';
    return "SubResource(" + id + ')';
}

std::string GodotResource::file(const std::string& heading, const std::string& body) const {
    return '[' + heading + " load_steps=" + std::to_string(paths_.size() + embeddedCount_ + 1) +
           " format=" + version_.pick("2", "3") + "]\n\n" + externals_ + '\n' + embedded_ + body;
}

std::string GodotResource::asResource(const std::string& type, const std::string& properties) const {
    return file("gd_resource type=\"" + type + '"', "[resource]\n" + properties);
}

std::string GodotResource::asScene(const std::string& nodes) const {
    return file("gd_scene", nodes);
}

} // namespace inkfrost
