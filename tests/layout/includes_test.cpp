#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include <map>

namespace {

/// Each folder may include those beside it, and whatever they may include. docs/architecture.md has the same table.
const std::map<QString, QStringList> allowed{
    {"engine/core", {}},
    {"engine/kernels", {}},
    {"engine/table", {"engine/core"}},
    {"engine/formats", {"engine/table"}},
    {"engine/preparation", {"engine/table"}},
    {"engine/nn", {"engine/core", "engine/kernels"}},
    {"engine/objectives", {"engine/nn", "engine/table"}},
    {"engine/features", {"engine/objectives"}},
    {"engine/scoring", {"engine/objectives"}},
    {"engine/models", {"engine/objectives"}},
    {"engine/training", {"engine/models"}},
    {"engine/learners", {"engine/training", "engine/features", "engine/scoring", "engine/preparation"}},
    {"engine/explain", {"engine/learners"}},
    {"engine/plots", {"engine/explain"}},
    {"engine/store", {"engine/learners"}},
    {"engine/onnx", {"engine/learners"}},
    {"engine/report", {"engine/plots"}},
    {"engine/workflows", {"engine/formats", "engine/store", "engine/onnx", "engine/report"}},
    {"engine/project", {"engine/workflows"}},
    {"engine/api", {"engine/workflows"}},
    {"ui/common", {"engine/project"}},
    {"ui/document", {"ui/common"}},
    {"ui/controls", {"ui/document"}},
    {"ui/charts", {"ui/controls"}},
    {"ui/pages", {"ui/charts"}},
    {"ui/shell", {"ui/pages"}},
    {"app/flags", {"engine/project"}},
    {"app/cli", {"app/flags"}},
    {"app/pdf", {}},
    {"app/gui", {"app/flags", "ui/shell"}},
};

QString folderOf(const QString& path) {
    return path.section('/', 0, 1);
}

bool reaches(const QString& from, const QString& to) {
    return from == to || std::ranges::any_of(allowed.at(from), [&](const QString& next) { return reaches(next, to); });
}

bool mayInclude(const QString& file, const QString& header) {
    if (folderOf(file) == "ui/pages" && folderOf(header) == "ui/pages") {
        return file.section('/', 2, 2) == header.section('/', 2, 2);
    }
    return allowed.contains(folderOf(file)) && reaches(folderOf(file), folderOf(header));
}

struct Include {
    QString file;
    QString header;
};

QList<Include> includesUnder(const QString& top) {
    static const QRegularExpression directive(R"(^#include ["<]([^">]+))", QRegularExpression::MultilineOption);
    const QDir root(TABSCOPE_SOURCES);
    QList<Include> includes;
    for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        const QString text = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
        for (const QRegularExpressionMatch& match : directive.globalMatch(text)) {
            includes << Include{root.relativeFilePath(file.fileName()), match.captured(1)};
        }
    }
    return includes;
}

} // namespace

class IncludesTest : public QObject {
    Q_OBJECT
private slots:
    void theRuleForbidsIncludingUpwardsOrSideways() {
        QVERIFY(mayInclude("engine/learners/a.cpp", "engine/table/values/b.h"));
        QVERIFY(!mayInclude("engine/table/a.cpp", "engine/formats/b.h"));
        QVERIFY(!mayInclude("engine/models/a.cpp", "engine/features/b.h"));
        QVERIFY(!mayInclude("ui/pages/train/a.cpp", "ui/pages/data/b.h"));
        QVERIFY(!mayInclude("engine/unlisted/a.cpp", "engine/core/b.h"));
    }

    void eachFolderIncludesOnlyWhatItMay() {
        static const QRegularExpression ours("^(app|engine|tests|ui)/");
        const QList<Include> includes = includesUnder("engine") + includesUnder("ui") + includesUnder("app");
        QVERIFY(includes.size() > 1000);
        QStringList faults;
        for (const auto& [file, header] : includes) {
            if (header.contains(ours) && !mayInclude(file, header)) {
                faults << file + " includes " + header;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void librariesStayWhereTheyBelong() {
        static const QRegularExpression qt("^Q[A-Zt]");
        for (const auto& [file, header] : includesUnder("engine")) {
            QVERIFY2(!header.contains(qt), qPrintable(file));
            const bool isKernel = folderOf(file) == "engine/kernels";
            QVERIFY2(!header.startsWith(isKernel ? "Eigen/" : "hwy/"), qPrintable(file));
        }
    }
};

QTEST_APPLESS_MAIN(IncludesTest)
#include "includes_test.moc"
