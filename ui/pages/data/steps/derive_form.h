#pragma once

#include "ui/pages/data/steps/step_form.h"

class QLineEdit;

namespace tabscope::ui {

class FormulaEdit;

class DeriveForm : public StepForm {
    Q_OBJECT

public:
    DeriveForm(const DeriveStep& derive, const Table& table);

    std::optional<PreparationStep> step() const override;
    QString prompt() const override;
    void markProblem(std::optional<FormulaPlace> place) override;

private:
    QLineEdit* name_;
    FormulaEdit* formula_;
};

} // namespace tabscope::ui
