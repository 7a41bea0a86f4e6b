#include "engine/table/checks/recurrence.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

double recurringShare(RowSpan originals, RowSpan rows) {
    if (rows.empty()) {
        return 0;
    }
    std::vector<int> rowsOfRecord(originals.size());
    for (const int row : rows) {
        ++rowsOfRecord[originals[row]];
    }
    const int mostTimes = std::ranges::max(rowsOfRecord);
    std::vector<double> recordsSeen(mostTimes + 2); // By how many times.
    for (const int times : rowsOfRecord) {
        ++recordsSeen[times];
    }
    // As in Good and Turing's estimate, a new row repeats another as often as a known one does.
    double recurringRows = 0;
    for (int times = 2; times <= mostTimes; ++times) {
        // No mixture of Poisson counts gives more than this.
        const double mostByNature = std::sqrt((1 + 1.0 / times) * recordsSeen[times - 1] * recordsSeen[times + 1]);
        recurringRows += times * std::min(recordsSeen[times], mostByNature);
    }
    return recurringRows / static_cast<double>(rows.size());
}

} // namespace tabscope
