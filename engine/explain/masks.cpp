#include "engine/explain/masks.h"

#include <algorithm>

namespace tabscope {
namespace {

/// Scales each row to sum to 1. A row of zeros prefers nothing, so it is spread evenly.
Matrix rowShares(Matrix values) {
    const Vector sums = values.rowwise().sum();
    values.array().colwise() /= sums.array();
    for (Eigen::Index row = 0; row < values.rows(); ++row) {
        if (sums[row] <= 0) {
            values.row(row).setConstant(1.0F / static_cast<float>(values.cols()));
        }
    }
    return values;
}

MemberMasks readAttention(const Predictor& member, const Inputs& inputs, RowSpan rows) {
    MemberMasks result{.attention = member.attention(inputs, rows)};
    const auto& [masks, weights] = result.attention;
    const Matrix shares = rowShares(weights);
    result.aggregate.setZero(masks.front().rows(), masks.front().cols());
    for (Eigen::Index step = 0; step < weights.cols(); ++step) {
        result.aggregate += shares.col(step).asDiagonal() * masks[step];
    }
    result.weighted = weights.rowwise().sum().asDiagonal() * result.aggregate;
    return result;
}

} // namespace

MaskReader::MaskReader(const Subject& subject) : subject_(subject) {
    if (!subject.hasAttention()) {
        effects_.emplace(subject);
    }
}

Masks MaskReader::read(const Inputs& inputs, RowSpan rows) const {
    Masks masks{.aggregate = Matrix::Zero(std::ssize(rows), subject_.columns())};
    if (effects_) {
        for (const Matrix& effect : effects_->of(inputs, rows)) {
            masks.members.push_back({.weighted = effect, .aggregate = rowShares(effect)});
        }
    } else {
        for (const Predictor* member : subject_.members) {
            masks.members.push_back(readAttention(*member, inputs, rows));
        }
    }
    for (const MemberMasks& member : masks.members) {
        masks.aggregate += member.aggregate;
    }
    masks.aggregate /= static_cast<float>(subject_.memberCount());
    return masks;
}

int MaskReader::rowsPerPiece() const {
    constexpr int mostRows = 512;
    return std::min(mostRows, itemsPerPiece(subject_, predictionsPerRow()));
}

Message MaskReader::stage() const {
    return effects_ ? Message::tr("Measuring column effects") : Message::tr("Computing masks");
}

} // namespace tabscope
