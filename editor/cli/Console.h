#pragma once

namespace inkfrost {

/// While it lives, a Windows console shows what is printed as UTF-8. Other systems' terminals already do.
class Utf8Console {
public:
    Utf8Console();
    ~Utf8Console();
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    unsigned formerCodePage_ = 0;
};

} // namespace inkfrost
