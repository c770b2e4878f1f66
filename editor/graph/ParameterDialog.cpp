#include "editor/graph/ParameterDialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

ParameterDialog::ParameterDialog(Document& document, EditableValue value, QWidget* parent)
    : QDialog(parent),

      value_(std::move(value)),
      name_(new QLineEdit),
      help_(new QLineEdit),
      remark_(hintLabel({})) {
    edit_.begin(document, {}, [this] { reject(); });
    const Material& material = document.material();
    const Parameter* parameter = material.parameter(value_.parameter);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(parameter ? tr("Edit Parameter") : tr("Expose %1").arg(value_.label));
    setMinimumWidth(380);

    const auto taken = [&](const std::string& name) { return material.parameter(name) != nullptr; };
    name_->setObjectName("parameterName");
    name_->setToolTip(tr("What the Parameters panel, the command line and game engines call it"));
    name_->setText(toQString(parameter ? parameter->name : uniqueName(value_.input.port, taken)));
    name_->selectAll();
    help_->setObjectName("parameterHelp");
    help_->setToolTip(tr("The tooltip that other artists see"));
    help_->setPlaceholderText(catalogueText(value_.port->help));
    if (parameter) help_->setText(toQString(parameter->help));
    remark_->setObjectName("parameterRemark");
    remark_->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    confirm_ = buttons->addButton(parameter ? tr("Change") : tr("Expose"), QDialogButtonBox::AcceptRole);
    confirm_->setDefault(true);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Name"), name_);
    if (value_.numberCount() > 0) form->addRow(tr("Slider"), makeRange());
    form->addRow(tr("Help"), help_);
    form->addRow(remark_);
    form->addRow(buttons);

    connect(name_, &QLineEdit::textChanged, this, &ParameterDialog::check);
    connect(buttons, &QDialogButtonBox::accepted, this, &ParameterDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    edit_.setLabel(windowTitle());
    check();
    name_->setFocus();
}

QWidget* ParameterDialog::makeRange() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    NumberScale scale = value_.scale();
    const float span = scale.high - scale.low;
    scale.low -= span;
    scale.high += span;
    scale.bar = false;
    const auto addEnd = [&](const QString& label, const char* name, float value) {
        auto* field = new NumberField(label);
        field->setObjectName(name);
        field->setToolTip(tr("Where a drag of the slider ends. Numbers beyond it can still be typed."));
        field->setScale(scale);
        field->setValue(value);
        connect(field, &NumberField::changed, this, &ParameterDialog::check);
        connect(field, &NumberField::cancelled, this, &ParameterDialog::check);
        layout->addWidget(field);
        return field;
    };
    low_ = addEnd(tr("From"), "parameterLow", value_.range.x);
    high_ = addEnd(tr("To"), "parameterHigh", value_.range.y);
    return row;
}

std::string ParameterDialog::name() const {
    return name_->text().trimmed().toStdString();
}

void ParameterDialog::check() {
    if (!edit_.isOpen()) return;
    const Parameter* other = name() == value_.parameter ? nullptr : edit_.target()->material().parameter(name());
    const bool shares = other && value_.parameter.empty() && other->type == value_.type;
    QString fault;
    if (low_ && low_->value() >= high_->value()) fault = tr("The slider must end higher than it starts.");
    if (other && !shares) fault = tr("Another parameter has this name.");
    if (name().empty()) fault = tr("A parameter needs a name.");
    const QString remark = shares ? tr("A parameter has this name already. This input will share its value.")
                                  : tr("It is listed under Parameters, and scripts and engines set it by this name.");
    QPalette palette = remark_->palette();
    palette.setColor(QPalette::WindowText, fault.isEmpty() ? theme::kDimText : theme::kError);
    remark_->setPalette(palette);
    remark_->setText(fault.isEmpty() ? remark : fault);
    confirm_->setEnabled(fault.isEmpty());
}

void ParameterDialog::apply(Material& material) const {
    std::string finalName = name();
    if (value_.parameter.empty()) {
        const bool shares = material.parameter(finalName) != nullptr;
        finalName = exposeInput(material, value_.input, finalName);
        if (shares) return;
    } else if (finalName != value_.parameter && !renameParameter(material, value_.parameter, finalName)) {
        return;
    }
    Parameter* parameter = material.parameter(finalName);
    if (!parameter) return;
    parameter->help = help_->text().trimmed().toStdString();
    if (!low_) return;
    const glm::vec2 range(low_->value(), high_->value());
    if (range != value_.range) parameter->range = range == value_.port->range ? std::nullopt : std::optional(range);
}

void ParameterDialog::accept() {
    if (!confirm_->isEnabled()) return;
    edit_.preview([&](Material& material) { apply(material); });
    QDialog::accept();
}

void ParameterDialog::done(int result) {
    edit_.end(result == Accepted);
    QDialog::done(result);
}

} // namespace inkfrost
