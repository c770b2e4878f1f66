#include "editor/ramp/RampMenus.h"

#include <QEvent>
#include <QMenu>
#include <numeric>

#include "editor/document/Messages.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/ramp/AdjustDialog.h"
#include "editor/widgets/Task.h"
#include "editor/widgets/TextPrompt.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/Edits.h"
#include "renderer/ramp/Operations.h"
#include "renderer/ramp/Sampling.h"

namespace inkfrost {
namespace {

// While it is open, a letter chooses one of its commands, and does not run the panel's shortcut of that letter.
class PanelMenu : public QMenu {
public:
    using QMenu::QMenu;

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) return QMenu::event(event);
        event->accept();
        return true;
    }
};

NumberScale wholeScale(float low, float high, float highest, const QString& unit = {}) {
    return {.low = low, .high = high, .lowest = low, .highest = highest, .unit = unit, .whole = true};
}

// Half-way to the next stop, or to the last one if there is no room after this.
float placeForNewStop(const RampRow& row, int index) {
    if (index < 0) return 0.5F;
    const float here = row.stops[index].position,
                next = index + 1 < std::ssize(row.stops) ? row.stops[index + 1].position : 1;
    return std::midpoint(here, next > here ? next : index > 0 ? row.stops[index - 1].position : 0);
}

} // namespace

QMenu* RampMenus::newMenu(const QString& name, const QString& iconName, const QString& title, const QString& help) {
    auto* menu = new PanelMenu(title, panel_);
    menu->setObjectName(name);
    menu->setIcon(icon(iconName));
    menu->setToolTipsVisible(true);
    menu->menuAction()->setToolTip(help);
    return menu;
}

QAction* RampMenus::add(QMenu* menu, const PanelAction& action, const std::function<void()>& run,
                        const std::function<bool()>& enabled) {
    QAction* made = makePanelAction(panel_, action, [this, run] {
        cursor_.context().tabs.history().finishEdit();
        run();
    });
    if (menu) menu->addAction(made);
    const auto refresh = [this, made, enabled] { made->setEnabled(enabled ? enabled() : cursor_.row() != nullptr); };
    QObject::connect(&cursor_, &RampCursor::changed, made, refresh);
    refresh();
    return made;
}

void RampMenus::addRamp(const QString& label, const std::string& name, const Ramp& ramp) {
    Document& document = cursor_.context().tabs.front();
    const std::string free =
        uniqueName(name, [&](const std::string& each) { return document.material().ramps.contains(each); });
    document.edit(label, [&](Material& material) { material.ramps[free] = ramp; });
    cursor_.selectRamp(free);
}

void RampMenus::renameTo(const QString& name) {
    const std::string from = cursor_.settings().ramp, to = name.trimmed().toStdString();
    if (to.empty() || to == from) return;
    bool renamed = false;
    cursor_.context().tabs.front().edit(tr("Rename Ramp"),
                                        [&](Material& material) { renamed = renameRamp(material, from, to); });
    if (!renamed)
        Q_EMIT cursor_.context().messages.notice(tr("There is already a ramp called \"%1\".").arg(toQString(to)));
}

QMenu* RampMenus::namesMenu(const std::function<void()>& rename) {
    QMenu* menu = newMenu("rampNamesMenu", "more", tr("&Ramps"), tr("Add, rename or delete this material's ramps"));
    add(
        menu, {"newRamp", "add", tr("&New Ramp"), tr("Add a ramp to this material, for a node to read")},
        [this] {
            addRamp(tr("New Ramp"), "ramp", {{{{{0, {0, 0, 0}}, {1, {255, 255, 255}}}}}});
        },
        [] { return true; });
    add(menu, {"duplicateRamp", "duplicate", tr("D&uplicate Ramp"), tr("Add a copy of this ramp to the material")},
        [this] { addRamp(tr("Duplicate Ramp"), cursor_.settings().ramp, Ramp(*cursor_.ramp())); });
    add(menu, {"renameRamp", "rename", tr("&Rename Ramp"), tr("Nodes that read it keep reading it"), Qt::Key_F2},
        rename);
    add(
        menu, {"deleteRamp", "delete", tr("&Delete Ramp"), tr("Only a ramp that no node reads can be deleted")},
        [this] {
            cursor_.context().tabs.front().edit(
                tr("Delete Ramp"),
                [name = cursor_.settings().ramp](Material& material) { material.ramps.erase(name); });
        },
        [this] { return cursor_.ramp() && !cursor_.isUsed(); });
    return menu;
}

QMenu* RampMenus::stopsMenu() {
    QMenu* menu = newMenu("rampStopsMenu", "stops", tr("&Stops"), tr("Add or delete a stop"));
    add(menu, {"addStop", "add", tr("&Add Stop"), tr("Add a stop half-way to the next one"), Qt::Key_A},
        [this] { cursor_.addStopAt(placeForNewStop(*cursor_.row(), cursor_.stopIndex())); });
    add(
        menu, {"deleteStop", "remove", tr("&Delete Stop"), tr("Delete the selected stop"), Qt::Key_Delete},
        [this] { cursor_.removeStop(); }, [this] { return cursor_.canRemoveStop(); });
    return menu;
}

void RampMenus::turnPaintToStops() {
    const RampRow before = *cursor_.row();
    auto fitted = std::make_shared<RampRow>(before);
    const auto apply = [this, before, fitted, document = QPointer(&cursor_.context().tabs.front())] {
        if (document != &cursor_.context().tabs.front() || !cursor_.row() || *cursor_.row() != before) return;
        cursor_.editRow(tr("Paint to Stops"), [&](RampRow& row) { row = *fitted; });
        Q_EMIT cursor_.context().messages.notice(
            tr("Stops that now stand for the paint: %1").arg(fitted->stops.size()));
    };
    runTask(
        panel_, tr("Fitting stops to the paint"), [fitted](const Job::Report&) { paintToStops(*fitted); },
        [this, apply] { cursor_.context().tabs.history().whenIdle(panel_, apply); });
}

QMenu* RampMenus::adjustMenu() {
    QMenu* menu =
        newMenu("rampAdjustMenu", "settings", tr("&Adjust"), tr("Reverse, space out, band or recolour the ramp"));
    const auto hasStops = [this] { return cursor_.row() && cursor_.row()->stops.size() > 1; };
    const auto hasPaint = [this] { return cursor_.row() && cursor_.row()->paint; };
    add(menu, {"reverseRamp", "reverse", tr("&Reverse"), tr("Swap the shadow end and the light end"), Qt::Key_R},
        [this] { cursor_.editRow(tr("Reverse Ramp"), reverseRow); });
    add(
        menu, {"distributeStops", "distribute", tr("&Distribute Stops"), tr("Space the stops evenly"), Qt::Key_D},
        [this] { cursor_.editRow(tr("Distribute Stops"), distributeStops); }, hasStops);
    add(
        menu, {"snapStops", "snap", tr("&Snap Stops…"), tr("Move each stop to the nearest line of a grid"), Qt::Key_K},
        [this] {
            AdjustDialog::forRows(
                cursor_, panel_, tr("Snap Stops"),
                {{"divisions", tr("Divisions"), tr("How many equal parts the grid has"), wholeScale(2, 32, 1024), 10}},
                [](RampRow& row, const auto& values) { snapStops(row, static_cast<int>(values[0])); });
        },
        hasStops);
    add(menu, {"makeBands", "bands", tr("Make &Bands…"), tr("Turn the ramp into equal flat bands"), Qt::Key_N}, [this] {
        AdjustDialog::forRows(cursor_, panel_, tr("Make Bands"),
                              {{"bands", tr("Bands"), tr("How many flat bands there are"), wholeScale(2, 16, 256), 3}},
                              [](RampRow& row, const auto& values) { makeBands(row, static_cast<int>(values[0])); });
    });
    add(menu,
        {"shiftColors", "palette", tr("&Hue, Saturation, Value…"), tr("Shift the colours of stops and paint"),
         Qt::Key_U},
        [this] {
            const NumberScale percent = wholeScale(-100, 100, 400, "%");
            AdjustDialog::forRows(
                cursor_, panel_, tr("Shift Colours"),
                {{"hue", tr("Hue"), tr("Turn every colour round the colour wheel"), wholeScale(-180, 180, 180, "°")},
                 {"saturation", tr("Saturation"), tr("Make colours greyer or richer"), percent},
                 {"value", tr("Value"), tr("Make colours darker or brighter"), percent}},
                [](RampRow& row, const auto& values) {
                    shiftColors(row, {values[0] / 360, values[1] / 100, values[2] / 100});
                });
        });
    menu->addSeparator();
    add(
        menu,
        {"paintToStops", "stops", tr("&Paint to Stops"), tr("Replace the paint with the fewest stops that fit it"),
         Qt::Key_P},
        [this] { turnPaintToStops(); }, hasPaint);
    add(
        menu, {"clearPaint", "eraser", tr("&Clear Paint"), tr("Remove all of this row's paint, and keep its stops")},
        [this] { cursor_.editRow(tr("Clear Paint"), [](RampRow& row) { row.paint = nullptr; }); },
        [this, hasPaint] { return hasPaint() && cursor_.stop(); });
    const auto isSharp = [this, hasPaint] { return hasPaint() && cursor_.row()->paint->nearest; };
    QAction* sharp = add(
        menu,
        {"sharpPixels",
         {},
         tr("Sharp Pi&xels"),
         tr("Show each pixel of an imported image as a flat band (nearest filtering)")},
        [this, isSharp] {
            cursor_.editRamp(tr("Sharp Pixels"), [nearest = !isSharp()](Ramp& ramp) {
                for (RampRow& row : ramp.rows)
                    if (row.paint) row.paint = std::make_shared<RampPaint>(RampPaint{row.paint->pixels, nearest});
            });
        },
        hasPaint);
    sharp->setCheckable(true);
    sharp->setChecked(isSharp());
    QObject::connect(&cursor_, &RampCursor::changed, sharp, [sharp, isSharp] { sharp->setChecked(isSharp()); });
    return menu;
}

void RampMenus::editRows(const QString& label, int step,
                         const std::function<void(std::vector<RampRow>&, int)>& change) {
    const int current = cursor_.settings().row;
    cursor_.editRamp(label, [&](Ramp& ramp) { change(ramp.rows, current); });
    cursor_.selectRow(current + step);
}

QMenu* RampMenus::rowsMenu() {
    QMenu* menu = newMenu("rampRowsMenu", "rows", tr("R&ows"),
                          tr("Give the ramp several rows, for a node's Row input to choose from"));
    const auto count = [this] { return cursor_.ramp() ? static_cast<int>(cursor_.ramp()->rows.size()) : 0; };
    add(menu, {"addRow", "add", tr("&Add Row"), tr("Add a copy of this row below it"), Qt::SHIFT | Qt::Key_A}, [this] {
        editRows(tr("Add Row"), 1, [](auto& rows, int row) { rows.insert(rows.begin() + row, RampRow(rows[row])); });
    });
    add(
        menu, {"deleteRow", "remove", tr("&Delete Row"), tr("Delete the current row")},
        [this] { editRows(tr("Delete Row"), 0, [](auto& rows, int row) { rows.erase(rows.begin() + row); }); },
        [count] { return count() > 1; });
    add(menu, {"nameRow", "rename", tr("Na&me Row…"), tr("Call it after what it shades, such as Skin or Hair")},
        [this] {
            askForText(panel_, {tr("Name Row"), tr("This row is for:"), toQString(cursor_.row()->name)},
                       [this](const QString& name) {
                           cursor_.editRow(tr("Name Row"), [&](RampRow& row) { row.name = name.toStdString(); });
                       });
        });
    for (const int step : {-1, 1})
        add(
            menu,
            {step < 0 ? "moveRowUp" : "moveRowDown",
             {},
             step < 0 ? tr("Move Row &Up") : tr("Move Row Do&wn"),
             tr("Swap the current row with its neighbour"),
             Qt::ALT | (step < 0 ? Qt::Key_Up : Qt::Key_Down)},
            [this, step] {
                editRows(tr("Move Row"), step, [step](auto& rows, int row) { std::swap(rows[row], rows[row + step]); });
            },
            [this, step, count] {
                return cursor_.settings().row + step >= 0 && cursor_.settings().row + step < count();
            });
    menu->addSeparator();
    add(menu, {"rowCount", "grid", tr("&Number of Rows…"), tr("Many rows make a canvas that the brush paints across")},
        [this, count] {
            AdjustDialog::forRamp(cursor_, panel_, tr("Number of Rows"),
                                  {{"rows", tr("Rows"), tr("The rows that there are now are stretched to fill them"),
                                    wholeScale(1, 64, kMaxRampRows), static_cast<float>(count())}},
                                  [](Ramp& ramp, const auto& values) {
                                      std::vector<RampRow> rows(static_cast<std::size_t>(values[0]));
                                      for (std::size_t i = 0; i < rows.size(); ++i)
                                          rows[i] = ramp.rows[(2 * i + 1) * ramp.rows.size() / (2 * rows.size())];
                                      ramp.rows = std::move(rows);
                                  });
        });
    const auto blends = [this] { return cursor_.ramp() && cursor_.ramp()->blendRows; };
    QAction* blend = add(
        menu, {"blendRows", {}, tr("&Blend Rows"), tr("Fade from each row to the next")},
        [this] { cursor_.editRamp(tr("Blend Rows"), [](Ramp& ramp) { ramp.blendRows = !ramp.blendRows; }); },
        [count] { return count() > 1; });
    blend->setCheckable(true);
    blend->setChecked(blends());
    QObject::connect(&cursor_, &RampCursor::changed, blend, [blend, blends] { blend->setChecked(blends()); });
    return menu;
}

} // namespace inkfrost
