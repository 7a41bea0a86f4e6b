#include "engine/project/project.h"

#include "engine/project/database.h"
#include "engine/project/records.h"
#include "engine/store/model_file.h"
#include "engine/table/fingerprint.h"

#include <algorithm>
#include <chrono>

namespace tabscope {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::string_view recordPart = "record";
constexpr std::string_view modelPart = "model";
constexpr std::string_view resultPart = "result";
constexpr std::string_view checkpointPart = "checkpoint";
constexpr std::string_view tuningPart = "tuning";

void requireRun(const Database& database, int run) {
    if (!database.hasRun(run)) {
        throw Error(Message::tr("The run is no longer in the project."));
    }
}

std::string requiredPart(const Database& database, int owner, std::string_view name) {
    std::optional<std::string> bytes = database.part(owner, name);
    if (!bytes) {
        database.refuseAsDamaged();
    }
    return std::move(*bytes);
}

/// `loaded` lets the runs of one table share its bytes.
auto attachmentReader(const Database& database, Attachments& loaded) {
    return [&database, &loaded](const std::string& key) {
        if (!loaded.contains(key)) {
            std::optional<std::string> bytes = database.attachment(key);
            if (!bytes || fingerprint(*bytes) != key) {
                database.refuseAsDamaged();
            }
            loaded[key] = std::make_shared<const std::string>(std::move(*bytes));
        }
        return loaded[key];
    };
}

void writeAttachments(Database& database, int owner, const Attachments& attachments) {
    std::vector<std::pair<std::string, std::string_view>> bytesByKey;
    for (const auto& [key, bytes] : attachments) {
        bytesByKey.emplace_back(key, *bytes);
    }
    database.setAttachments(owner, bytesByKey);
}

RunRecord readRecord(const Database& database, int owner, Attachments& loaded) {
    const fs::path& path = database.path();
    return recordFromBytes(requiredPart(database, owner, recordPart), path.string(), path.parent_path(),
                           attachmentReader(database, loaded));
}

void writeRecord(Database& database, int owner, const RunRecord& record) {
    Attachments attachments;
    database.setPart(owner, recordPart, recordToBytes(record, database.path().parent_path(), attachments));
    writeAttachments(database, owner, attachments);
}

std::optional<ScoredFile> readScoredFile(const Database& database, Attachments& loaded) {
    const std::optional<std::string> bytes = database.part(Database::scoredFile, recordPart);
    if (!bytes) {
        return std::nullopt;
    }
    const fs::path& path = database.path();
    return scoredFileFromBytes(*bytes, path.string(), path.parent_path(), attachmentReader(database, loaded));
}

void writeScoredFile(Database& database, const std::optional<ScoredFile>& file) {
    Attachments attachments;
    if (file) {
        const std::string bytes = scoredFileToBytes(*file, database.path().parent_path(), attachments);
        database.setPart(Database::scoredFile, recordPart, bytes);
    } else {
        database.removePart(Database::scoredFile, recordPart);
    }
    writeAttachments(database, Database::scoredFile, attachments);
}

void changeRecord(Database& database, int run, FunctionRef<void(RunRecord&)> change) {
    requireRun(database, run);
    Attachments loaded;
    RunRecord record = readRecord(database, run, loaded);
    change(record);
    database.transaction([&] { writeRecord(database, run, record); });
}

SavedRun readRun(const Database& database, int id, Attachments& loaded) {
    const std::string source = database.path().string();
    const RunRecord record = readRecord(database, id, loaded);
    SavedRun run{id, record.name, record.created, record.recipe};
    if (const std::optional<std::string> result = database.part(id, resultPart)) {
        run.result = resultFromBytes(*result, source, modelFromBytes(requiredPart(database, id, modelPart), source));
        if (record.threshold) {
            run.result = withThreshold(withStakes(*run.result, record.recipe.settings.stakes), *record.threshold);
        }
    }
    return run;
}

/// Spaces checkpoints so that a crash loses at most a fifth of the work or a minute, and saving takes at most 1%.
class CheckpointClock {
public:
    bool isDue() const { return Clock::now() >= next_; }

    void time(FunctionRef<void()> save) {
        const Clock::time_point before = Clock::now();
        save();
        const Clock::time_point now = Clock::now();
        const auto usual = std::clamp<Clock::duration>((now - began_) / 4, shortest, std::chrono::minutes(1));
        next_ = now + std::max(usual, 100 * (now - before));
    }

private:
    static constexpr std::chrono::milliseconds shortest{300};

    Clock::time_point began_ = Clock::now();
    Clock::time_point next_ = began_ + shortest;
};

} // namespace

Project::Project(std::unique_ptr<Database> database) : database_(std::move(database)) {}

Project::~Project() = default;

std::shared_ptr<Project> Project::create(const fs::path& path) {
    Database::createEmpty(path);
    return std::make_shared<Project>(std::make_unique<Database>(path));
}

std::shared_ptr<Project> Project::open(const fs::path& path, ProjectContents& contents) {
    auto database = std::make_unique<Database>(path);
    ProjectContents found;
    Attachments loaded;
    if (database->hasPart(Database::project, recordPart)) {
        found.draft = readRecord(*database, Database::project, loaded).recipe;
    }
    if (const std::optional<std::string> bytes = database->part(Database::project, tuningPart)) {
        found.tuning = tuningFromBytes(*bytes, path.string());
    }
    found.scoredFile = readScoredFile(*database, loaded);
    for (const int id : database->runs()) {
        found.runs.push_back(readRun(*database, id, loaded));
    }
    contents = std::move(found);
    return std::make_shared<Project>(std::move(database));
}

std::shared_ptr<Project> Project::openOrCreate(const fs::path& path, ProjectContents& contents) {
    return fs::exists(path) ? open(path, contents) : create(path);
}

fs::path Project::path() const {
    const std::scoped_lock lock(mutex_);
    return database_->path();
}

void Project::saveAs(const fs::path& path) {
    const std::scoped_lock lock(mutex_);
    if (std::error_code ignored; fs::equivalent(path, database_->path(), ignored)) {
        return;
    }
    database_->copyTo(path);
    auto copy = std::make_unique<Database>(path);
    // The records' relative paths start from the project's folder, which may now be another.
    std::vector<int> owners = database_->runs();
    if (database_->hasPart(Database::project, recordPart)) {
        owners.push_back(Database::project);
    }
    Attachments loaded;
    copy->transaction([&] {
        for (const int owner : owners) {
            writeRecord(*copy, owner, readRecord(*database_, owner, loaded));
        }
        writeScoredFile(*copy, readScoredFile(*database_, loaded));
    });
    database_ = std::move(copy);
}

void Project::saveDraft(const Recipe& draft) {
    const std::scoped_lock lock(mutex_);
    database_->transaction([&] { writeRecord(*database_, Database::project, {.recipe = draft}); });
}

void Project::saveTuning(const Tuning& tuning) {
    const std::scoped_lock lock(mutex_);
    database_->transaction([&] { database_->setPart(Database::project, tuningPart, tuningToBytes(tuning)); });
}

void Project::saveScoredFile(const std::optional<ScoredFile>& file) {
    const std::scoped_lock lock(mutex_);
    database_->transaction([&] { writeScoredFile(*database_, file); });
}

int Project::addRun(const std::string& name, const Recipe& recipe) {
    const std::scoped_lock lock(mutex_);
    const std::int64_t now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    int run = 0;
    database_->transaction([&] {
        run = database_->addRun();
        writeRecord(*database_, run, {name, now, recipe});
    });
    return run;
}

std::optional<Checkpoint> Project::checkpoint(int run) const {
    const std::scoped_lock lock(mutex_);
    // A failure to read is thrown, since it may pass, and starting again would overwrite the checkpoint.
    const std::optional<std::string> bytes = database_->part(run, checkpointPart);
    try {
        return bytes ? std::optional(checkpointFromBytes(*bytes, database_->path().string())) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // It is damaged. Training from the start gives the same result.
    }
}

void Project::saveCheckpoint(int run, const Checkpoint& checkpoint) {
    const std::string bytes = checkpointToBytes(checkpoint);
    const std::scoped_lock lock(mutex_);
    requireRun(*database_, run);
    database_->transaction([&] { database_->setPart(run, checkpointPart, bytes); });
}

TrainResult Project::train(int run, const TrainRequest& request, RunContext& context, const TrainObserver& observer) {
    std::vector<Message> failures;
    const auto report = [&](const Message& failure) {
        if (std::ranges::find(failures, failure) != failures.end()) {
            return;
        }
        failures.push_back(failure);
        if (observer.onWarning) {
            observer.onWarning(failure);
        }
    };
    const auto tryToSave = [&](const Checkpoint& state) {
        try {
            saveCheckpoint(run, state);
        } catch (const Error& error) {
            report(Message::tr("A checkpoint could not be saved, so an interruption would lose the latest training. %1")
                       .with(error.message()));
        }
    };
    CheckpointClock clock;
    const Checkpoints checkpoints{.resumeFrom = checkpoint(run),
                                  .isDue = [&] { return clock.isDue(); },
                                  .save = [&](const Checkpoint& state) { clock.time([&] { tryToSave(state); }); }};
    TrainResult result = tabscope::train(request, context, observer, checkpoints);
    try {
        saveResult(run, result);
    } catch (const Error& error) {
        report(error.message());
    }
    result.warnings.insert(result.warnings.end(), failures.begin(), failures.end());
    return result;
}

void Project::saveResult(int run, const TrainResult& result) {
    const std::string modelBytes = modelToBytes(result.model, SavedFor::Project);
    const std::string resultBytes = resultToBytes(result);
    const std::scoped_lock lock(mutex_);
    requireRun(*database_, run);
    database_->transaction([&] {
        database_->removePart(run, checkpointPart);
        database_->setPart(run, modelPart, modelBytes);
        database_->setPart(run, resultPart, resultBytes);
    });
}

void Project::rename(int run, const std::string& name) {
    const std::scoped_lock lock(mutex_);
    changeRecord(*database_, run, [&](RunRecord& record) { record.name = name; });
}

void Project::setThreshold(int run, double threshold, const Stakes& stakes) {
    const std::scoped_lock lock(mutex_);
    changeRecord(*database_, run, [&](RunRecord& record) {
        record.threshold = std::clamp(threshold, 0.0, 1.0);
        record.recipe.settings.stakes = stakes;
    });
}

void Project::removeRun(int run) {
    const std::scoped_lock lock(mutex_);
    if (database_->hasRun(run)) {
        database_->transaction([&] { database_->removeRun(run); });
    }
}

bool Project::removeUnlessResumable(int run) {
    const std::scoped_lock lock(mutex_);
    if (!database_->hasRun(run) || database_->hasPart(run, checkpointPart)) {
        return false;
    }
    database_->transaction([&] { database_->removeRun(run); });
    return true;
}

ProjectOutline outlineProject(const fs::path& path) {
    const Database database(path);
    ProjectOutline outline{.runs = static_cast<int>(database.runs().size())};
    if (database.hasPart(Database::project, recordPart)) {
        Attachments loaded;
        const Recipe draft = readRecord(database, Database::project, loaded).recipe;
        outline.table = draft.table.source.path;
        outline.target = draft.settings.target;
    }
    return outline;
}

Message projectKeepsRows() {
    return Message::tr("A project keeps some of your rows, such as the test rows' targets and pasted tables. To share "
                       "a model without any rows, save it as a model file.");
}

bool isProjectFile(const fs::path& path) {
    return Database::isProject(path);
}

std::vector<fs::path> abandonedProjects(const fs::path& folder) {
    std::vector<fs::path> found;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == projectExtension && isProjectFile(entry) && !FileLock::isHeld(entry)) {
            found.push_back(entry);
        }
    }
    std::ranges::sort(found, std::greater(), [&](const fs::path& path) { return fs::last_write_time(path, ignored); });
    return found;
}

void removeProject(const fs::path& path) {
    Database::remove(path);
}

} // namespace tabscope
