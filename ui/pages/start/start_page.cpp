#include "ui/pages/start/start_page.h"

#include "engine/formats/samples.h"
#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"
#include "ui/controls/icon_label.h"
#include "ui/controls/tile.h"
#include "ui/document/recent_files.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace tabscope::ui {

namespace {

constexpr int recentColumns = 2;
constexpr int recentTiles = 4;

} // namespace

StartPage::StartPage()
    : Page({}), recentHeading_(makeLabel(tr("Recent"), TextStyle::Heading)), recent_(new QGridLayout) {
    recent_->setSpacing(spacing::medium);
    for (int column = 0; column < recentColumns; ++column) {
        recent_->setColumnStretch(column, 1);
    }
    auto* middle = new QWidget;
    middle->setMaximumWidth(760);
    QVBoxLayout* column = makeColumn(middle, spacing::small);
    column->addStretch(2);
    column->addWidget(makeLabel(tr("From a table to a model you can read"), TextStyle::Display));
    column->addWidget(makeParagraph(tr("Train TabNet or NODE, see what it looked at, and export its predictions. "
                                       "Everything stays on this computer.")));
    column->addSpacing(spacing::medium);
    column->addWidget(makeDropZone());
    column->addSpacing(spacing::medium);
    column->addWidget(makeLabel(tr("Or try a sample"), TextStyle::Heading));
    column->addLayout(makeSamples());
    column->addSpacing(spacing::medium);
    column->addWidget(recentHeading_);
    column->addLayout(recent_);
    column->addStretch(3);

    auto* content = new QWidget;
    QHBoxLayout* row = makeRow(content, 0);
    row->addStretch();
    row->addWidget(middle, 100);
    row->addStretch();
    state().setContent(makeScrollArea(content));
}

void StartPage::refresh() {
    while (const std::unique_ptr<QLayoutItem> item{recent_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const QStringList paths = recentFiles().mid(0, recentTiles);
    recentHeading_->setVisible(!paths.isEmpty());
    for (int index = 0; index < paths.size(); ++index) {
        const FileLabel label = labelOf(paths[index]);
        auto* tile = new Tile("file", label.name, label.place, false);
        recent_->addWidget(tile, index / recentColumns, index % recentColumns);
        connect(tile, &Tile::clicked, this, [this, path = paths[index]] { emit fileChosen(path); });
    }
}

QWidget* StartPage::makeDropZone() {
    auto* zone = new QFrame;
    setLook(zone, "drop");
    QPushButton* browse = makeButton(tr("Open a file…"), ButtonStyle::Primary);
    connect(browse, &QPushButton::clicked, this, &StartPage::browseRequested);
    QPushButton* database = makeButton(tr("Connect to PostgreSQL…"));
    connect(database, &QPushButton::clicked, this, &StartPage::databaseRequested);
    QHBoxLayout* buttons = makeRow(nullptr, spacing::small);
    buttons->addStretch();
    buttons->addWidget(browse);
    buttons->addWidget(database);
    buttons->addStretch();
    QVBoxLayout* column = makeColumn(zone, spacing::small);
    column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::page);
    for (QWidget* part : std::initializer_list<QWidget*>{
             new IconLabel(36, icon("table", &Colours::accent)), makeLabel(tr("Drop a table here"), TextStyle::Heading),
             makeLabel(tr("CSV, Excel, ODS, SPSS, Stata, SAS or SQLite, just as it is. You can also paste cells."),
                       TextStyle::Muted)}) {
        column->addWidget(part, 0, Qt::AlignHCenter);
    }
    column->addSpacing(spacing::tiny);
    column->addLayout(buttons);
    return zone;
}

QLayout* StartPage::makeSamples() {
    QHBoxLayout* row = makeRow(nullptr, spacing::medium);
    for (const Sample& sample : samples()) {
        auto* tile = new Tile("table", translated(sample.title), translated(sample.description), true);
        connect(tile, &Tile::clicked, this, [this, index = row->count()] { emit sampleChosen(index); });
        row->addWidget(tile, 1);
    }
    return row;
}

} // namespace tabscope::ui
