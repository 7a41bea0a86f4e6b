#pragma once

#include <QString>

class QAbstractButton;
class QComboBox;
class QSplitter;

namespace tabscope::ui {

// Each puts a control back as the user last left it, and saves it under `key` whenever it changes.

void remember(QAbstractButton* toggle, const QString& key);
/// For a box whose items never change.
void remember(QComboBox* box, const QString& key);
void remember(QSplitter* splitter, const QString& key);

} // namespace tabscope::ui
