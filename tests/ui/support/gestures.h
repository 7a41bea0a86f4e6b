#pragma once

#include <QString>
#include <QWidget>

#include <functional>

// What a user does to the window, as mouse and key events.

namespace tabscope::test {

/// Applies the light theme, and keeps settings and autosaves in a temporary folder. Call it from initTestCase.
void prepareApplication();

/// The visible widget below `root` with this accessible name or, of a button, this text. Null if there is none.
QWidget* findVisible(const QWidget& root, const QString& name, const QMetaObject& type = QWidget::staticMetaObject);

/// The same, but it waits for the widget to appear and be enabled, and throws if it does not.
QWidget& waitFor(const QWidget& root, const QString& name, const QMetaObject& type);
template <class Widget>
Widget& find(const QWidget& root, const QString& name) {
    return static_cast<Widget&>(waitFor(root, name, Widget::staticMetaObject));
}

void click(const QWidget& root, const QString& buttonName);
/// Picks an item of a combo box with the arrow keys.
void choose(const QWidget& root, const QString& boxName, const QString& item);
/// Replaces the text of a line edit, and presses Return.
void type(const QWidget& root, const QString& fieldName, const QString& text);
void dropFile(QWidget& target, const QString& path);
/// Whether a visible label contains `text`.
bool showsText(const QWidget& root, const QString& text);

/// Has `answer` called with the next modal dialog. Call it before the click that opens the dialog.
void answerNextDialog(const std::function<void(QWidget& dialog)>& answer);
/// Types `path` into the next file dialog.
void answerNextFileDialog(const QString& path);

} // namespace tabscope::test
