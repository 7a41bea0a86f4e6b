#include "engine/learners/row_sketch.h"
#include "engine/learners/synthetic_rows.h"

#include <QTest>

#include <set>

using namespace tabscope;

namespace {

InputSchema schemaOf(int columns, FieldKind kind, int levels) {
    InputSchema schema{.columns = columns};
    for (int column = 0; column < columns; ++column) {
        schema.fields.push_back({column, kind, levels});
    }
    return schema;
}

/// Numbers that share one factor, so that any two correlate 0.8.
Inputs correlatedRows(int rows, int columns, std::uint64_t seed) {
    Random random(seed);
    Inputs inputs(rows, columns);
    for (int row = 0; row < rows; ++row) {
        const float shared = random.normal();
        for (Cell& cell : inputs.row(row)) {
            cell.value = std::sqrt(0.8F) * shared + std::sqrt(0.2F) * random.normal();
            cell.position = 1 / (1 + std::exp(-cell.value));
        }
    }
    return inputs;
}

double meanOver(const Inputs& inputs, const auto& value) {
    double sum = 0;
    for (int row = 0; row < inputs.rows(); ++row) {
        sum += value(inputs.row(row));
    }
    return sum / inputs.rows();
}

std::ptrdiff_t realRowsIn(const Inputs& synthetic, const Inputs& real) {
    const std::vector<std::uint64_t> hashes = rowHashes(real);
    return std::ranges::count_if(rowHashes(synthetic), [&](auto hash) { return std::ranges::count(hashes, hash) > 0; });
}

} // namespace

class SyntheticRowsTest : public QObject {
    Q_OBJECT
private slots:
    void noNumberOfARowSurvives() {
        for (const int rows : {2, 9, 40, 300, 6000}) {
            const Inputs real = correlatedRows(rows, 3, 1);
            const Inputs synthetic = synthesiseRows(real, schemaOf(3, FieldKind::Number, rows), Random(1));
            std::set<float> values;
            for (int row = 0; row < rows; ++row) {
                values.insert(real.row(row)[0].value);
            }
            QCOMPARE(synthetic.rows(), 256);
            QCOMPARE(meanOver(synthetic, [&](auto row) { return values.count(row[0].value); }), 0.0);
        }
    }

    void meansAndCorrelationsSurvive() {
        const Inputs real = correlatedRows(5000, 6, 2);
        const auto first = [](auto row) { return row[0].value; };
        const auto product = [](auto row) { return row[1].value * row[4].value; };
        constexpr int draws = 20;
        double mean = 0;
        double covariance = 0;
        for (int draw = 0; draw < draws; ++draw) {
            const Inputs synthetic = synthesiseRows(real, schemaOf(6, FieldKind::Number, 5000), Random(draw));
            mean += meanOver(synthetic, first) / draws;
            covariance += meanOver(synthetic, product) / draws;
        }
        QVERIFY(std::abs(mean - meanOver(real, first)) < 0.02);
        QVERIFY(std::abs(covariance - meanOver(real, product)) < 0.03);
    }

    void recordsOfFewLevelsAreAvoidedEvenIfTheyRepeat() {
        for (const int copies : {1, 6}) {
            Inputs real(100 * copies, 6);
            for (int row = 0; row < real.rows(); ++row) {
                // A hundred different records, from the digits of a number in base 3.
                for (int digits = row % 100 * 227; Cell& cell : real.row(row)) {
                    cell = {static_cast<float>(1 + digits % 3), 0};
                    digits /= 3;
                }
            }
            QCOMPARE(realRowsIn(synthesiseRows(real, schemaOf(6, FieldKind::Category, 4), Random(1)), real), 0);
        }
    }

    void aSketchCountsSharedRows() {
        const RowSketch sketch = RowSketch::of(correlatedRows(4000, 3, 4));
        const RowSketch::Overlap quarter = sketch.overlapWith(rowHashes(correlatedRows(1000, 3, 4)));
        const RowSketch::Overlap none = sketch.overlapWith(rowHashes(correlatedRows(1000, 3, 5)));
        QVERIFY(quarter.standardError < 100 && std::abs(quarter.rows - 1000) < 3 * quarter.standardError);
        QVERIFY(std::abs(none.rows) < 3 * none.standardError);
    }
};

QTEST_APPLESS_MAIN(SyntheticRowsTest)
#include "synthetic_rows_test.moc"
