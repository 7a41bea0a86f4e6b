#pragma once

#include <QWidget>

class QHBoxLayout;

namespace tabscope {
struct Evaluation;
enum class Task;
} // namespace tabscope

namespace tabscope::ui {

/// A tile for each metric: the model's score, with the baselines' under it.
class ScoreTiles : public QWidget {
    Q_OBJECT
public:
    ScoreTiles();

    void showScores(const Evaluation& evaluation, Task task);

private:
    QHBoxLayout* row_;
};

} // namespace tabscope::ui
