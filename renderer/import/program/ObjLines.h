#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <memory>

namespace inkfrost {

/// The text of an OBJ file, as UTF-8. Throws an Error that names the file.
std::unique_ptr<std::istream> openObj(const std::filesystem::path& file);

/// The statements of an OBJ file, read a piece at a time so that a large file is never in memory whole.
class ObjLines {
public:
    /// `onRead` hears of each piece's size in bytes, and of the whole text's. Throws Error.
    ObjLines(std::unique_ptr<std::istream> text, std::function<void(std::size_t, std::size_t)> onRead);

    /// Goes back to the first line.
    void rewind();
    /// Gives the next line, joined with any that a backslash continues it on. False at the end.
    bool next(std::string_view& line);

    /// Of the line that was given last: its number from 1, and whether a line break ended it.
    std::size_t number() const { return number_; }
    bool ended() const { return ended_; }

private:
    bool nextUnjoined(std::string_view& line);
    bool readMore();

    std::unique_ptr<std::istream> stream_;
    std::function<void(std::size_t, std::size_t)> onRead_;
    std::string buffer_, joined_;
    std::string_view unread_;
    char lineBreak_ = '\n';
    std::size_t size_ = 0, number_ = 0;
    bool ended_ = true;
};

} // namespace inkfrost
