#pragma once

#include <QHash>
#include <QLabel>

#include <tuple>

namespace tabscope::ui {

/// A label that wraps its text. Every change to a page asks each one for its height several times, and QLabel would
/// shape the whole text again for each answer, so this remembers them.
class Paragraph : public QLabel {
public:
    Paragraph() { setWordWrap(true); }

    int heightForWidth(int width) const override;

private:
    using Content = std::tuple<QString, QFont, QMargins, QSize>;

    mutable Content measured_;
    mutable QHash<int, int> heights_; ///< Of `measured_`, by width.
};

} // namespace tabscope::ui
