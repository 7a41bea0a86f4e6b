#pragma once

#include <QString>

class QWidget;

namespace tabscope {

// Modal questions in plain text. Where a page is at hand, its banner is the gentler way to report a problem.

void inform(QWidget* parent, const QString& headline, const QString& text);
/// Whether the user chose `action` over Cancel.
bool confirm(QWidget* parent, const QString& question, const QString& text, const QString& action);

} // namespace tabscope
