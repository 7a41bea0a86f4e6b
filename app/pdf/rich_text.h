#pragma once

#include <QList>
#include <QSizeF>
#include <QString>

#include <optional>

namespace tabscope::pdf {

struct Drawing {
    QByteArray svg;
    QSizeF size;
};

/// A report in the part of HTML that QTextDocument can lay out.
struct RichText {
    QString title;
    QString html; ///< The source of each image is its place among the drawings.
    QList<Drawing> drawings;
};

/// Converts a page that `htmlPage` wrote, for text of this width. Empty if the page is not well formed.
std::optional<RichText> richTextOf(const QString& page, double width);

/// The look of that text on paper.
QString paperStyle();

} // namespace tabscope::pdf
