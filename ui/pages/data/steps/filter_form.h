#pragma once

#include "engine/preparation/formula/filter_lines.h"
#include "ui/pages/data/steps/step_form.h"

class QVBoxLayout;

namespace tabscope::ui {

class FilterLineRow;
class FormulaEdit;

/// Conditions to click together, and the formula behind them. Changing either changes the other.
class FilterForm : public StepForm {
    Q_OBJECT

public:
    FilterForm(const FilterStep& filter, const Table& table);

    std::optional<PreparationStep> step() const override;
    QString prompt() const override;
    void markProblem(std::optional<FormulaPlace> place) override;

private:
    void addLine(const FilterLine& line);
    void showLinesOfFormula();
    void writeFormula();

    Table table_;
    QWidget* builder_;
    QComboBox* joining_;
    QVBoxLayout* lines_;
    std::vector<FilterLineRow*> rows_;
    FormulaEdit* formula_;
};

} // namespace tabscope::ui
