#include "engine/store/migration.h"

#include "engine/learners/synthetic_rows.h"
#include "engine/store/stored_parts.h"
#include "engine/store/stored_summaries.h"

namespace tabscope::io {
namespace {

/// A version 1 archive on its way to version 2. The old blocks stay where they are, and new ones follow them.
struct OldArchive {
    Json& header;
    ArchiveWriter blocks;

    /// Valid until the next block is stored.
    ArchiveReader reader() const { return {blocks.bytes(), formatVersion}; }
};

void summariseOutOfFoldRows(OldArchive& model) {
    ArchiveReader blocks = model.reader();
    const ScoredRows rows =
        loadScoredRows(blocks, model.header.at("out_of_fold"), readTarget(model.header.at("target")));
    const double threshold = model.header.at("threshold");
    require(threshold >= 0 && threshold <= 1);
    model.header["validation"] = store(model.blocks, summariseValidation(rows, threshold));
}

void replaceTrainingRows(OldArchive& model) {
    ArchiveReader blocks = model.reader();
    const InputSchema schema = loadPreprocessor(blocks, model.header.at("inputs")).schema();
    const Inputs rows = loadInputs(blocks, model.header.at("background"), schema);
    model.header["background"] = store(model.blocks, synthesiseRows(rows, schema, Random(0)));
    model.header["data"]["sketch"] = store(model.blocks, RowSketch::of(rows));
}

void migrateModel(OldArchive& model) {
    model.header.at("baselines").at("linear").emplace("unscaled", false);
    summariseOutOfFoldRows(model);
    replaceTrainingRows(model);
}

void migrateVersion1(Content content, OldArchive& archive) {
    if (content == Content::Model) {
        migrateModel(archive);
    }
}

} // namespace

void readCurrent(std::string_view bytes, Content content, const std::string& source,
                 FunctionRef<void(const Json&, ArchiveReader&)> read) {
    readArchive(bytes, content, source, [&](Json& header, ArchiveReader& blocks) {
        if (blocks.version() == formatVersion) {
            read(header, blocks);
            return;
        }
        OldArchive archive{header, ArchiveWriter(blocks.bytes())};
        migrateVersion1(content, archive);
        ArchiveReader migrated = archive.reader();
        read(header, migrated);
    });
}

} // namespace tabscope::io
