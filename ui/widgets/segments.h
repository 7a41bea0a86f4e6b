#pragma once

#include <QFrame>

class QButtonGroup;

namespace tabscope {

/// A choice among a few things that all stay in view. The arrow keys move through it.
class Segments : public QFrame {
    Q_OBJECT
public:
    explicit Segments(const QStringList& choices, const QString& accessibleName = {});

    int current() const;
    /// Does not emit `chosen`.
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup* buttons_;
};

} // namespace tabscope
