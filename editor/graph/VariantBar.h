#pragma once

#include <QWidget>
#include <filesystem>

namespace inkfrost {

class Tabs;

/// Names the front material's base, while it is a variant.
class VariantBar : public QWidget {
    Q_OBJECT
public:
    explicit VariantBar(const Tabs& tabs);

Q_SIGNALS:
    void openWanted(const std::filesystem::path& file);
};

} // namespace inkfrost
