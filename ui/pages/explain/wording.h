#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace tabscope {
struct ExplainData;
struct Segment;
} // namespace tabscope

namespace tabscope::ui {

/// How the explorer's pictures name a model's columns, classes and numbers.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(tabscope::ui::Wording)
public:
    explicit Wording(const ExplainData& data) : data_(data) {}

    QStringList columns() const;
    QString column(int column) const;
    QStringList classes() const;
    QStringList members() const;
    /// The row's identifier, or else its number in its table.
    QString row(int row) const;
    /// A class by its number, or a value of the target.
    QString target(double value) const;
    /// What the model predicted, and the truth if it is known.
    QString outcome(double predicted, double actual) const;
    /// "Probability of Yes", or the target's name.
    QString outputName(int explainedClass) const;

    /// Its name and its rule.
    static QString segment(const Segment& segment);
    static QString gap() { return tr("(missing)"); }

private:
    const ExplainData& data_;
};

} // namespace tabscope::ui
