#pragma once

#include <inkfrost/Material.h>

#include <chrono>

namespace inkfrost {

/// A material that follows its file, and those of its bases, groups and masks, so that a running game shows what the
/// editor saves. It starts no thread.
class MaterialFile {
public:
    enum class Change { None, Reloaded, Failed };

    /// Throws Error if the file cannot be read or its graph has errors.
    explicit MaterialFile(const std::filesystem::path& file, std::shared_ptr<const Catalogue> nodes = builtInNodes());
    MaterialFile(MaterialFile&&) = default;
    MaterialFile& operator=(MaterialFile&&) = default;

    /// The last good material with the host's values in it. It is always the same object, changed in place.
    std::shared_ptr<const Material> material() const { return current_; }

    /// As `Material::set`, but the value outlasts reloads.
    void set(std::string_view parameterName, const Value& value);
    void set(std::string_view parameterName, Ramp ramp);
    /// Lets the file decide the parameter's value again.
    void unset(std::string_view parameterName);

    /// Reloads the file if it has changed; cheap enough for every frame. A file that is missing or faulty, or that
    /// has lost a parameter that the host has set, leaves the material as it was, and gives `Failed` once.
    Change poll();
    /// Why the file as it stands is not in use, with its name. Empty if it is in use.
    const std::string& error() const { return error_; }

private:
    using Stamp = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
    Stamp stampNow() const;
    Material withHostValues(Material material) const;

    std::filesystem::path file_;
    /// Its own, and those that it links to.
    std::vector<std::filesystem::path> followed_;
    Stamp stamp_;
    std::chrono::steady_clock::time_point rereadAt_;
    Material saved_;
    std::shared_ptr<Material> current_;
    std::map<std::string, std::variant<Value, Ramp>> hostValues_;
    std::string error_;
};

} // namespace inkfrost
