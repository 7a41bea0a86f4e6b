#include "ui/pages/data/column_details.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/banner.h"
#include "ui/controls/controls.h"
#include "ui/controls/tables/column_text.h"
#include "ui/pages/data/distribution_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>

namespace tabscope::ui {

namespace {

void showIfAny(Banner& banner, Tone tone, const QString& text) {
    text.isEmpty() ? banner.hide() : banner.showMessage(tone, text);
}

} // namespace

ColumnDetails::ColumnDetails()
    : Figure(tr("Distribution")),
      type_(makeComboBox({})),
      role_(makeComboBox({})),
      reason_(new Banner),
      warnings_(new Banner),
      distribution_(new DistributionView),
      values_(makeParagraph()),
      mean_(makeParagraph()),
      gaps_(makeParagraph()) {
    for (const ColumnType type : {ColumnType::Number, ColumnType::Category, ColumnType::Date, ColumnType::Text}) {
        type_->addItem(ColumnText::type(type));
    }
    for (const Role role : {Role::Input, Role::Target, Role::Ignored}) {
        role_->addItem(ColumnText::role(role));
    }
    QHBoxLayout* choices = makeRow(nullptr, spacing::small);
    choices->addWidget(makeField(tr("Type"), type_, tr("How the column's cells are read.")));
    choices->addWidget(makeField(tr("Role"), role_, tr("The model learns from the inputs to predict the target.")));
    body()->addLayout(choices);

    explain({Term::Target, Term::Input, Term::Category, Term::Distribution});
    setPicture(distribution_);

    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::small);
    column->addSpacing(spacing::tiny);
    for (Banner* banner : {warnings_, reason_}) {
        banner->setDismissible(false);
        column->addWidget(banner);
    }
    column->addWidget(distribution_);
    for (QLabel* label : {values_, mean_, gaps_}) {
        column->addWidget(label);
    }
    column->addStretch();
    QScrollArea* area = makeScrollArea(content);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    body()->addWidget(area, 1);

    connect(type_, &QComboBox::activated, this, [this](int type) { emit typeChosen(static_cast<ColumnType>(type)); });
    connect(role_, &QComboBox::activated, this, [this](int role) { emit roleChosen(static_cast<Role>(role)); });
}

void ColumnDetails::setFacts(const ColumnFacts& facts) {
    facts_ = facts;
    const Column& column = facts.column;
    setTitle(ColumnText::cell(column.name()));
    type_->setCurrentIndex(static_cast<int>(column.type()));
    type_->setEnabled(!facts.isMade);
    role_->setCurrentIndex(static_cast<int>(facts.role.role));
    showIfAny(*warnings_, Tone::Warning, facts.warnings.join("\n\n"));
    showIfAny(*reason_, Tone::Note, translated(facts.role.reason));
    distribution_->setFacts(facts);
    values_->setText(tr("Values: %1").arg(ColumnText::extent(column)));
    mean_->setVisible(column.type() == ColumnType::Number && column.summary().gaps < column.rows());
    mean_->setText(tr("Mean: %1").arg(formatNumber(column.summary().mean)));
    gaps_->setText(column.summary().gaps == 0
                       ? tr("Missing: none")
                       : tr("Missing: %1 (%2)").arg(formatCount(column.summary().gaps), ColumnText::gapShare(column)));
}

FigureNumbers ColumnDetails::numbers() const {
    if (!facts_) {
        return {};
    }
    const Column& column = facts_->column;
    if (!column.isNumeric()) {
        FigureNumbers levels{{tr("Level"), tr("Rows")}};
        for (int level = 0; level < column.levelCount(); ++level) {
            levels.rows.push_back({toQString(column.levelName(level)), static_cast<double>(column.levelRows(level))});
        }
        return levels;
    }
    const auto edge = [&column](double value) -> FigureNumbers::Value {
        if (column.type() == ColumnType::Date) {
            return ColumnText::value(column, value);
        }
        return value;
    };
    FigureNumbers bars{{tr("From"), tr("To"), tr("Share of the rows")}};
    for (const Distribution::Bar& bar : facts_->distribution.bars) {
        bars.rows.push_back({edge(bar.low), edge(bar.high), bar.share});
    }
    return bars;
}

} // namespace tabscope::ui
