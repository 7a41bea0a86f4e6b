#pragma once

#include "ui/controls/card.h"

#include <QStringList>

#include <variant>
#include <vector>

namespace tabscope::ui {

/// The numbers behind a picture.
struct FigureNumbers {
    using Value = std::variant<QString, double>;

    QStringList header;
    std::vector<std::vector<Value>> rows;
};

/// A card that holds a picture. Its menu saves the picture as PNG or SVG, copies it,
/// and shows or saves its numbers.
class Figure : public Card {
    Q_OBJECT
public:
    explicit Figure(const QString& title = {}, const QString& caption = {});

    /// Called only when the user asks for the numbers, so it may be slow.
    virtual FigureNumbers numbers() const = 0;

    /// As SVG if the name ends in .svg, and otherwise as PNG. Both throw an Error if the file cannot be written.
    void savePicture(const QString& path);
    void saveNumbers(const QString& path) const;

protected:
    /// Adds the widget that is saved and copied.
    void setPicture(QWidget* picture);

private:
    /// The picture at its size on the screen, under its title and within a margin.
    QSize sheetSize() const;
    void paintSheet(QPainter& painter);
    QImage image();
    QByteArray drawing();
    void askToSave(const QString& filter, const std::function<void(const QString&)>& save);

    QWidget* picture_ = nullptr;
};

} // namespace tabscope::ui
