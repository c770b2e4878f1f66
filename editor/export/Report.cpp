#include "editor/export/Report.h"

#include <algorithm>

#include "editor/export/SafeNames.h"
#include "renderer/support/Text.h"

namespace inkfrost {

std::string fidelityName(Fidelity fidelity) {
    switch (fidelity) {
        case Fidelity::Exact:
            return ExportText::tr("exact");
        case Fidelity::Translated:
            return ExportText::tr("translated");
        case Fidelity::Approximated:
            return ExportText::tr("approximated");
        case Fidelity::Baked:
            return ExportText::tr("baked");
        default:
            return ExportText::tr("dropped");
    }
}

bool isExact(const Report& report) {
    return std::ranges::all_of(
        report, [](const ReportLine& line) { return line.fidelity == Fidelity::Exact || line.node.empty(); });
}

void sortReport(Report& report) {
    std::ranges::stable_sort(report, std::greater(), &ReportLine::fidelity);
}

std::string reportSummary(const Report& report) {
    std::vector<std::string> counts;
    for (const Fidelity fidelity :
         {Fidelity::Exact, Fidelity::Translated, Fidelity::Approximated, Fidelity::Baked, Fidelity::Dropped})
        if (const auto count = std::ranges::count(report, fidelity, &ReportLine::fidelity))
            counts.push_back(std::to_string(count) + ' ' + fidelityName(fidelity));
    return joined(counts, ", ");
}

std::string reportText(const Report& report) {
    constexpr std::size_t kColumn = 14;
    std::string text;
    for (const ReportLine& line : report) {
        std::string row = fidelityName(line.fidelity);
        row.resize(std::max(kColumn, row.size() + 1), ' ');
        row += line.feature;
        if (!line.node.empty()) row += ExportText::tr(" (node %1 of %2)", inQuotes(line.node), inQuotes(line.material));
        text += oneLine(row + ": " + line.sentence) + '\n';
    }
    return text;
}

} // namespace inkfrost
