#pragma once

#include "ui/charts/colour_scale.h"

#include <QAbstractTableModel>

#include <memory>

class QAbstractItemDelegate;

namespace tabscope {
struct ExplainData;
struct RowExplanation;
} // namespace tabscope

namespace tabscope::ui {

/// One row's values, which can be edited, beside its masks. Each input column is a line.
class RowTable : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Section { NameSection, ValueSection, FirstMaskSection };

    using QAbstractTableModel::QAbstractTableModel;

    /// The lines keep their order while the row stays the same.
    void show(std::shared_ptr<const ExplainData> data, std::shared_ptr<const RowExplanation> row, int member,
              const ColourScale& scale);
    /// Offers a category's levels in a list.
    QAbstractItemDelegate* makeValueDelegate();

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void edited(int column, const QString& text);

private:
    QVariant valueData(int column, int role) const;
    QVariant maskData(int column, int panel, int role) const;

    std::shared_ptr<const ExplainData> data_;
    std::shared_ptr<const RowExplanation> row_;
    std::vector<int> order_;
    int member_ = 0;
    ColourScale scale_;
};

} // namespace tabscope::ui
