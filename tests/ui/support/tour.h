#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace tabscope::ui {
class MainWindow;
}

namespace tabscope::test {

/// Opens a table, trains two small members of each model on it and tunes for a moment, so that every page has content.
void fillEveryPage(ui::MainWindow& window, const QString& path, const QString& target);

/// Shows every page, fold, view and dialog in turn, in any language. `visit` gets each with the window, dialog or popup
/// that holds it.
void tour(ui::MainWindow& window, const QString& tableToScore,
          const std::function<void(const QString& name, QWidget& shown)>& visit);

} // namespace tabscope::test
