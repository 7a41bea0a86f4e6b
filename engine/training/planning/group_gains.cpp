#include "engine/training/planning/group_gains.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

enum GainTerm { Expected, BorneOut, BorneOutSquared, GainTermCount };

} // namespace

Matrix gainTerms(const ColumnGains& gains, std::span<const int> columns, std::span<const float> confirmedShare) {
    Matrix terms(gains.expected.rows(), GainTermCount * gains.expected.cols());
    for (int place = 0; place < gains.expected.cols(); ++place) {
        // Where a scout reacts to a column that does not matter, hiding it gains what was expected to be lost.
        // The mean of the two is then 0, and where the column does matter, it is the true gain.
        const Vector borneOut = (gains.measured.col(place) + gains.expected.col(place)) / 2;
        terms.col(GainTermCount * place + Expected) = confirmedShare[columns[place]] * gains.expected.col(place);
        terms.col(GainTermCount * place + BorneOut) = borneOut;
        terms.col(GainTermCount * place + BorneOutSquared) = borneOut.cwiseAbs2();
    }
    return terms;
}

double gainOfGroup(const Eigen::VectorXd& summedTerms, int place) {
    const auto terms = summedTerms.segment<GainTermCount>(GainTermCount * place);
    const double standardError = std::sqrt(std::max(terms[BorneOutSquared], 0.0));
    return std::clamp(terms[BorneOut] + standardError, 0.0, std::max(terms[Expected], 0.0));
}

} // namespace tabscope
