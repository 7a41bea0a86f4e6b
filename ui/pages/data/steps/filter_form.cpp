#include "ui/pages/data/steps/filter_form.h"

#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/pages/data/steps/filter_line_row.h"
#include "ui/pages/data/steps/formula_edit.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

#include <algorithm>

namespace tabscope::ui {

FilterForm::FilterForm(const FilterStep& filter, const Table& table)
    : table_(table),
      builder_(new QWidget),
      joining_(makeComboBox(tr("Which rows to keep"))),
      lines_(makeColumn(nullptr, spacing::small)),
      formula_(new FormulaEdit(table.names())) {
    joining_->addItems({tr("Keep the rows that meet all conditions"), tr("Keep the rows that meet any condition")});
    joining_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QPushButton* add = makeButton(tr("Add a condition"), ButtonStyle::Quiet, "plus");
    add->setAutoDefault(false);
    QHBoxLayout* top = makeRow(nullptr, spacing::small);
    top->addWidget(joining_);
    top->addStretch();
    top->addWidget(add);
    QVBoxLayout* building = makeColumn(builder_, spacing::small);
    building->addLayout(top);
    building->addLayout(lines_);
    QVBoxLayout* column = makeColumn(this, spacing::small);
    column->addWidget(builder_);
    column->addWidget(makeField(tr("Formula"), formula_));
    setFocusProxy(formula_);

    formula_->setFormula(filter.formula);
    showLinesOfFormula();

    connect(add, &QPushButton::clicked, this, [this] {
        addLine({});
        rows_.back()->setFocus();
    });
    connect(joining_, &QComboBox::activated, this, &FilterForm::writeFormula);
    connect(formula_, &FormulaEdit::edited, this, &FilterForm::showLinesOfFormula);
    connect(formula_, &FormulaEdit::edited, this, &StepForm::changed);
}

std::optional<PreparationStep> FilterForm::step() const {
    if (formula_->formula().empty()) {
        return std::nullopt;
    }
    return FilterStep{formula_->formula()};
}

QString FilterForm::prompt() const {
    return tr(
        "Choose a column, a comparison and a value, or type a formula. Predictions are still made for every row.");
}

void FilterForm::markProblem(std::optional<FormulaPlace> place) {
    formula_->markProblem(place);
}

void FilterForm::addLine(const FilterLine& line) {
    auto* row = new FilterLineRow(line, table_);
    rows_.push_back(row);
    lines_->addWidget(row);
    connect(row, &FilterLineRow::changed, this, &FilterForm::writeFormula);
    connect(row, &FilterLineRow::removalWanted, this, [this, row] {
        std::erase(rows_, row);
        row->hide();
        row->deleteLater();
        writeFormula();
    });
}

/// A formula that the lines cannot express turns them off, so that a stray click does not overwrite it.
void FilterForm::showLinesOfFormula() {
    const std::optional<FilterLines> filter = filterLinesIn(formula_->formula());
    const auto canBeShown = [this](const FilterLine& line) {
        const std::optional<int> column = table_.find(line.column);
        return column ? std::ranges::count(testsFor(table_.column(*column).type()), line.test) > 0
                      : line.column.empty();
    };
    const bool isShown = filter && std::ranges::all_of(filter->lines, canBeShown);
    builder_->setEnabled(isShown);
    if (!isShown) {
        return;
    }
    qDeleteAll(rows_);
    rows_.clear();
    joining_->setCurrentIndex(filter->needsAll ? 0 : 1);
    for (const FilterLine& line : filter->lines) {
        addLine(line);
    }
}

void FilterForm::writeFormula() {
    FilterLines filter{.needsAll = joining_->currentIndex() == 0};
    std::ranges::transform(rows_, std::back_inserter(filter.lines), &FilterLineRow::line);
    formula_->setFormula(formulaOf(filter));
    emit changed();
}

} // namespace tabscope::ui
