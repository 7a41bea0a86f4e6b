#pragma once

#include "ui/controls/banner.h"

namespace tabscope::ui {

/// A strip with the first of several warnings, which unfolds to show more.
class WarningList : public Banner {
    Q_OBJECT
public:
    WarningList();

    void setWarnings(const QStringList& warnings);

private:
    void present(bool unfolded);

    QStringList warnings_;
};

} // namespace tabscope::ui
