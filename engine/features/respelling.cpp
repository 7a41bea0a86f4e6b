#include "engine/features/respelling.h"

#include "engine/table/cells.h"
#include "engine/table/values/text.h"

namespace tabscope {
namespace {

std::string respellingKey(const FeatureStep& step) {
    return "spelling:" + step.column().name;
}

} // namespace

void RespellingVote::add(const FeatureStep& step, const Column& cells) {
    const ValueFormat format = step.formatFor(cells);
    for (int row = 0; row < cells.rows(); ++row) {
        const std::optional<Respelling> other = step.respell(cells.text(row), format);
        if (!other) {
            continue;
        }
        Examples& examples = other->text.empty() ? rounded_ : respelled_;
        if (++examples.count == 1) {
            examples.first = excerpt(cells.text(row));
            examples.firstReadAs = excerpt(other->text);
        }
        evidence_ += other->text.empty() ? 0 : other->evidence;
    }
}

bool RespellingVote::respells(const FeatureStep& step, const Undone& undone) const {
    return evidence_ > step.evidenceNeeded() && !undone.contains(respellingKey(step));
}

std::vector<Check> RespellingVote::checks(const FeatureStep& step, const Undone& undone) const {
    const std::string& name = step.column().name;
    std::vector<Check> found;
    if (respells(step, undone)) {
        const Message seen =
            counted(respelled_.count, Message::tr("%1 cell of the column “%2” is not spelled as in training."),
                    Message::tr("%1 cells of the column “%2” are not spelled as in training."));
        const Message done =
            Message::tr("They are converted to the spelling of the training table: for example, “%1” is read as “%2”.");
        found.push_back({seen.with(name), done.with(respelled_.first, respelled_.firstReadAs), respellingKey(step)});
    }
    if (rounded_.count > 0) {
        const Message seen =
            Message::tr("Codes in the column “%1” have been rounded, such as “%2”, so the model cannot "
                        "tell which they were. Export the column as text, with all its digits.");
        found.push_back({.seen = seen.with(name, rounded_.first)});
    }
    return found;
}

Column respelled(const FeatureStep& step, const Column& cells) {
    const ValueFormat format = step.formatFor(cells);
    auto texts = std::make_shared<Cells>();
    for (int row = 0; row < cells.rows(); ++row) {
        const std::optional<Respelling> other = step.respell(cells.text(row), format);
        texts->push(other && !other->text.empty() ? other->text : cells.text(row));
    }
    return {cells.name(), std::move(texts), cells.settings()};
}

} // namespace tabscope
