#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace tabscope::ui {

class Document;
class TrainingQueue;

/// Pretrains an encoder, or opens one; then saves it, or removes it.
class PretrainingForm : public QWidget {
    Q_OBJECT
public:
    PretrainingForm(Document& document, TrainingQueue& queue);

signals:
    void failed(const QString& message);

private:
    void showEncoder();
    void pretrain();
    void open();
    void save();

    Document& document_;
    TrainingQueue& queue_;
    QWidget* withoutEncoder_;
    QWidget* withEncoder_;
    QComboBox* rows_;
    QLabel* description_;
    QLabel* warning_;
};

} // namespace tabscope::ui
