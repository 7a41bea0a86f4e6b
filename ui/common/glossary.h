#pragma once

#include <QList>
#include <QString>

namespace tabscope::ui {

/// The technical terms that the window uses, in the glossary's order.
enum class Term {
    Target,
    Input,
    Category,
    Distribution,
    RowSets,
    Member,
    Epoch,
    Loss,
    Baseline,
    Encoder,
    ConfusionMatrix,
    Threshold,
    Roc,
    PrecisionRecall,
    Calibration,
    Residual,
    Interval,
    Mask,
    Step,
    ColumnEffect,
    Strips,
    Importance,
    Permutation,
    Correlation,
    Hiding,
    Contribution,
    Dependence,
    Layer,
    Gate,
    Leaf,
    Trial,
    Fingerprint
};

struct Definition {
    QString term;
    QString meaning;
};

Definition define(Term term);
QList<Definition> glossary();
/// As rich text: a paragraph for each, with the term in bold.
QString toHtml(const QList<Definition>& definitions);

} // namespace tabscope::ui
