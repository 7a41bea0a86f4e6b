#include "engine/core/random.h"
#include "engine/preparation/formula/filter_lines.h"
#include "engine/preparation/formula/formula.h"
#include "engine/preparation/formula/functions.h"
#include "engine/preparation/formula/tokens.h"
#include "engine/preparation/lineage.h"
#include "engine/preparation/prepared_table.h"
#include "engine/table/checks/near_duplicates.h"
#include "engine/table/values/dates.h"
#include "tests/support/toy_runs.h"

#include <QTest>

#include <array>
#include <cmath>

using namespace tabscope;
using namespace tabscope::test;

namespace {

/// From lines of cells that are parted by "|". The first line has the names.
Table tableOf(const QString& text) {
    std::vector<std::vector<std::string>> lines;
    for (const QString& line : text.split('\n')) {
        std::vector<std::string>& cells = lines.emplace_back();
        std::ranges::transform(line.split('|'), std::back_inserter(cells), &QString::toStdString);
    }
    return Table::fromRows(lines.front(), {lines.begin() + 1, lines.end()});
}

QString cellsOf(const Column& column) {
    QStringList cells;
    for (int row = 0; row < column.rows(); ++row) {
        cells << QString::fromStdString(std::string(column.text(row)));
    }
    return cells.join('|');
}

Table people() {
    return tableOf("age|plan|joined|a]b\n17|Gold|2024-01-31|1\n40|basic|2024-03-01 12:00|0\n|NA||2");
}

QString valuesOf(const std::string& formula) {
    Tallies tallies;
    return cellsOf(computeColumn("new", formula, people(), tallies));
}

using StepTexts = std::vector<std::pair<std::string, std::string>>;

PreparationSteps stepsOf(const StepTexts& texts) {
    PreparationSteps steps;
    for (const auto& [key, text] : texts) {
        steps.push_back(parseStep(key, text));
    }
    return steps;
}

PreparedTable prepared(const Table& table, const StepTexts& texts, const Table& second = {},
                       OnFailure onFailure = OnFailure::Throw) {
    RunContext context;
    return applySteps(table, stepsOf(texts), [&](const SecondTable&) { return second; }, context, onFailure);
}

std::string dayNumbered(int day) {
    return formatDate(86400.0 * (19'000 + day));
}

} // namespace

class PreparationTest : public QObject {
    Q_OBJECT

private slots:
    void formulasCompute_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("cells");
        const std::vector<std::pair<const char*, const char*>> cases{
            {"1 + 2 * [age] - 4 / 2", "33|79|"},
            {"-2 ^ 2 + 2 ^ 3 ^ 2 + 2 ^ -1", "508.5|508.5|508.5"},
            {"-[age] % 7", "4|2|"},
            {"[age] / [a]]b]", "17||"},
            {"1 / ([age] / [a]]b]) < 1", "1||"},
            {"[age] ^ 0", "1|1|"},
            {"[age] >= 18", "0|1|"},
            {"not [age] <> 17", "1|0|"},
            {"[age] > 0 or [a]]b] == 2", "1|1|1"},
            {"[age] > 0 && [a]]b] = 1", "1|0|0"},
            {"[age] > 0 and [a]]b] > 0", "1|0|"},
            {"missing([age]) + missing([plan]) + ([joined] = '')", "0|0|3"},
            {R"(IF([age] < 18, "child", "adult"))", "child|adult|"},
            {"[age] < 18 ? '' : [age]", "|40|"},
            {"coalesce([plan], 'none')", "Gold|basic|none"},
            {"[plan] = 'gold'", "1|0|"},
            {"[plan] = 'NA'", "0|0|1"},
            {"[plan] not in ('GOLD', 'silver')", "0|1|"},
            {"contains([plan], 'OL') + 2 * starts_with([plan], 'b') + 4 * ends_with([plan], 'd')", "5|2|0"},
            {"[joined] - '2024-01-01'", "30|60.5|"},
            {"[joined] + 29", "2024-02-29|2024-03-30 12:00:00|"},
            {"[joined] < '2024-02-01'", "1|0|"},
            {"min([joined], '2024-02-01')", "2024-01-31|2024-02-01|"},
            {"year([joined]) * 10000 + month([joined]) * 100 + day([joined])", "20240131|20240301|"},
            {"weekday([joined]) * 100 + hour([joined])", "300|512|"},
            {"round([age] / 3, 1) + round([age], -1)", "25.7|53.3|"},
            {"max([age], 20, 18)", "20|40|"},
            {"log([a]]b] * [a]]b] - 3 * [a]]b] + 3 - 2 * ([age] = 40))", "0|0|"},
            {"sqrt(-1) + log(0)", "||"}};
        for (const auto& [formula, cells] : cases) {
            QTest::newRow(formula) << formula << cells;
        }
    }

    void formulasCompute() {
        QFETCH(const QString, formula);
        QTEST(valuesOf(formula.toStdString()), "cells");
    }

    void everyFunctionRunsItsExample() {
        for (const FormulaFunction& function : formulaFunctions()) {
            const std::vector<std::string> names = columnsInFormula(function.example);
            const bool takesDate = function.shape == FormulaFunction::Shape::DatePart;
            const Table table = Table::fromRows({names.empty() ? "x" : names[0]}, {{takesDate ? "2024-05-06" : "4"}});
            Tallies tallies;
            QVERIFY2(!computeColumn("new", function.example, table, tallies).isGap(0),
                     std::string(function.name).c_str());
        }
    }

    void anErrorPointsAtItsPlace() {
        const std::vector<std::array<const char*, 3>> cases{{"1 + [aeg]", "[aeg]", "no column “aeg”"},
                                                            {"[age] + [plan] * 2", "[plan]", "This is a label"},
                                                            {"2 * ([joined] + 1)", "([joined] + 1)", "This is a date"},
                                                            {"[joined] > '01/02/2024'", "'01/02/2024'", "year first"},
                                                            {"[plan] < 'b'", "[plan] < 'b'", "no order"},
                                                            {"age > 3", "age", "[age]"},
                                                            {"system('ls')", "system", "no function"},
                                                            {"abs(1, 2)", "abs(1, 2)", "abs([change])"},
                                                            {"1 < [age] < 3", "<", "chained"},
                                                            {"1, 2", ",", "left over"},
                                                            {"(1 + 2", "", "“)”"},
                                                            {"1 +", "", "A value is needed"},
                                                            {"[age > 1", "[age > 1", "no closing"},
                                                            {"1e999", "1e999", "not a number"},
                                                            {"1 ≥ 2", "≥", "this character"}};
        for (const auto& [formula, place, words] : cases) {
            try {
                valuesOf(formula);
                QFAIL(formula);
            } catch (const FormulaError& error) {
                QCOMPARE(std::string(formula).substr(error.place().begin, error.place().end - error.place().begin),
                         place);
                QVERIFY2(QString(error.what()).contains(words), error.what());
            }
        }
        VERIFY_REFUSED("at character 11", valuesOf("'日本語' = 1 $"));
    }

    void formulasWorkUpToTheirLimits() {
        const auto nestedOne = [](int depth) { return std::string(depth, '(') + '1' + std::string(depth, ')'); };
        QCOMPARE(valuesOf(nestedOne(limits::formulaNesting)), "1|1|1");
        VERIFY_REFUSED("50 levels", valuesOf(nestedOne(limits::formulaNesting + 1)));
        VERIFY_REFUSED("50 levels", valuesOf(std::string(1000, '-') + '1'));
        std::string longest = " 1";
        while (longest.size() < limits::formulaCharacters) {
            longest += "/1";
        }
        QCOMPARE(valuesOf(longest), "1|1|1");
        VERIFY_REFUSED("2000 characters", valuesOf(longest + ' '));
    }

    void anyJumbleOfTokensComputesOrIsRefusedWithAPlace() {
        const std::array parts{"[age]", "[plan]", "[joined]", "1", "''", "'gold'", "'2024-01-01'", "true",  "+",
                               "-",     "/",      "^",        "<", "=",  " in(",   " not ",        " and ", "(",
                               ")",     ")",      ",",        "?", ":",  " if(",   " min(",        " day("};
        Random random(1);
        int computed = 0;
        for (int trial = 0; trial < 5000; ++trial) {
            std::string formula;
            for (int length = 1 + random.below(6); length > 0; --length) {
                formula += parts.at(random.below(parts.size()));
            }
            try {
                computed += valuesOf(formula).count('|') == 2 ? 1 : 0;
            } catch (const FormulaError& error) {
                QVERIFY(error.place().begin <= error.place().end && error.place().end <= formula.size());
            }
        }
        QVERIFY(computed > 100);
    }

    void filterLinesAndTheirFormulaAgree() {
        using enum FilterLine::Test;
        const FilterLines filter{{{"a]b", AtLeast, "-1.5"},
                                  {"plan", IsNot, "say \"no\""},
                                  {"plan", Contains, "or"},
                                  {"age", IsKnown, ""},
                                  {"age", IsMissing, ""}},
                                 false};
        QVERIFY(filterLinesIn(formulaOf(filter)) == filter);
        QCOMPARE(valuesOf(formulaOf(filter)), "1|1|1");
        for (const char* beyond : {"[age] > [a]]b]", "[age] > 1 and [age] < 5 or [age] = 9", "1 < [age]", "[age"}) {
            QVERIFY2(!filterLinesIn(beyond), beyond);
        }
    }

    void filteredRowsKeepTheirPlaces() {
        const Table table = tableOf("n|kind\n1|a\n2|b\n|a\n4|a\n5|a");
        const PreparedTable result = prepared(table, {{"where", "[n] > 1"}, {"where", "[kind] = 'A'"}});
        QCOMPARE(result.sourceRows, Rows({3, 4}));
        QCOMPARE(cellsOf(result.table.column("n")), "4|5");
        QVERIFY(textOf(result.warnings()).contains("undecided: 1."));
        VERIFY_REFUSED("Did you mean “basic”?", prepared(people(), {{"where", "[plan] = 'basik'"}}));
        VERIFY_REFUSED("needs a condition", prepared(table, {{"where", "[kind]"}}));
        VERIFY_REFUSED("already a column “n”", prepared(table, {{"derive", "n=1"}}));
    }

    void aFailedStepCanBeSkipped() {
        const PreparedTable result =
            prepared(people(), {{"derive", "a=[gone]"}, {"derive", "b=2"}}, {}, OnFailure::Skip);
        QVERIFY(!result.table.find("a") && result.table.find("b"));
        VERIFY_REFUSED("step 1 has failed", result.requireEveryStep());
    }

    void levelsAreMergedOrderedAndDeclaredMissing() {
        const Table table = tableOf("area|size|income\nN|low|10\nnord|High|-99.0\nS|huge|30\n|mid|refused");
        const PreparedTable result = prepared(table, {{"merge-levels", "area:North=n,Nord"},
                                                      {"order-levels", "size=low,mid,high"},
                                                      {"missing-codes", "income=-99,refused"}});
        QCOMPARE(cellsOf(result.table.column("area")), "North|North|S|");
        QCOMPARE(cellsOf(result.table.column("size")), "1|3||2");
        QCOMPARE(result.table.column("income").summary().mean, 20);
        QVERIFY(textOf(result.warnings()).contains("ordered levels, and count as missing: 1."));
    }

    void appendedFilesMayDifferInOrderAndFormat() {
        const Table table = tableOf("mass|day\n1.5|13/01/2024");
        const PreparedTable result =
            prepared(table, {{"derive", "twice=2 * [mass]"}, {"append", "b.csv"}}, tableOf("day|mass\n01/14/2024|2,5"));
        QCOMPARE(cellsOf(result.table.column("twice")), "3|5");
        QCOMPARE(cellsOf(result.table.column("day")), "2024-01-13|2024-01-14");
        QCOMPARE(result.source.rows(), 2);
        VERIFY_REFUSED("lacks these columns: “day”", prepared(table, {{"append", "b.csv"}}, tableOf("mass\n2")));
    }

    void aLookupReportsItsKeysAndNeverMultipliesRows() {
        const Table own = tableOf("id|city\n7.0|x\nb2|x\n007|x\n|x\nC3|x");
        const Table theirs = tableOf("code|city\n7|Oslo\nB2|Rome\nC3|Bern\nC3|Kyiv\n|Lima");
        const PreparedTable result = prepared(own, {{"lookup", "towns.csv:key=id,their-key=code"}}, theirs);
        QCOMPARE(cellsOf(result.table.column("towns_city")), "Oslo|Rome|||Bern");
        for (const char* words : {"no match in “towns.csv”: 1.", "take its first match: 1.", "have no “id”"}) {
            QVERIFY2(textOf(result.warnings()).contains(words), words);
        }
        VERIFY_REFUSED("In “towns.csv”: The table has no column “id”",
                       prepared(own, {{"lookup", "towns.csv:key=id"}}, theirs));
    }

    void summariesMatchAPlainSearchOfEarlierRows() {
        Random random(2);
        std::vector<std::vector<std::string>> own(200);
        std::vector<std::vector<std::string>> theirs(300);
        for (std::vector<std::string>& row : own) {
            row = {"k" + std::to_string(random.below(25)), dayNumbered(random.below(30))};
        }
        for (std::vector<std::string>& row : theirs) {
            row = {"k" + std::to_string(random.below(20)), dayNumbered(random.below(30)),
                   std::to_string(random.below(99))};
        }
        const Table table = prepared(Table::fromRows({"id", "day"}, own),
                                     {{"summarise", "o.csv:key=id,count,sum=paid,mean=paid,latest=paid"}},
                                     Table::fromRows({"id", "when", "paid"}, theirs))
                                .table;
        for (int row = 0; row < table.rows(); ++row) {
            std::vector<std::vector<std::string>> earlier = theirs;
            std::erase_if(earlier,
                          [&](const auto& other) { return other[0] != own[row][0] || other[1] >= own[row][1]; });
            std::ranges::stable_sort(earlier, {}, [](const auto& other) { return other[1]; });
            double sum = 0;
            for (const std::vector<std::string>& other : earlier) {
                sum += std::stod(other[2]);
            }
            QCOMPARE(table.column("o_count").number(row), earlier.size());
            QCOMPARE(table.column("o_sum_paid").number(row), sum);
            QCOMPARE(table.column("o_mean_paid").number(row),
                     earlier.empty() ? NAN : sum / static_cast<double>(earlier.size()));
            QCOMPARE(table.column("o_latest_paid").text(row), earlier.empty() ? "" : earlier.back()[2]);
        }
    }

    void datesAreUsedUnlessTheyAreInDoubtOrTurnedOff() {
        const Table own = tableOf("id|seen\na|2024-01-05 15:00\na|");
        const Table theirs = tableOf("id|from|tier\na|2024-01-05|gold\na|2024-01-01|basic\na||lost");
        QCOMPARE(cellsOf(prepared(own, {{"lookup", "t:key=id"}}, theirs).table.column("tier")), "basic|");
        QCOMPARE(cellsOf(prepared(own, {{"summarise", "t:key=id,undated"}}, theirs).table.column("t_count")), "3|3");
        VERIFY_REFUSED("Say which two",
                       prepared(own, {{"derive", "next=[seen] + 1"}, {"summarise", "t:key=id"}}, theirs));
        VERIFY_REFUSED("does not hold numbers", prepared(own, {{"summarise", "t:key=id,sum=tier"}}, theirs));
    }

    void everyStepReadsItsOwnText() {
        const std::string odd = "[a]=\"b\", c: d";
        const PreparationSteps steps{FilterStep{"[a] > 1"},
                                     DeriveStep{odd, "[a] = 1"},
                                     RecodeStep{RecodeStep::Kind::Merge, odd, {odd, "x"}, odd},
                                     RecodeStep{RecodeStep::Kind::Order, "age", {"[0-10)", "[10-20)"}},
                                     AppendStep{{odd, odd}},
                                     JoinStep{JoinStep::Kind::Summary,
                                              {odd, odd},
                                              odd,
                                              "k",
                                              odd,
                                              "d",
                                              false,
                                              odd,
                                              {{JoinStep::Take::Count}, {JoinStep::Take::Mean, odd}}}};
        for (const PreparationStep& step : steps) {
            QVERIFY2(parseStep(keyOfStep(step), textOfStep(step)) == step, textOfStep(step).c_str());
        }
        VERIFY_REFUSED("NAME=FORMULA", parseStep("derive", "[a] + 1"));
        VERIFY_REFUSED("FILE:key=COLUMN", parseStep("lookup", "t.csv:key=id,sum=x"));
    }

    void lineageFollowsStepsThroughOtherSteps() {
        const Lineage lineage(stepsOf({{"derive", "ratio=[price] / [area]"},
                                       {"derive", "dear=[ratio] > 9"},
                                       {"summarise", "t:key=city,mean=price,prefix=all_"},
                                       {"summarise", "t:key=city,date=day,their-date=day,mean=price,prefix=past_"}}));
        QVERIFY(lineage.isMadeFrom("dear", "price") && !lineage.isMadeFrom("price", "dear"));
        QVERIFY(lineage.areRelated("area", "dear") && !lineage.areRelated("city", "all_mean_price"));
        QVERIFY(lineage.areRelated("all_mean_price", "price") && !lineage.areRelated("past_mean_price", "price"));
        QVERIFY(lineage.isSettledBy("dear", std::vector<std::string>{"ratio"}));
        QVERIFY(!lineage.isSettledBy("dear", std::vector<std::string>{"area", "city"}));
    }

    void nearDuplicatesAreFoundAndNothingElse() {
        ToyTable toy(400);
        toy.fill("cubed", [&](int row) { return std::to_string(-std::pow(std::stod(toy.at(row, "x")), 3)); });
        toy.fill("letters", [&](int row) { return std::to_string(toy.at(row, "colour").size()); });
        const Table table = toy.table();
        QStringList pairs;
        for (const SimilarColumns& pair : findNearDuplicates(table, allRows(table.columnCount()))) {
            pairs << QString::fromStdString(toy.names[pair.first] + '~' + toy.names[pair.second]);
        }
        pairs.sort();
        QCOMPARE(pairs, QStringList({"colour~letters", "x~cubed"}));
    }
};

QTEST_GUILESS_MAIN(PreparationTest)
#include "preparation_test.moc"
