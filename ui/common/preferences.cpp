#include "ui/common/preferences.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QSettings>
#include <QSplitter>

namespace tabscope::ui {

void remember(QAbstractButton* toggle, const QString& key) {
    toggle->setChecked(QSettings().value(key, toggle->isChecked()).toBool());
    QObject::connect(toggle, &QAbstractButton::toggled, toggle, [key](bool on) { QSettings().setValue(key, on); });
}

void remember(QComboBox* box, const QString& key) {
    if (const int saved = QSettings().value(key, -1).toInt(); saved >= 0 && saved < box->count()) {
        box->setCurrentIndex(saved);
    }
    QObject::connect(box, &QComboBox::activated, box, [key](int index) { QSettings().setValue(key, index); });
}

void remember(QSplitter* splitter, const QString& key) {
    splitter->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
}

} // namespace tabscope::ui
