#pragma once

#include "ui/pages/data/steps/step_form.h"

class QLineEdit;
class QListWidget;

namespace tabscope::ui {

/// A column's values, to tick for merging or as codes for "missing", or to put in order.
class RecodeForm : public StepForm {
    Q_OBJECT

public:
    RecodeForm(const RecodeStep& recode, const Table& table);

    std::optional<PreparationStep> step() const override;
    QString prompt() const override;

private:
    bool isOrdering() const { return kind_ == RecodeStep::Kind::Order; }
    QWidget* makeMoveButtons();
    /// Lists the chosen column's values, with `chosen` first.
    void listValues(const std::vector<std::string>& chosen);
    void moveValue(int by);

    RecodeStep::Kind kind_;
    Table table_;
    QComboBox* column_;
    QListWidget* values_;
    QLineEdit* typed_; ///< The merged level's name, or a code that is too rare to be listed.
};

} // namespace tabscope::ui
