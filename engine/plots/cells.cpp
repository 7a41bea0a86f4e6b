#include "engine/plots/cells.h"

#include <cmath>
#include <numeric>

namespace tabscope::plots {

double Cells::rowShare(int row, int column) const {
    const double sum = std::accumulate(values[row].begin(), values[row].end(), 0.0);
    return sum > 0 ? values[row][column] / sum : std::nan("");
}

double Cells::columnShare(int row, int column) const {
    double sum = 0;
    for (const std::vector<double>& line : values) {
        sum += line[column];
    }
    return sum > 0 ? values[row][column] / sum : std::nan("");
}

} // namespace tabscope::plots
