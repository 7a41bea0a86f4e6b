#include "engine/workflows/predict/stream_spellings.h"

namespace tabscope {

void StreamSpellings::settle(const TableBatch& batch, TableMatch& match, RunContext& context) {
    if (settled_) {
        return;
    }
    SpellingSurvey survey(model_, match);
    survey.add(batch.table);
    if (survey.empty()) {
        return;
    }
    if (batch.table.rows() < table_.rows()) {
        survey = SpellingSurvey(model_, match);
        table_.forEachBatch(context, [&](const TableBatch& each) { survey.add(each.table); });
    }
    survey.settle(undone_, match);
    settled_ = true;
}

} // namespace tabscope
