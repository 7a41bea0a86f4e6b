#include "engine/formats/sheets/sheet.h"

#include "engine/core/message.h"
#include "engine/table/limits.h"

#include <utility>

namespace tabscope {

void SheetBudget::spend(std::size_t bytes) {
    spent_ += static_cast<std::int64_t>(bytes);
    if (spent_ > limits::freeSheetBytes && spent_ / limits::unpackingRatio > fileBytes_) {
        throw Error(Message::tr("The cells of “%1” take more than the limit of %2 times the file's size, because it "
                                "repeats long texts or whole rows. If it really is a table, save it as CSV.")
                        .with(name_, limits::unpackingRatio));
    }
}

const SheetRow* Sheet::peek(std::size_t ahead) {
    while (rows_.size() <= ahead && readMore()) {
    }
    return ahead < rows_.size() ? &rows_[ahead].row : nullptr;
}

SheetRow Sheet::take() {
    RepeatedRow& next = rows_.front();
    if (--next.repeats > 0) {
        SheetRow copy = next.row;
        ++next.row.number;
        return copy;
    }
    SheetRow row = std::move(next.row);
    rows_.pop_front();
    return row;
}

void Sheet::addCell(SheetCell cell) {
    budget_.spend(cell.text.size() + 1);
    cells_.push_back(std::move(cell));
}

void Sheet::endRow(std::int64_t number, bool hidden, int repeats) {
    if (!cells_.empty()) {
        rows_.push_back({{number, hidden, std::exchange(cells_, {})}, repeats});
    }
}

} // namespace tabscope
