#pragma once

#include "editor/document/MaskTools.h"
#include "renderer/mask/Texels.h"

namespace inkfrost {

/// Works out a mask in the background, with progress and Cancel, and gives it to the sheet's input as one undo step.
using MaskWork = std::function<std::optional<Mask>(const MaskTools::Sheet&, const MaskProgress&)>;
void runMaskTask(QWidget* parent, Document& document, const QString& label, MaskTools::Sheet sheet, MaskWork work);

} // namespace inkfrost
