#include "ui/charts/figure.h"

#include "engine/core/atomic_file.h"
#include "engine/formats/table_writer.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QBuffer>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSvgGenerator>
#include <QTableView>
#include <QToolButton>

#include <cmath>

namespace tabscope::ui {

namespace {

class NumbersModel : public QAbstractTableModel {
public:
    explicit NumbersModel(FigureNumbers numbers) : numbers_(std::move(numbers)) {}

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(numbers_.rows.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(numbers_.header.size()); }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole ? numbers_.header.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto& row = numbers_.rows[index.row()];
        if (role != Qt::DisplayRole || index.column() >= std::ssize(row)) {
            return {};
        }
        if (const double* number = std::get_if<double>(&row[index.column()])) {
            return formatNumber(*number, *number == std::round(*number) ? 1 : 5);
        }
        return std::get<QString>(row[index.column()]);
    }

private:
    FigureNumbers numbers_;
};

/// Widens a picture until the returned guard is destroyed, so that a narrow card is saved with room for its labels.
[[nodiscard]] auto widened(QWidget* picture) {
    constexpr int leastWidth = 720;
    auto restore = qScopeGuard([picture, size = picture->size(), least = picture->minimumWidth()] {
        picture->setMinimumWidth(least);
        picture->resize(size);
    });
    picture->setMinimumWidth(leastWidth);
    return restore;
}

void showNumbers(Figure* figure) {
    NumbersModel model(figure->numbers());
    QDialog dialog(figure);
    dialog.setWindowTitle(figure->title());
    QTableView* view = makeTableView(figure->title());
    view->setModel(&model);
    view->resizeColumnsToContents();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(view);
    column->addWidget(buttons);
    dialog.resize(640, 480);
    dialog.exec();
}

} // namespace

Figure::Figure(const QString& title, const QString& caption) : Card(title, caption) {
    auto* menu = new QMenu(this);
    menu->addAction(tr("Copy Picture"), this, [this] { QGuiApplication::clipboard()->setImage(image()); });
    menu->addAction(tr("Save Picture…"), this, [this] {
        askToSave(tr("PNG pictures (*.png);;SVG drawings (*.svg)"), [this](const QString& path) { savePicture(path); });
    });
    menu->addSeparator();
    menu->addAction(tr("Show Numbers"), this, [this] { showNumbers(this); });
    menu->addAction(tr("Save Numbers…"), this,
                    [this] { askToSave(tr("CSV files (*.csv)"), [this](const QString& path) { saveNumbers(path); }); });
    QToolButton* button = makeIconButton("more", tr("Copy or save this figure, or show its numbers"));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    addHeaderWidget(button);
}

void Figure::savePicture(const QString& path) {
    QBuffer bytes;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        bytes.setData(drawing());
    } else {
        image().save(&bytes, "PNG");
    }
    AtomicFile file(toPath(path));
    file.write(bytes.data().toStdString());
    file.commit();
}

void Figure::saveNumbers(const QString& path) const {
    const FigureNumbers table = numbers();
    const auto writer = openTableWriter(toPath(path));
    for (const QString& name : table.header) {
        writer->text(name.toStdString());
    }
    writer->endRow();
    for (const auto& row : table.rows) {
        for (const auto& value : row) {
            const double* number = std::get_if<double>(&value);
            number ? writer->number(*number) : writer->text(std::get<QString>(value).toStdString());
        }
        writer->endRow();
    }
    writer->commit();
}

void Figure::setPicture(QWidget* picture) {
    picture_ = picture;
    picture->setAccessibleName(title());
    body()->addWidget(picture, 1);
}

QSize Figure::sheetSize() const {
    return picture_->size() + QSize(2 * spacing::medium, 2 * spacing::medium + 2 * fontMetrics().height());
}

void Figure::paintSheet(QPainter& painter) {
    painter.fillRect(QRect({}, sheetSize()), colours().surface);
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    painter.setPen(colours().text);
    painter.drawText(spacing::medium, spacing::medium + fontMetrics().ascent(),
                     QFontMetrics(strong).elidedText(title(), Qt::ElideRight, picture_->width()));
    picture_->render(&painter, {spacing::medium, spacing::medium + 2 * fontMetrics().height()}, {}, DrawChildren);
}

QImage Figure::image() {
    constexpr int scale = 2;
    const auto narrowAgain = widened(picture_);
    QImage image(sheetSize() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    QPainter painter(&image);
    paintSheet(painter);
    return image;
}

QByteArray Figure::drawing() {
    const auto narrowAgain = widened(picture_);
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setResolution(logicalDpiX());
    svg.setSize(sheetSize());
    svg.setViewBox(QRect({}, sheetSize()));
    svg.setTitle(title().toHtmlEscaped());
    QPainter painter(&svg);
    paintSheet(painter);
    painter.end();
    // Qt names only the first family. A viewer that lacks it, or its Japanese glyphs, needs the others.
    static const QRegularExpression family(R"((<[^<>]*\sfont-family=")[^"]*)");
    return QString::fromUtf8(bytes.data())
        .replace(family, "\\1Inter, 'Noto Sans CJK JP', 'Hiragino Sans', 'Yu Gothic', sans-serif")
        .toUtf8();
}

void Figure::askToSave(const QString& filter, const std::function<void(const QString&)>& save) {
    const QString path = askFileToSave(this, tr("Save Figure"), filter, title());
    if (path.isEmpty()) {
        return;
    }
    try {
        save(path);
    } catch (const std::exception&) {
        inform(this, tr("The file was not saved."), currentErrorText());
    }
}

} // namespace tabscope::ui
