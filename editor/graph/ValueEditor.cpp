#include "editor/graph/ValueEditor.h"

#include <QFileDialog>
#include <QMenu>
#include <QMimeData>

#include "editor/document/RampTools.h"
#include "editor/document/Tabs.h"
#include "editor/graph/ParameterDialog.h"
#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "editor/widgets/ColorSwatch.h"
#include "editor/widgets/RampImage.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/Variants.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

QStringList texturePatterns() {
    QStringList patterns;
    for (const std::string& extension : imageExtensions()) patterns << '*' + toQString(extension);
    return patterns;
}

} // namespace

ValueEditor::ValueEditor(const GraphContext& context, EditableValue value, QWidget* parent)
    : context_(context), document_(&context.tabs.front()), value_(std::move(value)), parent_(parent) {}

void ValueEditor::store(Material& material, const Value& value) const {
    if (Parameter* parameter = value_.parameter.empty() ? nullptr : material.parameter(value_.parameter)) {
        parameter->value = value;
    } else {
        setInput(material, value_.input, value);
    }
}

bool ValueEditor::isOpen() const {
    return context_.tabs.contains(document_);
}

void ValueEditor::edit(const QString& label, const Document::Change& change) const {
    if (isOpen()) document_->edit(label, change);
}

void ValueEditor::preview(MaterialEdit& gesture, const Value& value) const {
    gesture.preview([&](Material& material) { store(material, value); });
}

QString ValueEditor::stepLabel() const {
    return tr("Change %1").arg(value_.label);
}

void ValueEditor::set(const Value& value) const {
    edit(stepLabel(), [&](Material& material) { store(material, value); });
}

void ValueEditor::reset() const {
    edit(tr("Reset %1").arg(value_.label), [&](Material& material) {
        value_.parameter.empty() ? resetInput(material, value_.input) : store(material, value_.port->defaultValue);
    });
}

void ValueEditor::resetToBase() const {
    edit(tr("Reset %1").arg(value_.label), [&](Material& material) { resetOverride(material, value_.parameter); });
}

void ValueEditor::activate(QPoint place) const {
    if (!isOpen()) return;
    if (value_.type == ValueType::Color) pickColor(place);
    if (value_.type == ValueType::Toggle) set(!std::get<bool>(value_.value));
    if (value_.type == ValueType::Choice) pickOption(place);
    if (value_.type == ValueType::Texture) browse();
    if (value_.type == ValueType::Ramp) value_.fault.isEmpty() ? openRamp(value_.text()) : pickRamp(place);
}

void ValueEditor::activateButton(QPoint place) const {
    value_.type == ValueType::Ramp ? pickRamp(place) : set(std::string());
}

void ValueEditor::pickColor(QPoint place) const {
    auto* popup = new ColorPopup(std::get<Color>(value_.value), false, parent_);
    const auto picking = std::make_shared<MaterialEdit>();
    picking->begin(*document_, stepLabel(), [popup] { popup->close(); });
    QObject::connect(popup, &ColorPopup::colorChanged, popup,
                     [*this, picking](Color color) { preview(*picking, color); });
    QObject::connect(popup, &ColorPopup::editingFinished, popup, [picking] { picking->commit(); });
    QObject::connect(popup, &ColorPopup::editingCancelled, popup, [picking] { picking->cancel(); });
    popup->popUp(place);
}

void ValueEditor::pickOption(QPoint place) const {
    QMenu* menu = passingMenu(parent_);
    for (const ChoiceOption& option : value_.port->options) {
        QAction* action = menu->addAction(menuText(catalogueText(option.label).toStdString()),
                                          [*this, name = option.name] { set(name); });
        action->setCheckable(true);
        action->setChecked(option.name == value_.text());
    }
    menu->popup(place);
}

void ValueEditor::pickRamp(QPoint place) const {
    QMenu* menu = passingMenu(parent_);
    for (const auto& [name, ramp] : context_.tabs.front().material().ramps) {
        const QIcon strip(QPixmap::fromImage(rampImage(ramp, {32, 32})));
        QAction* action = menu->addAction(strip, menuText(name), [*this, chosen = name] {
            set(chosen);
            openRamp(chosen);
        });
        if (name == value_.text()) menu->setDefaultAction(action);
    }
    menu->addSeparator();
    QAction* copy = menu->addAction(icon("add"), tr("New Ramp"), [*this] {
        std::string name;
        edit(tr("New Ramp"), [&](Material& material) {
            name = uniqueName("ramp", [&](const std::string& taken) { return material.ramps.contains(taken); });
            const auto old = material.ramps.find(value_.text());
            material.ramps[name] = old != material.ramps.end() ? old->second : starterMaterial().ramps.begin()->second;
            store(material, name);
        });
        openRamp(name);
    });
    copy->setToolTip(tr("Starts as a copy of this one, and can then be changed on its own"));
    menu->popup(place);
}

void ValueEditor::openRamp(const std::string& name) const {
    RampTools::Settings settings = context_.rampTools.settings();
    if (settings.ramp != name) settings.row = 0;
    settings.ramp = name;
    context_.rampTools.setSettings(settings);
}

void ValueEditor::browse() const {
    const std::filesystem::path present = fromUtf8(value_.text());
    const std::filesystem::path closeBy = present.empty() ? context_.tabs.front().file() : present;
    const QString title =
        value_.fault.isEmpty() ? tr("Choose a Texture") : tr("Find %1").arg(pathText(present.filename()));
    auto* dialog = new QFileDialog(parent_, title, pathText(closeBy.parent_path()),
                                   tr("Pictures (%1)").arg(texturePatterns().join(' ')));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [*this](const QString& file) { setTexture(toPath(file)); });
    dialog->open();
}

void ValueEditor::setTexture(const std::filesystem::path& file) const {
    if (value_.fault.isEmpty()) return set(toUtf8(file));
    edit(tr("Relink Texture"), [&](Material& material) { relinkTexture(material, fromUtf8(value_.text()), file); });
}

void ValueEditor::editParameter() const {
    if (isOpen()) (new ParameterDialog(*document_, value_, parent_))->open();
}

void ValueEditor::unexpose() const {
    edit(tr("Stop Exposing %1").arg(value_.label), [&](Material& material) {
        if (!value_.wholeParameter) return unexposeInput(material, value_.input);
        for (const InputId& user : inputsUsing(material, value_.parameter)) unexposeInput(material, user);
        std::erase_if(material.parameters, [&](const Parameter& each) { return each.name == value_.parameter; });
    });
}

void ValueEditor::addCommandsTo(QMenu& menu) const {
    if (value_.type == ValueType::Texture) {
        menu.addAction(icon("open"), value_.fault.isEmpty() ? tr("Choose Texture…") : tr("Relink Texture…"),
                       [*this] { browse(); });
    }
    if (isOpen() && isVariant(document_->material())) {
        menu.addAction(icon("reset"), tr("Reset to Base"), [*this] { resetToBase(); })->setEnabled(value_.overridden);
        return;
    }
    menu.addAction(icon("reset"), tr("Reset to Default"), [*this] { reset(); })->setEnabled(value_.canReset());
    if (value_.parameter.empty()) {
        menu.addAction(icon("expose"), tr("Expose as Parameter…"), [*this] { editParameter(); });
        return;
    }
    menu.addAction(icon("rename"), tr("Edit Parameter…"), [*this] { editParameter(); });
    menu.addAction(icon("close"), tr("Stop Exposing"), [*this] { unexpose(); });
}

QString menuText(std::string_view text) {
    return toQString(text).replace('&', "&&");
}

std::vector<std::filesystem::path> draggedImages(const QMimeData& data) {
    std::vector<std::filesystem::path> files;
    for (const QUrl& url : data.urls()) {
        if (!url.isLocalFile() || !QDir::match(texturePatterns(), url.fileName())) return {};
        files.push_back(toPath(url.toLocalFile()));
    }
    return files;
}

} // namespace inkfrost
