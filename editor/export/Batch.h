#pragma once

#include "editor/export/Writer.h"

namespace inkfrost {

struct ExportSource {
    /// The material's. Empty if it has not been saved.
    std::filesystem::path file;
    ExportRequest request;
    /// In place of the material's own, unless empty.
    std::string name;
};

/// Exports of materials into one folder, which keep clear of each other and of what other materials have left there.
/// It may be used on any thread that `makeExport` may. Its functions throw Error, and ExportRequest::Cancelled.
class ExportBatch {
public:
    struct Made {
        std::string name;
        Report report;
    };

    ExportBatch(ExportTarget target, std::vector<ExportSource> sources, const std::filesystem::path& folder);

    /// Makes the files in memory, for the folder as it now is.
    void make(const Progress& progress = {});
    /// One for each source.
    const std::vector<Made>& made() const { return made_; }
    /// Of each that had to take another name.
    const std::vector<std::string>& notices() const { return notices_; }
    std::vector<ExportConflict> conflicts() const;

    /// As `writeExport`, once no other export is writing there.
    Pruning write(const std::vector<ExportConflict>& mayReplace, bool prunes, const Progress& progress = {});

    /// What `makeExport` gave for the first source as it stands, so that it need not be made again.
    void reuse(ExportResult result);

private:
    std::string keyOf(std::size_t source) const;
    bool stillExists(const std::string& key) const;
    std::vector<std::string> settleNames(const Manifest& manifest);
    const ExportResult& resultOf(std::size_t source, const std::string& name, bool apart, const Progress& progress);
    bool clashes(const std::string& path, const std::string& bytes, const std::string& key,
                 const Manifest& manifest) const;

    ExportTarget target_;
    std::vector<ExportSource> sources_;
    std::filesystem::path folder_;
    std::map<std::tuple<std::size_t, std::string, bool>, ExportResult> results_;
    std::vector<Made> made_;
    std::vector<std::string> notices_;
    ExportFiles files_;
    Manifest::Sources written_;
};

} // namespace inkfrost
