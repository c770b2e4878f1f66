#include "editor/graph/CodeDialog.h"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>
#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/NodeSources.h"

namespace inkfrost {

CodeDialog::CodeDialog(Document& document, Node node, QWidget* parent)
    : QDialog(parent), node_(std::move(node)), text_(new QPlainTextEdit(toQString(node_.source.text))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Edit Code"));
    resize(560, 340);
    edit_.begin(document, windowTitle(), [this] { accept(); });
    text_->setObjectName("codeText");
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setTabStopDistance(text_->fontMetrics().horizontalAdvance("    "));
    QLabel* faults = hintLabel({});
    faults->setObjectName("codeFaults");
    QPalette colors = faults->palette();
    colors.setColor(QPalette::WindowText, theme::kError);
    faults->setPalette(colors);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        hintLabel(tr("Lines that start with “in” or “out” make sockets, of type float, color, vec3 or vec2. The rest "
                     "is GLSL, which can read ctx_normal, ctx_view, ctx_position, ctx_uv and ctx_time.")));
    column->addWidget(text_, 1);
    column->addWidget(faults);
    column->addWidget(buttons);

    const auto showFaults = [this, faults, &document] {
        QStringList lines;
        for (const Diagnostic& found : document.diagnostics())
            if (found.node == node_.id) lines << toQString(found.message);
        faults->setText(lines.join('\n'));
    };
    showFaults();
    connect(&document, &Document::diagnosticsChanged, this, showFaults);
    pause_.setSingleShot(true);
    pause_.callOnTimeout(this, &CodeDialog::apply);
    connect(text_, &QPlainTextEdit::textChanged, this, [this] { pause_.start(400); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void CodeDialog::apply() {
    Node node = node_;
    setSource(node, codeSource(text_->toPlainText().toStdString()));
    if (node.source.fault.empty())
        std::erase_if(node.inputs, [&](const auto& entry) { return !node.source.definition->input(entry.first); });
    edit_.preview([&](Material& material) { *material.node(node.id) = node; });
}

void CodeDialog::done(int result) {
    if (result == Accepted) apply();
    edit_.end(result == Accepted);
    QDialog::done(result);
}

} // namespace inkfrost
