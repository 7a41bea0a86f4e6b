#include "app/pdf/page_breaks.h"

#include <QAbstractTextDocumentLayout>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

#include <algorithm>

namespace tabscope::pdf {
namespace {

constexpr int mostRowsKeptTogether = 14;

int pageAt(const QTextDocument& document, double y) {
    return static_cast<int>(y / document.pageSize().height());
}

int firstPageOf(const QTextDocument& document, const QTextBlock& block) {
    return pageAt(document, document.documentLayout()->blockBoundingRect(block).top() + 1);
}

/// The page on which the part of a table ends that must stay together: all of a short one, or the start of a long one.
int lastPageOf(const QTextDocument& document, const QTextTable& table) {
    const int row = table.rows() <= mostRowsKeptTogether ? table.rows() - 1 : 2;
    int page = 0;
    for (int column = 0; column < table.columns(); ++column) {
        const QTextBlock last = table.cellAt(row, column).lastCursorPosition().block();
        page = std::max(page, pageAt(document, document.documentLayout()->blockBoundingRect(last).bottom() - 1));
    }
    return page;
}

void breakBefore(const QTextBlock& block) {
    QTextBlockFormat format = block.blockFormat();
    format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    QTextCursor(block).setBlockFormat(format);
}

void breakBefore(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    table.setFormat(format);
}

} // namespace

void keepPartsTogether(QTextDocument& document) {
    constexpr int mostParagraphsKept = 2;
    QTextBlock heading; // Valid while it has only a short introduction after it.
    int paragraphs = 0;
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        document.pageCount(); // Brings the layout up to date.
        const QTextBlock block = part.currentBlock();
        if (auto* table = qobject_cast<QTextTable*>(part.currentFrame())) {
            const QTextBlock first = heading.isValid() ? heading : table->firstCursorPosition().block();
            if (firstPageOf(document, first) < lastPageOf(document, *table)) {
                heading.isValid() ? breakBefore(heading) : breakBefore(*table);
            }
            heading = {};
        } else if (block.blockFormat().headingLevel() > 0) {
            heading = block;
            paragraphs = 0;
        } else if (heading.isValid() && block.length() > 1) {
            if (++paragraphs == 1 && firstPageOf(document, heading) < firstPageOf(document, block)) {
                breakBefore(heading);
            }
            heading = paragraphs <= mostParagraphsKept ? heading : QTextBlock();
        }
    }
}

} // namespace tabscope::pdf
