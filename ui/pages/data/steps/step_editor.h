#pragma once

#include "engine/preparation/steps.h"

#include <QObject>

class QWidget;

namespace tabscope::ui {

class Document;
class JobRunner;
struct StepInputs;

/// Takes the user through adding or changing a step: asks for its file, reads what it needs, and opens its dialog.
class StepEditor : public QObject {
    Q_OBJECT

public:
    StepEditor(Document& document, QWidget* page);

    /// `step` says which kind, and may hold first choices.
    void add(PreparationStep step);
    void change(int place);
    /// The job that reads what a dialog needs.
    JobRunner& job() const { return *job_; }

private:
    bool askForFile(PreparationStep& step);
    void load(const PreparationStep& step, int place);
    bool askForSheet(SecondTable& table, const std::vector<std::string>& sheets, const std::string& detected);
    void openDialog(const PreparationStep& step, int place, StepInputs inputs);
    void put(const PreparationStep& step, int place);

    Document& document_;
    QWidget* page_;
    JobRunner* job_;
};

} // namespace tabscope::ui
