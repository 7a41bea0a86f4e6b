#pragma once

#include <QHeaderView>

namespace tabscope::ui {

/// The class names along one side of a confusion matrix. Names that do not fit above their column are turned upright.
class ClassHeader : public QHeaderView {
public:
    explicit ClassHeader(Qt::Orientation orientation);

    QSize sizeHint() const override;

protected:
    void paintSection(QPainter* painter, const QRect& area, int section) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString name(int section) const;
    /// The room that the longest name needs, up to a limit.
    int nameLength() const;
    bool isTurned() const;
};

} // namespace tabscope::ui
