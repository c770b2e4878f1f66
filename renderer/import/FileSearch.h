#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace inkfrost {

/// Finds the files that a model names, which were often named on another computer.
class FileSearch {
public:
    explicit FileSearch(std::filesystem::path model) : model_(std::move(model)) {}

    /// Tries the path as written, then ever less of its start, in any letter case and Unicode normal form, and
    /// with either slash: beside the model, in a `textures` folder beside or above it, in its `.fbm` folder, and in
    /// the folder above.
    std::optional<std::filesystem::path> find(std::string_view written);
    /// As `find`, but if that fails it takes an image of the same name in another format.
    std::optional<std::filesystem::path> findImage(std::string_view written);

private:
    std::optional<std::filesystem::path> follow(std::filesystem::path folder, std::string_view relative);

    std::filesystem::path model_;
    /// The entries of each folder that was looked in, by their names with case and normal form folded.
    std::map<std::filesystem::path, std::map<std::string, std::filesystem::path>> listings_;
};

} // namespace inkfrost
