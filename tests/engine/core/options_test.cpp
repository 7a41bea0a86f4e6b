#include "engine/core/options.h"

#include <QTest>

using namespace tabscope;

namespace {

const std::vector<OptionSpec> specs = {
    {.key = "depth", .type = OptionType::Integer, .fallback = 6.0, .range = {1, 8}},
    {.key = "rate", .type = OptionType::Real, .fallback = 0.02, .range = {0.000001, 1}},
    {.key = "norm", .type = OptionType::Switch, .fallback = 1.0},
    {.key = "map", .type = OptionType::Choice, .fallback = "soft", .choices = {"soft", "sparse"}},
};

} // namespace

class OptionsTest : public QObject {
    Q_OBJECT
private slots:
    void settingsOverrideFallbacks() {
        const std::vector<std::string> settings = {"depth=3", "norm=false", "map=sparse"};
        const Options options = fallbackOptions(specs).with(parseOptions(specs, settings));
        QCOMPARE(options.integer("depth"), 3);
        QCOMPARE(options.real("rate"), 0.02F);
        QCOMPARE(options.isOn("norm"), false);
        QCOMPARE(options.choice("map"), "sparse");
    }

    void formattedValuesReadBack() {
        for (const OptionSpec& spec : specs) {
            QCOMPARE(spec.parse(spec.format(spec.fallback)), spec.fallback);
        }
    }

    void refusalsSayWhatIsAllowed_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("message");
        QTest::newRow("fraction") << "depth=2.5" << "whole number from 1 to 8, not “2.5”";
        QTest::newRow("nan") << "rate=nan" << "number from 0.000001 to 1";
        QTest::newRow("empty") << "rate=" << "number from";
        QTest::newRow("switch") << "norm=2" << "true or false";
        QTest::newRow("choice") << "map=1" << "one of soft, sparse";
        QTest::newRow("key") << "deep=1" << "depth, rate, norm, map";
        QTest::newRow("form") << "depth" << "KEY=VALUE";
    }

    void refusalsSayWhatIsAllowed() {
        QFETCH(QString, setting);
        QFETCH(QString, message);
        try {
            parseOptions(specs, std::vector{setting.toStdString()});
            QFAIL("accepted");
        } catch (const UsageError& error) {
            QVERIFY2(QString(error.what()).contains(message), error.what());
        }
    }

    void argumentsAreNotExpandedAgain() { QCOMPARE(Message::tr("%1, %2").with("50%2", 0.25).text(), "50%2, 0.25"); }
};

QTEST_APPLESS_MAIN(OptionsTest)
#include "options_test.moc"
