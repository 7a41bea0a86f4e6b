#include "tests/ui/support/gestures.h"

#include "ui/common/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <algorithm>
#include <stdexcept>

namespace tabscope::test {

using namespace ui;

namespace {

constexpr int patienceMs = 120'000;

void replaceText(QLineEdit& field, const QString& text) {
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

} // namespace

void prepareApplication() {
    static const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    QApplication::setOrganizationName("TabScopeTests");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    Theme::instance().apply(Appearance::Light);
}

QWidget* findVisible(const QWidget& root, const QString& name, const QMetaObject& type) {
    for (QWidget* widget : root.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool isNamed = widget->accessibleName().isEmpty() ? button && button->text().remove('&') == name
                                                                : widget->accessibleName() == name;
        if (isNamed && widget->isVisible() && type.cast(widget)) {
            return widget;
        }
    }
    return nullptr;
}

QWidget& waitFor(const QWidget& root, const QString& name, const QMetaObject& type) {
    QWidget* widget = nullptr;
    const auto isReady = [&] {
        widget = findVisible(root, name, type);
        return widget && widget->isEnabled();
    };
    if (!QTest::qWaitFor(isReady, patienceMs)) {
        qWarning("No %s named \"%s\" is ready.", type.className(), qPrintable(name));
        throw std::runtime_error("A widget did not appear.");
    }
    return *widget;
}

void click(const QWidget& root, const QString& buttonName) {
    auto& button = find<QAbstractButton>(root, buttonName);
    // Near the left edge, where a check box has its mark.
    QTest::mouseClick(&button, Qt::LeftButton, {}, QPoint(8, button.height() / 2));
}

void choose(const QWidget& root, const QString& boxName, const QString& item) {
    auto& box = find<QComboBox>(root, boxName);
    const int wanted = box.findText(item);
    QVERIFY2(wanted >= 0, qPrintable(item));
    for (int presses = 0; presses < box.count() && box.currentIndex() != wanted; ++presses) {
        QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
    QCOMPARE(box.currentText(), item);
}

void type(const QWidget& root, const QString& fieldName, const QString& text) {
    replaceText(find<QLineEdit>(root, fieldName), text);
}

void dropFile(QWidget& target, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(target.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent drop(target.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &drop);
}

bool showsText(const QWidget& root, const QString& text) {
    return std::ranges::any_of(root.findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->isVisible() && label->text().contains(text); });
}

void answerNextDialog(const std::function<void(QWidget&)>& answer) {
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            timer->stop();
            answer(*dialog);
            timer->deleteLater();
        }
    });
    timer->start(10);
}

void answerNextFileDialog(const QString& path) {
    answerNextDialog([path](QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(field);
        // Typed key by key, the path would open the completer, which swallows Return.
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

} // namespace tabscope::test
