#pragma once

#include <QFrame>

class QButtonGroup;

namespace tabscope::ui {

/// A choice among a few things that all stay in view. The arrow keys move through it.
class SegmentedControl : public QFrame {
    Q_OBJECT
public:
    explicit SegmentedControl(const QStringList& choices, const QString& accessibleName = {});

    /// Replaces the choices, unless they are the same.
    void setChoices(const QStringList& choices);
    int current() const;
    /// Does not emit `chosen`.
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup* buttons_;
    QStringList choices_;
};

} // namespace tabscope::ui
