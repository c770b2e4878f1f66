#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace inkfrost {

inline constexpr std::string_view kExportManifest = ".inkfrost-export.json";

/// What exports have written in a folder, so that the next can tell its own files from the user's and from theirs.
struct Manifest {
    /// SHA-256, by path.
    using Digests = std::map<std::string, std::string>;

    struct Source {
        /// The stem of its files' names.
        std::string name;
        std::set<std::string> files;
    };
    /// By each material's file: a preset's name, or a path from the folder.
    using Sources = std::map<std::string, Source>;

    /// With none there, or a damaged one, it is empty. Every file then counts as the user's, which is the safe side.
    explicit Manifest(const std::filesystem::path& folder);
    /// `writing` are about to be written, and count as exported if they are found with those bytes.
    void save(const std::filesystem::path& folder, const Digests& writing = {}) const;

    Digests digests;
    Sources sources;
};

std::string digestOf(std::string_view bytes);
/// Empty if it is no file that can be read.
std::string digestOfFile(const std::filesystem::path& path);

} // namespace inkfrost
