#pragma once

#include <QWidget>

class QPushButton;

namespace tabscope::ui {

/// A heading that unfolds its content. It starts folded.
class FoldOut : public QWidget {
public:
    FoldOut(const QString& title, QWidget* content);

    void setTitle(const QString& title);
    void setOpen(bool open);
    /// From now on it stays as the user leaves it, also after a restart.
    void rememberAs(const QString& key);

private:
    QPushButton* heading_;
};

} // namespace tabscope::ui
