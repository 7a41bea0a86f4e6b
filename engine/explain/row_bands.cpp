#include "engine/explain/row_bands.h"

#include <algorithm>

namespace tabscope {

RowBands::RowBands(std::shared_ptr<const RowMatrix> values, Rows order)
    : values_(std::move(values)), order_(std::move(order)), blockSums_(RowMatrix::Zero(rows() / blockRows, columns())) {
    for (int position = 0; position < blockSums_.rows() * blockRows; ++position) {
        blockSums_.row(position / blockRows) += values_->row(order_[position]);
    }
}

void RowBands::average(int first, int last, Eigen::RowVectorXf& mean) const {
    mean.setZero(columns());
    for (int position = first; position < last;) {
        if (position % blockRows == 0 && position + blockRows <= last) {
            mean += blockSums_.row(position / blockRows);
            position += blockRows;
        } else {
            mean += values_->row(order_[position++]);
        }
    }
    mean /= static_cast<float>(last - first);
}

float RowBands::sizeQuantile(double share) const {
    constexpr int mostRows = 1000;
    std::vector<float> sizes;
    for (int position = 0; position < rows(); position += rows() / mostRows + 1) {
        for (int column = 0; column < columns(); ++column) {
            sizes.push_back(std::abs(at(position, column)));
        }
    }
    if (sizes.empty()) {
        return 0;
    }
    const auto place = sizes.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(sizes.size() - 1));
    std::nth_element(sizes.begin(), place, sizes.end());
    return *place;
}

} // namespace tabscope
