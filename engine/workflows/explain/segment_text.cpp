#include "engine/plots/amount_text.h"
#include "engine/table/fingerprint.h"
#include "engine/workflows/explain/segments.h"

namespace tabscope {
namespace {

using plots::amountText;
using plots::shareText;

Message sizeSentence(const ExplainData& data, const MaskSummary& summary, const Segment& segment) {
    if (summary.segments.size() == 1) {
        return counted(segment.rows, Message::tr("It has %1 row."), Message::tr("It has %1 rows."));
    }
    return Message::tr("It has %1 rows (%2), and the fit of its rule is %3.")
        .with(segment.rows, shareText(1.0 * segment.rows / data.rows()), shareText(segment.fit));
}

Message outcomeSentence(const TargetCoding& target, const Segment& segment) {
    if (!segment.outcomeClass) {
        return segment.actual
                   ? Message::tr("The mean of %1 is %2, and the model predicts %3. Its mean absolute error is %4.")
                         .with(target.name, amountText(*segment.actual), amountText(segment.predicted),
                               amountText(*segment.error))
                   : Message::tr("The mean prediction of %1 is %2.").with(target.name, amountText(segment.predicted));
    }
    const std::string& label = target.classes[*segment.outcomeClass];
    return segment.actual
               ? Message::tr("The share of rows where %1 is %2 is %3, against a predicted %4. The error rate is %5.")
                     .with(target.name, label, shareText(*segment.actual), shareText(segment.predicted),
                           shareText(*segment.error))
               : Message::tr("The model predicts that %1 is %2 in %3 of the rows.")
                     .with(target.name, label, shareText(segment.predicted));
}

} // namespace

Message describeSegmentation(const MaskSummary& summary) {
    return summary.segments.size() > 1
               ? Message::tr("The model decides these groups of rows from different columns. A rule's fit is the share "
                             "of its rows whose mask is more like its own segment's than like any other's.")
               : Message::tr("The model uses much the same columns for all of these rows, so they form one segment.");
}

Message describeColumns(const ExplainData& data, const Segment& segment) {
    constexpr std::size_t mostNamed = 12;
    const std::size_t named = std::min(segment.columns.size(), mostNamed);
    std::string names;
    for (const int column : std::span(segment.columns).first(named)) {
        names += (names.empty() ? "" : ", ") + data.table.column(column).name();
    }
    const Message list = named < segment.columns.size()
                             ? Message::tr("%1 and %2 more").with(names, segment.columns.size() - named)
                             : Message::verbatim(names);
    return data.subject.readingPlan() != nullptr ? Message::tr("The model reads %1.").with(list)
                                                 : Message::tr("The model mostly uses %1.").with(list);
}

std::vector<Message> describeSegment(const ExplainData& data, const MaskSummary& summary, const Segment& segment) {
    Message outcome = outcomeSentence(data.model.target(), segment);
    // A cross-validated model has no other rows to be explained on.
    if (data.model.isCrossValidated() && fingerprint(data.source.table) == data.model.parts().provenance.fingerprint) {
        outcome = Message::tr("%1 The model learned from these rows, so it will err more on new ones.").with(outcome);
    }
    return {sizeSentence(data, summary, segment), outcome, describeColumns(data, segment)};
}

} // namespace tabscope
