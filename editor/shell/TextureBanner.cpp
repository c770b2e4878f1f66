#include "editor/shell/TextureBanner.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "editor/document/ImageCache.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/shell/FileKinds.h"
#include "editor/shell/Prompts.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"

namespace inkfrost {

TextureBanner::TextureBanner(const Tabs& tabs, ImageCache& images, QWidget* parent)
    : QWidget(parent), tabs_(tabs), images_(images), text_(new QLabel) {
    setObjectName("textureBanner");
    setAutoFillBackground(true);
    QPalette colours = palette();
    colours.setColor(QPalette::Window, theme::kWarning.darker(380));
    setPalette(colours);

    auto* sign = new QLabel;
    sign->setPixmap(icon("warning", theme::kWarning).pixmap(QSize(20, 20), devicePixelRatioF()));
    text_->setObjectName("missingTexture");
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* button = new QPushButton(tr("Relink…"));
    button->setObjectName("relink");
    button->setToolTip(tr("Choose the file to use. Other missing textures in its folder are relinked too."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 6, 4);
    row->addWidget(sign);
    row->addWidget(text_, 1);
    row->addWidget(button);

    connect(button, &QPushButton::clicked, this, &TextureBanner::relink);
    connect(&tabs, &Tabs::changed, this, &TextureBanner::refresh);
    connect(&images, &ImageCache::changed, this, &TextureBanner::refresh);
    refresh();
}

std::vector<std::filesystem::path> TextureBanner::unreadable() const {
    auto files = texturesOf(tabs_.front().material());
    std::erase_if(files, [&](const auto& file) { return images_.image(file) || images_.error(file).isEmpty(); });
    return files;
}

void TextureBanner::refresh() {
    const auto files = unreadable();
    setVisible(!files.empty());
    if (files.empty()) return;
    QStringList errors;
    for (const auto& file : files) errors << images_.error(file);
    const QString name = pathText(files.front().filename());
    std::error_code missing;
    QString text = exists(files.front(), missing) ? QString(errors.first()).replace(pathText(files.front()), name)
                                                  : tr("The texture %1 is missing").arg(name);
    if (files.size() > 1) text += tr(" (and %1 more)").arg(files.size() - 1);
    text_->setText(text);
    text_->setToolTip(tooltipText(tr("A placeholder is shown instead"), errors.join('\n')));
}

void TextureBanner::relink() {
    const History::Pause pause(tabs_.history());
    const auto files = unreadable();
    if (files.empty()) return;
    const auto chosen = askToOpen(window(), tr("Find %1").arg(pathText(files.front().filename())),
                                  {fileFilter(tr("Images"), extensionsOf(FileKind::Texture))});
    if (chosen.empty()) return;
    tabs_.front().edit(tr("Relink Texture"), [&](Material& material) {
        relinkTexture(material, files.front(), chosen.front());
        for (const auto& file : files) {
            const auto beside = folderOf(chosen.front()) / file.filename();
            if (std::error_code missing; exists(beside, missing)) relinkTexture(material, file, beside);
        }
    });
}

} // namespace inkfrost
