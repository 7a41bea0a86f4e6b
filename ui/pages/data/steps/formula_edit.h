#pragma once

#include "engine/preparation/formula/tokens.h"

#include <QPlainTextEdit>

#include <optional>

class QCompleter;

namespace tabscope::ui {

/// A field for a formula. It completes the names of columns and functions, and underlines a problem.
class FormulaEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit FormulaEdit(const std::vector<std::string>& columns);

    std::string formula() const;
    /// Does not emit `edited`.
    void setFormula(const std::string& formula);
    void markProblem(std::optional<FormulaPlace> place);

signals:
    void edited();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The unfinished name before the cursor, with its bracket if it has one.
    QString nameBeingTyped() const;
    void offerNames();
    void complete(const QString& name);

    QCompleter* completer_;
    bool isBeingSet_ = false;
};

} // namespace tabscope::ui
