#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace {

/// The classes that a source file defines outside unnamed namespaces, each with its namespace.
QStringList typesIn(const QString& text) {
    static const QRegularExpression opening(R"(^namespace ([\w:]*) ?\{)");
    static const QRegularExpression definition(R"(^(?:class|struct) (\w+)(?: final)? [:{])");
    QStringList types;
    QStringList scope;
    for (const QString& line : text.split('\n')) {
        if (const QRegularExpressionMatch opened = opening.match(line); opened.hasMatch()) {
            scope << opened.captured(1);
        } else if (line.startsWith("} // namespace") && !scope.isEmpty()) {
            scope.removeLast();
        } else if (const QRegularExpressionMatch type = definition.match(line);
                   type.hasMatch() && !scope.contains("")) {
            types << scope.join("::") + "::" + type.captured(1);
        }
    }
    return types;
}

} // namespace

class TypeNamesTest : public QObject {
    Q_OBJECT
private slots:
    void aTypeIsNamedWithItsNamespace() {
        const QString text = "namespace a {\nclass Declared;\nnamespace {\nstruct Private {\n};\n} // namespace\n"
                             "class Shared final : public Base {\n};\n} // namespace a\n";
        QCOMPARE(typesIn(text), QStringList{"a::Shared"});
    }

    /// The linker would take one's inline functions for the other's, without a word.
    void noTwoTypesShareAName() {
        QStringList types;
        for (const char* top : {"engine", "ui", "app"}) {
            const QString folder = QDir(TABSCOPE_SOURCES).filePath(top);
            for (QDirIterator files(folder, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QFile::ReadOnly));
                types << typesIn(file.readAll());
            }
        }
        QVERIFY(types.size() > 100);
        types.removeIf([all = types](const QString& type) { return all.count(type) == 1; });
        QVERIFY2(types.isEmpty(), qPrintable(types.join(' ')));
    }
};

QTEST_APPLESS_MAIN(TypeNamesTest)
#include "type_names_test.moc"
