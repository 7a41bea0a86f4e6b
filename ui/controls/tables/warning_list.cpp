#include "ui/controls/tables/warning_list.h"

#include "ui/common/text.h"

namespace tabscope::ui {

WarningList::WarningList() {
    setAccessibleName(tr("Warnings"));
}

void WarningList::setWarnings(const QStringList& warnings) {
    if (warnings != warnings_) { // So that a strip which the user closed stays closed.
        warnings_ = warnings;
        warnings.isEmpty() ? hide() : present(false);
    }
}

void WarningList::present(bool unfolded) {
    constexpr int foldedLines = 2;
    constexpr int unfoldedLines = 10;
    QStringList lines = warnings_.mid(0, unfolded ? unfoldedLines : foldedLines);
    const qsizetype hidden = warnings_.size() - lines.size();
    Offer offer;
    if (warnings_.size() > foldedLines) {
        offer = {unfolded ? tr("Show fewer") : tr("%1 more").arg(formatCount(hidden)),
                 [this, unfolded] { present(!unfolded); }};
    }
    if (unfolded && hidden > 0) {
        lines << tr("And %1 more.").arg(formatCount(hidden));
    }
    showMessage(Tone::Warning, lines.join('\n'), offer);
}

} // namespace tabscope::ui
