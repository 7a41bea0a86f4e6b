#include "ui/common/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace tabscope::ui {

namespace {

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(const QString& name, QColor Colours::* colour) : colour_(colour) {
        QFile file(":/icons/" + name + ".svg");
        if (file.open(QIODevice::ReadOnly)) {
            drawing_ = file.readAll();
        }
    }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        QColor colour = state == QIcon::On ? colours().accent : colours().*colour_;
        if (mode == QIcon::Disabled) {
            colour = blend(colours().muted, colours().surface, 0.5);
        }
        // Square and at the left, so that a wider area leaves a gap before a button's text.
        const QRect square(area.topLeft(), QSize(area.height(), area.height()));
        QSvgRenderer(QByteArray(drawing_).replace("currentColor", colour.name().toLatin1())).render(painter, square);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    QIconEngine* clone() const override { return new ThemedIcon(*this); }

private:
    QByteArray drawing_;
    QColor Colours::* colour_;
};

} // namespace

QIcon icon(const QString& name, QColor Colours::* colour) {
    return QIcon(new ThemedIcon(name, colour));
}

} // namespace tabscope::ui
