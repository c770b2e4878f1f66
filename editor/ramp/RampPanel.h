#pragma once

#include <QWidget>
#include <filesystem>
#include <memory>

#include "editor/ramp/RampContext.h"

class QBoxLayout;
class QComboBox;
class QMenu;

namespace inkfrost {

class ColorPicker;
class RampCursor;
class RampMenus;
class RampStrip;
class RampTransfer;

/// The ramp editor for the front material. Its commands are its `actions()`, most of them within menus.
class RampPanel : public QWidget {
    Q_OBJECT
public:
    explicit RampPanel(const RampContext& context, QWidget* parent = nullptr);
    ~RampPanel() override;

    /// Reads a gradient, palette or image strip in the background, and puts it in place of the current ramp as one
    /// undo step. It offers a choice if the file holds several, and a fault goes to `Messages::failure`.
    void importFile(const std::filesystem::path& file);
    QSize sizeHint() const override { return {520, 280}; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QBoxLayout* makeTopBar(QMenu* adjust, QMenu* rows);
    QBoxLayout* makeToolBar();
    void connectPicker();
    void refresh();

    RampCursor* cursor_;
    RampTransfer* transfer_;
    std::unique_ptr<RampMenus> menus_;
    QComboBox* names_;
    RampStrip* strip_;
    ColorPicker* picker_;
};

} // namespace inkfrost
