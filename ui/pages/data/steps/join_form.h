#pragma once

#include "ui/pages/data/steps/step_form.h"

class QListWidget;

namespace tabscope::ui {

/// The keys and dates that tie a second table to the main one, and what to take from it.
class JoinForm : public StepForm {
    Q_OBJECT

public:
    JoinForm(const JoinStep& join, const Table& own, const Table& theirs);

    std::optional<PreparationStep> step() const override;
    QString prompt() const override;

private:
    static QString nameOf(const JoinStep::Output& output);
    void listOutputs(const Table& theirs);

    JoinStep join_; ///< As the form was opened.
    std::vector<JoinStep::Output> offered_;
    QComboBox* ownKey_;
    QComboBox* theirKey_;
    QComboBox* ownDate_;
    QComboBox* theirDate_;
    QListWidget* outputs_;
};

} // namespace tabscope::ui
