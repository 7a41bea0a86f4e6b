#include "engine/plots/amount_text.h"
#include "engine/scoring/slices/slice_search.h"
#include "engine/workflows/decide/slices.h"

#include <algorithm>
#include <functional>

namespace tabscope {
namespace {

struct SliceTableColumn {
    SliceTable::Heading heading;
    std::function<Message(const Slice&)> cell;
};

Message shareCell(std::optional<double> share) {
    return Message::verbatim(share ? plots::shareText(*share) : "–");
}

Message scoreCell(const Slice& slice, Metric metric) {
    const std::optional<double> value = findScore(slice.scores.scores, metric);
    return value && metric != Metric::Accuracy ? plots::amountText(*value) : shareCell(value);
}

SliceTableColumn metricColumn(Metric metric) {
    return {{metricInfo(metric).label, metricInfo(metric).help},
            [metric](const Slice& slice) { return scoreCell(slice, metric); }};
}

std::vector<SliceTableColumn> columnsForQuantity() {
    return {metricColumn(Metric::Mae),
            {{Message::tr("Predicted"), Message::tr("The mean prediction.")},
             [](const Slice& slice) { return plots::amountText(slice.scores.predicted); }},
            {{Message::tr("Actual"), Message::tr("The mean of the target.")},
             [](const Slice& slice) { return plots::amountText(slice.scores.actual.value); }}};
}

std::vector<SliceTableColumn> columnsForManyClasses() {
    return {{{Message::tr("Confidence"),
              Message::tr("The mean probability of the predicted class. If it is reliable, it is near the accuracy.")},
             [](const Slice& slice) { return shareCell(slice.scores.predicted); }},
            metricColumn(Metric::Accuracy)};
}

std::vector<SliceTableColumn> columnsForTwoClasses(const std::string& positive) {
    return {
        metricColumn(Metric::Auc),
        {{Message::tr("Predicted"),
          Message::tr("The mean probability of “%1”. If it is reliable, it is near the actual share.").with(positive)},
         [](const Slice& slice) { return shareCell(slice.scores.predicted); }},
        {{Message::tr("Actual"), Message::tr("The share of the rows that are “%1”.").with(positive)},
         [](const Slice& slice) { return shareCell(slice.scores.actual.value); }},
        {{Message::tr("Selection rate"),
          Message::tr("The selection rate: the share of the rows that reach the threshold.")},
         [](const Slice& slice) { return shareCell(slice.scores.selectionRates.back().value); }},
        {{Message::tr("Recall"), Message::tr("Of the rows that are “%1”, the share that is selected.").with(positive)},
         [](const Slice& slice) { return shareCell(slice.scores.truePositiveRate); }},
        {{Message::tr("False alarms"),
          Message::tr("Of the rows that are not “%1”, the share that is selected.").with(positive)},
         [](const Slice& slice) { return shareCell(slice.scores.falsePositiveRate); }}};
}

std::vector<SliceTableColumn> columnsForTarget(const TargetCoding& target) {
    if (target.classCount() == 0) {
        return columnsForQuantity();
    }
    return target.objective->hasThreshold() ? columnsForTwoClasses(target.classes.back()) : columnsForManyClasses();
}

Message describeGroups(const SliceReport& report) {
    const auto worse = std::ranges::count_if(report.slices, &Slice::isWorseThanChance);
    if (worse == 0) {
        return Message::tr("In no group of “%1” is the model worse than chance explains.").with(report.by);
    }
    return counted(worse, Message::tr("In %1 group of “%2”, marked *, the model is worse than chance explains."),
                   Message::tr("In %1 groups of “%2”, marked *, the model is worse than chance explains."))
        .with(report.by);
}

Message describeFindings(const SliceReport& report) {
    if (std::ssize(report.all.rows) <= fewestRowsInSlice) {
        return Message::tr("There are too few rows to search for slices where the model is worse.");
    }
    if (report.slices.empty()) {
        return Message::tr("Among %1 slices of one or two conditions, there is none where the model is worse than "
                           "chance explains. A fault in few rows can go unseen.")
            .with(report.tried);
    }
    return counted(report.slices.size(),
                   Message::tr("In %1 slice, the model is worse than chance explains, allowing for the %2 that were "
                               "tried."),
                   Message::tr("In %1 slices, the model is worse than chance explains, allowing for the %2 that were "
                               "tried."))
        .with(report.tried);
}

} // namespace

Message describeSearch(const SliceReport& report) {
    if (!report.by.empty()) {
        return describeGroups(report);
    }
    const Message caveat = Message::tr("The probabilities are also off on the rows as a whole, which the search allows "
                                       "for. Check the calibration curve.");
    return report.isMiscalibrated ? Message::tr("%1 %2").with(describeFindings(report), caveat)
                                  : describeFindings(report);
}

Message describeSlice(const SliceReport& report, const Slice& slice) {
    const Metric metric = errorMetric(*report.target.objective);
    Message sentence = Message::tr("Where %1 (%2 rows), the %3 is %4, against %5 on all rows.")
                           .with(slice.rule, slice.rows.size(), metricInfo(metric).labelInSentence,
                                 scoreCell(slice, metric), scoreCell(report.all, metric));
    const IntervalEstimate& actual = slice.scores.actual;
    const double predicted = slice.scores.predicted;
    if (!report.target.objective->hasThreshold() || (predicted >= actual.low && predicted <= actual.high)) {
        return sentence;
    }
    const Message bias = Message::tr("The model expects %1 of them to be “%2”, but %3 are.")
                             .with(shareCell(predicted), report.target.classes.back(), shareCell(actual.value));
    return Message::tr("%1 %2").with(sentence, bias);
}

SliceTable tabulate(const SliceReport& report) {
    const bool marksWorse = !report.by.empty();
    std::vector<SliceTableColumn> columns{
        {{marksWorse ? Message::tr("Group") : Message::tr("Slice"), {}},
         [marksWorse](const Slice& slice) {
             return marksWorse && slice.isWorseThanChance() ? Message("%1 *", {slice.rule}) : slice.rule;
         }},
        {{Message::tr("Rows"), {}}, [](const Slice& slice) { return Message("%1", {}).with(slice.rows.size()); }},
        metricColumn(errorMetric(*report.target.objective))};
    for (const SliceTableColumn& column : columnsForTarget(report.target)) {
        if (column.heading.name != columns[2].heading.name) {
            columns.push_back(column);
        }
    }

    SliceTable table;
    table.lines.resize(report.slices.size() + 1);
    for (const SliceTableColumn& column : columns) {
        table.headings.push_back(column.heading);
        for (std::size_t line = 0; line < report.slices.size(); ++line) {
            table.lines[line].push_back(column.cell(report.slices[line]));
        }
        table.lines.back().push_back(column.cell(report.all));
    }
    return table;
}

} // namespace tabscope
