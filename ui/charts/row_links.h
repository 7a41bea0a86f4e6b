#pragma once

#include <QString>
#include <functional>

namespace tabscope::ui {

/// For a plot whose points are rows of a table: what each is called, and what a click on it does. Both may be empty.
struct RowLinks {
    std::function<QString(int row)> name;
    std::function<void(int row)> open;
};

} // namespace tabscope::ui
