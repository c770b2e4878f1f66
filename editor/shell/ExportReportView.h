#pragma once

#include <QTreeWidget>

#include "editor/export/Report.h"

namespace inkfrost {

/// An export's report as a table, with a colour for each fidelity.
class ExportReportView : public QTreeWidget {
    Q_OBJECT
public:
    explicit ExportReportView(QWidget* parent = nullptr);

    void setReport(const Report& report);
};

} // namespace inkfrost
