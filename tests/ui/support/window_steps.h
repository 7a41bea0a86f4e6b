#pragma once

#include <QString>

// Steps of the main job that several tests take.

namespace tabscope {
class MainWindow;
}

namespace tabscope::test {

/// Writes a built-in sample to a CSV file, and returns its path.
QString writeSample(const QString& key, const QString& path);

/// Shows the window at 1280 x 720.
void present(MainWindow& window);
/// Drops a table on the window, confirms `target`, and so arrives on the Train page.
void openForTraining(MainWindow& window, const QString& path, const QString& target);
/// Types a value into the option with this key, unfolding the form if need be.
void setOption(MainWindow& window, const QString& key, const QString& value);
/// Picks the fast preset, with two members and a few epochs.
void chooseShortTraining(MainWindow& window);
/// Waits until no job is running, and everything is drawn.
void waitUntilIdle(MainWindow& window);
void waitForRuns(MainWindow& window, int count);
/// Presses Train, and waits for the run.
void trainOneRun(MainWindow& window);
/// Triggers the action with this text: in a menu of the window, or of one of its widgets.
void trigger(MainWindow& window, const QString& text);

} // namespace tabscope::test
