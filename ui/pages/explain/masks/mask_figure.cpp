#include "ui/pages/explain/masks/mask_figure.h"

#include "engine/workflows/explain/explore.h"
#include "ui/charts/heatmap/heatmap.h"
#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"
#include "ui/pages/explain/wording.h"

#include <QActionGroup>
#include <QCollator>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <cmath>

namespace tabscope::ui {
namespace {

/// Runs from pale to strong. It is a table, since a strip may have a million rows.
class ShadeRamp {
public:
    explicit ShadeRamp(const QColor& strong) {
        for (int shade = 0; shade <= strongest; ++shade) {
            shades_.push_back(blend(colours().sunken, strong, 1.0 * shade / strongest).rgb());
        }
    }

    QRgb operator()(double share) const {
        return std::isnan(share) ? unknown_ : shades_[qRound(std::clamp(share, 0.0, 1.0) * strongest)];
    }

private:
    static constexpr int strongest = 255;
    std::vector<QRgb> shades_;
    QRgb unknown_ = colours().surface.rgb();
};

/// Two classes, or a number, run from pale to strong, so that the mean colour of several rows is meaningful.
std::vector<HeatmapStrip> stripsOf(const Exploration& exploration) {
    const ExplainData& data = exploration.data();
    const int classes = data.classes();
    const double low = classes > 0 ? 0 : data.predictions.minCoeff();
    const double range = classes > 0 ? 1 : data.predictions.maxCoeff() - low;
    const ShadeRamp targetShade(colours().accent);
    const ShadeRamp errorShade(colours().bad);
    const auto targetColour = [&](double value) {
        return classes > 2 && !std::isnan(value) ? seriesColour(static_cast<int>(value)).rgb()
                                                 : targetShade((value - low) / range);
    };
    std::vector<HeatmapStrip> strips{
        {MaskFigure::tr("Actual")}, {MaskFigure::tr("Predicted")}, {MaskFigure::tr("Error")}};
    for (const int row : exploration.rows) {
        strips[0].colours.push_back(targetColour(data.actual[row]));
        strips[1].colours.push_back(targetColour(classes == 2 ? data.predictions(row, 1) : data.predicted(row)));
        strips[2].colours.push_back(errorShade(data.error(row) / (classes > 0 ? 1 : range / 4)));
    }
    return data.labelledRows().empty() ? std::vector{strips[1]} : strips;
}

std::vector<HeatmapPanel> panelsOf(const Exploration& exploration) {
    const Subject& subject = exploration.data().subject;
    std::vector<HeatmapPanel> panels{
        {.title = subject.hasAttention() ? MaskFigure::tr("Aggregate") : MaskFigure::tr("Column effects"),
         .detail = subject.memberCount() > 1 ? MaskFigure::tr("all members") : QString(),
         .cells = exploration.aggregate}};
    for (int step = 0; step < std::ssize(exploration.steps); ++step) {
        panels.push_back({.title = MaskFigure::tr("Step %1").arg(step + 1),
                          .detail = formatPercent(exploration.importanceByStep.col(step).sum(), 0),
                          .cells = exploration.steps[step]});
    }
    if (exploration.contributions) {
        const ExplainData& data = exploration.data();
        const std::optional<int> chosen = exploration.request.chosenClass;
        panels.push_back({.title = MaskFigure::tr("Contributions"),
                          .detail = data.classes() > 2 && !chosen
                                        ? MaskFigure::tr("Probability of the predicted class")
                                        : Wording(data).outputName(explainedOutput(data.predictions, 0, chosen)),
                          .cells = exploration.contributions,
                          .isSigned = true});
    }
    return panels;
}

/// Only the order by similarity keeps each segment's rows together.
std::vector<HeatmapGroup> groupsOf(const Exploration& exploration) {
    const MaskSummary& summary = *exploration.summary;
    std::vector<HeatmapGroup> groups;
    if (exploration.request.sort.key != SortKey::Similarity || summary.segments.size() == 1) {
        return groups;
    }
    for (int position = 0; position < std::ssize(exploration.rows); ++position) {
        const int segment = summary.segmentOfRow[exploration.rows[position]];
        if (groups.empty() || groups.back().id != segment) {
            groups.push_back({segment, Wording::segment(summary.segments[segment]), position});
        }
        groups.back().end = position + 1;
    }
    return groups;
}

/// Short enough for the margin of the heatmap.
QString marginLabel(const ExplainData& data, int row) {
    constexpr int mostCharacters = 16;
    const int tableRow = data.tableRows[row];
    const Column* identifier = data.names.identifier();
    if (identifier == nullptr || identifier->text(tableRow).empty()) {
        return QString::number(tableRow + 1);
    }
    const QString name = toQString(identifier->text(tableRow)).simplified();
    return name.size() > mostCharacters ? name.left(mostCharacters - 1) + "…" : name;
}

QString describeRow(const ExplainData& data, int row, int column) {
    const Wording words(data);
    QString text = words.row(row) + '\n' + words.outcome(data.predicted(row), data.actual[row]);
    if (column >= 0) {
        const QString value = toQString(data.table.column(column).text(data.tableRows[row]));
        text += '\n' + words.column(column) + " = " + (value.isEmpty() ? Wording::gap() : value.left(200));
    }
    return text;
}

} // namespace

MaskFigure::MaskFigure()
    : HeatmapFigure(tr("Masks")),
      allRows_(makeButton(tr("Use all rows"), ButtonStyle::Quiet)),
      member_(makeComboBox(tr("Member"))),
      search_(new QLineEdit) {
    heatmap().setSelectable(true);
    heatmap().setAccessibleDescription(tr("The arrow keys move over the cells, and + and - zoom."));
    member_->setToolTip(tr("The ensemble member whose steps are shown. Each member has its own steps."));
    search_->setPlaceholderText(tr("Find columns"));
    search_->setAccessibleName(tr("Find columns"));
    search_->setClearButtonEnabled(true);
    search_->setMaximumWidth(fontMetrics().averageCharWidth() * 18);

    QToolButton* zoomIn = makeIconButton("plus", tr("Zoom in (Ctrl and the wheel)"));
    QToolButton* zoomOut = makeIconButton("minus", tr("Zoom out"));
    for (QWidget* control :
         std::initializer_list<QWidget*>{zoomIn, zoomOut, makeColumnsButton(), search_, member_, allRows_}) {
        addHeaderWidget(control);
    }
    connect(zoomIn, &QToolButton::clicked, &heatmap(), &Heatmap::zoomIn);
    connect(zoomOut, &QToolButton::clicked, &heatmap(), &Heatmap::zoomOut);
    connect(allRows_, &QPushButton::clicked, this, &MaskFigure::allRowsWanted);
    connect(member_, &QComboBox::currentIndexChanged, this, &MaskFigure::memberChosen);
    connect(search_, &QLineEdit::textChanged, this, [this] { heatmap().setColumns(chosenColumns()); });
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        const std::vector<int> selection = heatmap().selection();
        draw();
        heatmap().setSelection(selection);
    });
}

QToolButton* MaskFigure::makeColumnsButton() {
    auto* choices = new QMenu(this);
    auto* orders = new QActionGroup(choices);
    byImportance_ = orders->addAction(tr("Columns by Importance"));
    byName_ = orders->addAction(tr("Columns by Name"));
    orders->addAction(tr("Columns as in the Table"));
    choices->addActions(orders->actions());
    choices->addSeparator();
    fold_ = choices->addAction(tr("Merge Minor Columns That Do Not Fit"));
    for (QAction* action : choices->actions()) {
        action->setCheckable(!action->isSeparator());
        action->setChecked(action == byImportance_ || action == fold_);
        connect(action, &QAction::triggered, this, [this] { heatmap().setColumns(chosenColumns()); });
    }
    QToolButton* button = makeIconButton("table", tr("Sort and merge the columns"));
    button->setMenu(choices);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void MaskFigure::setExploration(std::shared_ptr<const Exploration> exploration) {
    const bool sameData = exploration_ && exploration_->request.data == exploration->request.data;
    exploration_ = std::move(exploration);
    const QSignalBlocker quietMember(member_);
    const QSignalBlocker quietSearch(search_);
    if (!sameData) {
        member_->clear();
        member_->addItems(Wording(exploration_->data()).members());
        search_->clear();
    }
    member_->setCurrentIndex(exploration_->request.member);
    member_->setVisible(member_->count() > 1 && !exploration_->steps.empty());
    allRows_->setVisible(exploration_->moreFit);
    draw();
}

void MaskFigure::draw() {
    if (!exploration_) {
        return;
    }
    const bool attends = exploration_->data().subject.hasAttention();
    setTitle(exploration_->contributions ? tr("What moved each prediction")
             : attends                   ? tr("What the model looked at")
                                         : tr("What each prediction depends on"));
    setCaption(caption());
    explain(exploration_->contributions
                ? QList{Term::Contribution, attends ? Term::Mask : Term::ColumnEffect, Term::Strips}
            : attends ? QList{Term::Mask, Term::Step, Term::Member, Term::Strips}
                      : QList{Term::ColumnEffect, Term::Strips});
    heatmap().setEmptyText(exploration_->rows.empty() ? tr("No row passes the filter.")
                                                      : tr("No column has that name."));
    heatmap().setContent(
        {.panels = panelsOf(*exploration_),
         .strips = stripsOf(*exploration_),
         .groups = groupsOf(*exploration_),
         .columnNames = Wording(exploration_->data()).columns(),
         .rowLabel = [shown = exploration_](int at) { return marginLabel(shown->data(), shown->rows[at]); },
         .describe = [shown = exploration_](
                         int at, int column) { return describeRow(shown->data(), shown->rows[at], column); }},
        chosenColumns());
}

QString MaskFigure::caption() const {
    const QString shown = formatCount(std::ssize(exploration_->rows));
    const int all = exploration_->data().rows();
    const QString rows = std::ssize(exploration_->rows) < exploration_->matching()
                             ? tr("A random sample: %1 of %2 rows.").arg(shown, formatCount(exploration_->matching()))
                         : exploration_->matching() < all
                             ? tr("%1 of %2 rows pass the filter.").arg(shown, formatCount(all))
                             : tr("%1, one per line.").arg(formatRows(all));
    const QString reading =
        exploration_->contributions ? tr("Red raises the prediction and blue lowers it (Shapley values).")
        : exploration_->steps.empty()
            ? tr("Brighter values have more effect on the prediction.")
            : tr("Brighter means more attention. Percentages are each step's share of the decision.");
    const QString truth = exploration_->contributions ? QString() : translated(exploration_->summary->truth.describe());
    const std::optional<PickedRows>& picked = exploration_->request.filter.picked;
    return QStringList{picked ? tr("%1: %2").arg(toQString(picked->name), rows) : rows, reading, truth}
        .join(' ')
        .trimmed();
}

HeatmapColumns MaskFigure::chosenColumns() const {
    if (!exploration_) {
        return {};
    }
    const QStringList names = Wording(exploration_->data()).columns();
    std::vector<int> ranked = largestFirst(exploration_->importance.mean());
    std::erase_if(ranked,
                  [&](int column) { return !names[column].contains(search_->text().trimmed(), Qt::CaseInsensitive); });
    HeatmapColumns columns{.order = ranked, .priority = fold_->isChecked() ? ranked : std::vector<int>()};
    if (byName_->isChecked()) {
        QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
        collator.setNumericMode(true);
        std::ranges::sort(columns.order, [&](int a, int b) { return collator.compare(names[a], names[b]) < 0; });
    } else if (!byImportance_->isChecked()) {
        std::ranges::sort(columns.order);
    }
    return columns;
}

} // namespace tabscope::ui
