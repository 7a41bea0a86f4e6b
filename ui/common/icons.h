#pragma once

#include "ui/common/theme.h"

#include <QIcon>

namespace tabscope::ui {

/// resources/icons/NAME.svg in one of the theme's colours, which it follows. It takes the accent when checked.
QIcon icon(const QString& name, QColor Colours::* colour = &Colours::muted);

} // namespace tabscope::ui
