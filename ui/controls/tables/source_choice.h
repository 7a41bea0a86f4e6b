#pragma once

#include "engine/formats/table_source.h"

#include <optional>

class QString;
class QWidget;

// Questions about where a table comes from. Each returns nothing if the user cancels.

namespace tabscope::ui {

/// Lets the user pick a table or write a query. A source without a path stands for a server yet to be named.
std::optional<TableSource> askForDatabaseRows(QWidget* parent, const TableSource& database);
/// The table at a path or an address. It asks only about a database.
std::optional<TableSource> tableAt(QWidget* parent, const QString& place);
/// Asks for a file first.
std::optional<TableSource> askForTable(QWidget* parent, const QString& title);

} // namespace tabscope::ui
