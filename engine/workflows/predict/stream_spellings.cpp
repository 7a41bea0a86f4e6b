#include "engine/workflows/predict/stream_spellings.h"

namespace tabscope {

void StreamSpellings::settle(const Table& batch, TableMatch& match, RunContext& context) {
    if (settled_) {
        return;
    }
    SpellingSurvey survey(model_, match);
    survey.add(batch);
    if (survey.empty()) {
        return;
    }
    if (batch.rows() < table_.rows()) {
        survey = SpellingSurvey(model_, match);
        table_.forEachBatch(context, [&](const TableBatch& each) { survey.add(replay_.apply(each.table)); });
    }
    survey.settle(undone_, match);
    settled_ = true;
}

} // namespace tabscope
