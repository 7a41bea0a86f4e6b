#include "app/flags/command_line.h"
#include "tests/support/toy_runs.h"
#include "tests/ui/support/gestures.h"
#include "tests/ui/support/tour.h"
#include "tests/ui/support/window_steps.h"
#include "ui/charts/bar_chart.h"
#include "ui/charts/figure.h"
#include "ui/charts/heatmap/heatmap.h"
#include "ui/charts/plot_figure.h"
#include "ui/charts/plot_view.h"
#include "ui/common/keyboard_focus.h"
#include "ui/common/language.h"
#include "ui/common/text.h"
#include "ui/controls/elided_label.h"
#include "ui/document/document.h"
#include "ui/document/run.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menus.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QProcess>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QToolTip>
#include <QXmlStreamReader>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

namespace {

const QString sourceFolder = TABSCOPE_SOURCES;

struct Entry {
    QString context;
    QString english;
    QString japanese;
    bool finished = false;

    bool operator==(const Entry&) const = default;
};

QList<Entry> readTranslation(const QString& path) {
    QXmlStreamReader xml(QByteArray::fromStdString(readBytes(toPath(path))));
    QList<Entry> entries;
    QString context;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            entries << Entry{context, xml.readElementText()};
        } else if (xml.name() == u"translation") {
            entries.back().finished = xml.attributes().isEmpty();
            entries.back().japanese = xml.readElementText();
        }
    }
    return xml.hasError() ? QList<Entry>() : entries;
}

/// What a translation must keep: placeholders, file patterns and shortcut letters.
QStringList fixedParts(const QString& text) {
    static const QRegularExpression part(R"(%\d|\*\.\w+|;;|&\w)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        parts << match.captured().toLower();
    }
    parts.sort();
    return parts;
}

QList<QWidget*> visibleParts(const QWidget& shown) {
    QList<QWidget*> parts = shown.findChildren<QWidget*>();
    parts.removeIf([&](const QWidget* part) { return !part->isVisible() || part->window() != &shown; });
    return parts;
}

QStringList textsOf(const QWidget& part) {
    QStringList texts{part.accessibleName(), part.accessibleDescription(), part.toolTip(),
                      part.property("text").toString(), part.property("placeholderText").toString()};
    if (const auto* box = qobject_cast<const QComboBox*>(&part)) {
        for (int item = 0; item < box->count(); ++item) {
            texts << box->itemText(item);
        }
    }
    if (const auto* figure = qobject_cast<const Figure*>(&part)) {
        texts << figure->numbers().header;
    }
    if (const auto* view = qobject_cast<const QTableView*>(&part)) {
        for (int column = 0; column < view->model()->columnCount(); ++column) {
            texts << view->model()->headerData(column, Qt::Horizontal).toString();
            for (int row = 0; row < view->model()->rowCount(); ++row) {
                texts << view->model()->index(row, column).data().toString();
            }
        }
    }
    return texts;
}

QString whereIs(const QString& place, const QWidget& part) {
    return place + ": " + part.metaObject()->className() + ' ' + part.accessibleName() +
           part.property("text").toString();
}

/// Controls that a screen reader cannot name, or that Tab does not reach or mark.
QStringList accessFaults(const QString& place, QWidget& shown) {
    QSet<QWidget*> reached;
    QStringList faults;
    const bool isPopup = shown.windowType() == Qt::Popup;
    for (qsizetype presses = tabStops(shown).size(); presses > 0; --presses) {
        QTest::keyClick(shown.focusWidget() != nullptr ? shown.focusWidget() : &shown, Qt::Key_Tab);
        reached << shown.focusWidget();
        if (!isPopup && shown.focusWidget()->findChild<QWidget*>("focusRing") == nullptr) {
            faults << whereIs(place, *shown.focusWidget()) + " does not show the focus";
        }
    }
    for (QWidget* part : visibleParts(shown)) {
        const auto* button = qobject_cast<QAbstractButton*>(part);
        const bool isGrouped = button != nullptr && button->group() != nullptr;
        if ((!isGrouped && (part->focusPolicy() & Qt::TabFocus) == 0) || part->focusProxy() != nullptr) {
            continue;
        }
        // Qt's interface names a combo box by its present item, which does not say what it is for.
        if (part->accessibleName().isEmpty() && (button == nullptr || button->text().isEmpty())) {
            faults << whereIs(place, *part) + " has no name";
        }
        if (part->isEnabled() && !reached.contains(part) && (!isGrouped || button->isChecked())) {
            faults << whereIs(place, *part) + " is not reached by Tab";
        }
    }
    return faults;
}

/// Text that is cut off without an ellipsis, and figures without numbers.
QStringList layoutFaults(const QString& place, QWidget& shown) {
    QStringList faults;
    if (const auto* area = shown.findChild<QScrollArea*>("pageArea");
        area && (shown.size() != QSize(1280, 720) || area->widget()->size() != area->size())) {
        faults << place + " does not fit the window";
    }
    for (const QWidget* part : visibleParts(shown)) {
        const auto* label = qobject_cast<const QLabel*>(part);
        const bool isRigid = label ? !label->wordWrap() && dynamic_cast<const ElidedLabel*>(label) == nullptr
                                   : part->inherits("QAbstractButton") && !part->property("text").toString().isEmpty();
        if ((isRigid && part->width() < part->sizeHint().width()) ||
            (label && label->wordWrap() && label->height() < label->heightForWidth(label->width()))) {
            faults << whereIs(place, *part) + " is clipped";
        }
        if (const auto* figure = qobject_cast<const Figure*>(part); figure && figure->numbers().rows.empty()) {
            faults << whereIs(place, *part) + " has no numbers";
        }
    }
    return faults;
}

} // namespace

/// The window for those who use the keyboard, a screen reader, a small screen or Japanese.
class AccessTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString table_;
    std::unique_ptr<MainWindow> window_;
    const QString japanese_ = sourceFolder + "/resources/translations/tabscope_ja.ts";
    const QString longName_ = "前年度の同じ月と比べた一人あたりの平均の購入金額の伸び率（税込み、返品を除く）";

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window_->focusWidget(), key, modifiers);
    }

    template <class Widget>
    Widget& tabTo(const QString& name) {
        for (int presses = 0; presses < 60; ++presses) {
            if (auto* found = dynamic_cast<Widget*>(window_->focusWidget()); found && found->accessibleName() == name) {
                return *found;
            }
            press(Qt::Key_Tab);
        }
        throw std::runtime_error("Tab does not reach " + name.toStdString());
    }

private slots:
    void initTestCase() {
        prepareApplication();
        ToyTable toy(150);
        toy.fill("番号", [](int row) { return std::to_string(row + 1); });
        std::ranges::replace(toy.names, std::string("x"), longName_.toStdString());
        table_ = folder_.filePath("toy.csv");
        writeBytes(toPath(table_), toy.csv());
        window_ = std::make_unique<MainWindow>(trainCommand);
        present(*window_);
        fillEveryPage(*window_, table_, "label");
    }

    void cleanupTestCase() { window_.reset(); }

    void init() {
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }

    void cleanup() {
        if (languageTag() != "en") {
            trigger(*window_, "English");
        }
    }

    void theTranslationIsCompleteAndCurrent() {
        const QList<Entry> entries = readTranslation(japanese_);
        QVERIFY(entries.size() > 1000);
        for (const Entry& entry : entries) {
            QVERIFY2(entry.finished && !entry.japanese.isEmpty(), qPrintable("Not translated: " + entry.english));
            QVERIFY2(fixedParts(entry.japanese) == fixedParts(entry.english), qPrintable(entry.japanese));
        }
        const QString updated = folder_.filePath("updated.ts");
        QVERIFY(QFile::copy(japanese_, updated));
        QCOMPARE(QProcess::execute(sourceFolder + "/scripts/update-translations", {updated}), 0);
        QVERIFY2(readTranslation(updated) == entries, "Run scripts/update-translations, and translate what is new.");
    }

    void followsTheSystemsFirstKnownLanguage() {
        QCOMPARE(preferredLanguage({"ja-JP", "en-US"}), Language::Japanese);
        QCOMPARE(preferredLanguage({"en-GB", "ja"}), Language::English);
        QCOMPARE(preferredLanguage({"de-DE", "ja"}), Language::Japanese);
        QCOMPARE(preferredLanguage({"de-DE", "C"}), Language::English);
    }

    void engineMessagesAreTranslatedWithTheirCauses() {
        trigger(*window_, "日本語（機械翻訳）(J)");
        for (const Entry& entry : readTranslation(japanese_)) {
            if (entry.context.endsWith("Message")) {
                QCOMPARE(translated({entry.english.toStdString(), {}}), entry.japanese);
            }
        }
        QVERIFY(translated(window_->document().runs()[0]->warnings.front())
                    .endsWith("列「番号」は除外しました。行の通し番号にすぎません。"));
        window_->open(folder_.filePath("absent.csv"));
        QTRY_VERIFY(showsText(*window_, "absent.csv」を読み込めません: そのようなファイル"));
        click(*window_, "toy.csv に戻る");
        // A user's own word is left alone, even if the window has it too.
        QCOMPARE(translated(Message::tr("The table has no column “%1”. Did you mean “%2”?").with("Total", "Note")),
                 "表に列「Total」がありません。「Note」のことですか？");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons()[0]->text(), "キャンセル");
        QVERIFY(showsText(*window_, "機械翻訳"));
        QCOMPARE(savedLanguage(), Language::Japanese);
    }

    void everyPageIsNamedReachableAndFits_data() {
        QTest::addColumn<QString>("language");
        QTest::addRow("en") << "English";
        QTest::addRow("ja") << "日本語（機械翻訳）(J)";
    }

    void everyPageIsNamedReachableAndFits() {
        QFETCH(QString, language);
        trigger(*window_, language);
        QSet<QString> english;
        for (const Entry& entry : readTranslation(japanese_)) {
            if (languageTag() == "ja" && entry.english != entry.japanese) {
                english << entry.english;
            }
        }
        static const QRegularExpression phrase("[a-z]{3,} [a-z]{2,} [a-z]{2,}");
        QStringList faults;
        int places = 0;
        tour(*window_, table_, [&](const QString& place, QWidget& shown) {
            ++places;
            faults << layoutFaults(place, shown) << accessFaults(place, shown);
            for (const QWidget* part : english.isEmpty() ? QList<QWidget*>() : visibleParts(shown)) {
                for (const QString& text : textsOf(*part)) {
                    if (english.contains(text) || text.contains(phrase)) {
                        faults << place + " shows English: " + text;
                    }
                }
            }
        });
        QCOMPARE(places, 43);
        for (const QString& fault : faults) {
            qWarning("%s", qPrintable(fault));
        }
        QVERIFY(faults.isEmpty());
    }

    void theArrowKeysTurnThePages() {
        window_->showPage(PageId::Data);
        find<QAbstractButton>(*window_, "Data").setFocus();
        press(Qt::Key_Down);
        QVERIFY(findVisible(*window_, "Start training") != nullptr);
        press(Qt::Key_Tab);
        QCOMPARE(window_->focusWidget()->accessibleName(), "Current run");
        press(Qt::Key_Tab);
        QCOMPARE(window_->focusWidget()->property("text"), "TabNet");
        press(Qt::Key_Tab, Qt::ShiftModifier);
        press(Qt::Key_F1, Qt::ShiftModifier);
        QTRY_VERIFY(QToolTip::text().contains("Evaluate, Explain and Predict"));
    }

    void aControlThatVanishesHandsTheFocusOn() {
        window_->showPage(PageId::Train);
        trigger(*window_, "Copy as Command");
        tabTo<QAbstractButton>("Dismiss");
        press(Qt::Key_Space);
        QCOMPARE(window_->focusWidget()->property("text"), "TabNet");
    }

    void theChartsAreReadFromTheKeyboard() {
        window_->document().setCurrentRun(window_->document().runs()[0]->id);
        window_->showPage(PageId::Train);
        const auto& plot = tabTo<PlotView>("Loss");
        press(Qt::Key_Right);
        press(Qt::Key_Down);
        press(Qt::Key_End);
        const plots::Series& second = plot.plot().series[1];
        QVERIFY(plot.accessibleDescription().startsWith(translated(second.fullName())));
        QVERIFY(plot.accessibleDescription().endsWith(formatNumber(second.points.back().y)));

        window_->showPage(PageId::Explain);
        click(*window_, "Masks");
        waitUntilIdle(*window_);
        tabTo<QAbstractButton>("What “Mask” means");
        press(Qt::Key_Space);
        QVERIFY(QToolTip::text().contains("where the model looked"));
        const auto& heatmap = tabTo<Heatmap>("Masks");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right}) {
            press(key);
        }
        QCOMPARE(heatmap.selection(), std::vector{1});
        const int column = heatmap.places().lanes[1];
        QVERIFY(heatmap.accessibleDescription().contains("Aggregate: " + formatNumber(heatmap.cell(0, 1, column), 3)));
        press(Qt::Key_Return);
        QCOMPARE(find<QComboBox>(*window_, "Column to examine").currentIndex(), column);

        press(Qt::Key_Tab);
        QCOMPARE(window_->focusWidget()->accessibleName(), "Show or hide the details");
        const auto& bars = tabTo<BarChart>("Importance");
        press(Qt::Key_End);
        press(Qt::Key_Return);
        QCOMPARE(find<QComboBox>(*window_, "Column to examine").currentText(), translated(bars.bars().labels.back()));
    }

    void japaneseNamesAreKeptInSavedFigures() {
        window_->showPage(PageId::Explain);
        waitUntilIdle(*window_);
        PlotFigure plot;
        plot.setPlot({.title = Message::verbatim("効果"),
                      .x = {Message::verbatim("age 年齢")},
                      .series = {{Message::verbatim("東京 1"), {{0, 1}, {1, 2}}},
                                 {Message::verbatim("大阪"), {{0, 2}, {1, 1}}}}});
        plot.resize(600, 400);
        plot.show();
        const auto textIn = [&](Figure& figure) {
            figure.savePicture(folder_.filePath("figure.svg"));
            QXmlStreamReader xml(QByteArray::fromStdString(readBytes(toPath(folder_.filePath("figure.svg")))));
            QString text;
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text" &&
                    xml.attributes().value("font-family").contains(u"Noto Sans CJK JP")) {
                    text += xml.readElementText();
                }
            }
            return xml.hasError() ? QString() : text;
        };
        const QString drawn = textIn(plot);
        for (const char* name : {"効果", "age 年齢", "東京 1", "大阪"}) {
            QVERIFY2(drawn.count(name) == 1, qPrintable(drawn));
        }
        auto& importance = find<Figure>(*window_, "Importance");
        const QSize onScreen = importance.findChild<BarChart*>()->size();
        QVERIFY(textIn(importance).contains(longName_.left(12)));
        QCOMPARE(importance.findChild<BarChart*>()->size(), onScreen);
        QVERIFY(textIn(find<Figure>(*window_, "What the model looked at")).contains(longName_.left(2)));
        // A glyph that no font has would be drawn as a box.
        QVERIFY(QFontMetrics(QApplication::font()).inFont(longName_.front()));
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
