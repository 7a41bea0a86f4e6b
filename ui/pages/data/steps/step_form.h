#pragma once

#include "engine/preparation/formula/tokens.h"
#include "engine/preparation/steps.h"
#include "engine/table/table.h"

#include <QWidget>

#include <optional>

class QComboBox;

namespace tabscope::ui {

/// The controls that describe one kind of preparation step.
class StepForm : public QWidget {
    Q_OBJECT

public:
    /// Empty while a choice is still to be made.
    virtual std::optional<PreparationStep> step() const = 0;
    /// What to do while there is no step.
    virtual QString prompt() const = 0;
    /// Marks a place in the form's formula, if it has one.
    virtual void markProblem(std::optional<FormulaPlace> /*place*/) {}

signals:
    void changed();
};

/// A choice among the columns of `table`, or those of one type. With `none`, that text stands first, for no column.
QComboBox* makeColumnChoice(const QString& name, const Table& table, const std::string& chosen,
                            std::optional<ColumnType> type = std::nullopt, const QString& none = {});
std::string chosenColumn(const QComboBox& choice);

} // namespace tabscope::ui
