#pragma once

#include "engine/formats/table_source.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace tabscope::ui {

class JobRunner;
class SegmentedControl;
class StateView;

/// Asks which rows of a database to read: one of its tables, or those of a query. For a server, it also asks for the
/// address and the password.
class DatabaseDialog : public QDialog {
    Q_OBJECT
public:
    /// `start` is a SQLite file or a server, or has no path to ask for a server.
    DatabaseDialog(QWidget* parent, TableSource start);

    TableSource source() const;
    void accept() override;

private:
    QWidget* makeServerFields();
    bool isWritingQuery() const;
    bool isComplete() const;
    /// The file or the server, without a table or a query.
    TableSource database() const;
    void hideTypedPassword();
    void forgetTables();
    void listTables();
    void showTables(const std::vector<std::string>& names);
    void showMode();
    void enableButtons();

    TableSource start_;
    JobRunner* listing_;
    SegmentedControl* mode_;
    StateView* tablesState_;
    QListWidget* tables_;
    QPlainTextEdit* query_;
    QPushButton* open_;
    // Null for a file.
    QLineEdit* address_ = nullptr;
    QLineEdit* password_ = nullptr;
    QPushButton* connect_ = nullptr;
};

} // namespace tabscope::ui
