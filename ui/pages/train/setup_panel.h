#pragma once

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace tabscope {
struct TrainPreview;
} // namespace tabscope

namespace tabscope::ui {

class Document;
class FoldOut;
class JobRunner;
class OptionsForm;
class ReadCostSlider;
class SegmentedControl;
class SplitForm;
class TrainingQueue;

/// The settings for the next run, its estimated time, and the button that starts it.
class SetupPanel : public QFrame {
    Q_OBJECT
public:
    SetupPanel(Document& document, TrainingQueue& queue);

    /// Brings the controls and the estimate up to date with the document.
    void refresh();
    void train();
    /// Trains every kind of model on the same split.
    void compareModels();

signals:
    /// A sentence on what will be predicted from what.
    void described(const QString& description);
    void failed(const QString& message);

private:
    QWidget* makeChoices();
    void showTask();
    void showReview();
    void describe();
    void showOptionsOf(const std::string& model);
    void showPreview(const TrainPreview& preview);
    void showEstimate(const QString& text, bool canTrain);
    void showQueue();
    bool reportsMistake();

    Document& document_;
    TrainingQueue& queue_;
    JobRunner* previewing_;
    QWidget* taskChoice_;
    SegmentedControl* task_;
    QLabel* taskHelp_;
    QComboBox* positive_;
    SegmentedControl* model_;
    QLabel* modelHelp_;
    SegmentedControl* preset_;
    QLabel* presetHelp_;
    ReadCostSlider* readCost_;
    QVBoxLayout* optionsHolder_ = nullptr;
    OptionsForm* options_ = nullptr;
    std::string optionsModel_;
    FoldOut* optionsFold_ = nullptr;
    FoldOut* objectiveFold_ = nullptr;
    SplitForm* split_;
    FoldOut* pretrainingFold_ = nullptr;
    QLabel* estimate_;
    QPushButton* train_;
    QPushButton* compare_;
};

} // namespace tabscope::ui
