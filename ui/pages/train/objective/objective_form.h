#pragma once

#include <QWidget>

#include <functional>

class QComboBox;
class QLabel;
class QPushButton;

namespace tabscope {
struct TrainSettings;
} // namespace tabscope

namespace tabscope::ui {

class ColumnPicker;
class Document;

/// The further targets, the loss and the monotone columns.
class ObjectiveForm : public QWidget {
    Q_OBJECT
public:
    explicit ObjectiveForm(Document& document);

private:
    void connectControls();
    void change(const std::function<void(TrainSettings&)>& edit);
    void showSettings();
    void showLoss();
    void showTargets();
    void showMonotone();

    Document& document_;
    ColumnPicker* targets_;
    QComboBox* loss_;
    QLabel* lossHelp_;
    ColumnPicker* monotone_;
    QLabel* monotoneHelp_;
    QPushButton* switchModel_;
};

} // namespace tabscope::ui
