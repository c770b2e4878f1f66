#include "editor/export/Batch.h"

#include "editor/export/SafeNames.h"
#include "editor/io/Presets.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string stemFor(const std::string& name) {
    return UniqueNames().fileStem(name);
}

ExportRequest renamed(ExportRequest request, const std::string& name) {
    if (request.material->name == name && request.material->exports.empty()) return request;
    Material material = *request.material;
    material.name = name;
    material.exports.clear();
    const auto before = std::exchange(request.material, std::make_shared<const Material>(std::move(material)));
    for (std::size_t i = 0; request.sample && i < request.sample->objects.size(); ++i)
        std::ranges::replace_if(
            request.sample->objects[i].materials, [&](const auto& each) { return each == before || *each == *before; },
            request.material);
    return request;
}

} // namespace

ExportBatch::ExportBatch(ExportTarget target, std::vector<ExportSource> sources, const std::filesystem::path& folder)
    : target_(std::move(target)), sources_(std::move(sources)), folder_(fullPath(folder)) {}

void ExportBatch::reuse(ExportResult result) {
    results_[{0, sources_.at(0).request.material->name, false}] = std::move(result);
}

std::string ExportBatch::keyOf(std::size_t source) const {
    const std::filesystem::path& file = sources_[source].file;
    if (file.empty()) return {};
    const std::filesystem::path real = realPath(file), asPreset = real.lexically_relative(realPath(presetFolder()));
    return !asPreset.empty() && *asPreset.begin() != ".." ? "preset:" + toUtf8(asPreset)
                                                          : relativePath(real, realPath(folder_));
}

bool ExportBatch::stillExists(const std::string& key) const {
    std::error_code missing;
    return key.starts_with("preset:") || exists(resolvePath(key, realPath(folder_)), missing);
}

std::vector<std::string> ExportBatch::settleNames(const Manifest& manifest) {
    std::set<std::string> ours;
    std::multiset<std::string> wanted;
    for (std::size_t i = 0; i < sources_.size(); ++i) {
        ours.insert(keyOf(i));
        wanted.insert(stemFor(sources_[i].request.material->name));
    }
    // A material whose file has gone has been moved or renamed, and so may be one of ours.
    std::set<std::string> taken;
    for (const auto& [key, source] : manifest.sources)
        if (target_.sharesFolder && !target_.needsModel && !ours.contains(key) && stillExists(key))
            taken.insert(source.name);
    std::vector<std::string> names(sources_.size());
    for (std::size_t i = 0; i < sources_.size(); ++i) {
        const std::string &own = sources_[i].request.material->name, ofFile = toUtf8(sources_[i].file.stem());
        const bool clash = wanted.count(stemFor(own)) > 1 || taken.contains(stemFor(own));
        names[i] = !sources_[i].name.empty() ? sources_[i].name : ofFile.empty() || !clash ? own : ofFile;
    }
    for (std::size_t i = 0; i < sources_.size(); ++i) {
        const ExportSource& source = sources_[i];
        if (!source.name.empty() || source.file.empty()) continue;
        const auto isTaken = [&] {
            const auto isSame = [&](const std::string& other) { return stemFor(other) == stemFor(names[i]); };
            return taken.contains(stemFor(names[i])) || std::any_of(names.begin(), names.begin() + i, isSame);
        };
        for (int tries = 0; isTaken(); ++tries)
            names[i] = toUtf8(folderOf(source.file).filename()) + '-' + toUtf8(source.file.stem()) +
                       (tries > 0 ? '-' + std::to_string(tries + 1) : "");
        if (stemFor(names[i]) != stemFor(source.request.material->name))
            notices_.push_back(ExportText::tr("%1 is exported as %2, because another material there is called %3",
                                              toUtf8(source.file), inQuotes(names[i]),
                                              inQuotes(source.request.material->name)));
    }
    return names;
}

const ExportResult& ExportBatch::resultOf(std::size_t source, const std::string& name, bool apart,
                                          const Progress& progress) {
    if (const auto known = results_.find({source, name, apart}); known != results_.end()) return known->second;
    ExportRequest request = renamed(sources_[source].request, name);
    request.keepsApart = apart;
    if (progress) request.progress = [&](float share) { return progress((source + share) / sources_.size()); };
    std::optional<ExportResult> result;
    try {
        result = makeExport(target_, request);
    } catch (const Error& error) {
        if (sources_.size() == 1) throw;
        failOn(sources_[source].file, error.what());
    }
    if (!result) throw ExportRequest::Cancelled();
    return results_[{source, name, apart}] = std::move(*result);
}

bool ExportBatch::clashes(const std::string& path, const std::string& bytes, const std::string& key,
                          const Manifest& manifest) const {
    if (const auto here = files_.find(path); here != files_.end()) return here->second != bytes;
    const auto noted = manifest.digests.find(path);
    const auto own = manifest.sources.find(key);
    // What it has written before has changed at its source, for all who share it.
    if (!path.starts_with("textures/") || noted == manifest.digests.end() ||
        (own != manifest.sources.end() && own->second.files.contains(path)))
        return false;
    const auto owns = [&](const auto& entry) { return entry.second.files.contains(path) && stillExists(entry.first); };
    return !key.empty() && noted->second != digestOf(bytes) && std::ranges::any_of(manifest.sources, owns);
}

void ExportBatch::make(const Progress& progress) {
    const Manifest manifest(folder_);
    made_.clear();
    notices_.clear();
    files_.clear();
    written_.clear();
    const std::vector<std::string> names = settleNames(manifest);
    for (std::size_t i = 0; i < sources_.size(); ++i) {
        const std::string key = keyOf(i), stem = stemFor(names[i]);
        const bool alone = sources_.size() > 1 && (sources_[i].request.sample || !target_.sharesFolder);
        const std::string within = alone ? stem + '/' : "";
        const auto clash = [&](const auto& file) { return clashes(within + file.first, file.second, key, manifest); };
        const ExportResult* result = &resultOf(i, names[i], false, progress);
        if (std::ranges::any_of(result->files, clash)) result = &resultOf(i, names[i], true, progress);
        for (const auto& [path, bytes] : result->files) {
            if (const auto [entry, isNew] = files_.emplace(within + path, bytes); entry->second != bytes)
                failOn(sources_[i].file,
                       ExportText::tr("another of the materials writes %1 too; export this one with --name",
                                      within + path));
            if (!key.empty()) written_[key].files.insert(within + path);
        }
        if (!key.empty()) written_[key].name = stem;
        made_.push_back({names[i], result->report});
    }
}

std::vector<ExportConflict> ExportBatch::conflicts() const {
    if (!exists(folder_)) return {};
    // Halfway through another export, its files would look like a stranger's.
    const FolderLock lock(folder_, {});
    return exportConflicts(files_, folder_);
}

Pruning ExportBatch::write(const std::vector<ExportConflict>& mayReplace, bool prunes, const Progress& progress) {
    const FolderLock lock(folder_, progress);
    // Another export may have taken a name meanwhile.
    make(progress);
    if (!writeExport(files_, folder_, mayReplace, progress, written_)) throw ExportRequest::Cancelled();
    return prunes ? pruneExport(folder_, written_) : Pruning();
}

} // namespace inkfrost
