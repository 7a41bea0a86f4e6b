#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace tabscope::ui {

class Document;
class JobRunner;

/// Which rows are held back for the test, how rows are weighted, and the seed.
class SplitForm : public QWidget {
    Q_OBJECT
public:
    explicit SplitForm(Document& document);

    /// Class weights are offered only for classes.
    void setClassification(bool isClassification);

signals:
    void failed(const QString& message);

private:
    void showSettings();
    void showSplitHelp();
    void showCrossValidation();
    void storeChoices();
    void storeShare(double percent);
    void storeCrossValidation(bool isWanted);
    void storeSeed();
    void chooseTestFile();

    Document& document_;
    JobRunner* reading_;
    QComboBox* kind_;
    QLabel* kindHelp_;
    QComboBox* column_;
    QDoubleSpinBox* share_;
    QComboBox* testOn_;
    QCheckBox* crossValidate_;
    QComboBox* weights_;
    QCheckBox* balance_;
    QLineEdit* seed_;
};

} // namespace tabscope::ui
