#include "ui/pages/predict/match_view.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/controls/banner.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace tabscope::ui {

namespace {

constexpr int mostPickers = 100;

QTreeWidgetItem* addLine(QTreeWidget& list, const QIcon& icon, const QString& name, const QString& detail) {
    auto* item = new QTreeWidgetItem(&list, {name, detail});
    item->setIcon(0, icon);
    item->setToolTip(0, plainToolTip(name));
    item->setToolTip(1, plainToolTip(detail));
    const int lines = 1 + static_cast<int>(detail.count('\n'));
    item->setSizeHint(0, {0, list.fontMetrics().lineSpacing() * lines + spacing::medium});
    return item;
}

} // namespace

MatchView::MatchView() : Card(tr("Columns")), obstacle_(new Banner), list_(new QTreeWidget) {
    obstacle_->setDismissible(false);
    list_->setAccessibleName(tr("Match"));
    list_->setHeaderLabels({tr("Column"), tr("In this table")});
    list_->setRootIsDecorated(false);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->header()->resizeSection(0, 44 * fontMetrics().averageCharWidth());
    body()->addWidget(obstacle_);
    body()->addWidget(list_, 1);
}

void MatchView::setMatch(const TableMatch& match, const std::vector<std::string>& fileNames,
                         const ColumnMapping& mapping) {
    const QIcon missing = icon("error", &Colours::bad);
    const QIcon odd = icon("warning", &Colours::warning);
    const QIcon fine = icon("tick", &Colours::good);
    const auto urgency = [&](const ColumnMatch& input) {
        if (!input.source || mapping.contains(input.name)) {
            return 0;
        }
        return findings(input).isEmpty() && input.checks.empty() ? 2 : 1;
    };
    std::vector<ColumnMatch> inputs = match.inputs;
    std::ranges::stable_sort(inputs, {}, urgency);

    obstacle_->hide();
    if (!match.complete()) {
        obstacle_->showMessage(Tone::Bad,
                               tr("The table cannot be scored yet. %1").arg(translated(match.whatIsMissing())));
    }
    list_->clear();
    int found = 0;
    for (const ColumnMatch& input : inputs) {
        QStringList details = findings(input);
        const bool hasShifted =
            std::ranges::any_of(input.checks, [](const Check& check) { return check.done.empty(); });
        const QIcon& matched = details.isEmpty() && !hasShifted ? fine : odd;
        const QIcon& state = input.source ? matched : missing;
        if (!input.checks.empty()) {
            details << tr("See Checks");
        }
        const std::string source = input.source && !input.isMade ? fileNames[*input.source] : "";
        found += input.source ? 1 : 0;
        if (urgency(input) == 0 && list_->topLevelItemCount() < mostPickers) {
            list_->setItemWidget(addLine(*list_, state, toQString(input.name), {}), 1,
                                 makePicker(input, source, match.extra));
            if (!details.isEmpty()) {
                addLine(*list_, {}, {}, details.join('\n'));
            }
            continue;
        }
        if (input.isMade) {
            details.prepend(tr("Made by a preparation step"));
        } else if (source != input.name) {
            details.prepend(input.source ? tr("As “%1”").arg(toQString(source)) : tr("Missing"));
        }
        addLine(*list_, state, toQString(input.name), details.isEmpty() ? tr("Matched") : details.join('\n'));
    }
    if (match.target) {
        addLine(*list_, fine, toQString(fileNames[*match.target]), tr("Target, used for scores"));
    }
    const QIcon unused = icon("minus");
    for (const std::string& name : match.extra) {
        addLine(*list_, unused, toQString(name), tr("Not used, only copied"));
    }
    setCaption(
        tr("Found %1 of the %2 that the model needs.").arg(formatCount(found), formatColumns(std::ssize(inputs))));
}

QWidget* MatchView::makePicker(const ColumnMatch& input, const std::string& chosen,
                               const std::vector<std::string>& free) {
    const QString name = toQString(input.name);
    QComboBox* picker = makeComboBox(tr("Column for %1").arg(name));
    picker->setMaximumWidth(44 * fontMetrics().averageCharWidth());
    picker->addItem(tr("Choose…"));
    if (const std::string& first = chosen.empty() ? input.nearest : chosen; !first.empty()) {
        picker->addItem(toQString(first));
    }
    for (const std::string& other : free) {
        if (other != input.nearest) {
            picker->addItem(toQString(other));
        }
    }
    picker->setCurrentIndex(chosen.empty() ? 0 : 1);
    setLook(picker, chosen.empty() ? "bad" : "changed");
    connect(picker, &QComboBox::activated, this,
            [this, picker, name](int index) { emit mapped(name, index > 0 ? picker->itemText(index) : QString()); });
    return picker;
}

QStringList MatchView::findings(const ColumnMatch& input) {
    QStringList lines;
    const auto add = [&](std::int64_t cells, const QString& pattern) {
        if (cells > 0) {
            lines << pattern.arg(formatCount(cells));
        }
    };
    add(input.unseenLevels, tr("New values: %1"));
    add(input.unreadable, tr("Unreadable: %1"));
    add(input.outOfRange, tr("Far out of range: %1"));
    add(input.unseenGaps, tr("Missing cells: %1"));
    return lines;
}

} // namespace tabscope::ui
