#include "engine/project/recipe.h"

#include "engine/table/fingerprint.h"

namespace tabscope {

ReopenedTable reopenTable(const TableOrigin& origin, RunContext& context) {
    using State = ReopenedTable::State;
    const TableSource& source = origin.source;
    if (source.isServer()) {
        return {.state = State::Missing,
                .notice =
                    Message::tr("The data came from the database “%1”, and no password is saved. The runs keep their "
                                "models and scores. To train again or to explain its rows, connect again.")
                        .with(source.path.string())};
    }
    if (std::error_code ignored; !source.bytes && !std::filesystem::exists(source.path, ignored)) {
        return {.state = State::Missing,
                .notice = Message::tr("The data file “%1” has been moved or deleted. The runs keep their models and "
                                      "scores. To train again or to explain its rows, open the file where it is now.")
                              .with(source.path.string())};
    }
    ReopenedTable reopened{State::Unchanged, readTable(source, origin.settings, context)};
    if (fingerprint(reopened.loaded.table) != origin.fingerprint) {
        reopened.state = State::Changed;
        reopened.notice =
            Message::tr("The data file “%1” has changed since it was last used here. Earlier runs keep "
                        "their models and scores, which come from the old data. New runs use the new data.")
                .with(source.path.string());
    }
    return reopened;
}

} // namespace tabscope
