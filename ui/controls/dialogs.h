#pragma once

#include "ui/common/glossary.h"

#include <QString>

#include <optional>

class QWidget;

namespace tabscope::ui {

// Modal questions in plain text. To report a problem, prefer the page's banner, which does not interrupt.

void inform(QWidget* parent, const QString& headline, const QString& text);
/// Whether the user chose `action` over Cancel.
bool confirm(QWidget* parent, const QString& question, const QString& text, const QString& action);
/// The same with a check box. Empty if the user cancelled, and otherwise whether the box was ticked.
std::optional<bool> confirmWithOption(QWidget* parent, const QString& question, const QString& text,
                                      const QString& option, const QString& action);
void showDefinitions(QWidget* parent, const QString& headline, const QList<Definition>& definitions);

} // namespace tabscope::ui
