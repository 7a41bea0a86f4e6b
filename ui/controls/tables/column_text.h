#pragma once

#include "engine/table/roles.h"

#include <QCoreApplication>

namespace tabscope::ui {

/// How the window words the facts of a column.
class ColumnText {
    Q_DECLARE_TR_FUNCTIONS(tabscope::ui::ColumnText)
public:
    static QString type(ColumnType type);
    static QString role(Role role);
    /// A value of a number or date column.
    static QString value(const Column& column, double value);
    /// "0 to 72" or "3 levels".
    static QString extent(const Column& column);
    /// "0.2%", or nothing.
    static QString gapShare(const Column& column);
    /// A cell on one line, and short enough to draw at once.
    static QString cell(std::string_view text);
};

} // namespace tabscope::ui
