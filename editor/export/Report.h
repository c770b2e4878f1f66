#pragma once

#include <QCoreApplication>
#include <string>
#include <vector>

namespace inkfrost {

/// Translates as `tr` does, but to UTF-8, and fills in %1, %2 and so on.
struct ExportText {
    template <typename... Texts>
    static std::string tr(const char* source, const Texts&... texts) {
        const QString text = QCoreApplication::translate("ExportText", source);
        if constexpr (sizeof...(texts) == 0)
            return text.toStdString();
        else
            return text.arg(QString::fromStdString(std::string(texts))...).toStdString();
    }
};

/// From best to worst. A translated feature should be exact, but no test has compared it in that engine. A baked one
/// looks right as exported, but no longer follows its inputs.
enum class Fidelity { Exact, Translated, Approximated, Baked, Dropped };

struct ReportLine {
    Fidelity fidelity = Fidelity::Exact;
    /// The material's name and the node's id. Both are empty for a feature of the sample scene.
    std::string material, node;
    /// A few words, and a sentence on what became of it.
    std::string feature, sentence;
    bool operator==(const ReportLine&) const = default;
};
/// A line about no node.
inline ReportLine sceneLine(Fidelity fidelity, std::string feature, std::string sentence) {
    return {fidelity, {}, {}, std::move(feature), std::move(sentence)};
}
using Report = std::vector<ReportLine>;

/// "exact", "translated", "approximated", "baked" or "dropped".
std::string fidelityName(Fidelity fidelity);
/// Whether every line about a material is exact. Lines about the sample scene do not count.
bool isExact(const Report& report);
/// The worst first, and otherwise in the order given.
void sortReport(Report& report);
/// Such as "7 exact, 1 dropped".
std::string reportSummary(const Report& report);
/// One line of text for each.
std::string reportText(const Report& report);

} // namespace inkfrost
