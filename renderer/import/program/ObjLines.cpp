#include "renderer/import/program/ObjLines.h"

#include <cstring>
#include <fstream>
#include <sstream>

#include "renderer/import/ImportedModel.h"
#include "renderer/import/ModelFiles.h"
#include "renderer/support/FileStart.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

constexpr std::size_t kMaxObjLine = kMegabyte;

} // namespace

std::unique_ptr<std::istream> openObj(const std::filesystem::path& file) {
    // What starts with a byte order mark is decoded whole. So is what cannot be read, to hear why.
    const std::string start = readFileStart(file, 1);
    if (start.empty() || start >= "\xef" || file_size(file) > kMaxModelFileSize)
        return std::make_unique<std::istringstream>(readModelFile(file));
    return std::make_unique<std::ifstream>(file, std::ios::binary);
}

ObjLines::ObjLines(std::unique_ptr<std::istream> text, std::function<void(std::size_t, std::size_t)> onRead)
    : stream_(std::move(text)), onRead_(std::move(onRead)), size_(stream_->seekg(0, std::ios::end).tellg()) {
    buffer_.resize(std::min(size_, kMaxObjLine - 1) + 1);
    rewind();
    if (!readMore()) throw Error("it is empty");
    if (unread_.find('\n') == std::string_view::npos) lineBreak_ = '\r';
}

void ObjLines::rewind() {
    stream_->clear();
    stream_->seekg(0);
    unread_ = {};
    number_ = 0;
}

bool ObjLines::readMore() {
    const std::size_t kept = unread_.size();
    if (kept == buffer_.size()) throw Error("a line is longer than the limit of 1 MB");
    if (kept > 0) std::memmove(buffer_.data(), unread_.data(), kept);
    stream_->read(buffer_.data() + kept, static_cast<std::streamsize>(buffer_.size() - kept));
    if (stream_->bad()) throw Error("the disk could not read it");
    const std::size_t added = stream_->gcount();
    unread_ = {buffer_.data(), kept + added};
    onRead_(added, size_);
    return added > 0;
}

bool ObjLines::nextUnjoined(std::string_view& line) {
    std::size_t end = unread_.find(lineBreak_);
    while (end == std::string_view::npos && readMore()) end = unread_.find(lineBreak_);
    if (unread_.empty()) return false;
    ended_ = end != std::string_view::npos;
    line = unread_.substr(0, end);
    unread_.remove_prefix(line.size() + (ended_ ? 1 : 0));
    if (line.ends_with('\r')) line.remove_suffix(1);
    ++number_;
    return true;
}

bool ObjLines::next(std::string_view& line) {
    if (!nextUnjoined(line)) return false;
    if (!line.ends_with('\\') || line.starts_with('#')) return true;
    joined_ = line;
    while (joined_.ends_with('\\') && nextUnjoined(line)) {
        joined_.back() = ' ';
        joined_ += line;
    }
    line = joined_;
    return true;
}

} // namespace inkfrost
