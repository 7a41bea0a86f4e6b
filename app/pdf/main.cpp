// tabscope-pdf: reads a report's HTML from the standard input, and writes it to the standard output as A4 pages.

#include "app/pdf/drawing_painter.h"
#include "app/pdf/page_breaks.h"

#include <QFile>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

#include <iostream>

namespace tabscope::pdf {
namespace {

constexpr int pixelsPerInch = 96;
constexpr double footerHeight = 28;

QFont paperFont(int pixels) {
    QFont font(QStringList{"Inter", "Noto Sans CJK JP"});
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

bool paintPages(const QTextDocument& document, QPdfWriter& writer) {
    const QSizeF size = document.pageSize();
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, QColor(0x1c2128));
    QPainter painter(&writer);
    for (int page = 0; page < document.pageCount(); ++page) {
        if (page > 0) {
            writer.newPage();
        }
        context.clip = QRectF(QPointF(0, page * size.height()), size);
        painter.save();
        painter.translate(0, -context.clip.top());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        painter.setFont(paperFont(10));
        painter.setPen(QColor(0x5a6472));
        painter.drawText(QRectF(0, size.height(), size.width(), footerHeight), Qt::AlignRight | Qt::AlignBottom,
                         QString("%1 / %2").arg(page + 1).arg(document.pageCount()));
    }
    return painter.end();
}

bool writePdf(const QString& page, QIODevice& output) {
    QPdfWriter writer(&output);
    writer.setResolution(pixelsPerInch);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {16, 16, 16, 10}, QPageLayout::Millimeter});
    const std::optional<RichText> text = richTextOf(page, writer.width());
    if (!text) {
        return false;
    }
    writer.setTitle(text->title);
    writer.setCreator("TabScope");

    DrawingPainter drawings(text->drawings);
    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.documentLayout()->registerHandler(QTextFormat::ImageObject, &drawings);
    document.setUseDesignMetrics(true);
    document.setDocumentMargin(0);
    document.setDefaultFont(paperFont(12));
    document.setDefaultStyleSheet(paperStyle());
    document.setHtml(text->html);
    document.setPageSize(QSizeF(writer.width(), writer.height() - footerHeight));
    keepPartsTogether(document);
    return paintPages(document, writer);
}

} // namespace
} // namespace tabscope::pdf

int main(int argc, char** argv) {
    // The pages must not depend on a screen or a desktop.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setAttribute(Qt::AA_Use96Dpi);
    const QGuiApplication application(argc, argv);
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly) ||
        !tabscope::pdf::writePdf(QString::fromUtf8(input.readAll()), output)) {
        std::cerr << "The input is not a TabScope report.\n";
        return 1;
    }
    if (!output.flush() || output.error() != QFile::NoError) {
        std::cerr << output.errorString().toStdString() << '\n';
        return 1;
    }
    return 0;
}
