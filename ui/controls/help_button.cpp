#include "ui/controls/help_button.h"

#include "ui/common/icons.h"
#include "ui/controls/controls.h"

namespace tabscope::ui {

HelpButton::HelpButton(const QList<Definition>& definitions) {
    setIcon(tabscope::ui::icon("info"));
    setIconSize({14, 14});
    setLook(this, "help");
    setDefinitions(definitions);
    connect(this, &QToolButton::clicked, this, [this] { showHelp(*this); });
}

void HelpButton::setDefinitions(const QList<Definition>& definitions) {
    QStringList lines;
    for (const auto& [term, meaning] : definitions) {
        lines << term << meaning;
    }
    setAccessibleName(tr("What “%1” means").arg(lines.value(0)));
    setAccessibleDescription(lines.join('\n'));
    setToolTip(toHtml(definitions));
    // Without a parent it would show as a window.
    if (definitions.isEmpty() || parentWidget() != nullptr) {
        setHidden(definitions.isEmpty());
    }
}

} // namespace tabscope::ui
