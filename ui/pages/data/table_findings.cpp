#include "ui/pages/data/table_findings.h"

#include "engine/workflows/train/review.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/pages/data/data_page.h"

namespace tabscope::ui {

namespace {

CheckLine questionLine(Document& document, const EntityQuestion& question) {
    const auto answer = [&](const Message& label, Entities entities) {
        return Offer{translated(label), [&document, column = question.column, entities] {
                         document.setSettings(withAnswer(document.settings(), column, entities));
                     }};
    };
    return {.kind = CheckLine::Kind::Question,
            .id = "groups",
            .seen = translated(question.seen),
            .done = translated(question.question),
            .offers = {answer(question.forNew, Entities::New), answer(question.forKnown, Entities::Known)}};
}

/// Takes the question's place once the rows are split by group, so that the answer can be taken back.
CheckLine groupSplitLine(Document& document) {
    const auto splitAtRandom = [&document] {
        TrainSettings settings = document.settings();
        settings.split = {.testShare = settings.split.testShare};
        document.setSettings(settings);
    };
    return {.kind = CheckLine::Kind::Corrected,
            .id = "groups",
            .seen = DataPage::tr("The rows are split by “%1”.").arg(toQString(document.settings().split.column)),
            .done = DataPage::tr("Rows that share a value stay together, so the model is tested on new values."),
            .offers = {{DataPage::tr("Undo"), splitAtRandom}}};
}

} // namespace

Findings findingsAbout(Document& document) {
    Findings findings{.undoneKeys = document.readSettings().undone, .warnings = document.loaded().warnings()};
    if (!document.obstacle().isEmpty()) {
        findings.ownLines.push_back({.kind = CheckLine::Kind::Warning, .id = "obstacle", .seen = document.obstacle()});
    }
    if (const auto& review = document.review()) {
        if (review->question) {
            findings.ownLines.push_back(questionLine(document, *review->question));
        } else if (document.settings().split.kind == SplitKind::Group) {
            findings.ownLines.push_back(groupSplitLine(document));
        }
        findings.checks = review->checks;
        findings.undone = review->undone;
        findings.notes = review->warnings;
    }
    std::ranges::copy(document.loaded().checks(), std::back_inserter(findings.checks));
    if (document.prepared()) {
        std::ranges::copy(document.prepared()->warnings(), std::back_inserter(findings.warnings));
    }
    if (const std::optional<OpenTable>& testFile = document.testFile()) {
        for (const Message& notice : testFile->loaded.notices()) {
            findings.notes.push_back(Message::tr("In the test file: %1").with(notice));
        }
    }
    return findings;
}

} // namespace tabscope::ui
