#pragma once

#include "app/pdf/rich_text.h"

#include <QAbstractTextDocumentLayout>
#include <QObject>
#include <QSvgRenderer>

namespace tabscope::pdf {

/// Takes the place of a document's own painter of images, which would turn each drawing into pixels.
class DrawingPainter : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)
public:
    explicit DrawingPainter(QList<Drawing> drawings) : drawings_(std::move(drawings)) {}

    QSizeF intrinsicSize(QTextDocument* /*document*/, int /*position*/, const QTextFormat& format) override {
        return drawingOf(format).size;
    }

    void drawObject(QPainter* painter, const QRectF& place, QTextDocument* /*document*/, int /*position*/,
                    const QTextFormat& format) override {
        QSvgRenderer(drawingOf(format).svg).render(painter, place);
    }

private:
    Drawing drawingOf(const QTextFormat& format) const {
        return drawings_.value(format.toImageFormat().name().toInt());
    }

    QList<Drawing> drawings_;
};

} // namespace tabscope::pdf
