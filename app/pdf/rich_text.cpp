#include "app/pdf/rich_text.h"

#include <QDomDocument>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>

namespace tabscope::pdf {
namespace {

bool hasClass(const QDomElement& element, const QString& name) {
    return element.attribute("class").split(' ').contains(name);
}

/// A percentage in an element's own style, as a share.
double styleShare(const QDomElement& element, const QString& property) {
    return QRegularExpression(property + ":([0-9.]+)%").match(element.attribute("style")).captured(1).toDouble() / 100;
}

QString barColour(const QDomElement& bar) {
    if (hasClass(bar, "grey")) {
        return "#8b94a1";
    }
    return bar.attribute("style").contains("--second") ? "#d55e00" : "#0072b2";
}

QString tag(const QString& name, const QString& attributes, const QString& content) {
    return '<' + name + ' ' + attributes + '>' + content + "</" + name + '>';
}

/// Qt lays out neither grids nor boxes, so those become tables. Pictures and bars become drawings.
class Converter {
public:
    explicit Converter(QList<Drawing>& drawings) : drawings_(drawings) {}

    QString contentOf(const QDomElement& parent, double width) {
        QString html;
        for (QDomNode node = parent.firstChild(); !node.isNull(); node = node.nextSibling()) {
            html += node.isElement() ? convert(node.toElement(), width) : node.nodeValue().toHtmlEscaped();
        }
        return html;
    }

private:
    QString convert(const QDomElement& element, double width) {
        const QString name = element.tagName();
        if (name == "svg") {
            return tag("p", {}, picture(element, width));
        }
        if (hasClass(element, "legend")) {
            return tag("p", classOf(element), legendEntries(element, width));
        }
        if (hasClass(element, "bar")) {
            return bar(element, width);
        }
        if (hasClass(element, "figures") || name == "figure") {
            return figureRows(element, width);
        }
        if (hasClass(element, "verdict")) {
            return tag("table", "width='100%'", tag("tr", {}, tag("td", classOf(element), contentOf(element, width))));
        }
        if (name == "section") { // Qt breaks a page only at a paragraph or a table.
            return contentOf(element, width) + tag("p", "class='end-of-page'", "&nbsp;");
        }
        if (hasClass(element, "scroll")) {
            return contentOf(element, width);
        }
        return styled(element, width);
    }

    QString styled(const QDomElement& element, double width) {
        const QString name = element.tagName();
        const QString content = contentOf(element, width);
        if (name == "table") {
            return tag(name, "class='lines' width='100%'", content);
        }
        if (name == "th" || name == "td") {
            return tag("td", cellAttributes(element), content);
        }
        if (name == "small") {
            return "<br>" + tag("span", "class='caption'", content);
        }
        if (name == "figcaption") {
            return tag("p", "class='title'", content);
        }
        return tag(name, classOf(element), content);
    }

    /// A line may break between two entries, but not within one.
    QString legendEntries(const QDomElement& legend, double width) {
        constexpr QChar wordJoiner(0x2060);
        QStringList entries;
        for (QDomElement entry = legend.firstChildElement(); !entry.isNull(); entry = entry.nextSiblingElement()) {
            const QString name = (' ' + entry.text()).toHtmlEscaped().replace(' ', "&nbsp;");
            entries << picture(entry.firstChildElement("svg"), width) + wordJoiner + name;
        }
        return entries.join("&nbsp;&nbsp; ");
    }

    static QString classOf(const QDomElement& element) {
        return "class='" + element.attribute("class").toHtmlEscaped() + '\'';
    }

    static QString cellAttributes(const QDomElement& cell) {
        const QDomElement part = cell.parentNode().parentNode().toElement();
        const QDomElement table = part.parentNode().toElement();
        const bool isFirst = cell.previousSiblingElement().isNull();
        QString attributes = part.tagName() == "thead" ? "class='cell heading'" : "class='cell'";
        if (isFirst && (hasClass(table, "facts") || hasClass(table, "checks"))) {
            attributes += " width='35%'";
        }
        return attributes + (!isFirst && hasClass(table, "numbers") ? " align='right'" : "");
    }

    /// Each row is a table of its own, so that a page can end between two.
    QString figureRows(const QDomElement& element, double width) {
        constexpr double gap = 16;
        const auto row = [](const QString& cells) { return tag("table", "width='100%'", tag("tr", {}, cells)); };
        if (element.tagName() == "figure") {
            return row(tag("td", {}, contentOf(element, width - gap)));
        }
        QStringList cells;
        for (QDomElement figure = element.firstChildElement(); !figure.isNull(); figure = figure.nextSiblingElement()) {
            cells << tag("td", "class='half' width='50%'", contentOf(figure, width / 2 - gap));
        }
        QString html;
        for (qsizetype left = 0; left < cells.size(); left += 2) {
            html += row(cells[left] + cells.value(left + 1, "<td width='50%'></td>"));
        }
        return html;
    }

    QString picture(QDomElement svg, double width) {
        const QStringList box = svg.attribute("viewBox").split(' ');
        QSizeF size(box.value(2).toDouble(), box.value(3).toDouble());
        size *= std::min(1.0, width / size.width());
        svg.setAttribute("font-family", "Inter");
        svg.setAttribute("font-weight", "400");
        QString markup;
        QTextStream stream(&markup);
        svg.save(stream, -1);
        // A dot is a line of no length, which Qt would leave out.
        static const QRegularExpression dot(R"((M[0-9.]+ [0-9.]+h0)(?=[M"]))");
        return image({markup.replace(dot, R"(\1.01)").toUtf8(), size});
    }

    QString bar(const QDomElement& bar, double width) {
        constexpr double shareOfWidth = 0.16;
        constexpr double height = 8;
        const QString svg = QString("<svg viewBox='0 0 1 1'><rect x='%1' width='%2' height='1' fill='%3'/></svg>")
                                .arg(styleShare(bar, "margin-left"))
                                .arg(styleShare(bar, "width"))
                                .arg(barColour(bar));
        const double thickness = hasClass(bar, "paired") ? height * 0.6 : height;
        const QString drawn = image({svg.toUtf8(), {shareOfWidth * width, thickness}});
        return hasClass(bar, "paired") ? tag("p", "class='paired'", drawn) : drawn;
    }

    QString image(const Drawing& drawing) {
        drawings_ << drawing;
        return QString("<img src='%1'>").arg(drawings_.size() - 1);
    }

    QList<Drawing>& drawings_;
};

} // namespace

std::optional<RichText> richTextOf(const QString& page, double width) {
    // These two are not characters to XML, but a table's text may hold them.
    static const QRegularExpression forbidden(R"([\x{FFFE}\x{FFFF}])");
    QDomDocument document;
    if (!document.setContent(QString(page).replace(forbidden, QChar(QChar::ReplacementCharacter)))) {
        return std::nullopt;
    }
    const QDomElement root = document.documentElement();
    RichText text{.title = root.firstChildElement("head").firstChildElement("title").text()};
    text.html = Converter(text.drawings).contentOf(root.firstChildElement("body"), width);
    return text;
}

QString paperStyle() {
    return R"(
h1 { margin: 0 } h2 { margin: 16px 0 4px 0 } p { margin: 5px 0 }
ul { margin: 2px 0 2px 16px; -qt-list-indent: 0 } li { margin: 2px 0 }
.soft { color: #5a6472 } .caption, .legend { color: #5a6472; font-size: 10px; font-weight: 400 }
.title, .heading { font-weight: 600 } .title { margin-top: 10px } .end-of-page { font-size: 1px; page-break-after: always }
.passed { color: #1a7f4b } .doubtful { color: #9a6700 } .failed { color: #c42b1c }
table { border-collapse: collapse; margin: 4px 0 } .half { padding: 8px 14px 0 0 }
.paired { margin: 1px 0; font-size: 1px }
.cell { padding: 3px 4px; font-size: 11px; border-bottom: 1px solid #d9dee5 }
.verdict { background-color: #f3f5f8; padding: 8px; border-left: 3px solid #9a6700 }
.model_wins { border-left: 3px solid #1a7f4b } .baseline_wins { border-left: 3px solid #c42b1c }
)";
}

} // namespace tabscope::pdf
