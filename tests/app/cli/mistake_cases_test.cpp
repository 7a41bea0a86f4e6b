// Runs each folder of tests/fixtures/mistakes through the command line. Its README.md describes case.json.

#include "engine/formats/sheets/zip_archive.h"
#include "tests/app/support/program.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

#include <cmath>
#include <fstream>

using namespace tabscope;
using namespace tabscope::test;

namespace {

using Json = nlohmann::ordered_json;

Json columnsOfCsv(const QString& path) {
    const Table table = readTable(TableSource::file(path.toStdString()), {.header = true, .keepAllRows = true}).table;
    Json columns = Json::object();
    for (const Column& column : table.columns()) {
        for (int row = 0; row < column.rows(); ++row) {
            columns[column.name()].push_back(column.text(row));
        }
    }
    return columns;
}

/// For each column's letter, how many cells below the header hold text.
Json textCellsOfWorkbook(const QString& path) {
    constexpr std::size_t largestSheet = 1 << 24;
    const Archive archive(TableSource::file(path.toStdString()));
    std::string sheet;
    archive.open("xl/worksheets/sheet1.xml")->append(sheet, largestSheet);
    const QRegularExpression cell(R"re(<c r="([A-Z]+)(\d+)"([^>]* t="(?:s|str|inlineStr)")?)re");
    Json counts = Json::object();
    for (const QRegularExpressionMatch& match : cell.globalMatch(QString::fromStdString(sheet))) {
        const std::string letter = match.captured(1).toStdString();
        const bool isText = match.captured(2) != "1" && !match.captured(3).isEmpty();
        counts[letter] = counts.value(letter, 0) + (isText ? 1 : 0);
    }
    return counts;
}

/// Runs one step. Returns its JSON output, with what it wrote, printed and warned of added.
Json perform(const std::string& command, const QDir& folder) {
    QStringList words = QProcess::splitCommand(QString::fromStdString(command));
    for (QString& word : words) {
        word = word.contains(QRegularExpression(R"(\.(csv|xlsx|tsmodel)$)")) ? folder.filePath(word) : word;
    }
    const Outcome outcome = runCli(words + QStringList{"--quiet", "--threads", "1"});
    const bool succeeded = outcome.status == 0;
    Json result = succeeded && words.contains("--json") ? Json::parse(outcome.output.toStdString()) : Json::object();
    const QString out = succeeded && words.contains("--out") ? words[words.indexOf("--out") + 1] : "";
    if (out.endsWith(".csv")) {
        result["table"] = columnsOfCsv(out);
    } else if (out.endsWith(".xlsx")) {
        result["text_cells"] = textCellsOfWorkbook(out);
    }

    QString messages = QString(outcome.errors).remove(folder.path());
    for (const char* pointer : {"/warnings", "/table/warning"}) {
        for (const Json& message : result.value(Json::json_pointer(pointer), Json::array())) {
            messages += '\n' + QString::fromStdString(message);
        }
    }
    const QRegularExpression number(R"(-?\d+(\.\d+)?(e[-+]?\d+)?)");
    for (const QRegularExpressionMatch& match : number.globalMatch(outcome.output)) {
        result["printed"].push_back(match.captured().toDouble());
    }
    result["status"] = outcome.status;
    result["messages"] = messages.simplified().toStdString();
    return result;
}

/// In a list, a part of the path is an element's `name`.
Json valueAt(Json value, const std::string& path) {
    for (const QString& part : QString::fromStdString(path).split('/')) {
        if (value.is_array()) {
            Json byName;
            for (const Json& element : value) {
                byName[element.at("name").get<std::string>()] = element;
            }
            value = byName;
        }
        value = Json(value.at(part.toStdString()));
    }
    return value;
}

std::vector<double> numbersAt(const Json& results, const std::string& path) {
    const Json found = valueAt(results, path);
    std::vector<double> numbers;
    for (const Json& each : found.is_array() ? found : Json::array({found})) {
        numbers.push_back(each.is_string() ? std::stod(each.get<std::string>()) : each.get<double>());
    }
    return numbers;
}

bool isClose(double first, double second, double tolerance) {
    return std::abs(first - second) <= std::max(1e-6, tolerance * std::max(std::abs(first), std::abs(second)));
}

bool mentions(const Json& step, const Json& words) {
    const QString messages = QString::fromStdString(step.at("messages"));
    const auto isSaid = [&](const Json& word) {
        const QString pattern = R"((?<!\w))" + QRegularExpression::escape(QString::fromStdString(word)) + R"((?!\w))";
        return messages.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    return words.empty() ? !messages.isEmpty() : std::any_of(words.begin(), words.end(), isSaid);
}

bool holds(const Json& results, const Json& check) {
    const std::string kind = check.at(0);
    const std::string subject = check.at(1);
    const Json rest(check.begin() + 2, check.end());
    if (kind == "warns" || kind == "refuses") {
        const Json& step = results.at(subject);
        return mentions(step, rest) && (step.at("status") == 1 || (step.at("status") == 0 && kind == "warns"));
    }
    if (kind == "quiet") {
        return std::all_of(check.begin() + 1, check.end(), [&](const Json& name) {
            const Json& step = results.at(name.get<std::string>());
            return step.at("status") == 0 && !mentions(step, Json::array());
        });
    }
    if (kind == "is") {
        Json found = valueAt(results, subject);
        if (found.is_array()) {
            std::sort(found.begin(), found.end());
        }
        return std::find(rest.begin(), rest.end(), found) != rest.end();
    }
    const std::vector<double> numbers = numbersAt(results, subject);
    if (kind == "within") {
        return std::ranges::all_of(numbers, [&](double number) {
            return (rest.at(0).is_null() || number >= rest.at(0).get<double>()) &&
                   (rest.at(1).is_null() || number <= rest.at(1).get<double>());
        });
    }
    const std::vector<double> others = numbersAt(results, rest.at(0));
    if (kind == "among") {
        return std::ranges::any_of(others, [&](double other) { return isClose(numbers.at(0), other, 5e-3); });
    }
    return kind == "equal" &&
           std::ranges::equal(numbers, others, [](double own, double other) { return isClose(own, other, 1e-4); });
}

/// The first check that fails, or an empty text if all hold.
std::string firstFailure(const Json& results, const Json& checks) {
    for (const Json& check : checks) {
        try {
            if (!holds(results, check)) {
                return check.dump();
            }
        } catch (const std::exception& missing) { // A step failed, or did not give the value.
            return check.dump() + ": " + missing.what();
        }
    }
    return {};
}

} // namespace

class MistakeCasesTest : public QObject {
    Q_OBJECT
private slots:
    void theMistakeIsPutRightOrPointedOut_data() {
        QTest::addColumn<QString>("name");
        const QStringList names = QDir(fixture("mistakes")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!names.isEmpty());
        for (const QString& name : names) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void theMistakeIsPutRightOrPointedOut() {
        QFETCH(QString, name);
        const std::filesystem::path source = fixture("mistakes") / name.toStdString();
        const QTemporaryDir scratch;
        std::filesystem::copy(source, scratch.path().toStdString());
        const Json mistake = Json::parse(std::ifstream(source / "case.json"));

        Json results;
        std::string report = mistake.at("why");
        for (const auto& [step, command] : mistake.at("steps").items()) {
            const Json& result = results[step] = perform(command, QDir(scratch.path()));
            report += '\n' + step + " says: " + result.at("messages").get<std::string>().substr(0, 300);
            if (result.at("status") != 0) {
                break;
            }
        }
        for (const Json& checks : mistake.at("accept")) {
            const std::string failure = firstFailure(results, checks);
            if (failure.empty()) {
                return;
            }
            report += "\nNot met: " + failure;
        }
        QFAIL(report.c_str());
    }
};

QTEST_GUILESS_MAIN(MistakeCasesTest)
#include "mistake_cases_test.moc"
