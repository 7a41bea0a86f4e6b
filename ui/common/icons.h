#pragma once

#include "ui/common/theme.h"

#include <QIcon>

namespace tabscope::ui {

/// Loads resources/icons/NAME.svg in one of the theme's colours, or the accent when checked. It follows the theme.
QIcon icon(const QString& name, QColor Colours::* colour = &Colours::muted);

} // namespace tabscope::ui
