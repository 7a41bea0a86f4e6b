#pragma once

#include <QWidget>

#include <memory>

class QLabel;
class QMenu;
class QPushButton;

namespace tabscope {
struct Alternative;
struct Alternatives;
} // namespace tabscope

namespace tabscope::ui {

class Document;
class JobRunner;
class TrainingQueue;

/// Says whether a baseline or a blend validates better than the current run's network, and makes it a run of its own.
class AlternativeOffer : public QWidget {
    Q_OBJECT
public:
    AlternativeOffer(Document& document, TrainingQueue& queue);

    /// Compares the models in the background, unless the runs are as they were.
    void refresh();

private:
    void showAlternatives(std::shared_ptr<const Alternatives> alternatives);
    void showOnly(const QString& text, bool isProblem = false);
    void use(const Alternative& alternative);

    Document& document_;
    TrainingQueue& queue_;
    JobRunner* job_;
    QLabel* text_;
    QPushButton* use_;
    QPushButton* others_;
    QMenu* menu_;
    std::shared_ptr<const Alternatives> alternatives_;
    bool isStale_ = true;
};

} // namespace tabscope::ui
