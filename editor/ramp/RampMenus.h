#pragma once

#include <QCoreApplication>

#include "editor/ramp/RampCursor.h"
#include "editor/widgets/PanelActions.h"

class QMenu;

namespace inkfrost {

/// The commands that change a ramp, in menus that belong to the panel. Each is enabled only while it can act.
class RampMenus {
    Q_DECLARE_TR_FUNCTIONS(RampMenus)
public:
    RampMenus(RampCursor& cursor, QWidget* panel) : cursor_(cursor), panel_(panel) {}

    /// New, duplicate, rename and delete. `rename` asks for a name and passes it to `renameTo`.
    QMenu* namesMenu(const std::function<void()>& rename);
    void renameTo(const QString& name);
    QMenu* stopsMenu();
    QMenu* adjustMenu();
    QMenu* rowsMenu();

    QMenu* newMenu(const QString& name, const QString& iconName, const QString& title, const QString& help);
    /// With no `enabled`, it needs only a ramp.
    QAction* add(QMenu* menu, const PanelAction& action, const std::function<void()>& run,
                 const std::function<bool()>& enabled = {});

private:
    void addRamp(const QString& label, const std::string& name, const Ramp& ramp);

    void editRows(const QString& label, int step, const std::function<void(std::vector<RampRow>&, int)>& change);
    void turnPaintToStops();

    RampCursor& cursor_;
    QWidget* panel_;
};

} // namespace inkfrost
