#include <inkfrost/MaterialFile.h>

#include "renderer/material/Groups.h"
#include "renderer/material/Masks.h"
#include "renderer/material/Variants.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

// Two saves within one tick of the file system's clock can leave the same stamp, so each change is read once more
// after the longest such tick, which is FAT's.
constexpr std::chrono::seconds kFileClockTick{2};

Material loadDrawable(const std::filesystem::path& file, std::shared_ptr<const Catalogue> nodes) {
    Material material = loadMaterial(file, std::move(nodes));
    for (const Diagnostic& fault : validate(material))
        if (fault.severity == Diagnostic::Severity::Error)
            failOn(file, (fault.node.empty() ? "" : "node " + inQuotes(fault.node) + ": ") + fault.message);
    return material;
}

} // namespace

MaterialFile::MaterialFile(const std::filesystem::path& file, std::shared_ptr<const Catalogue> nodes)
    : file_(folderOf(file) / file.filename()),
      rereadAt_(std::chrono::steady_clock::now() + kFileClockTick),
      saved_(loadDrawable(file_, std::move(nodes))),
      current_(std::make_shared<Material>(saved_)) {
    followed_ = filesBehind(file_, saved_);
    stamp_ = stampNow();
}

MaterialFile::Stamp MaterialFile::stampNow() const {
    Stamp stamp;
    // Each gives a value of its own for a missing file, and loading then says what is wrong.
    std::error_code ignored;
    for (const std::filesystem::path& file : followed_)
        stamp.emplace_back(std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored));
    return stamp;
}

void MaterialFile::set(std::string_view parameterName, const Value& value) {
    current_->set(parameterName, value);
    hostValues_.insert_or_assign(std::string(parameterName), value);
}

void MaterialFile::set(std::string_view parameterName, Ramp ramp) {
    current_->set(parameterName, ramp);
    hostValues_.insert_or_assign(std::string(parameterName), std::move(ramp));
}

void MaterialFile::unset(std::string_view parameterName) {
    if (hostValues_.erase(std::string(parameterName)) == 0) return;
    *current_ = withHostValues(saved_);
    // That value may have been all that kept a newer file out.
    if (!error_.empty()) rereadAt_ = {};
}

Material MaterialFile::withHostValues(Material material) const {
    try {
        for (const auto& entry : hostValues_)
            std::visit([&](const auto& value) { material.set(entry.first, value); }, entry.second);
    } catch (const Error& error) {
        failOn(file_, std::string("it no longer takes a value that the game sets: ") + error.what());
    }
    return material;
}

MaterialFile::Change MaterialFile::poll() {
    const auto now = std::chrono::steady_clock::now();
    const Stamp stamp = stampNow();
    const bool touched = std::exchange(stamp_, stamp) != stamp;
    if (!touched && now < rereadAt_) return Change::None;
    // A failure keeps being tried at this pace too, since mending a file's permissions does not change its stamp.
    rereadAt_ = now + kFileClockTick;
    try {
        Material saved = loadDrawable(file_, saved_.catalogue);
        *current_ = withHostValues(saved);
        if (!touched && error_.empty()) rereadAt_ = std::chrono::steady_clock::time_point::max();
        const bool news = saved != saved_ || !error_.empty();
        saved_ = std::move(saved);
        followed_ = filesBehind(file_, saved_);
        error_.clear();
        return news ? Change::Reloaded : Change::None;
    } catch (const Error& error) {
        return std::exchange(error_, error.what()) == error.what() ? Change::None : Change::Failed;
    }
}

} // namespace inkfrost
