#pragma once

#include "engine/core/message.h"

#include <QString>

#include <exception>
#include <filesystem>
#include <string_view>

namespace tabscope::ui {

/// The engine's text is UTF-8.
QString toQString(std::string_view text);
QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& path);

/// An engine message in the user's language.
QString translated(const Message& message);
/// The text of the exception that is being handled. Call it inside a catch block.
QString currentErrorText();

/// Text that shows as typed where Qt reads HTML: in tooltips, above all. Line breaks are kept.
QString plainToolTip(const QString& text);
/// Text that shows as typed on a button, tab or menu item, where & marks a shortcut.
QString withoutMnemonics(QString text);

/// With digit groups, as in 12,345.
QString formatCount(long long count);
/// "1 row" or "12,345 rows".
QString formatRows(long long count);
QString formatColumns(long long count);
/// With about `digits` significant digits, and a dash for NaN. Whole digits are never rounded away.
QString formatNumber(double value, int digits = 4);
QString formatFixed(double value, int decimals);
QString formatPercent(double share, int decimals = 1);
/// Such as "45 s" or "2 min 10 s".
QString formatDuration(double seconds);

} // namespace tabscope::ui
