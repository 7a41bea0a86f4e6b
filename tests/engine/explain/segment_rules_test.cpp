#include "engine/core/random.h"
#include "engine/explain/segment_rules.h"

#include <QTest>

using namespace tabscope;

namespace {

enum ColumnIndex { Region, Tenure, First, Second, Third, Noise, ColumnCount };
constexpr int rowCount = 1200;

/// Every tenth tenure is missing.
Table customers() {
    const std::array<std::string, 5> regions{"centre", "east", "north", "south", "west"};
    Random random(1);
    std::vector<std::vector<std::string>> rows;
    for (int row = 0; row < rowCount; ++row) {
        rows.push_back({regions[random.below(5)], row % 10 == 0 ? "" : std::to_string(random.below(40))});
        while (rows.back().size() < ColumnCount) {
            rows.back().push_back(std::to_string(random.normal()));
        }
    }
    return Table::fromRows({"region", "tenure", "first", "second", "third", "noise"}, rows);
}

/// The rules for noisy profiles in which each row favours one column.
QStringList rulesFor(const Table& table, FunctionRef<void(int row, Eigen::RowVectorXf& profile)> favour) {
    Random random(2);
    Matrix profiles(rowCount, ColumnCount);
    for (int row = 0; row < rowCount; ++row) {
        Eigen::RowVectorXf profile =
            Eigen::RowVectorXf::NullaryExpr(ColumnCount, [&] { return random.uniform(0, 0.2F); });
        favour(row, profile);
        profiles.row(row) = profile / profile.sum();
    }
    const std::vector<Rule> rules = findSegmentRules(table, allRows(rowCount), profiles, 0.25);
    for (int row = 0; row < rowCount; ++row) {
        if (std::ranges::count_if(rules, [&](const Rule& rule) { return rule.holdsFor(table, row); }) != 1) {
            return {"A row meets no rule, or several."};
        }
    }
    QStringList texts;
    for (const Rule& rule : rules) {
        texts << QString::fromStdString(rule.describe(table).text());
    }
    texts.sort();
    return texts;
}

} // namespace

class SegmentRulesTest : public QObject {
    Q_OBJECT
    const Table table_ = customers();

    std::string_view region(int row) const { return table_.column(Region).text(row); }
    double tenure(int row) const { return table_.column(Tenure).number(row); }

private slots:
    void levelsThatAreTreatedAlikeShareARule() {
        const QStringList rules = rulesFor(table_, [&](int row, Eigen::RowVectorXf& profile) {
            const bool onTheCoast = region(row) == "east" || region(row) == "west";
            profile[onTheCoast ? First : region(row) == "north" ? Second : Third] += 1;
        });
        QCOMPARE(rules, QStringList({"region is centre or south", "region is east or west", "region is north"}));
    }

    void cutsOnOneNumberBecomeRangesAndGapsGetASide() {
        const QStringList rules = rulesFor(table_, [&](int row, Eigen::RowVectorXf& profile) {
            profile[tenure(row) < 12 ? First : tenure(row) < 24 ? Second : Third] += 1;
        });
        QCOMPARE(rules, QStringList({"12 ≤ tenure < 24", "tenure < 12", "tenure ≥ 24 (or missing)"}));
    }

    void gapsCanBeTheSwitch() {
        const QStringList rules = rulesFor(table_, [&](int row, Eigen::RowVectorXf& profile) {
            profile[std::isnan(tenure(row)) ? First : Second] += 1;
        });
        QCOMPARE(rules, QStringList({"tenure is missing", "tenure is not missing"}));
    }

    void twoSwitchesAreJoined() {
        const QStringList rules = rulesFor(table_, [&](int row, Eigen::RowVectorXf& profile) {
            const bool isPositive = table_.column(Noise).number(row) >= 0;
            profile[region(row) != "north" ? First : isPositive ? Second : Third] += 1;
        });
        QCOMPARE(rules, QStringList(
                            {"region is north and noise < 0", "region is north and noise ≥ 0", "region is not north"}));
    }

    void aColumnThatMattersMoreWhenItIsLargeMakesNoSegment() {
        const QStringList rules = rulesFor(table_, [&](int row, Eigen::RowVectorXf& profile) {
            for (const int column : {First, Second, Third}) {
                profile[column] += static_cast<float>(std::pow(table_.column(column).number(row), 2));
            }
        });
        QCOMPARE(rules, QStringList("All rows"));
    }

    void cutsAreRound() {
        QCOMPARE(roundestBetween(11, 12), 12.0);
        QCOMPARE(roundestBetween(-0.013, 0.02), 0.0);
        QCOMPARE(roundestBetween(48'700, 51'200), 50'000.0);
        QVERIFY(roundestBetween(0.27, 0.31) == 0.3);
        QVERIFY(roundestBetween(-0.31, -0.27) == -0.3);
    }
};

QTEST_APPLESS_MAIN(SegmentRulesTest)
#include "segment_rules_test.moc"
