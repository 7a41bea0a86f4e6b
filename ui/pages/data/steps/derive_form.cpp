#include "ui/pages/data/steps/derive_form.h"

#include "engine/preparation/formula/functions.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/fold_out.h"
#include "ui/pages/data/steps/formula_edit.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace tabscope::ui {
namespace {

QLabel* makeFormulaExamples() {
    QStringList examples{"[price] / [area]", "[shipped] - [ordered]",
                         R"([plan] in ("gold", "silver") and [age] >= 18)"};
    for (const FormulaFunction& function : formulaFunctions()) {
        examples << toQString(function.example);
    }
    examples.replaceInStrings(" ", QString(QChar::Nbsp));
    return makeParagraph(examples.join("   ·   "), TextStyle::Caption);
}

} // namespace

DeriveForm::DeriveForm(const DeriveStep& derive, const Table& table)
    : name_(new QLineEdit(toQString(derive.name))), formula_(new FormulaEdit(table.names())) {
    formula_->setFormula(derive.formula);
    formula_->setPlaceholderText(tr("Type [ to choose a column, as in [price] / [area]"));
    QVBoxLayout* column = makeColumn(this, spacing::small);
    column->addWidget(makeField(tr("Name of the new column"), name_));
    column->addWidget(makeField(tr("Formula"), formula_));
    column->addWidget(new FoldOut(tr("Examples"), makeFormulaExamples()));
    setFocusProxy(name_);

    connect(name_, &QLineEdit::textChanged, this, &StepForm::changed);
    connect(formula_, &FormulaEdit::edited, this, &StepForm::changed);
}

std::optional<PreparationStep> DeriveForm::step() const {
    DeriveStep derive{name_->text().trimmed().toStdString(), formula_->formula()};
    if (derive.name.empty() || derive.formula.empty()) {
        return std::nullopt;
    }
    return derive;
}

QString DeriveForm::prompt() const {
    return tr("Give the new column a name and a formula.");
}

void DeriveForm::markProblem(std::optional<FormulaPlace> place) {
    formula_->markProblem(place);
}

} // namespace tabscope::ui
