#pragma once

#include <QString>

// Steps of the main job that several tests take.

namespace tabscope::ui {
class MainWindow;
}

namespace tabscope::test {

/// Writes a built-in sample to a CSV file, and returns its path.
QString writeSample(const QString& key, const QString& path);

/// Shows the window at 1280 x 720.
void present(ui::MainWindow& window);
/// Drops a table on the window, confirms `target`, and so arrives on the Train page.
void openForTraining(ui::MainWindow& window, const QString& path, const QString& target);
/// Types a value into the option with this key, unfolding the form if need be.
void setOption(ui::MainWindow& window, const QString& key, const QString& value);
/// Picks the fast preset, with two members and a few epochs.
void chooseShortTraining(ui::MainWindow& window);
/// Waits until no job is running, and everything is drawn.
void waitUntilIdle(ui::MainWindow& window);
void waitForRuns(ui::MainWindow& window, int count);
/// Presses Train, and waits for the run.
void trainOneRun(ui::MainWindow& window);
/// Triggers the action with this text: in a menu of the window, or of one of its widgets.
void trigger(ui::MainWindow& window, const QString& text);

} // namespace tabscope::test
