#include "ui/pages/data/steps/formula_edit.h"

#include "engine/preparation/formula/functions.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>

namespace tabscope::ui {

FormulaEdit::FormulaEdit(const std::vector<std::string>& columns) {
    QStringList names;
    for (const std::string& column : columns) {
        names << toQString(columnInFormula(column));
    }
    for (const FormulaFunction& function : formulaFunctions()) {
        names << toQString(function.name) + '(';
    }
    completer_ = new QCompleter(names, this);
    completer_->setWidget(this);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    completer_->setFilterMode(Qt::MatchContains);
    setLook(completer_->popup(), "field");
    completer_->popup()->setAccessibleName(tr("Names"));

    setTabChangesFocus(true);
    setFixedHeight(2 * fontMetrics().lineSpacing() + spacing::large + spacing::tiny);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &FormulaEdit::complete);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        markProblem(std::nullopt);
        if (!isBeingSet_) {
            emit edited();
        }
    });
}

std::string FormulaEdit::formula() const {
    return toPlainText().toStdString();
}

void FormulaEdit::setFormula(const std::string& formula) {
    const QScopedValueRollback setting(isBeingSet_, true);
    setPlainText(toQString(formula));
    moveCursor(QTextCursor::End);
}

void FormulaEdit::markProblem(std::optional<FormulaPlace> place) {
    const std::string text = formula();
    if (!place || text.empty()) {
        setExtraSelections({});
        return;
    }
    const auto positionOf = [&](std::size_t byte) { return static_cast<int>(toQString(text.substr(0, byte)).size()); };
    QTextEdit::ExtraSelection mark{textCursor(), {}};
    mark.cursor.setPosition(std::min(positionOf(place->begin), positionOf(text.size()) - 1));
    mark.cursor.setPosition(positionOf(place->end), QTextCursor::KeepAnchor);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(colours().bad);
    mark.format.setForeground(colours().bad);
    setExtraSelections({mark});
}

void FormulaEdit::keyPressEvent(QKeyEvent* event) {
    // Return belongs to the list of names while that is open, and otherwise to the dialog.
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool endsList = event->key() == Qt::Key_Tab || event->key() == Qt::Key_Escape;
    if (isReturn || (endsList && completer_->popup()->isVisible())) {
        event->ignore();
        return;
    }
    QPlainTextEdit::keyPressEvent(event);
    if (event->text().isEmpty()) {
        completer_->popup()->hide();
    } else {
        offerNames();
    }
}

QString FormulaEdit::nameBeingTyped() const {
    // Finished names and labels are skipped whole, so that what they hold starts nothing.
    static const QRegularExpression part(R"(\[[^\]]*\]|"[^"]*"?|'[^']*'?|\d[\w.]*|(\[[^\]]*$|\w+$)|\w+)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QString name;
    for (const QRegularExpressionMatch& match : part.globalMatch(toPlainText().left(textCursor().position()))) {
        name = match.captured(1);
    }
    return name;
}

void FormulaEdit::offerNames() {
    static const QStringList wholeWords{"and", "or", "not", "in", "true", "false"};
    const QString name = nameBeingTyped();
    completer_->setCompletionPrefix(name.size() > 1 && name.startsWith('[') ? name.mid(1) : name);
    if (name.isEmpty() || wholeWords.contains(name, Qt::CaseInsensitive) || completer_->completionCount() == 0) {
        completer_->popup()->hide();
        return;
    }
    QRect place = cursorRect();
    place.setWidth(36 * fontMetrics().averageCharWidth());
    completer_->complete(place.translated(0, spacing::small));
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void FormulaEdit::complete(const QString& name) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(cursor.position() - static_cast<int>(nameBeingTyped().size()), QTextCursor::KeepAnchor);
    cursor.insertText(name);
    setTextCursor(cursor);
}

} // namespace tabscope::ui
