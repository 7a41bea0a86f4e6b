#pragma once

#include "ui/common/glossary.h"

#include <QToolButton>

namespace tabscope::ui {

/// A small ⓘ that explains the terms beside it: on hover, on a click, or from the keyboard.
class HelpButton : public QToolButton {
    Q_OBJECT
public:
    /// It is hidden while it has no definitions.
    explicit HelpButton(const QList<Definition>& definitions = {});

    void setDefinitions(const QList<Definition>& definitions);
};

} // namespace tabscope::ui
