#include "ui/controls/tables/source_choice.h"

#include "engine/formats/read_table.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/controls/tables/database_dialog.h"

namespace tabscope::ui {

std::optional<TableSource> askForDatabaseRows(QWidget* parent, const TableSource& database) {
    DatabaseDialog dialog(parent, database);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.source()) : std::nullopt;
}

std::optional<TableSource> tableAt(QWidget* parent, const QString& place) {
    const TableSource source = TableSource::file(toPath(place));
    return isDatabase(source) ? askForDatabaseRows(parent, source) : source;
}

std::optional<TableSource> askForTable(QWidget* parent, const QString& title) {
    const QString path = askFileToOpen(parent, title, tableFileFilter());
    return path.isEmpty() ? std::nullopt : tableAt(parent, path);
}

} // namespace tabscope::ui
