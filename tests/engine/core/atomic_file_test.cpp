#include "engine/core/archive.h"
#include "engine/core/atomic_file.h"
#include "tests/support/toy_runs.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace tabscope;
using namespace tabscope::test;
namespace fs = std::filesystem;

class AtomicFileTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    fs::path path(const char* name) const { return folder_->filePath(name).toStdString(); }
    QStringList files() const { return QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden); }

private slots:
    void init() { folder_.emplace(); }

    void anOpenFileIsAppendedTo() {
        writeBytes(path("log"), "old\n");
        const int descriptor = open(path("log").c_str(), O_WRONLY | O_APPEND);
        const std::string number = std::to_string(descriptor);
        fs::create_symlink("/dev/fd/" + number, path("link"));
        io::writeFile("/dev/fd/" + number, "1\n");
        io::writeFile("/proc/self/fd/" + number, "2\n");
        io::writeFile(path("link"), "3\n");
        close(descriptor);
        QCOMPARE(readBytes(path("log")), "old\n1\n2\n3\n");
        QVERIFY(isStandardOutput("/dev/stdout") && isStandardOutput("-") && !isStandardOutput(path("1")));
    }

    void abandonedPartsAreRemovedAndLiveOnesStay() {
        AtomicFile slow(path("slow"));
        slow.write("slow");
        writeBytes(path(".tabscope-1-1.part"), "left by a killed process");
        writeBytes(path("mine.part"), "the user's");
        io::writeFile(path("quick"), "quick");
        slow.commit();
        QCOMPARE(files(), QStringList({"mine.part", "quick", "slow"}));
        QCOMPARE(readBytes(path("slow")), "slow");
    }

    void aReplacedFileKeepsItsOwnerAndMode() {
        const fs::path file = path("shared");
        writeBytes(file, "old");
        QCOMPARE(chmod(file.c_str(), 0640), 0);
        if (geteuid() == 0) {
            QCOMPARE(chown(file.c_str(), 1234, 2345), 0);
        }
        struct stat before = {};
        struct stat after = {};
        stat(file.c_str(), &before);
        io::writeFile(file, "new");
        stat(file.c_str(), &after);
        QVERIFY(after.st_uid == before.st_uid && after.st_gid == before.st_gid && after.st_mode == before.st_mode);
        QCOMPARE(readBytes(file), "new");
    }
};

QTEST_APPLESS_MAIN(AtomicFileTest)
#include "atomic_file_test.moc"
